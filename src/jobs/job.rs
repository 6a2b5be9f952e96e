//! What a worker can be asked to do.

use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::analysis::{AssessMove, OpenBranch};
use super::explain::{ExplainGuess, ExplainMove};
use super::reviews::{EstimateExactCost, FindDisagreements, Refute, ReviewGame, ReviewMatch};
use super::turns::{AskGuess, AskMove, AskSecret};
use crate::games::chance::Stream;
use crate::games::jump::review::Judge;
use crate::games::numeron::Code;
use crate::games::numeron::sweep::{Sweep, Sweeper};
use crate::games::scheduler::{Json, NoSpareCores, SpareCores, Subtask};
use crate::games::{
    Conditions, Failure, Fault, GameFamily, Printout, Progress, Scripted, Side, Warning,
};
use crate::jobs::check::{self, Checked, Question};
use crate::jobs::matches::{Match, MatchReport, Replay};
use crate::jobs::probe::{Choices, Probe};
use crate::jobs::record::Record;
use crate::jobs::trial::{Measurement, Task, Trial};
use crate::jobs::{PlayerSpec, ScriptCache, scheduler_for, subtask};
use crate::script::{Evaluation, Session, Source};
use crate::storage::cache::{Cache, NoCache};

/// What a worker keeps from job to job, and what its host supplies to jobs.
pub struct WorkerState {
    pub scripts: ScriptCache,
    pub spare_cores: Rc<dyn SpareCores>,
    #[allow(dead_code, reason = "no job keeps anything yet")]
    pub cache: Rc<dyn Cache>,
    session: Option<Session>,
    /// A class's lost games are mostly against one opponent, whose chances are slow to work out.
    pub judge: Option<Judge>,
}

impl Default for WorkerState {
    fn default() -> WorkerState {
        WorkerState {
            scripts: ScriptCache::default(),
            spare_cores: Rc::new(NoSpareCores),
            cache: Rc::new(NoCache),
            session: None,
            judge: None,
        }
    }
}

pub trait Job: Into<AnyJob> + Clone + Sync {
    type Output: Serialize + DeserializeOwned + Send;

    fn run(self, state: &mut WorkerState, progress: Progress) -> Result<Self::Output, Failure>;
}

macro_rules! any_job {
    ($($job:ident),*) => {
        #[derive(Clone, Serialize, Deserialize)]
        pub enum AnyJob {
            $($job(Box<$job>),)*
        }

        $(impl From<$job> for AnyJob {
            fn from(job: $job) -> AnyJob {
                AnyJob::$job(Box::new(job))
            }
        })*

        impl AnyJob {
            pub fn run(self, state: &mut WorkerState, progress: Progress) -> Result<Box<RawValue>, Failure> {
                let json = match self {
                    $(AnyJob::$job(job) => to_raw_value(&Job::run(*job, state, progress)?),)*
                };
                Ok(json.expect("results have a JSON form"))
            }
        }
    };
}

any_job!(
    Inspect,
    Check,
    Match,
    ReplayGame,
    SweepAll,
    Trial,
    AnswerKey,
    Probe,
    ReviewGame,
    ReviewMatch,
    EstimateExactCost,
    Refute,
    FindDisagreements,
    AskMove,
    AskGuess,
    AskSecret,
    AssessMove,
    OpenBranch,
    ExplainMove,
    ExplainGuess,
    Evaluate,
    Subtask
);

/// Loads a script and tells what it is.
#[derive(Clone, Serialize, Deserialize)]
pub struct Inspect(pub Source, pub Conditions);

#[derive(Clone, Serialize, Deserialize)]
pub struct Inspection {
    pub games: Vec<GameFamily>,
    /// For each of [`GameFamily::ALL`], the fault of not playing it.
    missing: [Fault; 2],
    /// The fault of playing neither.
    pub missing_both: Fault,
    /// Of its functions and constants.
    pub names: Vec<String>,
    pub warnings: Vec<Warning>,
    pub printed: String,
}

impl Inspection {
    /// Fails if the task needs a function that the script lacks.
    pub fn admit(&self, task: &Task) -> Result<(), Fault> {
        if task.is_played() { self.require(task.game()) } else { Ok(()) }
    }

    pub fn require(&self, game: GameFamily) -> Result<(), Fault> {
        if self.games.contains(&game) { Ok(()) } else { Err(self.missing[game as usize].clone()) }
    }
}

impl Job for Inspect {
    type Output = Inspection;

    fn run(self, state: &mut WorkerState, _: Progress) -> Result<Inspection, Failure> {
        let script = state.scripts.script(Side::A, &self.0, &self.1)?;
        Ok(Inspection {
            games: GameFamily::ALL.into_iter().filter(|&game| script.plays(game)).collect(),
            missing: GameFamily::ALL.map(|game| script.missing(&[game])),
            missing_both: script.missing(&GameFamily::ALL),
            names: script.names(),
            warnings: script.warnings(),
            printed: script.take_printed().text(),
        })
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Check {
    pub source: Source,
    pub conditions: Conditions,
    pub coverage: check::Coverage,
    /// One question instead of a few games.
    pub question: Option<(Question, Stream)>,
}

impl Job for Check {
    type Output = Checked;

    fn run(self, state: &mut WorkerState, progress: Progress) -> Result<Checked, Failure> {
        Ok(match (state.scripts.script(Side::A, &self.source, &self.conditions), self.question) {
            (Err(fault), _) => Checked { fault: Some(fault), ..Checked::default() },
            (Ok(script), Some((question, stream))) => check::ask(&script, &question, stream),
            (Ok(script), None) => check::check(&script, &self.coverage, progress),
        })
    }
}

impl Job for Match {
    type Output = MatchReport;

    fn run(self, state: &mut WorkerState, progress: Progress) -> Result<MatchReport, Failure> {
        self.play(&mut state.scripts, &*state.spare_cores, progress)
    }
}

/// One game of a match, by its number.
#[derive(Clone, Serialize, Deserialize)]
pub struct ReplayGame {
    pub of: Match,
    pub number: u64,
}

impl Job for ReplayGame {
    type Output = Replay;

    fn run(self, state: &mut WorkerState, _: Progress) -> Result<Replay, Failure> {
        self.of.replay(self.number, &mut state.scripts)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SweepAll {
    pub player: PlayerSpec,
    pub seed: u64,
    /// Plays only this secret.
    pub only: Option<Code>,
}

#[derive(Serialize, Deserialize)]
pub struct Swept {
    /// `None` if only one secret was played.
    pub sweep: Option<Sweep>,
    /// The game against that secret, or against the hardest.
    pub game: Record,
    pub printed: Printout,
}

impl Job for SweepAll {
    type Output = Swept;

    fn run(self, state: &mut WorkerState, progress: Progress) -> Result<Swept, Failure> {
        let player = state.scripts.numeron(Side::A, &self.player)?;
        let sweeper = Sweeper::new(&player, self.seed);
        if let Some(secret) = self.only {
            return Ok(Swept {
                sweep: None,
                game: sweeper.record(secret).widened(),
                printed: player.take_printed(),
            });
        }
        let scheduler = scheduler_for(
            &*state.spare_cores,
            GameFamily::Numeron,
            &self.player.alone(GameFamily::Numeron),
        );
        let (sweep, printed) = (sweeper.whole(&scheduler, progress)?, player.take_printed());
        Ok(Swept {
            game: sweeper.record(sweep.hardest(1)[0].0).widened(),
            sweep: Some(sweep),
            printed,
        })
    }
}

impl Job for Trial {
    type Output = Measurement;

    fn run(self, state: &mut WorkerState, progress: Progress) -> Result<Measurement, Failure> {
        self.measure(&mut state.scripts, &*state.spare_cores, progress)
    }
}

/// A test's right answers, as a students' copy holds them. The trial's player is not asked.
#[derive(Clone, Serialize, Deserialize)]
pub struct AnswerKey(pub Trial);

impl Job for AnswerKey {
    type Output = crate::jobs::trial::Answers;

    fn run(self, state: &mut WorkerState, _: Progress) -> Result<Self::Output, Failure> {
        self.0.answers(&mut state.scripts)
    }
}

impl Job for Probe {
    type Output = Choices;

    fn run(self, state: &mut WorkerState, _: Progress) -> Result<Choices, Failure> {
        self.ask(&mut state.scripts)
    }
}

/// Rhai typed at the prompt.
#[derive(Clone, Serialize, Deserialize)]
pub struct Evaluate {
    pub scripts: Vec<Source>,
    pub conditions: Conditions,
    pub code: String,
    /// Starts the random numbers, if this is the first line that the worker evaluates.
    pub seed: u64,
}

impl Job for Evaluate {
    type Output = Evaluation;

    fn run(self, state: &mut WorkerState, _: Progress) -> Result<Evaluation, Failure> {
        let session = state.session.get_or_insert_with(|| {
            Session::new(state.scripts.evaluator, &self.conditions, self.seed)
        });
        Ok(session.evaluate(&self.scripts, &self.code))
    }
}

impl Job for Subtask {
    type Output = Option<Json>;

    fn run(self, state: &mut WorkerState, _: Progress) -> Result<Option<Json>, Failure> {
        subtask::run(&self, &mut state.scripts)
    }
}
