//! What a match has in every game: how many games it plays, and what it finds.

use serde::{Deserialize, Serialize};

use super::record::GameRecord;
use super::{Ending, Fault, Order, Outcome, Printout, Results, Side};

/// A match with no more different games than this was "the same few".
pub const FEW_GAMES: usize = 16;
/// After an exact match, a lost game to show is looked for among this many.
pub const GAMES_TO_FIND_A_LOSS: u64 = 1000;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Schedule {
    /// `None` for both.
    pub order: Option<Order>,
    /// Over all seats. `None` follows every line of play instead.
    pub games: Option<u64>,
    pub seed: u64,
    /// Secrets are uniform, and a script that runs away is not given every game to do it in.
    pub in_tournament: bool,
}

impl Schedule {
    /// The game with the number `first_loss` or, after an exact match, the first lost one.
    pub fn lost_game<Play>(
        &self,
        results: &Results,
        first_loss: Option<u64>,
        record: impl Fn(u64) -> GameRecord<Play>,
    ) -> Option<(u64, GameRecord<Play>)> {
        let numbers = match first_loss {
            Some(number) => number..number + 1,
            None if self.games.is_none() && results.loss > 0.0 => 0..GAMES_TO_FIND_A_LOSS,
            None => 0..0,
        };
        numbers.map(|number| (number, record(number))).find(|(_, record)| record.is_loss())
    }
}

/// A's results from one seat.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SeatResults<Seat, Play> {
    /// `None` in a game whose seats are not counted apart.
    pub seat: Option<Seat>,
    pub results: Results,
    /// In an exact walk over positions, those in which A can be asked.
    pub positions: Option<u64>,
    /// A game that A lost, and its number.
    pub lost: Option<(u64, GameRecord<Play>)>,
    /// The side whose operations ended the match early.
    pub overspender: Option<Side>,
    /// A's result from this seat if both sides play their best, where that is known.
    pub best_result: Option<Outcome>,
}

impl<Seat, Play> SeatResults<Seat, Play> {
    pub fn new(seat: Option<Seat>, results: Results) -> Self {
        SeatResults {
            seat,
            results,
            positions: None,
            lost: None,
            overspender: None,
            best_result: None,
        }
    }

    fn widened<AnyPlay: From<Play>>(self) -> SeatResults<Seat, AnyPlay> {
        let SeatResults { seat, results, positions, lost, overspender, best_result } = self;
        let lost = lost.map(|(number, record)| (number, record.widened()));
        SeatResults { seat, results, positions, lost, overspender, best_result }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MatchResults<Seat, Play> {
    pub rows: Vec<SeatResults<Seat, Play>>,
    pub total: Results,
    /// How many different games there were, if they were the same few over and over.
    pub few_games: Option<usize>,
    pub different_games: usize,
    pub printed: [Printout; 2],
    /// In a tournament, games to replay.
    pub examples: Vec<GameRecord<Play>>,
}

impl<Seat, Play> MatchResults<Seat, Play> {
    /// `different_games` need only be counted until it passes [`FEW_GAMES`].
    pub fn new(
        rows: Vec<SeatResults<Seat, Play>>,
        different_games: usize,
        printed: [Printout; 2],
    ) -> Self {
        let total = Results::pooled(rows.iter().map(|row| &row.results));
        let few_games = Some(different_games)
            .filter(|&few| few <= FEW_GAMES && total.games >= Some(2 * few as u64));
        MatchResults { rows, total, few_games, different_games, printed, examples: Vec::new() }
    }

    /// One match, from its seats played apart. Only the first may have printed.
    pub fn joined(parts: Vec<Self>) -> Self {
        let different_games = parts.iter().map(|it| it.different_games).sum();
        let printed = parts[0].printed.clone();
        MatchResults::new(
            parts.into_iter().flat_map(|it| it.rows).collect(),
            different_games,
            printed,
        )
    }

    pub fn widened<AnyPlay: From<Play>>(self) -> MatchResults<Seat, AnyPlay> {
        let MatchResults { rows, total, few_games, different_games, printed, examples } = self;
        let examples = examples.into_iter().map(GameRecord::widened).collect();
        let rows = rows.into_iter().map(SeatResults::widened).collect();
        MatchResults { rows, total, few_games, different_games, printed, examples }
    }
}

/// One game of a match, played again.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replayed<Play> {
    pub record: GameRecord<Play>,
    /// For each side, what it printed before each of its moves, and then what is left.
    pub printed: [Vec<String>; 2],
    pub fault: Option<Fault>,
}

impl<AnyPlay> Replayed<AnyPlay> {
    /// `play` must report each move's side to the function that it is given.
    pub fn of<Play: Into<AnyPlay>>(
        take_printed: impl Fn(Side) -> Printout,
        play: impl FnOnce(&mut dyn FnMut(Side)) -> (GameRecord<Play>, Ending),
    ) -> Self {
        let mut printed = [Vec::new(), Vec::new()];
        let mut note = |side: Side| printed[side as usize].push(take_printed(side).text());
        let (record, ending) = play(&mut note);
        [Side::A, Side::B].into_iter().for_each(note);
        Replayed { record: record.widened(), printed, fault: ending.fault.as_deref().cloned() }
    }
}
