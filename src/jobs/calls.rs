//! A test that calls a script's functions, in either game.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::PlayerSpec;
use crate::games::board::BoardRules;
use crate::games::chance::{Role, Stream};
use crate::games::imitation::{Agreements, BadReference, Imitated};
use crate::games::sampling::{Plan, StopRule};
use crate::games::trial::{Measured, Procedure};
use crate::games::{Conditions, EarlyStop, Ending, Failure, GameFamily, Outcome, Progress, Side};
use crate::language::{bail, ensure, messages};
use crate::script::lexer::{self, Kind};
use crate::script::{CaseRunner, Source};
use crate::storage::digest;
use crate::text::{clipped, harmless};

/// A case that runs into a limit is slow, so after this many such cases the rest are skipped.
const MOST_AT_A_LIMIT: usize = 4;
/// A call or a value in a message is clipped to this many characters.
const SHOWN: usize = 300;
/// How many times to run a `draw` in search of a call with the wanted `Purpose`. If every try gives
/// the other purpose, the `draw` is assumed to have no such call.
const MOST_TRIES: usize = 100;
/// The maximum length of a call that a `draw` generates, in bytes.
const LONGEST_DRAWN: usize = 10_000;

messages! {
    enum BadDraw in "draw-" {
        NotACall { found: String },
        TooLong { most: usize },
    }

    enum CallDifference in "difference-" {
        Call { call: String, expected: String, found: String },
        FailedCall { call: String, expected: String },
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Case {
    /// One call, written in Rhai. Without `expect`, the right value is what the reference script
    /// returns for the call.
    Fixed { call: String, expect: Option<String> },
    /// Random calls: `draw` is Rhai code that returns the text of a call, and is run for each of
    /// `times` calls. The reference script runs `draw`, and also supplies the right values.
    Drawn { draw: String, times: usize },
}

impl Case {
    /// The name of the first function that the case calls. For a drawn case, this is taken from the
    /// first string in `draw` that begins with a call.
    pub fn function(&self) -> Option<&str> {
        match self {
            Case::Fixed { call, .. } => first_function(call),
            Case::Drawn { draw, .. } => draw.split(['`', '"']).skip(1).find_map(|text| {
                first_function(text).filter(|name| text.trim_start().starts_with(name))
            }),
        }
    }

    /// How many calls this case makes.
    pub fn count(&self) -> usize {
        match self {
            Case::Fixed { .. } => 1,
            Case::Drawn { times, .. } => *times,
        }
    }
}

fn first_function(code: &str) -> Option<&str> {
    let tokens: Vec<_> = lexer::code(code).collect();
    let call = tokens.windows(2).find(|it| it[0].kind == Kind::Word && it[1].text == "(");
    call.map(|it| it[0].text)
}

/// A call, and its right value written as Rhai.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct AnsweredCall {
    pub call: String,
    pub expected: String,
}

/// Whether a randomly drawn call is used for grading, or for practice in the students' copy of the
/// assignment. A hash of the call's text decides, and half of all calls go each way. So the
/// students' copy never contains a graded call, whatever the seed, and does not reveal the seed.
#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Grading,
    Rehearsal,
}

impl Purpose {
    fn of(call: &str) -> Purpose {
        if digest::word_of(&call).is_multiple_of(2) { Purpose::Grading } else { Purpose::Rehearsal }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Calls {
    pub game: GameFamily,
    /// The board game whose helper functions the cases can use.
    pub rules: BoardRules,
    pub cases: Vec<Case>,
    pub reference: Option<PlayerSpec>,
}

impl Calls {
    /// The function that the test is named after.
    pub fn function(&self) -> Option<&str> {
        self.cases.iter().find_map(Case::function)
    }

    pub fn has_drawn_cases(&self) -> bool {
        self.cases.iter().any(|case| matches!(case, Case::Drawn { .. }))
    }

    /// The cases for the students' copy of the assignment: the fixed cases, and drawn cases that
    /// are never used for grading. Fails if the cases used for grading cannot be generated.
    pub fn for_rehearsal(&self, procedure: Procedure) -> Result<Vec<AnsweredCall>, Failure> {
        let graded = self.answered(Purpose::Grading, procedure)?;
        if self.has_drawn_cases() {
            self.answered(Purpose::Rehearsal, procedure)
        } else {
            Ok(graded)
        }
    }

    /// Generates the calls, each with its right value. The student's script is not run for this.
    fn answered(
        &self,
        purpose: Purpose,
        procedure: Procedure,
    ) -> Result<Vec<AnsweredCall>, Failure> {
        let blank = (
            &Source::new("", ""),
            &Conditions { rules: self.rules.clone(), ..Conditions::default() },
        );
        let (source, conditions) =
            self.reference.as_ref().and_then(PlayerSpec::as_script).unwrap_or(blank);
        let mut runner = CaseRunner::load(source, conditions, conditions.limits.top_level())?;
        let (streams, mut answered) = (procedure.streams(Role::Secrets), Vec::new());
        for (index, case) in self.cases.iter().enumerate() {
            let (calls, expect) = match case {
                Case::Fixed { call, expect } => (vec![call.clone()], expect.as_deref()),
                Case::Drawn { draw, times } => {
                    (drawn(draw, *times, purpose, streams.game(index as u64), &mut runner)?, None)
                }
            };
            for call in calls {
                let expected = match expect {
                    Some(expect) => runner.value(expect)?,
                    None => runner.call(&call, Stream::default())?,
                };
                ensure!(
                    !runner.has_drawn_from(Stream::default()),
                    BadReference::CaseUsesChance { call }
                );
                answered.push(AnsweredCall { call, expected });
            }
        }
        Ok(answered)
    }

    /// Runs every case on the student's script. If the test stops early, the remaining cases count
    /// as wrong.
    pub fn measure(
        &self,
        (source, conditions): (&Source, &Conditions),
        procedure: Procedure,
        progress: Progress,
    ) -> Result<Imitated, Failure> {
        let cases = self.answered(Purpose::Grading, procedure)?;
        let mut runner = CaseRunner::load(source, conditions, conditions.limits.call(self.game))?;
        let streams = procedure.streams(Role::Player);
        let max_at_a_limit = [MOST_AT_A_LIMIT as u64; 2];
        let plan = Plan { max_at_a_limit, max_killed: MOST_AT_A_LIMIT, ..procedure.plan };
        let (mut stop_rule, mut agreements) =
            (StopRule::new(plan, [None; 2]), Agreements::default());
        let (mut ending, mut stopped) = (Ending::played(Outcome::Win), None);
        for (index, AnsweredCall { call, expected }) in cases.iter().enumerate() {
            progress(index as f64 / cases.len() as f64);
            let is_spent = plan.budget.is_some_and(|budget| runner.operations > budget);
            stopped = stopped
                .or_else(|| stop_rule.after(&ending, 0))
                .or(is_spent.then_some(EarlyStop::Budget));
            if stopped.is_some() {
                agreements.differ(1.0, usize::MAX, Default::default);
                continue;
            }
            let stream = streams.game(index as u64);
            let reply = runner.call(call, stream);
            let made = runner.last_call(call, stream, self.game);
            let reply = reply.map_err(|fault| Rc::new(runner.blame(fault, made.clone())));
            ending = Ending { outcome: Outcome::Loss, fault: reply.clone().err() };
            let (size, shown) = (call.len(), |text: &str| harmless(&clipped(text, SHOWN)));
            let (call, is_right, expected) =
                (shown(call), reply.as_ref() == Ok(expected), shown(expected));
            match reply {
                _ if is_right => agreements.agree(1.0),
                Ok(found) => agreements.differ(1.0, size, || {
                    (
                        CallDifference::Call { call, expected, found: shown(&found) }.into(),
                        Some(made),
                    )
                }),
                Err(fault) => {
                    agreements.differ(0.0, size, || {
                        (CallDifference::FailedCall { call, expected }.into(), Some(made))
                    });
                    agreements.fault(1.0, Side::A, fault);
                }
            }
        }
        Ok(Measured { printed: runner.take_printed(), ..agreements.finish(None, stopped) })
    }
}

/// Runs `draw` to generate up to `times` calls for this purpose. If `draw` has too few different
/// calls to supply both purposes, they are all used for grading.
fn drawn(
    draw: &str,
    times: usize,
    purpose: Purpose,
    mut stream: Stream,
    runner: &mut CaseRunner,
) -> Result<Vec<String>, Failure> {
    let mut next = || -> Result<String, Failure> {
        let call = match runner.text(draw, &mut stream)? {
            Ok(text) if first_function(&text).is_some() => text,
            Ok(found) | Err(found) => {
                bail!(BadDraw::NotACall { found: harmless(&clipped(&found, SHOWN)) })
            }
        };
        ensure!(call.len() <= LONGEST_DRAWN, BadDraw::TooLong { most: LONGEST_DRAWN });
        Ok(call)
    };
    let mut next_for = |purpose: Purpose| {
        let is_other =
            |it: &Result<String, _>| it.as_ref().is_ok_and(|it| Purpose::of(it) != purpose);
        (0..MOST_TRIES).map(|_| next()).find(|it| !is_other(it)).transpose()
    };
    if purpose == Purpose::Rehearsal && next_for(Purpose::Grading)?.is_none() {
        return Ok(Vec::new());
    }
    let mut calls = Vec::new();
    while calls.len() < times
        && let Some(call) = next_for(purpose)?
    {
        calls.push(call);
    }
    while purpose == Purpose::Grading && calls.len() < times {
        calls.push(next()?);
    }
    Ok(calls)
}
