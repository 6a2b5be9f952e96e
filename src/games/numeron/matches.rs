//! A match of Numeron duels.

use rustc_hash::FxHashSet;

use super::duel::Duels;
use super::{NumeronPlay, NumeronPlayer, NumeronRecord};
use crate::games::example_games::ExampleGames;
use crate::games::matches::{FEW_GAMES, MatchResults, Schedule, SeatResults};
use crate::games::sampling::Plan;
use crate::games::scheduler::Scheduler;
use crate::games::series::sample;
use crate::games::{EarlyStop, Ending, Failure, Outcome, Progress, Side};

/// The name from which a match's random streams are derived.
const STREAM_NAME: &str = "duel";

const USUAL_GAMES: u64 = 100;

pub struct NumeronMatch<'a> {
    pub players: &'a [NumeronPlayer; 2],
    pub schedule: Schedule,
    /// In a tournament, the operations that each side may use in [`USUAL_GAMES`] duels.
    pub ceiling: u64,
}

impl NumeronMatch<'_> {
    fn plan(&self, games: u64) -> Plan {
        let plan = Plan::of_games(games);
        match self.schedule.in_tournament {
            false => plan,
            // Stop early for a slow script: in Numeron a call that reaches its limit takes seconds,
            // and a game can have fifty calls.
            true => Plan {
                max_killed: 1,
                max_at_a_limit: [Plan::GAMES_AT_A_LIMIT; 2],
                ceilings: [self.ceiling.saturating_mul(games.max(USUAL_GAMES)) / USUAL_GAMES; 2],
                ..plan
            },
        }
    }

    fn duels(&self) -> Duels<'_> {
        let duels = Duels::new(self.players, self.schedule.order, self.schedule.seed, STREAM_NAME);
        if self.schedule.in_tournament { duels.with_uniform_secrets() } else { duels }
    }

    /// Plays the match. The results have a single row, with no seat.
    pub fn play<Seat>(
        &self,
        scheduler: &Scheduler,
        progress: Progress,
    ) -> Result<MatchResults<Seat, NumeronPlay>, Failure> {
        let (duels, mut variety, mut first_loss) = (self.duels(), FxHashSet::default(), None);
        let mut examples = ExampleGames::empty();
        let scripts = self.players.each_ref().map(NumeronPlayer::scripted);
        let results = match self.schedule.games {
            None => duels.exact(None, scheduler, progress)?,
            Some(games) => {
                sample(&duels, self.plan(games), scheduler, progress, |number, ending, it| {
                    if variety.len() <= FEW_GAMES {
                        variety.insert(it);
                    }
                    if self.schedule.in_tournament {
                        examples.offer(number, ending);
                    }
                    first_loss = first_loss.or((ending.outcome == Outcome::Loss).then_some(number));
                })
            }
        };
        let [a_spent, b_spent] = scripts.map(|it| it.map_or(0, |it| it.usage().operations));
        let overspender = (results.stopped == Some(EarlyStop::Budget))
            .then_some(if b_spent > a_spent { Side::B } else { Side::A });
        let printed = self.players.each_ref().map(NumeronPlayer::take_printed);
        let record = |number| duels.record(number, |_| ()).0;
        let lost = (!self.schedule.in_tournament)
            .then(|| self.schedule.lost_game(&results, first_loss, record))
            .flatten();
        let lost = lost.map(|(number, record)| (number + 1, record));
        let row = SeatResults {
            seat: None,
            results,
            positions: None,
            lost,
            overspender,
            best_result: None,
        };
        Ok(MatchResults {
            examples: examples.records(record),
            ..MatchResults::new(vec![row], variety.len(), printed)
        })
    }

    /// Plays only game `number` of the match. Games count from 1.
    pub fn record(&self, number: u64, after_each: impl FnMut(Side)) -> (NumeronRecord, Ending) {
        self.duels().record(number - 1, after_each)
    }
}
