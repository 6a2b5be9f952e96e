//! A test that calls a script's functions, in either game.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Entrant;
use crate::contest::chance::{Role, Stream};
use crate::contest::imitation::{Agreements, BadReference, Imitated};
use crate::contest::sampling::{Plan, Referee};
use crate::contest::trial::{Measured, Procedure};
use crate::contest::{Conditions, EarlyStop, Ending, Failure, Game, Outcome, Progress, Side};
use crate::language::{ensure, messages};
use crate::script::lexer::{self, Kind};
use crate::script::{CaseRunner, Source};
use crate::text::{clipped, harmless};

/// A case that ends at a limit is slow, so after this many the others are not asked.
const MOST_AT_A_LIMIT: usize = 4;
/// The longest that a call or a value may be in a message.
const SHOWN: usize = 300;

messages! {
    enum CallDifference in "difference-" {
        Call { call: String, expected: String, found: String },
        FailedCall { call: String, expected: String },
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Case {
    pub call: String,
    /// Without it, what the call gives in the reference.
    pub expect: Option<String>,
}

impl Case {
    /// The first function that it calls.
    pub fn function(&self) -> Option<&str> {
        let tokens: Vec<_> = lexer::code(&self.call).collect();
        let call = tokens.windows(2).find(|it| it[0].kind == Kind::Word && it[1].text == "(");
        call.map(|it| it[0].text)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Calls {
    pub game: Game,
    pub cases: Vec<Case>,
    pub reference: Option<Entrant>,
}

impl Calls {
    /// The function that the test is named after.
    pub fn function(&self) -> &str {
        self.cases.first().and_then(Case::function).unwrap_or_default()
    }

    /// Each case's right value. The student's script has no part in it.
    pub fn expected(&self) -> Result<Vec<String>, Failure> {
        let blank = (&Source::new("", ""), &Conditions::default());
        let (source, conditions) =
            self.reference.as_ref().and_then(Entrant::as_script).unwrap_or(blank);
        let mut runner = CaseRunner::load(source, conditions, conditions.limits.top_level())?;
        let value = |case: &Case| {
            let value = match &case.expect {
                Some(expect) => runner.value(expect)?,
                None => runner.call(&case.call, Stream::default())?,
            };
            let call = case.call.clone();
            ensure!(
                !runner.has_drawn_from(Stream::default()),
                BadReference::CaseUsesChance { call }
            );
            Ok(value)
        };
        self.cases.iter().map(value).collect()
    }

    /// If it is stopped, the cases that were not asked count as wrong.
    pub fn measure(
        &self,
        (source, conditions): (&Source, &Conditions),
        procedure: Procedure,
        progress: Progress,
    ) -> Result<Imitated, Failure> {
        let expected = self.expected()?;
        let mut runner =
            CaseRunner::load(source, conditions, conditions.limits.of(self.game).call)?;
        let streams = procedure.streams(Role::Player);
        let max_at_a_limit = [MOST_AT_A_LIMIT as u64; 2];
        let plan = Plan { max_at_a_limit, max_killed: MOST_AT_A_LIMIT, ..procedure.plan };
        let (mut referee, mut agreements) = (Referee::new(plan, [None; 2]), Agreements::default());
        let (mut ending, mut stopped) = (Ending::played(Outcome::Win), None);
        for (index, (Case { call, .. }, expected)) in self.cases.iter().zip(expected).enumerate() {
            progress(index as f64 / self.cases.len() as f64);
            let is_spent = plan.budget.is_some_and(|budget| runner.operations > budget);
            stopped = stopped
                .or_else(|| referee.after(&ending, 0))
                .or(is_spent.then_some(EarlyStop::Budget));
            if stopped.is_some() {
                agreements.differ(1.0, usize::MAX, Default::default);
                continue;
            }
            let reply = runner.call(call, streams.game(index as u64)).map_err(Rc::new);
            ending = Ending { outcome: Outcome::Loss, fault: reply.clone().err() };
            let (size, shown) = (call.len(), |text: &str| harmless(&clipped(text, SHOWN)));
            let (call, is_right, expected) =
                (shown(call), reply.as_ref() == Ok(&expected), shown(&expected));
            match reply {
                _ if is_right => agreements.agree(1.0),
                Ok(found) => agreements.differ(1.0, size, || {
                    CallDifference::Call { call, expected, found: shown(&found) }.into()
                }),
                Err(fault) => {
                    agreements
                        .differ(0.0, size, || CallDifference::FailedCall { call, expected }.into());
                    agreements.fault(1.0, Side::A, fault);
                }
            }
        }
        Ok(Measured { printed: runner.take_printed(), ..agreements.finish(None, stopped) })
    }
}
