//! The moves that lost one game of Jump.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use crate::games::jump::{
    Cell, Chances, Colour, JumpOpponent, JumpRecord, Line, Position, SolvedMove, Width,
};
use crate::games::statistics::by_weight;

/// Of the moves in lost positions that gave away some chance, this many are shown.
const SLIPS_SHOWN: usize = 3;
/// A smaller loss of chance is rounding.
pub(super) const NEGLIGIBLE: f64 = 1e-9;

/// A move, and the best winning chance after it against a built-in opponent.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Choice {
    #[serde(flatten)]
    pub solved: SolvedMove,
    pub chance: Option<f64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mistake {
    pub position: Position,
    pub played: Choice,
    /// The best first: the winning moves or, in a lost position, those with a better chance.
    pub better: Vec<Choice>,
    /// Best play after a move that threw away a forced win.
    pub punishment: Option<Line>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct JumpReview {
    pub record: JumpRecord,
    /// In the order played, each with its turn, counted from 1.
    pub mistakes: Vec<(usize, Mistake)>,
    /// Whether best play would have won for A from the start.
    pub won_at_the_start: bool,
}

impl Mistake {
    /// Whether it turned a won position into a lost one.
    pub fn is_blunder(&self) -> bool {
        self.punishment.is_some()
    }

    fn chance_lost(&self) -> f64 {
        let best = self.better.first().and_then(|choice| choice.chance);
        best.zip(self.played.chance).map_or(0.0, |(best, played)| best - played)
    }
}

impl JumpReview {
    /// The last move that gave away a won position or, failing that, the one that cost most.
    pub fn decisive_turn(&self) -> Option<usize> {
        let last_blunder = self.mistakes.iter().rfind(|(_, mistake)| mistake.is_blunder());
        let costliest =
            || self.mistakes.iter().max_by(|a, b| a.1.chance_lost().total_cmp(&b.1.chance_lost()));
        last_blunder.or_else(costliest).map(|&(turn, _)| turn)
    }
}

/// Judges black's moves on one width.
pub struct Judge {
    opponent: Option<JumpOpponent>,
    width: Width,
    chances: OnceLock<Chances>,
}

impl Judge {
    /// Without a built-in opponent there are no chances, only forced wins.
    pub fn new(opponent: Option<JumpOpponent>, width: Width) -> Judge {
        Judge { opponent, width, chances: OnceLock::new() }
    }

    /// The judge of this game, which is `kept` if that has the same opponent and width.
    pub fn of<'a>(record: &JumpRecord, kept: &'a mut Option<Judge>) -> &'a Judge {
        Judge::against(record.b.parse().ok(), record.play.start.width(), kept)
    }

    /// As [`Judge::new`], but `kept` if that is the same.
    pub fn against(
        opponent: Option<JumpOpponent>,
        width: Width,
        kept: &mut Option<Judge>,
    ) -> &Judge {
        kept.take_if(|judge| (judge.opponent, judge.width) != (opponent, width));
        kept.get_or_insert_with(|| Judge::new(opponent, width))
    }

    fn choice(&self, position: Position, from: Cell) -> Choice {
        Choice { solved: position.solved(from), chance: self.best_chance(position.after(from)) }
    }

    /// How much of a win this move gives away, compared with the best move.
    pub(super) fn regret(&self, position: Position, from: Cell) -> f64 {
        let worth = |from| {
            let choice = self.choice(position, from);
            choice.chance.unwrap_or(f64::from(choice.solved.value.is_win()))
        };
        let played = worth(from);
        if played == 1.0 { 0.0 } else { position.moves().map(worth).fold(0.0, f64::max) - played }
    }

    pub(super) fn mistake(&self, position: Position, from: Cell) -> Mistake {
        let played = self.choice(position, from);
        let was_won = position.value().is_win();
        let mut better: Vec<Choice> =
            position.moves().map(|it| self.choice(position, it)).collect();
        if was_won {
            better.retain(|choice| choice.solved.value.is_win());
            better.sort_by_key(|choice| choice.solved.value.turns());
        } else {
            better.retain(|choice| choice.chance > played.chance.map(|it| it + NEGLIGIBLE));
            better.sort_by(|a, b| b.chance.unwrap_or(0.0).total_cmp(&a.chance.unwrap_or(0.0)));
        }
        let punishment = was_won.then(|| Line::best_from(position.after(from)));
        Mistake { position, played, better, punishment }
    }

    pub fn review(&self, record: JumpRecord) -> JumpReview {
        let line = record.line();
        let (mut blunders, mut slips) = (Vec::new(), Vec::new());
        for (ply, turn) in line.plies.iter().zip(1..) {
            let Some(from) = ply.from.filter(|_| ply.position.to_move() == Colour::Black) else {
                continue;
            };
            if !ply.position.value().is_win() {
                slips.push(((turn, ply.position, from), self.regret(ply.position, from)));
            } else if !ply.position.solved(from).value.is_win() {
                blunders.push((turn, ply.position, from));
            }
        }
        let slips = by_weight(slips).into_iter().filter(|&(_, regret)| regret > NEGLIGIBLE);
        blunders.extend(slips.take(SLIPS_SHOWN).map(|(slip, _)| slip));
        blunders.sort_by_key(|&(turn, ..)| turn);
        let mistakes =
            blunders.into_iter().map(|(turn, at, from)| (turn, self.mistake(at, from))).collect();
        let start = line.plies.first().map_or(line.end, |ply| ply.position);
        let won_at_the_start = start.value().is_win() == (start.to_move() == Colour::Black);
        JumpReview { record, mistakes, won_at_the_start }
    }

    /// The best chance that any strategy has from here.
    pub fn best_chance(&self, position: Position) -> Option<f64> {
        Some(self.chances()?.best(position))
    }

    pub(super) fn chances(&self) -> Option<&Chances> {
        let opponent = self.opponent?;
        Some(self.chances.get_or_init(|| Chances::new(opponent, self.width)))
    }
}
