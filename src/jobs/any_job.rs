//! Any job, in the form in which it is sent to a worker.

use serde::{Deserialize, Serialize};
use serde_json::value::to_raw_value;

use super::board_games::GameRequest;
use super::check::Check;
use super::debugging::{DebugCall, ProfileGames, TraceCall};
use super::disagreement::FindDisagreements;
use super::explain::{ExplainGuess, ExplainMove};
use super::matches::{Match, ReplayGame};
use super::positions::{AnalyseLine, AssessMove, DescribeGame, MoveSequence, Solve};
use super::probe::Probe;
use super::record::WrittenRecord;
use super::reviews::{EstimateExactCost, Refute, ReviewGame, ReviewMatch};
use super::scripts::{Evaluate, Inspect};
use super::secrets::{OpenBranch, SweepAll};
use super::survey::{LintRules, Survey};
use super::trial::{AnswerKey, Trial};
use super::turns::{AskGuess, AskMove, AskSecret};
use super::worker_state::{Job, WorkerState};
use crate::games::scheduler::{Json, Subtask};
use crate::games::{Failure, Progress};

/// A job that can be sent to a worker, because `AnyJob` has a variant for it.
pub trait WorkerJob: Job + Into<AnyJob> {}

impl<J: Job + Into<AnyJob>> WorkerJob for J {}

macro_rules! any_job {
    ($($job:ident),*) => {
        #[derive(Clone, Serialize, Deserialize, strum::IntoStaticStr)]
        pub enum AnyJob {
            $($job(Box<$job>),)*
        }

        $(impl From<$job> for AnyJob {
            fn from(job: $job) -> AnyJob {
                AnyJob::$job(Box::new(job))
            }
        })*

        impl AnyJob {
            /// See [`Job::is_harmless`].
            #[allow(dead_code, reason = "only the browser host asks")]
            pub fn is_harmless(&self) -> bool {
                match self {
                    $(AnyJob::$job(job) => job.is_harmless(),)*
                }
            }

            pub fn run(self, state: &mut WorkerState, progress: Progress) -> Result<Json, Failure> {
                let json = match self {
                    $(AnyJob::$job(job) => to_raw_value(&state.run_with_fault_states(*job, progress)?),)*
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
    TraceCall,
    DebugCall,
    ProfileGames,
    DescribeGame,
    LintRules,
    Survey,
    GameRequest,
    MoveSequence,
    Solve,
    AnalyseLine,
    WrittenRecord,
    Subtask
);
