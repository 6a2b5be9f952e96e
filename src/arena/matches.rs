//! A match: A's results against B, by width and seat.

use std::hash::{BuildHasher, Hasher};

use rustc_hash::{FxBuildHasher, FxHashSet};
use serde::{Deserialize, Serialize};

use super::duel::Duels;
use super::jump_bout::JumpBout;
use super::jump_walk::walk;
use super::record::Record;
use super::sampling::{Plan, sample};
use super::{
    Entrant, JumpPlayer, NumeronPlayer, Order, Outcome, Progress, Refusal, Results, Roster, Seat,
    Side, part,
};
use crate::game::Game;
use crate::jump::Width;
use crate::script::Fault;

/// A match with no more different games than this was "the same few".
const FEW_GAMES: usize = 16;
/// After an exact match, a lost game to show is looked for among this many.
pub(super) const GAMES_TO_FIND_A_LOSS: u64 = 1000;
const DUELS: &str = "duel";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Match {
    pub players: [Entrant; 2],
    pub game: Game,
    /// `None` for both.
    pub width: Option<Width>,
    pub order: Option<Order>,
    /// Over all seats. `None` follows every line of play instead.
    pub games: Option<u64>,
    pub seed: u64,
    pub openings: bool,
    /// Secrets are uniform, and a script that runs away is not given every game to do it in.
    pub in_tournament: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Row {
    pub seat: Option<Seat>,
    pub results: Results,
    /// In an exact walk of Jump, the positions in which A can be asked.
    pub positions: Option<u64>,
    /// A game that A lost, and its number.
    pub lost: Option<(u64, Record)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    pub rows: Vec<Row>,
    pub total: Results,
    /// How many different games there were, if they were the same few over and over.
    pub few_games: Option<usize>,
    pub printed: [String; 2],
}

/// One game of a match, played again.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replay {
    pub record: Record,
    /// For each side, what it printed before each of its moves, and then what is left.
    pub printed: [Vec<String>; 2],
    pub fault: Option<Fault>,
}

impl Match {
    /// Over every width and seat, from the start.
    pub fn new(players: [Entrant; 2], game: Game, games: Option<u64>, seed: u64) -> Match {
        Match {
            players,
            game,
            width: None,
            order: None,
            games,
            seed,
            openings: false,
            in_tournament: false,
        }
    }

    fn seats(&self) -> Vec<Seat> {
        Seat::matching(self.width, self.order)
    }

    fn plan(&self, games: u64) -> Plan {
        let plan = Plan::of_games(games);
        match (self.in_tournament, self.game) {
            (false, _) => plan,
            (true, Game::Jump) => Plan { max_killed: 1, ..plan },
            // Here a call that meets its limit takes seconds.
            (true, Game::Numeron) => {
                Plan { max_killed: 1, max_at_a_limit: [Plan::GAMES_AT_A_LIMIT; 2], ..plan }
            }
        }
    }

    fn bout<'a>(&self, players: &'a [JumpPlayer; 2], seat: Seat) -> JumpBout<'a> {
        let bout = JumpBout::new(players, seat, self.seed, &seat.to_string());
        if self.openings { bout.with_openings(self.seed) } else { bout }
    }

    fn duels<'a>(&self, players: &'a [NumeronPlayer; 2]) -> Duels<'a> {
        let duels = Duels::new(players, self.order, self.seed, DUELS);
        if self.in_tournament { duels.with_uniform_secrets() } else { duels }
    }

    pub fn play(&self, roster: &mut Roster, progress: Progress) -> Result<Report, Refusal> {
        let (rows, few_games, printed) = match self.game {
            Game::Jump => self.play_jump(&roster.jump_pair(&self.players)?, progress)?,
            Game::Numeron => self.play_numeron(&roster.numeron_pair(&self.players)?, progress)?,
        };
        let total = Results::pooled(rows.iter().map(|row| &row.results));
        let few_games =
            few_games.filter(|&few| few <= FEW_GAMES && total.games >= Some(2 * few as u64));
        Ok(Report { rows, total, few_games, printed })
    }

    fn play_jump(&self, players: &[JumpPlayer; 2], progress: Progress) -> Result<Played, Refusal> {
        let (seats, mut variety) = (self.seats(), FxHashSet::default());
        let mut rows = Vec::new();
        let mut first_losses = Vec::new();
        for (index, &seat) in seats.iter().enumerate() {
            let (bout, progress) = (self.bout(players, seat), &part(progress, index, seats.len()));
            let mut first_loss = None;
            let (results, positions) = match self.games {
                None => walk(&bout, None, progress, |_| ())
                    .map(|it| (it.results, Some(it.positions)))?,
                Some(games) => {
                    // The seats take turns, so the earlier ones get the odd games.
                    let plan =
                        self.plan(games.saturating_sub(index as u64).div_ceil(seats.len() as u64));
                    let results = sample(plan, players[0].script(), progress, |number| {
                        let mut moves = FxBuildHasher.build_hasher();
                        let ending = bout
                            .play(number, |position, _| moves.write_u64(position.board().key()));
                        if variety.len() <= FEW_GAMES {
                            variety.insert((index, moves.finish()));
                        }
                        first_loss =
                            first_loss.or((ending.outcome == Outcome::Loss).then_some(number));
                        ending
                    });
                    (results, None)
                }
            };
            first_losses.push(first_loss);
            rows.push(Row { seat: Some(seat), results, positions, lost: None });
        }
        let printed = players.each_ref().map(JumpPlayer::take_printed);
        for (index, row) in rows.iter_mut().enumerate().filter(|_| !self.in_tournament) {
            let bout = self.bout(players, seats[index]);
            let lost = self.lost_game(&row.results, first_losses[index], |number| {
                bout.record(number, |_| ()).0
            });
            row.lost =
                lost.map(|(round, record)| (round * seats.len() as u64 + index as u64 + 1, record));
        }
        rows.retain(|row| row.results.games != Some(0));
        Ok((rows, Some(variety.len()).filter(|_| self.games.is_some()), printed))
    }

    fn play_numeron(
        &self,
        players: &[NumeronPlayer; 2],
        progress: Progress,
    ) -> Result<Played, Refusal> {
        let (duels, mut variety, mut first_loss) =
            (self.duels(players), FxHashSet::default(), None);
        let results = match self.games {
            None => duels.exact(None, progress)?,
            Some(games) => sample(self.plan(games), players[0].script(), progress, |number| {
                let (record, ending) = duels.record(number, |_| ());
                if variety.len() <= FEW_GAMES {
                    variety.insert(crate::digest::word_of(&record.play));
                }
                first_loss = first_loss.or(record.is_loss().then_some(number));
                ending
            }),
        };
        let printed = players.each_ref().map(NumeronPlayer::take_printed);
        let lost = self.lost_game(&results, first_loss, |number| duels.record(number, |_| ()).0);
        let lost = lost.map(|(number, record)| (number + 1, record));
        let row = Row { seat: None, results, positions: None, lost };
        Ok((vec![row], Some(variety.len()).filter(|_| self.games.is_some()), printed))
    }

    fn lost_game(
        &self,
        results: &Results,
        first_loss: Option<u64>,
        record: impl Fn(u64) -> Record,
    ) -> Option<(u64, Record)> {
        let numbers = match first_loss {
            Some(number) => number..number + 1,
            None if self.games.is_none() && results.loss > 0.0 => 0..GAMES_TO_FIND_A_LOSS,
            None => 0..0,
        };
        numbers.map(|number| (number, record(number))).find(|(_, record)| record.is_loss())
    }

    /// Plays game `number` alone. Games count from 1, and go round the seats.
    pub fn replay(&self, number: u64, roster: &mut Roster) -> Result<Replay, Refusal> {
        let mut printed = [Vec::new(), Vec::new()];
        let ((record, ending), left) = match self.game {
            Game::Jump => {
                let (players, seats) = (roster.jump_pair(&self.players)?, self.seats());
                let (round, index) =
                    ((number - 1) / seats.len() as u64, (number - 1) as usize % seats.len());
                let game = self.bout(&players, seats[index]).record(round, |side: Side| {
                    printed[side as usize].push(players[side as usize].take_printed());
                });
                (game, players.each_ref().map(JumpPlayer::take_printed))
            }
            Game::Numeron => {
                let players = roster.numeron_pair(&self.players)?;
                let game = self.duels(&players).record(number - 1, |side| {
                    printed[side as usize].push(players[side as usize].take_printed());
                });
                (game, players.each_ref().map(NumeronPlayer::take_printed))
            }
        };
        printed.iter_mut().zip(left).for_each(|(printed, left)| printed.push(left));
        Ok(Replay { record, printed, fault: ending.fault.as_deref().cloned() })
    }
}

/// The rows, how many different games were seen, and what each side printed.
type Played = (Vec<Row>, Option<usize>, [String; 2]);
