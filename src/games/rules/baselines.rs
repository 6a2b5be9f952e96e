//! How well three simple strategies do in a game. A teacher can judge the game's difficulty from
//! their results.

use serde::{Deserialize, Serialize};

use super::source::Moves;
use super::{SolvedRules, UnsolvedRules};
use crate::games::board::{BoardGame, Colour, Move, MoveSet, Opponent, Seat, SolvedGame, Value};
use crate::games::chance::{Role, Streams};
use crate::games::{Ending, Outcome, Progress, Results, Tally};

/// How many turns `LookAhead` looks ahead: its own move and the reply.
const TURNS_AHEAD: u16 = 2;
const MOST_GAMES: u64 = 400;
/// Once a sample has asked the rules about this many positions, it begins no further game.
const MOST_POSITIONS: u64 = 40_000;

/// A simple strategy. It plays black, and chooses evenly among the moves that it prefers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Baseline {
    Random,
    /// Plays the first of the legal moves, as the starter script does.
    Lowest,
    /// Wins at once if it can, and otherwise avoids the moves that let the reply win.
    LookAhead,
}

type SolvedPosition = <SolvedRules as BoardGame>::Position;
type UnsolvedPosition = <UnsolvedRules as BoardGame>::Position;

impl Baseline {
    pub const ALL: [Baseline; 3] = [Baseline::Random, Baseline::Lowest, Baseline::LookAhead];

    /// The moves that this strategy chooses among. `value_after` gives a move's value, looking only
    /// `TURNS_AHEAD` turns ahead.
    fn preferred(self, moves: Moves, value_after: impl Fn(Move) -> Value) -> Moves {
        match self {
            Baseline::Random => moves,
            Baseline::Lowest => moves.best_by(std::cmp::Reverse),
            Baseline::LookAhead => moves.best_by(value_after),
        }
    }

    /// The strategy's exact results against `opponent` from each seat. `game` must have a single
    /// table, and `positions` is the number of positions in it.
    pub fn exact(
        self,
        game: &SolvedRules,
        positions: usize,
        opponent: Opponent,
        seats: &[Seat],
    ) -> Vec<Results> {
        let (known, chances) = (vec![false; 2 * positions], vec![[0.0; 3]; 2 * positions]);
        let mut search = ExactOdds { game, baseline: self, opponent, known, chances };
        let of_seat = |seat: &Seat| {
            let (mut tally, chances) = (Tally::default(), search.of(&seat.position(game)));
            for outcome in [Outcome::Win, Outcome::Draw, Outcome::Loss] {
                tally.add(&Ending::played(outcome), chances[outcome as usize]);
            }
            tally.results(None, None)
        };
        seats.iter().map(of_seat).collect()
    }

    /// The strategy's results in sampled games against `random`. The seed is fixed, so they are the
    /// same on every run.
    pub fn sampled(self, game: &UnsolvedRules, seat: Seat, progress: Progress) -> Results {
        let streams = Streams::new(1, &seat.stream_name(), Role::Player);
        let (mut tally, mut games, asked) = (Tally::default(), 0, std::cell::Cell::new(0));
        let after = |position: &UnsolvedPosition, played| {
            asked.update(|it| it + 1);
            game.after(position, played)
        };
        while games < MOST_GAMES && asked.get() < MOST_POSITIONS {
            let (mut position, mut stream) = (seat.position(game), streams.game(games));
            let outcome = loop {
                if let Some(outcome) = game.result(&position) {
                    break outcome;
                }
                let mut moves = game.moves(&position);
                if game.to_move(&position) == Colour::Black {
                    moves = self.preferred(moves, |played| {
                        let next = after(&position, Some(played));
                        value_within(game, &next, TURNS_AHEAD - 1, &after).a_turn_earlier()
                    });
                }
                let played = (moves.len() > 0).then(|| moves.pick(|count| stream.index(count)));
                position = after(&position, played);
            };
            tally.add(&Ending::played(outcome), 1.0);
            games += 1;
            let of_positions = asked.get() as f64 / MOST_POSITIONS as f64;
            progress(of_positions.max(games as f64 / MOST_GAMES as f64).min(1.0));
        }
        tally.results(Some(games), None)
    }
}

/// The position's value for the side to move, looking `turns` turns ahead. A game that is not
/// decided by then counts as a draw.
fn value_within(
    game: &UnsolvedRules,
    position: &UnsolvedPosition,
    turns: u16,
    after: &impl Fn(&UnsolvedPosition, Option<Move>) -> UnsolvedPosition,
) -> Value {
    if let Some(outcome) = game.result(position) {
        let is_black = game.to_move(position) == Colour::Black;
        return Value::new(if is_black { outcome } else { outcome.reversed() }, 0);
    }
    if turns == 0 {
        return Value::Draw;
    }
    let value =
        |played| value_within(game, &after(position, played), turns - 1, after).a_turn_earlier();
    game.moves(position).map(Some).map(value).max().unwrap_or_else(|| value(None))
}

struct ExactOdds<'a> {
    game: &'a SolvedRules,
    baseline: Baseline,
    opponent: Opponent,
    /// Whether each position's entry in `chances` has been computed. Both are indexed by the
    /// position's number.
    known: Vec<bool>,
    chances: Vec<[f64; 3]>,
}

impl ExactOdds<'_> {
    /// Black's chance of each [`Outcome`].
    fn of(&mut self, position: &SolvedPosition) -> [f64; 3] {
        let (game, mut chances) = (self.game, [0.0; 3]);
        let (position, baseline, opponent) =
            (&game.skipping_a_pass(*position), self.baseline, self.opponent);
        let key = game.number(position).0 as usize;
        if self.known[key] {
            return self.chances[key];
        }
        let mut add = |played, weight: f64| {
            let next = self.of(&game.after(position, Some(played)));
            chances.iter_mut().zip(next).for_each(|(sum, chance)| *sum += weight * chance);
        };
        if let Some(outcome) = game.result(position) {
            chances[outcome as usize] = 1.0;
        } else if game.to_move(position) == Colour::White {
            opponent.odds(game, position).for_each(|(played, chance)| add(played, chance));
        } else {
            let moves = baseline.preferred(game.moves(position), |played| {
                let value = game.value_of_move(position, played);
                if value.turns() <= Some(TURNS_AHEAD) { value } else { Value::Draw }
            });
            let chance = 1.0 / moves.len() as f64;
            moves.for_each(|played| add(played, chance));
        }
        (self.known[key], self.chances[key]) = (true, chances);
        chances
    }
}
