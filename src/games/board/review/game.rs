//! The moves that lost one game.

use serde::{Deserialize, Serialize};

use super::judge::{Judge, Mistake, NEGLIGIBLE};
use crate::games::Outcome;
use crate::games::board::{BoardRecord, Colour, SolvedGame};
use crate::games::statistics::by_weight;
use crate::language::Message;

/// How many slips are shown. A slip keeps the result of best play, but lowers the chance against
/// this opponent.
const SLIPS_SHOWN: usize = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BoardReview {
    pub record: BoardRecord,
    /// The mistakes in the order played, each with the number of its turn, counted from 1.
    pub mistakes: Vec<(usize, Mistake)>,
    /// A's result if both sides had played their best from the start, or why that is not known.
    pub best_result: Result<Outcome, Message>,
}

impl BoardReview {
    /// Reviews side A's play.
    pub fn of<G: SolvedGame>(judge: &Judge<G>, record: BoardRecord) -> BoardReview {
        let (game, line) = (judge.game, &record.play.line);
        let (mut blunders, mut slips) = (Vec::new(), Vec::new());
        for ((position, played), turn) in line.positions(game).zip(1..) {
            let Some(played) = played.filter(|_| game.to_move(&position) == Colour::Black) else {
                continue;
            };
            if judge.is_blunder(&position, played) {
                blunders.push((turn, position, played));
            } else if !game.value(&position).is_win() {
                slips.push(((turn, position, played), judge.regret_among_sound(&position, played)));
            }
        }
        let slips = by_weight(slips).into_iter().filter(|&(_, regret)| regret > NEGLIGIBLE);
        blunders.extend(slips.take(SLIPS_SHOWN).map(|(slip, _)| slip));
        blunders.sort_by_key(|&(turn, ..)| turn);
        let mistake = |(turn, position, played)| (turn, judge.mistake(&position, played));
        let mistakes = blunders.into_iter().map(mistake).collect();
        let best_result =
            game.best_result(&game.position(line.start())).ok_or_else(Message::default);
        BoardReview { record, mistakes, best_result }
    }

    /// The turn of the last blunder or, if there is none, of the move that gave away the most
    /// chance.
    pub fn decisive_turn(&self) -> Option<usize> {
        let chance_lost = |mistake: &Mistake| {
            let best = mistake.better.first().and_then(|choice| choice.chance);
            best.zip(mistake.played.chance).map_or(0.0, |(best, played)| best - played)
        };
        let last_blunder = self.mistakes.iter().rfind(|(_, mistake)| mistake.is_blunder());
        let costliest =
            || self.mistakes.iter().max_by(|a, b| chance_lost(&a.1).total_cmp(&chance_lost(&b.1)));
        last_blunder.or_else(costliest).map(|&(turn, _)| turn)
    }
}
