//! One test of one player, in either game.

use serde::{Deserialize, Serialize};

use super::calls::{AnsweredCall, Calls};
use super::imitation::{Imitation, Model};
use super::{PlayerSpec, ScriptCache, scheduler_for};
use crate::games::jump::trial::JumpTrial;
use crate::games::jump::{JumpRecord, Seat};
use crate::games::numeron::sweep::{SecretResult, Sweep};
use crate::games::numeron::variety::{self, Varied};
use crate::games::numeron::{Code, NumeronScript, trial as numeron};
use crate::games::sampling::Plan;
use crate::games::scheduler::SpareCores;
use crate::games::trial::{Measured, Policy, Procedure};
use crate::games::{Failure, GameFamily, Limits, Progress, Results, Side, part};
use crate::language::Message;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    Jump {
        opponent: PlayerSpec,
        seat: Seat,
    },
    Sweep,
    Duel {
        opponent: PlayerSpec,
    },
    Contradictions,
    /// Games of Jump from each of these seats, in which only faults matter.
    Survival {
        opponent: PlayerSpec,
        seats: Vec<Seat>,
    },
    SameMoves(Imitation),
    Calls(Calls),
    Varies(Varied),
}

impl Task {
    pub fn opponent(&self) -> Option<&PlayerSpec> {
        match self {
            Task::Jump { opponent, .. }
            | Task::Duel { opponent }
            | Task::Survival { opponent, .. } => Some(opponent),
            _ => None,
        }
    }

    /// The script that gives the right answers.
    pub fn reference(&self) -> Option<&PlayerSpec> {
        match self {
            Task::SameMoves(Imitation { model: Model::Reference(it), .. }) => Some(it),
            Task::Calls(calls) => calls.reference.as_ref(),
            _ => None,
        }
    }

    pub fn game(&self) -> GameFamily {
        match self {
            Task::Jump { .. } | Task::Survival { .. } => GameFamily::Board,
            Task::Sweep | Task::Duel { .. } | Task::Contradictions | Task::Varies(_) => {
                GameFamily::Numeron
            }
            Task::SameMoves(Imitation { game, .. }) | Task::Calls(Calls { game, .. }) => *game,
        }
    }

    /// Whether a script needs its game's function to take it.
    pub fn is_played(&self) -> bool {
        !matches!(self, Task::Calls(_) | Task::Varies(Varied::Secret))
    }

    /// Whether a built-in player can take it.
    pub fn suits_builtins(&self) -> bool {
        matches!(self, Task::Jump { .. } | Task::Sweep | Task::Duel { .. } | Task::Survival { .. })
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Trial {
    pub player: PlayerSpec,
    pub task: Task,
    /// With the seed, this settles every stream.
    pub name: String,
    pub seed: u64,
    pub policy: Policy,
    pub limits: Limits,
}

/// What stands for a test's reference in a students' copy.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Answers {
    Games(Vec<String>),
    Calls(Vec<AnsweredCall>),
}

/// What a test can show besides its results.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Evidence {
    /// Each secret's, in a sweep.
    pub secret_results: Vec<(Code, SecretResult)>,
    /// A game of Jump that the player lost.
    pub lost: Option<JumpRecord>,
    /// The simplest place where it did not do what a step asks.
    pub difference: Option<Message>,
}

pub type Measurement = Measured<Evidence>;

impl Measurement {
    pub fn sweep(&self) -> Sweep {
        Sweep {
            results: self.results.clone(),
            secret_results: self.evidence.secret_results.clone(),
        }
    }
}

impl Trial {
    fn procedure(&self) -> Procedure<'_> {
        Procedure::new(&self.name, self.seed, self.policy, &self.limits.of(self.task.game()))
    }

    /// The trial and its two players, if it is of Jump.
    pub fn of_jump(&self) -> Option<(JumpTrial<'_>, [PlayerSpec; 2])> {
        let Task::Jump { opponent, seat } = &self.task else { return None };
        let trial = JumpTrial { procedure: self.procedure(), seat: *seat };
        Some((trial, [self.player.clone(), opponent.clone()]))
    }

    /// What a students' copy needs in place of the reference. It fails if they cannot be had.
    pub fn answers(&self, scripts: &mut ScriptCache) -> Result<Answers, Failure> {
        match &self.task {
            Task::SameMoves(imitation) => {
                imitation.answers(self.procedure(), scripts).map(Answers::Games)
            }
            Task::Calls(calls) => calls.for_rehearsal(self.procedure()).map(Answers::Calls),
            _ => Ok(Answers::Games(Vec::new())),
        }
    }

    pub fn measure(
        &self,
        scripts: &mut ScriptCache,
        cores: &dyn SpareCores,
        progress: Progress,
    ) -> Result<Measurement, Failure> {
        let (procedure, none) = (self.procedure(), Evidence::default);
        let pair = match self.task.opponent() {
            Some(opponent) => [self.player.clone(), opponent.clone()],
            None => self.player.alone(self.task.game()),
        };
        let scheduler = &scheduler_for(cores, self.task.game(), &pair);
        let script =
            || self.player.as_script().ok_or_else(|| numeron::not_a_script(self.player.name()));
        let differing = |difference| Evidence { difference, ..none() };
        Ok(match &self.task {
            Task::Jump { seat, .. } => JumpTrial { procedure, seat: *seat }
                .measure(&scripts.jump_pair(&pair)?, scheduler, progress)
                .map(|lost| Evidence { lost, ..none() }),
            Task::Sweep => numeron::sweep(
                procedure,
                &scripts.numeron(Side::A, &self.player)?,
                scheduler,
                progress,
            )
            .map(|secret_results| Evidence { secret_results, ..none() }),
            Task::Duel { .. } => {
                numeron::duels(procedure, &scripts.numeron_pair(&pair)?, scheduler, progress)
                    .map(|()| none())
            }
            Task::Contradictions => {
                let player = scripts.numeron(Side::A, &self.player)?;
                numeron::contradictions(procedure, &player, progress)?.map(|()| none())
            }
            Task::Survival { seats, .. } => {
                let mut each = Vec::new();
                for (index, &seat) in seats.iter().enumerate() {
                    let trial = JumpTrial { procedure: shared_among(seats.len(), procedure), seat };
                    let progress = &part(progress, index, seats.len());
                    each.push(trial.results(&scripts.jump_pair(&pair)?, scheduler, progress));
                }
                let results = Results::pooled(each.iter().map(|it| &it.results));
                Measured { results, ..each.swap_remove(0) }.map(|()| none())
            }
            Task::SameMoves(it) => {
                it.measure(&self.player, procedure, scripts, progress)?.map(differing)
            }
            Task::Calls(calls) => calls.measure(script()?, procedure, progress)?.map(differing),
            Task::Varies(of) => {
                let (source, conditions) = script()?;
                let script = scripts.script(Side::A, source, conditions)?;
                if *of == Varied::Secret && !script.has_set_answer() {
                    return Ok(Measured::of(Results::lost_to(script.missing_set_answer()), none()));
                }
                variety::measure(&*script, *of, procedure, progress).map(differing)
            }
        })
    }
}

/// With the test's games shared among this many seats.
fn shared_among(seats: usize, mut procedure: Procedure) -> Procedure {
    let Plan { games, min_games, .. } = procedure.plan;
    [procedure.plan.games, procedure.plan.min_games] =
        [games, min_games].map(|it| it.div_ceil(seats as u64));
    procedure
}
