//! What a script's variables held when it failed. It is found by making the call again.

use serde::{Deserialize, Serialize};

use super::variables::{Picture, Variable};
use crate::language::{Message, messages};
use crate::text::joined;

/// In characters.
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

/// A call in progress, with its variables as its current statement began.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StateFrame {
    pub function: Message,
    pub line: usize,
    pub variables: Vec<Variable>,
    /// How many of the calls that led to this one are left out after it.
    pub omitted: usize,
}

/// The function that used the most operations itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CostliestFunction {
    pub name: Message,
    pub calls: u64,
    pub operations: u64,
    /// Of all functions.
    pub total: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FaultState {
    /// Innermost first.
    pub frames: Vec<StateFrame>,
    /// Of a call that passed the limit on operations.
    pub costliest: Option<CostliestFunction>,
    /// Set if such a call was so long that it was followed for only this many steps.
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
    /// `is_drawn` tells the pictures that the fault shows anyway.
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
