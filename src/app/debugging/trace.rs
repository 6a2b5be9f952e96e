//! `trace`: one call, a statement at a time.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{CallChoice, ChosenCall};
use crate::app::json::{FaultJson, serialize_as};
use crate::app::{Activity, App, Command, CommandAnswer, Figure, Status};
use crate::games::{Failure, variables_json};
use crate::jobs::debugging::{CallSummary, TraceCall};
use crate::language::Message;
use crate::report::Document;
use crate::report::debugging::{self, CallFigure};
use crate::script::tracing::{ListedStep, Listing};

/// Every listed step is held in memory, so a longer call is listed in parts.
const MOST_STEPS: u64 = 100_000;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TraceRequest {
    pub call: CallChoice,
    /// The first step to list, counted from 1.
    pub from: u64,
    pub steps: u64,
}

pub struct TraceAnswer {
    chosen: ChosenCall,
    summary: CallSummary,
    listing: Listing,
}

impl Command for TraceRequest {
    type Answer = TraceAnswer;

    fn run(&self, app: &mut App) -> Result<TraceAnswer, Failure> {
        let chosen = self.call.resolve(app)?;
        let (from, count) = (self.from.max(1), self.steps.min(MOST_STEPS));
        let job = TraceCall { subject: chosen.subject.clone(), from, count };
        let (summary, listing) = app.job(Activity::Tracing, &job)?;
        Ok(TraceAnswer { chosen, summary, listing })
    }
}

impl CommandAnswer for TraceAnswer {
    fn into_document(self) -> Document {
        let TraceAnswer { chosen, summary, listing } = &self;
        let mut document = debugging::opening(&chosen.subject, chosen.is_turned());
        document.append(debugging::trace::steps(
            &chosen.subject.source,
            &listing.steps,
            summary.total,
        ));
        document.printed(&chosen.subject.source.name, &summary.ending.printed);
        document.append(debugging::ending(summary, chosen.played.as_ref()));
        document
    }

    fn status(&self) -> Status {
        if self.summary.ending.choice.is_err() { Status::ScriptAtFault } else { Status::Done }
    }

    fn figures(&self) -> Vec<Figure> {
        vec![
            Figure::count(CallFigure::Steps, self.summary.total),
            Figure::count(CallFigure::Operations, self.summary.ending.operations),
        ]
    }
}

#[derive(Serialize)]
struct TraceJson<'a> {
    script: &'a str,
    #[serde(flatten)]
    fault: FaultJson,
    choice: Value,
    total: u64,
    operations: u64,
    printed: &'a str,
    used_chance: bool,
    steps: Vec<StepJson<'a>>,
}

#[derive(Serialize)]
struct StepJson<'a> {
    step: u64,
    line: usize,
    function: &'a Message,
    depth: usize,
    variables: Map<String, Value>,
    changed: Map<String, Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    returned: Option<&'a str>,
}

serialize_as!(TraceAnswer => TraceJson);

impl<'a> From<&'a TraceAnswer> for TraceJson<'a> {
    fn from(TraceAnswer { chosen, summary, listing }: &'a TraceAnswer) -> Self {
        let step = |it: &'a ListedStep| StepJson {
            step: it.step,
            line: it.line,
            function: &it.function,
            depth: it.depth,
            // Variables come last, so that a variable shadows a constant with the same name.
            variables: variables_json(listing.constants.iter().chain(&it.variables)),
            changed: variables_json(&it.changed),
            returned: it.returned.as_ref().map(|it| &*it.text),
        };
        let (choice, fine) =
            (summary.ending.choice.as_ref(), || FaultJson::none(Message::default()));
        TraceJson {
            script: &chosen.subject.source.name,
            fault: choice.err().map_or_else(fine, FaultJson::from),
            choice: choice.map_or(Value::Null, |it| chosen.choice_json(it)),
            total: summary.total,
            operations: summary.ending.operations,
            printed: &summary.ending.printed,
            used_chance: summary.ending.drew_until.is_some(),
            steps: listing.steps.iter().map(step).collect(),
        }
    }
}
