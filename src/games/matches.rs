//! The schedule and the results of a match, in any game.

use serde::{Deserialize, Serialize};

use super::record::GameRecord;
use super::{Ending, Fault, Order, Outcome, Printout, Results, Side};

/// If a match has at most this many different games, it may be reported as repeating the same few
/// games.
pub const FEW_GAMES: usize = 16;
/// An exact match plays no actual games, so up to this many are played afterwards to find a lost
/// game to show.
pub const GAMES_TO_FIND_A_LOSS: u64 = 1000;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Schedule {
    /// Whether side A moves first or second. `None` plays both orders.
    pub order: Option<Order>,
    /// The number of games, summed over all seats. `None` asks for exact odds, found by following
    /// every line of play.
    pub games: Option<u64>,
    pub seed: u64,
    /// In a tournament, Numeron's secrets are drawn uniformly at random, and a match stops early if
    /// a script keeps running into its limits.
    pub in_tournament: bool,
}

impl Schedule {
    /// A game that side A lost, with its number. It is game `first_loss` if that is given. After an
    /// exact match, games are played until one is lost.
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
    /// `None` in Numeron, whose results are not split by seat.
    pub seat: Option<Seat>,
    pub results: Results,
    /// In an exact match on a board, the number of positions in which A can be asked to move.
    pub positions: Option<u64>,
    /// A game that A lost, and its number.
    pub lost: Option<(u64, GameRecord<Play>)>,
    /// The side that ended the match early by using too many operations.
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

    /// Combines the results of seats that were played as separate jobs. Only the first part's
    /// printed text is kept.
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
    /// For each side, the text that it printed before each of its moves. A last entry holds
    /// whatever it printed after its last move.
    pub printed: [Vec<String>; 2],
    pub fault: Option<Fault>,
}

impl<AnyPlay> Replayed<AnyPlay> {
    /// Runs `play` and collects what each side printed. `play` is given a callback, which it must
    /// call after each move with the side that moved.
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
