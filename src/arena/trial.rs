//! One test of one player: exact where that is possible and affordable, otherwise sampled.

use serde::{Deserialize, Serialize};

use super::duel::Duels;
use super::jump_bout::JumpBout;
use super::jump_walk::{Decision, walk};
use super::matches::GAMES_TO_FIND_A_LOSS;
use super::record::Record;
use super::sampling::{Inexact, Plan, Spending, WalkBudget, sample};
use super::sweep::{Effort, Sweep, Sweeper};
use super::{
    Entrant, Outcome, Player, Progress, Refusal, Results, Roster, Seat, Side, contradictions,
};
use crate::chance::{Role, Streams};
use crate::game::Game;
use crate::jump::{Colour, Opponent, Width};
use crate::numeron::Code;
use crate::script::{Limits, Script};

/// Games played to estimate what an exact walk would cost.
const PILOT_GAMES: u64 = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    Jump { opponent: Entrant, seat: Seat },
    Sweep,
    Duel { opponent: Entrant },
    Contradictions,
}

impl Task {
    pub fn opponent(&self) -> Option<&Entrant> {
        match self {
            Task::Jump { opponent, .. } | Task::Duel { opponent } => Some(opponent),
            Task::Sweep | Task::Contradictions => None,
        }
    }

    pub fn game(&self) -> Game {
        if matches!(self, Task::Jump { .. }) { Game::Jump } else { Game::Numeron }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Policy {
    ExactWithinBudget,
    Sampled,
    /// Exact if at all possible, and every planned game if not.
    WithoutBudget,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Trial {
    pub player: Entrant,
    pub task: Task,
    /// With the seed, this settles every stream.
    pub name: String,
    pub seed: u64,
    pub policy: Policy,
    pub limits: Limits,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Measurement {
    pub results: Results,
    /// Why a test that might have been exact was not.
    pub sampled_because: Option<String>,
    /// Each sampled game's.
    pub outcomes: Vec<Outcome>,
    /// Each secret's, in a sweep.
    pub efforts: Vec<(Code, Effort)>,
    pub printed: String,
    pub most_operations: u64,
    /// A game of Jump that the player lost.
    pub lost: Option<Record>,
}

impl Measurement {
    fn of(results: Results) -> Measurement {
        Measurement {
            results,
            sampled_because: None,
            outcomes: Vec::new(),
            efforts: Vec::new(),
            printed: String::new(),
            most_operations: 0,
            lost: None,
        }
    }

    pub fn sweep(&self) -> Sweep {
        Sweep { results: self.results.clone(), efforts: self.efforts.clone() }
    }
}

impl From<Sweep> for Measurement {
    fn from(sweep: Sweep) -> Measurement {
        Measurement { efforts: sweep.efforts, ..Measurement::of(sweep.results) }
    }
}

/// A trial that is known to be of Jump.
#[derive(Clone, Copy)]
pub(super) struct JumpTrial<'a> {
    pub trial: &'a Trial,
    pub opponent: &'a Entrant,
    pub seat: Seat,
}

pub(super) fn jump_trials(trials: &[Trial]) -> Vec<JumpTrial<'_>> {
    let parts = trials.iter().filter_map(|trial| match &trial.task {
        Task::Jump { opponent, seat } => Some(JumpTrial { trial, opponent, seat: *seat }),
        _ => None,
    });
    parts.collect()
}

impl Trial {
    fn plan(&self) -> Plan {
        let plan = Plan::of_test(self.task.game(), &self.limits);
        if self.policy == Policy::WithoutBudget { Plan { budget: None, ..plan } } else { plan }
    }

    pub fn measure(&self, roster: &mut Roster, progress: Progress) -> Result<Measurement, Refusal> {
        let (plan, budget) = (self.plan(), self.plan().budget);
        Ok(match &self.task {
            Task::Jump { opponent, seat } => {
                let players =
                    [roster.jump(Side::A, &self.player)?, roster.jump(Side::B, opponent)?];
                let bout = JumpBout::new(&players, *seat, self.seed, &self.name);
                let mut measurement = self.measure_jump(&bout, progress, None);
                measurement.lost = lost_game(&bout, &measurement);
                measurement
            }
            Task::Sweep => {
                let player = roster.numeron(Side::A, &self.player)?;
                let sweeper = Sweeper::new(&player, self.seed);
                let exact = || {
                    self.afford(|| sweeper.estimated_cost(PILOT_GAMES))?;
                    sweeper.exact(budget, progress).map(Measurement::from)
                };
                self.settle(player.script(), exact, || sweeper.sampled(plan, progress).into())
            }
            Task::Duel { opponent } => {
                let players =
                    [roster.numeron(Side::A, &self.player)?, roster.numeron(Side::B, opponent)?];
                let (duels, script) =
                    (Duels::new(&players, None, self.seed, &self.name), players[0].script());
                let exact = || {
                    self.afford(|| {
                        Sweeper::new(&players[0], self.seed).estimated_cost(PILOT_GAMES)
                    })?;
                    duels.exact(budget, progress).map(Measurement::of)
                };
                self.settle(script, exact, || {
                    sampled(plan, script, progress, |number| duels.play(number))
                })
            }
            Task::Contradictions => match roster.numeron(Side::A, &self.player)? {
                Player::Builtin(builtin) => {
                    return Err(Refusal::Other(format!("`{}` is not a script", builtin.name())));
                }
                Player::Script(script) => {
                    let stream = Streams::new(self.seed, &self.name, Role::Player).game(0);
                    let results = contradictions::measure(&script, plan, stream, progress);
                    finished(Measurement::of(results), Some(&script))
                }
            },
        })
    }

    /// Measures a bout. `decisions` gets side A's moves, and how often each is made in a game.
    pub(super) fn measure_jump(
        &self,
        bout: &JumpBout,
        progress: Progress,
        decisions: Option<&mut Vec<Decision>>,
    ) -> Measurement {
        let (plan, script, wanted) = (self.plan(), bout.players[0].script(), decisions.is_some());
        let (mut walked, mut played) = (Vec::new(), Vec::new());
        let exact = || {
            self.afford(|| estimated_walk_cost(bout))?;
            let walk = walk(bout, plan.budget, progress, |it| walked.extend(wanted.then_some(it)))?;
            Ok(Measurement::of(walk.results))
        };
        let play = |number| {
            bout.play(number, |position, cell| {
                let is_kept = wanted && position.to_move() == Colour::Black;
                played.extend(is_kept.then_some(Decision { position, cell, weight: 1.0 }));
            })
        };
        let measurement = self.settle(script, exact, || sampled(plan, script, progress, play));
        if let Some(decisions) = decisions {
            let games = measurement.results.games;
            played.iter_mut().for_each(|it| it.weight /= games.unwrap_or(1) as f64);
            decisions.extend(if games.is_some() { played } else { walked });
        }
        measurement
    }

    /// Refuses a walk that would clearly cost too much, without spending the budget to find out.
    fn afford(&self, estimate: impl FnOnce() -> Result<u64, Inexact>) -> Result<(), Inexact> {
        match self.plan().budget {
            Some(budget) if estimate()? > budget => Err(Inexact::TooCostly),
            _ => Ok(()),
        }
    }

    fn settle(
        &self,
        script: Option<&Script>,
        exact: impl FnOnce() -> Result<Measurement, Inexact>,
        sampled: impl FnOnce() -> Measurement,
    ) -> Measurement {
        let sampled_because = match (self.policy != Policy::Sampled).then(exact) {
            Some(Ok(exact)) => return finished(exact, script),
            Some(Err(inexact)) => Some(inexact.reason().to_owned()),
            None => None,
        };
        // The abandoned attempt leaves no trace.
        script.inspect(|script| script.begin_test());
        finished(Measurement { sampled_because, ..sampled() }, script)
    }
}

fn finished(measurement: Measurement, script: Option<&Script>) -> Measurement {
    let Some(script) = script else { return measurement };
    Measurement {
        printed: script.take_printed(),
        most_operations: script.usage().most_in_a_call,
        ..measurement
    }
}

fn sampled(
    plan: Plan,
    script: Option<&Script>,
    progress: Progress,
    mut play: impl FnMut(u64) -> super::results::Ending,
) -> Measurement {
    let mut outcomes = Vec::new();
    let results = sample(plan, script, progress, |number| {
        let ending = play(number);
        outcomes.push(ending.outcome);
        ending
    });
    Measurement { outcomes, ..Measurement::of(results) }
}

pub(super) fn lost_game(bout: &JumpBout, measurement: &Measurement) -> Option<Record> {
    match measurement.outcomes.iter().position(|&outcome| outcome == Outcome::Loss) {
        Some(number) => Some(bout.record(number as u64, |_| ()).0),
        None if measurement.results.loss > 0.0 => bout.first_loss(GAMES_TO_FIND_A_LOSS),
        None => None,
    }
}

/// The mean cost of a move in a few games, times the positions that simple strategies meet.
fn estimated_walk_cost(bout: &JumpBout) -> Result<u64, Inexact> {
    let Some(script) = bout.players[0].script() else { return Ok(0) };
    let (mut moves, mut operations, mut allowance) = (0, 0, WalkBudget::for_a_pilot(script));
    for number in 0..PILOT_GAMES {
        let (spending, mut spent) = (Spending::new(Some(script)), 0);
        // A call that ends in a fault is left out: it is rare, or it cuts the walk short.
        let ending = bout.play(number, |position, _| {
            moves += u64::from(position.to_move() == Colour::Black);
            spent = spending.operations();
        });
        operations += spent;
        allowance.admit(script, &ending.fault.map_or(Ok(()), Err), false)?;
    }
    let on_width_9 = match bout.players[1] {
        Player::Builtin(Opponent::Random | Opponent::Expert) => 60_000,
        Player::Builtin(Opponent::Greedy | Opponent::Perfect) => 10_000,
        Player::Script(_) => 30,
    };
    let positions = if bout.seat.width == Width::Nine { on_width_9 } else { on_width_9 * 5 / 2 };
    Ok(operations / moves.max(1) * positions)
}
