//! The evaluator against Rhai itself: the same value or error, operations, draws and printed text.

mod game_memory;
pub mod generated;
mod grammar;
mod prompt;
mod values;
mod written;

use super::game_memory::This;
use super::{Arguments, Conversion, Evaluator, EvaluatorChoice};
use crate::games::chance::Stream;
use crate::games::numeron::{Code, Turn};
use crate::games::{Conditions, GameFamily, GameMemory, Limits, Verdict};
use crate::guard::CallId;
use crate::script::Source;
use crate::script::host::Host;
use crate::script::meter::Call;

/// All that can be seen of a call.
#[derive(Debug, PartialEq)]
struct Seen {
    /// The value or the error as text. An error includes its positions.
    result: String,
    limit: Option<Verdict>,
    operations: u64,
    stream: Option<Stream>,
    printed: String,
}

fn watch(host: &Host, game: Option<GameFamily>, work: impl FnOnce() -> String) -> Seen {
    let (meter, limits) = (&host.meter, &host.conditions.limits);
    let allowance = game.map_or(limits.top_level(), |game| limits.call(game));
    let call =
        Call { id: CallId(0), file: "a", allowance, stream: game.map(|_| Stream::default()) };
    let mut result = String::new();
    meter.restart_printing();
    let limit = meter.run(call, || {
        result = format!("{} {:?}", work(), meter.trace());
        Ok(())
    });
    let (operations, printed) = (meter.operations(), meter.printed.borrow_mut().take());
    Seen {
        result,
        limit: limit.err().map(|it| it.verdict()),
        operations,
        stream: meter.stream(),
        printed,
    }
}

/// A loaded script, whose calls can be run both ways.
struct BothEvaluators {
    text: String,
    host: Host,
    evaluator: Evaluator,
    memory: GameMemory,
}

/// Why a script could not be loaded.
#[derive(Debug)]
enum Unloaded {
    NotRhai,
    AtFault { was_declined: bool },
}

impl BothEvaluators {
    fn load(
        text: &str,
        limits: &Limits,
        choice: EvaluatorChoice,
    ) -> (Result<BothEvaluators, Unloaded>, Seen) {
        let conditions = Conditions { limits: limits.clone(), ..Conditions::default() };
        let (source, mut host) = (
            Source::new("a", text),
            Host::new(&conditions, crate::script::helpers::GameHelpers::Jump),
        );
        let (meter, allowance) = (host.meter.clone(), limits.top_level());
        let call = Call { id: CallId(0), file: "a", allowance, stream: None };
        let mut is_rhai = false;
        let loaded = meter.run(call, || {
            let program = host.compile(&source)?;
            is_rhai = true;
            Evaluator::load(&mut host, &source, &program, choice)
        });
        let result = match &loaded {
            Ok(_) => format!("{:?} {:?}", host.constants.copies(), host.variables),
            Err(fault) => serde_json::to_string(fault).unwrap(),
        };
        let printed = meter.printed.borrow_mut().take();
        let seen =
            Seen { result, limit: None, operations: meter.operations(), stream: None, printed };
        let both = match loaded {
            Ok(evaluator) => Ok(BothEvaluators {
                text: text.to_owned(),
                host,
                evaluator,
                memory: GameMemory::default(),
            }),
            Err(_) if is_rhai => Err(Unloaded::AtFault { was_declined: !meter.is_stopped() }),
            Err(_) => Err(Unloaded::NotRhai),
        };
        (both, seen)
    }

    /// Loads it both ways, which must agree.
    fn new(text: &str, limits: &Limits) -> Result<BothEvaluators, Unloaded> {
        let (both, ours) = BothEvaluators::load(text, limits, EvaluatorChoice::Ours);
        assert_eq!(
            ours,
            BothEvaluators::load(text, limits, EvaluatorChoice::RhaiAlone).1,
            "\n{text}"
        );
        both
    }

    /// Calls the game's function both ways, which must agree, and keeps the memory.
    fn agree(&mut self, arguments: Arguments) -> Seen {
        let game = if matches!(arguments, Arguments::Jump(_)) {
            GameFamily::Board
        } else {
            GameFamily::Numeron
        };
        let (name, parameters) = game.entry();
        let entry = self.evaluator.entry(name, parameters.len());
        let [(theirs, _), (ours, memory)] = [EvaluatorChoice::RhaiAlone, EvaluatorChoice::Ours]
            .map(|choice| {
                self.evaluator.choice = choice;
                let mut memory = None;
                let seen = watch(&self.host, Some(game), || {
                    let result = self.evaluator.call(&self.host, entry, arguments, &self.memory, 1);
                    let result = result.map(|(value, written)| {
                        memory = written;
                        value.flatten()
                    });
                    let export = |this: &This| Conversion::new(&self.evaluator).export(&this.value);
                    let this =
                        memory.as_ref().map(|memory| super::game_memory::inspect(memory, export));
                    format!("{result:?} {this:?}")
                });
                (seen, memory)
            });
        assert_eq!(ours, theirs, "\n{}", self.text);
        if let Some(memory) = memory {
            self.memory = memory;
        }
        ours
    }

    fn was_declined(&self) -> bool {
        self.evaluator.declined.get() > 0
    }
}

fn history() -> Vec<Turn> {
    let secret: Code = "7052".parse().unwrap();
    ["0123", "1456", "2578"].map(|guess| Turn::against(guess.parse().unwrap(), secret)).into()
}
