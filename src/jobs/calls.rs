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

/// A case that ends at a limit is slow, so after this many the others are not asked.
const MOST_AT_A_LIMIT: usize = 4;
/// The longest that a call or a value may be in a message.
const SHOWN: usize = 300;
/// After this many draws in a row for one purpose, a `draw` is taken to give none for the other.
const MOST_TRIES: usize = 100;
/// In bytes.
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
    /// Without `expect`, the right value is what the call gives in the reference.
    Fixed { call: String, expect: Option<String> },
    /// Rhai that uses chance to give a call's text. It runs in the reference, which also judges.
    Drawn { draw: String, times: usize },
}

impl Case {
    /// The first function that it calls. Of a drawn case, the first with which a string begins.
    pub fn function(&self) -> Option<&str> {
        match self {
            Case::Fixed { call, .. } => first_function(call),
            Case::Drawn { draw, .. } => draw.split(['`', '"']).skip(1).find_map(|text| {
                first_function(text).filter(|name| text.trim_start().starts_with(name))
            }),
        }
    }

    /// How many calls it stands for.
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

/// What a drawn call may be used for. Its text alone decides, half of all calls going each way, so
/// a students' copy holds no graded call under any seed, and tells nothing of the seed.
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
    /// The board game whose helpers the cases get.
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

    /// The cases for a students' copy: the fixed ones, and drawn ones that are never graded. It
    /// fails if the test could not be graded.
    pub fn for_rehearsal(&self, procedure: Procedure) -> Result<Vec<AnsweredCall>, Failure> {
        let graded = self.answered(Purpose::Grading, procedure)?;
        if self.has_drawn_cases() {
            self.answered(Purpose::Rehearsal, procedure)
        } else {
            Ok(graded)
        }
    }

    /// Each call with its right value. The student's script has no part in either.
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

    /// If it is stopped, the cases that were not asked count as wrong.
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

/// `times` calls for this purpose. If `draw` has too few to divide, grading gets them all.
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
