//! What a debugger is asked and what it answers, as plain data.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::games::{Fault, ShownValue, Variable};
use crate::language::Message;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Breakpoint {
    pub line: usize,
    /// A Rhai expression. If it is given, the debugger stops on this line only when it is true.
    #[serde(default)]
    pub condition: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    Forwards,
    Backwards,
}

/// A way from one step to another. The step after the last stands for the end of the call.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Motion {
    /// To this step, or the nearest that there is.
    To(u64),
    Into(Direction),
    /// Past the calls that a statement makes.
    Over(Direction),
    /// To the caller.
    Out(Direction),
    /// To the nearest of these, or else to the end or the start.
    Breakpoint(Direction, Vec<Breakpoint>),
    /// To the fault or the `return`.
    End,
    /// Back to the statement that last changed this variable.
    LastChange(String),
    /// To the step at which `line` is reached for the `visit`th time. If it is reached fewer times,
    /// to its last visit, and if never, to the start.
    Visit {
        line: usize,
        visit: u64,
    },
}

/// Why a motion ended where it did, if that needs saying.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Halt {
    Breakpoint {
        line: usize,
    },
    ConditionFailed {
        line: usize,
        fault: Fault,
    },
    NoBreakpoint,
    AtTheStart,
    /// The statement at this step is the one that last changed the variable.
    Changes {
        name: String,
    },
    /// The variable is a parameter that has not changed, and this step is the call that passed it.
    Passes {
        name: String,
    },
    /// A loop or a `catch` has just set the variable.
    Given {
        name: String,
    },
    NeverChanged {
        name: String,
    },
    NoSuchVariable {
        name: String,
    },
}

/// A call in progress.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CallView {
    pub function: Message,
    /// The line of the statement that this call is running.
    pub line: usize,
    pub step: u64,
    /// The arguments, with the values that they had when the call began.
    pub arguments: Vec<Variable>,
    /// The variables, with the values that they had when the current statement began. `this` comes
    /// last, if the call has it.
    pub variables: Vec<Variable>,
}

/// A function that has returned since the step before.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Returned {
    pub function: Message,
    pub value: ShownValue,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StepView {
    pub step: u64,
    /// Innermost first. At the end, as they were at the fault or the last statement.
    pub calls: Vec<CallView>,
    /// How many times the current line has been reached, this one included.
    pub visit: u64,
    pub returned: Option<Returned>,
    pub printed: Arc<str>,
    pub operations: u64,
}

/// An expression that was tried at a step.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tried {
    pub value: Result<ShownValue, Fault>,
    pub printed: String,
}
