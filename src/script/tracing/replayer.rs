//! Makes one call of a script as often as it is wanted, each time under an observer.

use std::cell::Cell;
use std::rc::Rc;

use rhai::Scope;
use serde::{Deserialize, Serialize};

use super::probes::{Observer, Probes, Trail};
use super::values::ValueReader;
use crate::games::board::{Board, BoardGame, BoardScript, Colour, Diagram, Move};
use crate::games::chance::Stream;
use crate::games::jump::Jump;
use crate::games::numeron::{Code, Guess, NumeronScript};
use crate::games::rules::{Rules, UnsolvedRules};
use crate::games::{
    Allowance, CallInput, Conditions, Fault, GameFamily, GameMemory, ScriptCall, Scripted, Variable,
};
use crate::guard::CallId;
use crate::script::helpers::{GameHelpers, OtherView};
use crate::script::host::Host;
use crate::script::meter::Call;
use crate::script::rules::{Header, helpers_for};
use crate::script::{CaseRunner, EvaluatorChoice, RulesScript, Script, Source};
use crate::storage::digest;

/// What is to be traced: a script, its conditions and one call of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Subject {
    pub source: Source,
    pub conditions: Conditions,
    pub call: ScriptCall,
}

/// What a call gave.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Choice {
    /// The move, as the script sees the board.
    Move(Move),
    /// A guess or a secret. `None` means that the script returned -1, to say that no secret fits.
    Number(Option<Code>),
    /// The value of a snippet of code, written as Rhai.
    Value(String),
    /// The top level has no result.
    Nothing,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CallEnding {
    pub choice: Result<Choice, Fault>,
    pub printed: String,
    pub operations: u64,
    pub operation_limit: u64,
    /// The stream as the call left it, if it drew.
    pub drew_until: Option<Stream>,
}

enum Target {
    Strategy(Box<Strategy>),
    /// A loaded script, and a snippet of code to run against it.
    Code(Box<CaseRunner>, String),
    /// The top level itself. Each run needs a new host, and this is the latest.
    TopLevel(Box<Host>),
}

struct Strategy {
    script: Script,
    /// `None` in Jump and Numeron.
    rules: Option<Rc<RulesScript>>,
    /// `this`, as the game's earlier calls left it.
    memory: GameMemory,
}

pub struct Replayer {
    pub subject: Subject,
    pub reader: ValueReader,
    target: Target,
    stream: Stream,
    /// For a call that had to be killed, how many of its operations are safe to run.
    pub safe_operations: Option<u64>,
}

impl Subject {
    fn allowance(&self) -> Allowance {
        let limits = &self.conditions.limits;
        self.call.input.family().map_or(limits.top_level(), |game| limits.call(game))
    }

    fn traced_host(&self, helpers: GameHelpers) -> Host {
        let mut host = Host::new(&self.conditions, helpers);
        Probes::attach(&mut host, &self.source);
        host
    }

    fn strategys_host(&self) -> Result<Host, Fault> {
        Ok(self.traced_host(helpers_for(&self.conditions.rules, EvaluatorChoice::default())?.0))
    }

    /// Loads a rules file, and puts declarations of `board` and `width` before the
    /// code of the call.
    fn rules_target(&self) -> Result<Target, Fault> {
        let CallInput::Rules { code, board, width } = &self.call.input else { unreachable!() };
        let view = Rc::new(Cell::new(OtherView::default()));
        let host = self.traced_host(GameHelpers::WithinRules(view.clone()));
        let runner = CaseRunner::load_into(host, &self.source, self.allowance())?;
        let header = Header::read(runner.host(), &self.source)?;
        let width = board.map(|it| it.width()).or(*width).unwrap_or(header.widths[0]);
        view.set(OtherView { perspective: Some(header.perspective), width });
        let board = board.map(|it| format!("let board = {:?}; ", Vec::from_iter(it.numbers())));
        let code = format!("{}let width = {width}; {code}", board.unwrap_or_default());
        Ok(Target::Code(runner.into(), code))
    }
}

impl Strategy {
    fn ask(
        &self,
        input: &CallInput,
        stream: &mut Stream,
    ) -> (Result<Choice, Rc<Fault>>, GameMemory) {
        // While a clone is alive, a call works on a copy of `this`.
        let (script, mut memory) = (&self.script, self.memory.clone());
        let at = |board: &Board| Diagram { board: *board, to_move: Colour::Black };
        let choice = match (input, &self.rules) {
            (CallInput::Board(board), None) => {
                let position = Jump.position(at(board));
                script.choose_move(&Jump, &position, stream, &mut memory).map(Choice::Move)
            }
            (CallInput::Board(board), Some(rules)) => {
                // A game stays broken once its rules have failed, so each run needs its own.
                let game = &UnsolvedRules::new(rules.clone());
                let position = game.position(at(board));
                script.choose_move(game, &position, stream, &mut memory).map(Choice::Move)
            }
            (CallInput::History(history), _) => {
                script.guess_with(history, stream, &mut memory).map(Guess::code).map(Choice::Number)
            }
            (CallInput::Secret, _) if script.has_set_answer() => {
                script.secret_with(stream, &mut memory).map(Some).map(Choice::Number)
            }
            _ => Ok(Choice::Nothing),
        };
        (choice, memory)
    }

    /// Makes the game's earlier calls, and gives the stream for this one.
    fn catch_up(&mut self, call: &ScriptCall, game: GameFamily) -> Stream {
        if !self.script.mentions_this(game) {
            let first = call.earlier.first().and_then(|it| it.1);
            if let Some(stream) = call.stream.or(first.filter(|_| call.earlier_only_for_this)) {
                return stream;
            }
        }
        let mut stream = Stream::default();
        for (input, before) in &call.earlier {
            stream = before.unwrap_or(stream);
            self.memory = self.ask(input, &mut stream).1;
        }
        call.stream.unwrap_or(stream)
    }
}

impl Replayer {
    /// The boards of the call must be positions of its game.
    pub fn new(subject: Subject) -> Result<Replayer, Fault> {
        let Subject { source, conditions, call } = &subject;
        let load = |file| RulesScript::load(file, EvaluatorChoice::default()).map(Rc::new);
        let rules = conditions.rules.file().map(load).transpose()?;
        let mut sizes = rules.as_ref().map_or_else(Jump::info, |it| it.info().clone()).starts;
        let mut stream = call.stream.unwrap_or_default();
        let target = match &call.input {
            CallInput::TopLevel => Target::TopLevel(subject.strategys_host()?.into()),
            CallInput::Rules { board, .. } => {
                sizes = Vec::from_iter(*board);
                subject.rules_target()?
            }
            CallInput::Code { code, .. } => {
                let host = subject.strategys_host()?;
                let runner = CaseRunner::load_into(host, source, subject.allowance())?;
                Target::Code(runner.into(), code.clone())
            }
            input => {
                let game = input.family().expect("it is a question of a game");
                let script = Script::load_traced(source, conditions)?;
                match input {
                    CallInput::Secret if script.has_set_answer() => {}
                    CallInput::Secret => return Err(script.missing_set_answer()),
                    _ if script.plays(game) => {}
                    _ => return Err(script.missing(&[game])),
                }
                let mut strategy = Strategy { script, rules, memory: GameMemory::default() };
                stream = strategy.catch_up(call, game);
                strategy.script.leave_to_rhai();
                Target::Strategy(strategy.into())
            }
        };
        match &call.input {
            CallInput::Board(board) => sizes.insert(0, *board),
            input if input.family() == Some(GameFamily::Numeron) => sizes.clear(),
            _ => {}
        }
        Ok(Replayer {
            reader: ValueReader { sizes },
            subject,
            target,
            stream,
            safe_operations: None,
        })
    }

    pub fn host(&self) -> &Host {
        match &self.target {
            Target::Strategy(it) => it.script.host(),
            Target::Code(runner, _) => runner.host(),
            Target::TopLevel(host) => host,
        }
    }

    /// The top-level constants, which every function sees.
    pub fn constants(&self) -> Vec<Variable> {
        if let Target::TopLevel(_) = self.target {
            return Vec::new();
        }
        let variable = |(name, value): (rhai::ImmutableString, _)| Variable {
            name: name.into(),
            value: self.reader.shown(&value).into(),
            changed: false,
        };
        self.host().constants.copies().into_iter().map(variable).collect()
    }

    /// Makes the call once under `observer`. If the observer stops it, the `CallEnding`
    /// is meaningless.
    pub fn run<O: Observer>(&mut self, observer: O) -> (O, Trail, CallEnding) {
        if let Target::TopLevel(host) = &mut self.target {
            **host = self.subject.traced_host(host.game.clone());
        }
        let (meter, probes) = (self.host().meter.clone(), self.host().probes.clone());
        let probes = probes.expect("the host was loaded with probes");
        meter.restart_printing();
        meter.stop_after(self.safe_operations);
        let (observer, trail, choice) = probes.watch(observer, || self.call(&probes));
        let ending = CallEnding {
            choice,
            printed: meter.printed.borrow_mut().take(),
            operations: meter.operations(),
            operation_limit: self.subject.allowance().operations,
            drew_until: meter.stream().filter(|it| *it != self.stream),
        };
        (observer, trail, ending)
    }

    fn call(&mut self, probes: &Probes) -> Result<Choice, Fault> {
        let (Subject { source, call, .. }, mut stream) = (&self.subject, self.stream);
        let choice = match &mut self.target {
            Target::Strategy(it) => {
                return it.ask(&call.input, &mut stream).0.map_err(Rc::unwrap_or_clone);
            }
            Target::Code(runner, code) => runner.any_call(code, stream).map(Choice::Value),
            Target::TopLevel(host) => {
                let (id, allowance) = (CallId(digest::word_of(source)), self.subject.allowance());
                host.meter.clone().run(
                    Call { id, file: &source.name, allowance, stream: None },
                    || {
                        let program = host.compile(source)?;
                        host.constants.analyse(&program);
                        host.run(source, &program, &mut Scope::new()).map(|_| Choice::Nothing)
                    },
                )
            }
        };
        probes.end_call(|| None);
        choice
    }
}
