//! What a review finds, for each kind of subject.

use crate::app::matches::MatchNote;
use crate::app::sweep::SweepAnswer;
use crate::app::{CommandAnswer, Figure};
use crate::games::Printout;
use crate::games::board::BoardRules;
use crate::games::board::review::{MatchReview, Mistake};
use crate::jobs::matches::{Match, MatchReport};
use crate::jobs::reviews::GameReview;
use crate::language::messages;
use crate::report::{self, Document};

pub(super) const HARDEST_SHOWN: usize = 10;

messages! {
    enum ReviewFigure in "app-review-" { KeepsAWin }
}

pub enum ReviewFindings {
    Game(GameReview),
    BoardMatch { players: [String; 2], rules: BoardRules, seed: u64, review: MatchReview },
    Duels { job: Box<Match>, report: MatchReport, lost_game: Option<GameReview> },
    OneSecret { player: String, printed: Printout, game: GameReview },
    AllSecrets { swept: SweepAnswer, hardest_game: GameReview },
}

impl ReviewFindings {
    pub fn document(&self) -> Document {
        let mut document = Document::default();
        let game = match self {
            ReviewFindings::Game(game) => Some(game),
            ReviewFindings::BoardMatch { players: [a, b], seed, review, .. } => {
                return report::board::review::match_review(review, [a, b], *seed);
            }
            ReviewFindings::Duels { job, report, lost_game } => {
                document.append(report::matches::report(job, report));
                lost_game.as_ref()
            }
            ReviewFindings::OneSecret { player, printed, game } => {
                document.printout(player, printed);
                Some(game)
            }
            ReviewFindings::AllSecrets { swept, hardest_game } => {
                document.append(report::numeron::sweep::report(
                    &swept.player,
                    &swept.sweep,
                    swept.seed,
                ));
                document.text(report::numeron::sweep::hardest(&swept.sweep.hardest(HARDEST_SHOWN)));
                Some(hardest_game)
            }
        };
        document.append(game.map(report::games::review).unwrap_or_default());
        document
    }

    /// The mistakes found in a board game, at most one for each position, with the opponent's name
    /// and the rules. `None` for Numeron.
    pub fn board_mistakes(&self) -> Option<(Vec<&Mistake>, &str, &BoardRules)> {
        let (costliest, game, opponent, rules) = match self {
            ReviewFindings::Game(GameReview::Board(game)) => {
                (&[][..], Some(game), &game.record.b, &game.record.play.rules)
            }
            ReviewFindings::BoardMatch { players: [_, opponent], rules, review, .. } => {
                (&review.costliest[..], review.lost_game.as_ref(), opponent, rules)
            }
            _ => return None,
        };
        let of_game = game.into_iter().flat_map(|it| &it.mistakes).map(|(_, mistake)| mistake);
        let mut mistakes: Vec<&Mistake> = Vec::new();
        for mistake in costliest.iter().map(|it| &it.mistake).chain(of_game) {
            if mistakes.iter().all(|it| it.position.diagram != mistake.position.diagram) {
                mistakes.push(mistake);
            }
        }
        Some((mistakes, opponent, rules))
    }

    pub(super) fn figures(&self) -> Vec<Figure> {
        match self {
            ReviewFindings::Game(_) | ReviewFindings::OneSecret { .. } => Vec::new(),
            ReviewFindings::BoardMatch { review, .. } => {
                let kept = review.keeps_a_win.map(|it| Figure::share(ReviewFigure::KeepsAWin, it));
                let seats = review.seats.iter().map(|it| Figure::share(it.seat, it.results.win));
                seats.chain(kept).collect()
            }
            ReviewFindings::Duels { report, .. } => {
                vec![Figure::share(MatchNote::Win, report.total.win)]
            }
            ReviewFindings::AllSecrets { swept, .. } => swept.figures(),
        }
    }
}
