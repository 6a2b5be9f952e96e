//! Why a job was not done.

use serde::{Deserialize, Serialize};

use super::Fault;
use crate::language::{Message, Phrase, messages};

#[derive(Clone, Debug, Serialize, Deserialize, thiserror::Error)]
#[error("{}", self.explanation())]
pub enum Failure {
    /// A script does not load or lacks its function, or a call had to be killed while exact odds
    /// were being computed.
    Script(Fault),
    /// A rules file does not load, or breaks in a position that play can reach. No student is to blame.
    Rules(Fault),
    /// The job cannot be done as asked.
    Refused(Message),
    Interrupted,
    /// Something went wrong in Sakusen itself or in the machine.
    Internal(Message),
}

messages! {
    enum FailureCause in "failure-" {
        Interrupted,
        Rules { fault: Message },
        Internal { cause: Message },
    }
}

impl Failure {
    pub fn explanation(&self) -> Message {
        match self {
            Failure::Script(fault) => fault.explanation(),
            Failure::Rules(fault) => FailureCause::Rules { fault: fault.explanation() }.into(),
            Failure::Refused(cause) => cause.clone(),
            Failure::Interrupted => FailureCause::Interrupted.into(),
            Failure::Internal(cause) => FailureCause::Internal { cause: cause.clone() }.into(),
        }
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Failure {
        Failure::Script(fault)
    }
}

impl From<Message> for Failure {
    fn from(cause: Message) -> Failure {
        Failure::Refused(cause)
    }
}

impl<P: Phrase> From<P> for Failure {
    fn from(cause: P) -> Failure {
        Failure::Refused(cause.into())
    }
}
