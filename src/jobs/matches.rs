//! A match in either game.

use serde::{Deserialize, Serialize};

use super::record::Play;
use super::{PlayerSpec, ScriptCache, scheduler_for};
use crate::games::jump::Seat;
use crate::games::jump::matches::{JumpMatch, JumpOptions};
use crate::games::matches::{MatchResults, Replayed, Schedule, SeatResults};
use crate::games::numeron::matches::NumeronMatch;
use crate::games::scheduler::SpareCores;
use crate::games::{Failure, GameFamily, Progress};
use crate::script::{Source, lexer};

pub type MatchReport = MatchResults<Seat, Play>;
pub type MatchRow = SeatResults<Seat, Play>;
pub type Replay = Replayed<Play>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Match {
    pub players: [PlayerSpec; 2],
    pub game: GameFamily,
    pub schedule: Schedule,
    pub jump: JumpOptions,
}

impl Match {
    /// Over every seat, from the start. Without `games`, it is exact.
    pub fn new(players: [PlayerSpec; 2], game: GameFamily, games: Option<u64>, seed: u64) -> Match {
        let schedule = Schedule { order: None, games, seed, in_tournament: false };
        Match { players, game, schedule, jump: JumpOptions::default() }
    }

    /// A match for each seat, which together make this one. It stays whole if a script may print,
    /// since the limit on printed text runs through all seats.
    pub fn parts(&self) -> Vec<Match> {
        let prints = |(source, _): (&Source, _)| {
            lexer::code(&source.text)
                .any(|it| it.text.contains("print") || it.text.contains("debug"))
        };
        let seats = self.jump.seats(self.schedule.order).len();
        let is_small = self.schedule.games.is_some_and(|games| games < seats as u64);
        if self.game != GameFamily::Board
            || is_small
            || self.players.iter().filter_map(PlayerSpec::as_script).any(prints)
        {
            return vec![self.clone()];
        }
        (0..seats)
            .map(|part| Match {
                jump: JumpOptions { part: Some(part), ..self.jump },
                ..self.clone()
            })
            .collect()
    }

    /// Twice a test's, since a pair plays ten times a test's minimum of games.
    fn ceiling(&self) -> u64 {
        let limits = self.players.iter().find_map(|player| match player {
            PlayerSpec::Script(_, conditions) => Some(&conditions.limits),
            _ => None,
        });
        limits.map_or(u64::MAX, |it| it.of(self.game).ceiling.saturating_mul(2))
    }

    pub fn play(
        &self,
        scripts: &mut ScriptCache,
        cores: &dyn SpareCores,
        progress: Progress,
    ) -> Result<MatchReport, Failure> {
        let scheduler = &scheduler_for(cores, self.game, &self.players);
        let schedule = self.schedule;
        Ok(match self.game {
            GameFamily::Board => {
                let players = &scripts.jump_pair(&self.players)?;
                JumpMatch { players, schedule, options: self.jump }
                    .play(scheduler, progress)?
                    .widened()
            }
            GameFamily::Numeron => {
                let players = &scripts.numeron_pair(&self.players)?;
                NumeronMatch { players, schedule, ceiling: self.ceiling() }
                    .play(scheduler, progress)?
                    .widened()
            }
        })
    }

    /// Plays game `number` alone. Games count from 1.
    pub fn replay(&self, number: u64, scripts: &mut ScriptCache) -> Result<Replay, Failure> {
        let schedule = self.schedule;
        Ok(match self.game {
            GameFamily::Board => {
                let players = &scripts.jump_pair(&self.players)?;
                let game = JumpMatch { players, schedule, options: self.jump };
                Replay::of(
                    |side| players[side as usize].take_printed(),
                    |it| game.record(number, it),
                )
            }
            GameFamily::Numeron => {
                let players = &scripts.numeron_pair(&self.players)?;
                let game = NumeronMatch { players, schedule, ceiling: self.ceiling() };
                Replay::of(
                    |side| players[side as usize].take_printed(),
                    |it| game.record(number, it),
                )
            }
        })
    }
}
