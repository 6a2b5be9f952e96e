//! Compares one move with the best moves in its position.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use crate::games::board::{
    ChanceTables, Chances, Colour, Line, Move, Opponent, SolvedGame, SolvedMove, SolvedPosition,
};

/// A loss of chance smaller than this is treated as a rounding error.
pub const NEGLIGIBLE: f64 = 1e-9;

/// A move, and the mover's best chance after it against a built-in opponent.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choice {
    #[serde(flatten)]
    pub solved: SolvedMove,
    pub chance: Option<f64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mistake {
    pub position: SolvedPosition,
    pub played: Choice,
    /// The moves that would have been better, the best first. After a blunder they are the moves
    /// that keep the result of best play; otherwise they are those with a better chance.
    pub better: Vec<Choice>,
    /// How the game goes on after a blunder, with best play by both sides.
    pub punishment: Option<Line>,
}

impl Mistake {
    /// Whether the move gave away a forced win or a forced draw.
    pub fn is_blunder(&self) -> bool {
        self.punishment.is_some()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Assessment {
    /// Whether the move keeps the result of best play and, if there is no forced win, also the best
    /// chance against the opponent.
    pub is_sound: bool,
    /// The move, compared with the sound moves. Despite its type, it is a mistake only if
    /// `is_sound` is false.
    pub comparison: Mistake,
}

/// Judges moves in the games that go on from one position.
pub struct Judge<'a, G: SolvedGame> {
    pub game: &'a G,
    opponent: Option<Opponent>,
    start: G::Position,
    tables: &'a ChanceTables,
    chances: OnceLock<Chances<'a, G>>,
}

impl<'a, G: SolvedGame> Judge<'a, G> {
    /// Without a built-in opponent there are no chances, only the results of best play.
    pub fn new(
        game: &'a G,
        opponent: Option<Opponent>,
        start: G::Position,
        tables: &'a ChanceTables,
    ) -> Self {
        Judge { game, opponent, start, tables, chances: OnceLock::new() }
    }

    fn chances(&self) -> Option<&Chances<'a, G>> {
        let opponent = self.opponent?;
        Some(
            self.chances
                .get_or_init(|| Chances::new(self.game, opponent, &self.start, self.tables)),
        )
    }

    /// The best chance that any strategy has for `side` from this position. `None` without a
    /// built-in opponent.
    pub fn best_chance(&self, side: Colour, position: &G::Position) -> Option<f64> {
        Some(self.chances()?.best(side, position))
    }

    /// Computes in advance, on a second core, what [`best_chance`](Self::best_chance) will need.
    pub fn prepare(&self, side: Colour, position: &G::Position) {
        self.chances().inspect(|chances| chances.prepare(side, position));
    }

    /// Computes in advance, on a second core, what [`choices`](Self::choices) will need.
    pub fn prepare_choices(&self, position: &G::Position) {
        let (game, side) = (self.game, self.game.to_move(position));
        if game.result(position).is_none() {
            game.moves(position)
                .rev()
                .for_each(|it| self.prepare(side, &game.after(position, Some(it))));
        }
    }

    pub fn choices(&self, position: &G::Position, solved: &SolvedPosition) -> Vec<Choice> {
        let choice = |&it: &SolvedMove| {
            let after = self.game.after(position, Some(it.route.played));
            Choice { solved: it, chance: self.best_chance(solved.diagram.to_move, &after) }
        };
        solved.moves.iter().map(choice).collect()
    }

    /// Whether the move gives away a forced win or a forced draw.
    pub(super) fn is_blunder(&self, position: &G::Position, played: Move) -> bool {
        self.game.value_of_move(position, played).outcome() != self.game.value(position).outcome()
    }

    /// How much black's expected score (from 0 to 1) is lower after this move than after the best
    /// move.
    pub(super) fn regret(&self, position: &G::Position, played: Move) -> f64 {
        let worth = |played| {
            let chance = self.best_chance(Colour::Black, &self.game.after(position, Some(played)));
            chance.unwrap_or_else(|| self.game.value_of_move(position, played).outcome().points())
        };
        match worth(played) {
            1.0 => 0.0,
            played => self.game.moves(position).map(worth).fold(0.0, f64::max) - played,
        }
    }

    /// Describes `played` as a mistake, with the moves that are better. Black must be to move, and
    /// the move must be legal.
    pub(super) fn mistake(&self, position: &G::Position, played: Move) -> Mistake {
        let solved = SolvedPosition::of(self.game, position);
        let mut better = self.choices(position, &solved);
        let choice =
            *better.iter().find(|it| it.solved.route.played == played).expect("it is legal");
        let has_a_result_at_stake = solved.value.is_win() || self.is_blunder(position, played);
        let by_chance =
            |a: &Choice, b: &Choice| b.chance.unwrap_or(0.0).total_cmp(&a.chance.unwrap_or(0.0));
        if has_a_result_at_stake {
            better.retain(|it| it.solved.value.outcome() == solved.value.outcome());
            match solved.value.turns() {
                Some(_) => better.sort_by_key(|it| it.solved.value.turns()),
                None => better.sort_by(by_chance),
            }
        } else {
            better.retain(|it| it.chance > choice.chance.map(|chance| chance + NEGLIGIBLE));
            better.sort_by(by_chance);
        }
        let punishment = has_a_result_at_stake
            .then(|| Line::best_from(self.game, self.game.after(position, Some(played))));
        Mistake { position: solved, played: choice, better, punishment }
    }

    /// Judges whether `played` is sound. Black must be to move, and the move must be legal.
    pub fn assess(&self, position: &G::Position, played: Move) -> Assessment {
        let is_sound = |played| {
            !self.is_blunder(position, played)
                && (self.game.value(position).is_win()
                    || self.regret_among_sound(position, played) <= NEGLIGIBLE)
        };
        let mut comparison = self.mistake(position, played);
        comparison.better.retain(|it| is_sound(it.solved.route.played));
        Assessment { is_sound: is_sound(played), comparison }
    }

    /// As [`regret`](Self::regret), but the move is compared only with moves that are not blunders,
    /// even if a blunder has a better chance against this opponent.
    pub(super) fn regret_among_sound(&self, position: &G::Position, played: Move) -> f64 {
        let sound = self.game.moves(position).filter(|&it| !self.is_blunder(position, it));
        self.regret(position, played)
            - sound.map(|it| self.regret(position, it)).fold(1.0, f64::min)
    }
}
