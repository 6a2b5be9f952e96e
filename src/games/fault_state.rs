//! What a script's variables held when it failed. It is found by making the call again.

use serde::{Deserialize, Serialize};

use super::variables::{Picture, Variable};
use crate::language::{Message, messages};
use crate::text::joined;

/// The length, in characters, beyond which a variable's value is shortened.
const LONGEST_VALUE: usize = 100;
/// Short variables share a line, up to this many characters.
const LINE: usize = 60;
const MOST_PICTURES: usize = 5;

messages! {
    enum StateNote in "fault-state-" {
        Costliest { function: Message, operations: u64, total: u64, calls: u64 },
        Early { steps: u64 },
        Variables { function: Message, line: usize, variables: Message },
        Omitted { count: usize },
        Printed { text: Message },
    }
}

/// A call in progress, with the values that its variables had at the start of its current
/// statement.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StateFrame {
    pub function: Message,
    pub line: usize,
    pub variables: Vec<Variable>,
    /// How many frames are left out between this frame and the next one shown, in a deep stack.
    pub omitted: usize,
}

/// The function that used the most operations, not counting those of the functions that it called.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CostliestFunction {
    pub name: Message,
    pub calls: u64,
    pub operations: u64,
    /// The operations that all functions used together.
    pub total: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FaultState {
    /// Innermost first.
    pub frames: Vec<StateFrame>,
    /// Set only if the call passed the limit on operations.
    pub costliest: Option<CostliestFunction>,
    /// Set if the call was too long to replay to its end. `frames` then shows the state after this
    /// many steps.
    pub after_steps: Option<u64>,
    /// The last lines that the call printed.
    pub printed: String,
}

/// A call in progress, in the public JSON of a fault.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StackEntry {
    pub function: Message,
    pub line: usize,
    #[cfg_attr(test, ts(type = "Record<string, string>"))]
    pub variables: serde_json::Map<String, serde_json::Value>,
}

impl FaultState {
    /// The state as notes for the fault's explanation. `is_drawn` says whether the fault already
    /// shows a picture, which is then not drawn again.
    pub(super) fn notes(&self, is_drawn: impl Fn(&Picture) -> bool) -> Vec<Message> {
        let mut notes = Vec::from_iter(self.after_steps.map(|steps| StateNote::Early { steps }));
        if let Some(CostliestFunction { name, calls, operations, total }) = self.costliest.clone() {
            notes.push(StateNote::Costliest { function: name, operations, total, calls });
        }
        let mut drawn = Vec::new();
        for StateFrame { function, line, variables, omitted } in &self.frames {
            let mut draws = |picture: &Picture| {
                let is_new = !is_drawn(picture) && !drawn.contains(picture);
                let draws = is_new && drawn.len() < MOST_PICTURES;
                drawn.extend(draws.then(|| picture.clone()));
                draws
            };
            if !variables.is_empty() {
                let (function, variables) = (function.clone(), listed(variables, &mut draws));
                notes.push(StateNote::Variables { function, line: *line, variables });
            }
            notes.extend((*omitted > 0).then_some(StateNote::Omitted { count: *omitted }));
        }
        notes.into_iter().map(Message::from).collect()
    }

    pub(super) fn printed_note(&self) -> Option<Message> {
        let text = joined(self.printed.lines().map(|it| format!("  {it}")), "\n");
        (!text.is_empty()).then(|| StateNote::Printed { text: text.into() }.into())
    }
}

fn listed(variables: &[Variable], draws: &mut impl FnMut(&Picture) -> bool) -> Message {
    let (mut lines, mut line) = (Vec::new(), String::new());
    for variable in variables {
        let text = variable.short(LONGEST_VALUE);
        let picture = variable.value.picture.as_ref().filter(|it| draws(it));
        if picture.is_some() || line.chars().count() + text.chars().count() > LINE {
            lines.push(Message::from(std::mem::take(&mut line)));
        }
        line += if line.is_empty() { "  " } else { ", " };
        line += &text;
        if let Some(picture) = picture {
            lines.extend([std::mem::take(&mut line).into(), picture.drawing()]);
        }
    }
    Message::lines(lines.into_iter().chain([line.into()]))
}
