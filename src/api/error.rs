//! The error of the library's jobs.

use crate::games::{Failure, Fault};

/// Why a job was not done.
///
/// ```
/// use sakusen::{JobError, Player, Sandbox};
///
/// let player = Player::builtin("optimal").unwrap();
/// let error = Sandbox::with_worker("no-such-program").sweep(&player, 1).unwrap_err();
/// assert!(matches!(error, JobError::Internal(_)));
/// ```
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum JobError {
    /// A script is at fault: it does not load, or lacks its function.
    #[error("{0}")]
    Script(Fault),
    /// A rules file is at fault: it does not load, or breaks in a position that play can reach.
    #[error("{0}")]
    Rules(Fault),
    /// The job cannot be done as asked.
    #[error("{0}")]
    Refused(String),
    /// The job was interrupted before it finished.
    #[error("{}", Failure::Interrupted)]
    Interrupted,
    /// A problem in Sakusen itself or in the machine, such as a worker that cannot start.
    #[error("{}", Failure::Internal(.0.clone().into()))]
    Internal(String),
}

impl From<Fault> for JobError {
    fn from(fault: Fault) -> JobError {
        JobError::Script(fault)
    }
}

impl From<Failure> for JobError {
    fn from(failure: Failure) -> JobError {
        match failure {
            Failure::Script(fault) => JobError::Script(fault),
            Failure::Rules(fault) => JobError::Rules(fault),
            Failure::Refused(cause) => JobError::Refused(cause.to_string()),
            Failure::Interrupted => JobError::Interrupted,
            Failure::Internal(cause) => JobError::Internal(cause.to_string()),
        }
    }
}
