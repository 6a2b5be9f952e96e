//! The requests of the workbench's debugger, and the text that it shows.

use serde::{Deserialize, Serialize};

use super::shell::ScriptName;
use crate::app::debugging::{Bookmark, CallChoice, CallPlace, ProfileRequest};
use crate::games::{Failure, Printout, ScriptCall, ShownValue, Variable};
use crate::jobs::debugging::Debugged;
use crate::language::Message;
use crate::report::debugging::{self, step};
use crate::script::Source;
use crate::script::tracing::{Breakpoint, CallView, Motion, Profile, Tried};
use crate::workbench::call::PageCall;
use crate::workbench::words::{WordSlot, page_words};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StepQuestion {
    script: String,
    call: CallPlace,
    from: u64,
    wish: StepWish,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum StepWish {
    Move(Motion),
    /// Evaluates Rhai code with the variables of the step `at`.
    Try {
        code: String,
        at: u64,
    },
    /// After a save, goes to the bookmarked place in the new version. `text` is the old version.
    Follow {
        text: String,
        bookmark: Bookmark,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StepReply {
    title: Message,
    turned_note: Option<Message>,
    source: String,
    /// The number of the current step. The number `total + 1` stands for the end of the call.
    step: u64,
    total: u64,
    heading: Message,
    /// The current line, and how many times it has been reached. The page sends this back in a
    /// bookmark, to find the same place after a save. `None` at the end of the call.
    place: Option<(usize, u64)>,
    /// The calls in progress, innermost first.
    calls: Vec<CallView>,
    constants: Vec<Variable>,
    /// Why the debugger stopped at this step or, if there is no reason to give, which function has
    /// just returned.
    remark: Option<Message>,
    printed: Message,
    operations: u64,
    /// What the call finally returns, or its fault, as HTML.
    ending: String,
    has_fault: bool,
    profile: Profile,
    /// The breakpoints, moved to their lines in the new version of the script. `None` unless the
    /// request was `StepWish::Follow`.
    breakpoints: Option<Vec<Breakpoint>>,
    tried: Option<TriedReply>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TriedReply {
    value: Option<ShownValue>,
    fault: Option<Message>,
    printed: Message,
}

impl From<Tried> for TriedReply {
    fn from(Tried { value, printed }: Tried) -> TriedReply {
        TriedReply {
            fault: value.as_ref().err().map(step::why_no_value),
            value: value.ok(),
            printed: Printout::in_words(&printed),
        }
    }
}

pub fn step(call: &mut PageCall, question: StepQuestion) -> Result<StepReply, Failure> {
    let source = call.source(&question.script)?;
    let (app, from) = (&mut call.app, question.from);
    let chosen = question.call.resolve(source, app)?;
    let source = &chosen.subject.source;
    let mut breakpoints = None;
    let Debugged { summary, view, halt, tried } = match question.wish {
        StepWish::Move(motion) => chosen.step(from, motion, app)?,
        StepWish::Try { code, at } => chosen.evaluate(from, at, &code, app)?,
        StepWish::Follow { text, bookmark } => {
            let old = Source { name: source.name.clone(), text: text.into() };
            let (motion, moved) = bookmark.after_a_save(&old, source);
            breakpoints = Some(moved);
            chosen.step(1, motion, app)?
        }
    };
    Ok(StepReply {
        title: debugging::title(&chosen.subject),
        turned_note: debugging::turned_note(chosen.is_turned()),
        source: source.text.to_string(),
        step: view.step,
        total: summary.total,
        heading: step::heading(&view, summary.total),
        place: Bookmark::place_of(&view, summary.total),
        remark: halt.map(step::halt).or_else(|| step::returned(&view)),
        printed: Printout::in_words(&view.printed),
        operations: view.operations,
        calls: view.calls,
        ending: call.html(&debugging::ending_beside_variables(&summary, None)),
        has_fault: summary.ending.choice.is_err(),
        constants: summary.constants,
        profile: summary.profile,
        breakpoints,
        tried: tried.map(Into::into),
    })
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GamesProfile {
    profile: Profile,
    /// A note that says which call used the most operations, and how near it came to the limit.
    costliest_note: Option<Message>,
    costliest: Option<ScriptCall>,
    /// The script's fault, as HTML.
    fault: Option<String>,
}

/// Profiles a script over the games that `check` plays.
pub fn profile(call: &mut PageCall, name: ScriptName) -> Result<GamesProfile, Failure> {
    let choice = CallChoice { script: Some(call.player(&name.script)?), ..CallChoice::default() };
    let answer = call.app.run(&ProfileRequest { call: choice })?;
    Ok(GamesProfile {
        profile: answer.profile,
        costliest_note: answer.costliest.as_ref().map(|it| it.verdict(true)),
        costliest: answer.costliest.map(|it| it.call),
        fault: answer.fault.map(|it| call.fault_html(&it)),
    })
}

page_words! {
    pub enum DebugWord in "web-debug-" {
        Tab,
        Open,
        OpenPlayed,
        OpenCostliest,
        OpenGuess { number: WordSlot },
        Intro,
        OtherCall,
        AskAbout,
        Position,
        History,
        Secret,
        Code,
        Begin,
        Start,
        BackToBreakpoint,
        BackOut,
        BackOver,
        Back,
        Into,
        Over,
        Out,
        ToBreakpoint,
        ToReturn,
        ToFault,
        Backwards,
        Forwards,
        StepNumber,
        Operations { count: WordSlot },
        Keys,
        Source,
        ToggleBreakpoint { line: WordSlot },
        Breakpoints,
        NoBreakpoints,
        Line { line: WordSlot },
        Condition,
        Remove,
        Calls,
        MoreCalls { count: WordSlot },
        Variables,
        NoVariables,
        Changed,
        LastChange { name: WordSlot },
        Constants,
        TryLabel,
        Try,
        Printed,
        Profile,
        OfCall,
        OfGames,
        Shading,
        Function,
        CallCount,
        OperationCount,
        Share,
    }
}
