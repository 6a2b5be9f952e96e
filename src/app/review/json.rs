//! The public JSON of reviews.

use serde::Serialize;

use super::findings::{HARDEST_SHOWN, ReviewFindings};
use crate::app::json::{PlyJson, ResultsJson, plies, serialize_as};
use crate::app::sweep::SweepAnswer;
use crate::games::Outcome;
use crate::games::board::review::{BoardReview, Choice, CostlyMove, Mistake, SeatReview};
use crate::games::board::{Board, Seat, Value};
use crate::games::numeron::Code;
use crate::games::numeron::review::NumeronReview;
use crate::jobs::record::{Play, WrittenRecord};
use crate::jobs::reviews::GameReview;
use crate::language::Message;

#[derive(Serialize)]
#[serde(untagged)]
enum ReviewJson<'a> {
    Game(GameReviewJson<'a>),
    BoardMatch {
        seed: u64,
        seats: Vec<SeatReviewJson>,
        keeps_a_win: Option<f64>,
        costliest: Vec<CostlyMoveJson<'a>>,
        lost_game: Option<GameReviewJson<'a>>,
    },
    Duels {
        #[serde(flatten)]
        total: ResultsJson,
        seed: u64,
        lost_game: Option<GameReviewJson<'a>>,
    },
    AllSecrets {
        #[serde(flatten)]
        swept: &'a SweepAnswer,
        hardest: Vec<HardSecretJson>,
        hardest_game: GameReviewJson<'a>,
    },
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum GameReviewJson<'a> {
    Board {
        record: Box<WrittenRecord>,
        won_at_the_start: bool,
        /// Null if the game is too large to solve.
        best_result: Option<Outcome>,
        losing_turn: Option<usize>,
        mistakes: Vec<TurnMistakeJson<'a>>,
    },
    Numeron(&'a NumeronReview),
}

#[derive(Serialize)]
struct SeatReviewJson {
    #[serde(flatten)]
    seat: Seat,
    #[serde(flatten)]
    results: ResultsJson,
    best_possible: Option<f64>,
    sampled_because: Option<Message>,
}

#[derive(Serialize)]
struct CostlyMoveJson<'a> {
    #[serde(flatten)]
    mistake: MistakeJson<'a>,
    reached: f64,
    games_lost: f64,
}

#[derive(Serialize)]
pub struct TurnMistakeJson<'a> {
    turn: usize,
    #[serde(flatten)]
    mistake: MistakeJson<'a>,
}

#[derive(Serialize)]
struct MistakeJson<'a> {
    position: Board,
    /// What the move gave away: `forced_win`, `forced_draw`, or only some `chance` of winning.
    kind: &'static str,
    played: Choice,
    better: &'a [Choice],
    punishment: Option<Vec<PlyJson>>,
}

#[derive(Serialize)]
struct HardSecretJson {
    secret: Code,
    guesses: Option<usize>,
}

serialize_as!(ReviewFindings => ReviewJson);

impl<'a> From<&'a ReviewFindings> for ReviewJson<'a> {
    fn from(findings: &'a ReviewFindings) -> Self {
        match findings {
            ReviewFindings::Game(game) | ReviewFindings::OneSecret { game, .. } => {
                ReviewJson::Game(game.into())
            }
            ReviewFindings::BoardMatch { seed, review, .. } => ReviewJson::BoardMatch {
                seed: *seed,
                seats: review.seats.iter().map(Into::into).collect(),
                keeps_a_win: review.keeps_a_win,
                costliest: review.costliest.iter().map(Into::into).collect(),
                lost_game: review.lost_game.as_ref().map(Into::into),
            },
            ReviewFindings::Duels { job, report, lost_game } => ReviewJson::Duels {
                total: (&report.total).into(),
                seed: job.schedule.seed,
                lost_game: lost_game.as_ref().map(Into::into),
            },
            ReviewFindings::AllSecrets { swept, hardest_game } => {
                let hardest = (swept.sweep.hardest(HARDEST_SHOWN).into_iter())
                    .map(|(secret, secret_result)| HardSecretJson {
                        secret,
                        guesses: secret_result.solved_in(),
                    })
                    .collect();
                ReviewJson::AllSecrets { swept, hardest, hardest_game: hardest_game.into() }
            }
        }
    }
}

impl<'a> From<&'a GameReview> for GameReviewJson<'a> {
    fn from(review: &'a GameReview) -> Self {
        match review {
            GameReview::Board(review) => review.into(),
            GameReview::Numeron(review) => GameReviewJson::Numeron(review),
        }
    }
}

impl<'a> From<&'a BoardReview> for GameReviewJson<'a> {
    fn from(review: &'a BoardReview) -> Self {
        let mistakes = review.mistakes.iter();
        let mistakes =
            mistakes.map(|(turn, it)| TurnMistakeJson { turn: *turn, mistake: it.into() });
        GameReviewJson::Board {
            record: review.record.clone().widened::<Play>().written().into(),
            won_at_the_start: review.best_result == Ok(Outcome::Win),
            best_result: review.best_result.clone().ok(),
            losing_turn: review.decisive_turn(),
            mistakes: mistakes.collect(),
        }
    }
}

impl From<&SeatReview> for SeatReviewJson {
    fn from(review: &SeatReview) -> Self {
        SeatReviewJson {
            seat: review.seat,
            results: (&review.results).into(),
            best_possible: review.best_possible,
            sampled_because: review.sampled_because.clone(),
        }
    }
}

impl<'a> From<&'a CostlyMove> for CostlyMoveJson<'a> {
    fn from(CostlyMove { mistake, reached, games_lost }: &'a CostlyMove) -> Self {
        CostlyMoveJson { mistake: mistake.into(), reached: *reached, games_lost: *games_lost }
    }
}

impl<'a> From<&'a Mistake> for MistakeJson<'a> {
    fn from(mistake: &'a Mistake) -> Self {
        MistakeJson {
            position: mistake.position.diagram.board,
            kind: match mistake.position.value {
                _ if !mistake.is_blunder() => "chance",
                Value::Draw => "forced_draw",
                _ => "forced_win",
            },
            played: mistake.played,
            better: &mistake.better,
            punishment: mistake.punishment.as_ref().map(|line| plies(&line.plies)),
        }
    }
}
