//! A match in any game.

use serde::{Deserialize, Serialize};

use super::PlayerSpec;
use super::board_games::{GameRequest, SharedSetup, Solver, with_game, with_solved_game};
use super::fault_states::examples;
use super::record::Play;
use super::worker_state::{Job, WorkerState};
use crate::games::board::Seat;
use crate::games::board::matches::{BoardMatch, BoardOptions};
use crate::games::matches::{MatchResults, Replayed, Schedule, SeatResults};
use crate::games::numeron::matches::NumeronMatch;
use crate::games::{Failure, Fault, GameFamily, Progress};
use crate::script::{Source, lexer};

pub type MatchReport = MatchResults<Seat, Play>;
pub type MatchRow = SeatResults<Seat, Play>;
pub type Replay = Replayed<Play>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum MatchGame {
    Board(BoardOptions),
    Numeron,
}

impl MatchGame {
    /// The game's name, as given to `--game`.
    pub fn name(&self) -> &str {
        match self {
            MatchGame::Board(options) => options.rules.name(),
            MatchGame::Numeron => GameFamily::Numeron.keyword(),
        }
    }

    pub fn family(&self) -> GameFamily {
        match self {
            MatchGame::Board(_) => GameFamily::Board,
            MatchGame::Numeron => GameFamily::Numeron,
        }
    }

    pub fn on_a_board(&self) -> Option<&BoardOptions> {
        match self {
            MatchGame::Board(options) => Some(options),
            MatchGame::Numeron => None,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Match {
    pub players: [PlayerSpec; 2],
    pub game: MatchGame,
    pub schedule: Schedule,
}

impl Match {
    /// If `games` is `None`, the match computes exact odds instead of playing sample games.
    pub fn new(players: [PlayerSpec; 2], game: MatchGame, games: Option<u64>, seed: u64) -> Match {
        Match {
            players,
            game,
            schedule: Schedule { order: None, games, seed, in_tournament: false },
        }
    }

    /// What a match on a board needs of its game.
    pub fn request(&self, options: &BoardOptions) -> GameRequest {
        let solver =
            if self.schedule.games.is_none() { Solver::Required } else { Solver::Unneeded };
        let seats = Vec::from_iter(options.played_seats().into_iter().map(|(_, seat)| seat));
        GameRequest::new(&options.rules, &seats, solver).played_by(&self.players)
    }

    /// Splits the match into one match for each seat, so that they can run in parallel. It is not
    /// split if a script may print, since the limit on printed text is shared by all seats.
    pub fn parts(&self) -> Vec<Match> {
        let prints = |(source, _): (&Source, _)| {
            lexer::code(&source.text)
                .any(|it| it.text.contains("print") || it.text.contains("debug"))
        };
        let can_be_split = |options: &&BoardOptions| {
            self.schedule.games.is_none_or(|games| games >= options.seats.len() as u64)
                && !self.players.iter().filter_map(PlayerSpec::as_script).any(prints)
        };
        let Some(options) = self.game.on_a_board().filter(can_be_split) else {
            return vec![self.clone()];
        };
        let part = |part| MatchGame::Board(BoardOptions { part: Some(part), ..options.clone() });
        (0..options.seats.len()).map(|index| Match { game: part(index), ..self.clone() }).collect()
    }

    /// The operation ceiling for a match of duels of the usual length. It is twice a test's
    /// ceiling, because a pair of players plays ten times a test's minimum number of games.
    fn duels_ceiling(&self) -> u64 {
        let limits = self.players.iter().find_map(PlayerSpec::as_script).map(|it| &it.1.limits);
        limits.map_or(u64::MAX, |it| it.of(GameFamily::Numeron).ceiling.saturating_mul(2))
    }
}

impl Job for Match {
    type Output = MatchReport;

    fn own_faults<'a>(&self, report: &'a mut Self::Output) -> Vec<&'a mut Fault> {
        if self.schedule.in_tournament {
            return Vec::new();
        }
        let (mut faults, [a, b]) = (Vec::new(), &report.printed);
        for results in report.rows.iter_mut().map(|it| &mut it.results).chain([&mut report.total]) {
            faults.extend(examples(&mut results.faults, a));
            faults.extend(examples(&mut results.opponent_faults, b));
        }
        faults
    }

    fn run(self, state: &mut WorkerState, progress: Progress) -> Result<MatchReport, Failure> {
        let (cores, schedule) = (state.spare_cores.clone(), self.schedule);
        let options = match &self.game {
            MatchGame::Board(options) => options,
            MatchGame::Numeron => {
                let scheduler = &SharedSetup::Numeron(self.players.clone()).scheduler(&*cores);
                let players = &state.scripts.numeron_pair(&self.players)?;
                let duels = NumeronMatch { players, schedule, ceiling: self.duels_ceiling() };
                return Ok(duels.play(scheduler, progress)?.widened());
            }
        };
        let request = self.request(options);
        let loaded = state.game(&request)?;
        let scheduler = &SharedSetup::Board(request, self.players.clone()).scheduler(&*cores);
        match schedule.games {
            None => with_solved_game!(loaded, |game| {
                let players = &state.scripts.board_pair(game, &self.players)?;
                Ok(BoardMatch { game, players, schedule, options }
                    .exact(scheduler, progress)?
                    .widened())
            }),
            Some(games) => with_game!(state, loaded, |game| {
                let players = &state.scripts.board_pair(game, &self.players)?;
                Ok(BoardMatch { game, players, schedule, options }
                    .sample(games, scheduler, progress)
                    .widened())
            }),
        }
    }
}

/// Plays one game of a match again, without playing the others.
#[derive(Clone, Serialize, Deserialize)]
pub struct ReplayGame {
    pub of: Match,
    /// The game's number in the match, counted from 1.
    pub number: u64,
}

impl Job for ReplayGame {
    type Output = Replay;

    fn own_faults<'a>(&self, replay: &'a mut Self::Output) -> Vec<&'a mut Fault> {
        replay.fault.iter_mut().collect()
    }

    fn run(self, state: &mut WorkerState, _: Progress) -> Result<Replay, Failure> {
        let (ReplayGame { of, number }, schedule) = (&self, self.of.schedule);
        match &of.game {
            MatchGame::Board(options) => {
                with_game!(state, state.game(&of.request(options))?, |game| {
                    let players = &state.scripts.board_pair(game, &of.players)?;
                    let played = BoardMatch { game, players, schedule, options };
                    Ok(Replay::of(
                        |side| players[side as usize].take_printed(),
                        |it| played.record(*number, it),
                    ))
                })
            }
            MatchGame::Numeron => {
                let players = &state.scripts.numeron_pair(&of.players)?;
                let duels = NumeronMatch { players, schedule, ceiling: of.duels_ceiling() };
                Ok(Replay::of(
                    |side| players[side as usize].take_printed(),
                    |it| duels.record(*number, it),
                ))
            }
        }
    }
}
