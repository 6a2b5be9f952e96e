//! A rules file, loaded in an engine of its own.

use std::cell::Cell;
use std::rc::Rc;

use rhai::Dynamic;
use strum::VariantArray;

use super::header::{Header, declared_at};
use super::returns;
use crate::games::board::{Board, BoardRules, GameInfo, Move, RulesFile};
use crate::games::chance::{Stream, mix};
use crate::games::rules::{MoveList, Rules, RulesFunction};
use crate::games::{
    CallInput, Conditions, Fault, GameFamily, GameMemory, Limits, Outcome, ScriptCall, Verdict,
    Warning,
};
use crate::guard::{self, CallId};
use crate::language::{Message, Result, messages};
use crate::script::evaluator::{Arguments, EntryPoint, Evaluator, EvaluatorChoice};
use crate::script::helpers::{GameHelpers, OtherView};
use crate::script::host::Host;
use crate::script::meter::Call;
use crate::script::syntax_tree::Program;
use crate::script::{Source, lint};
use crate::storage::digest;

/// The most bytes of a failing call's printed output that are shown with its fault.
const PRINTED_BYTES: u64 = 300;

messages! {
    enum RulesError in "rules-" {
        NoFunction { call: String },
        IsAStrategy,
        UsesThis { function: String },
        WhilePlaying { played: String },
        WhileStarting { width: usize },
        Printed { text: String },
    }
}

pub struct RulesScript {
    source: Source,
    identity: u64,
    host: Host,
    program: Program,
    evaluator: Evaluator,
    /// Indexed by [`RulesFunction`].
    entries: Vec<EntryPoint>,
    other_view: Rc<Cell<OtherView>>,
    info: GameInfo,
}

/// Who is calling a function of the rules, which decides the limits that apply.
#[derive(Clone, Copy)]
pub(super) enum Caller {
    Game,
    /// A helper inside a strategy's call. The rules share that call's limits on memory and time.
    Strategy,
}

impl RulesScript {
    /// The rules always have the default limits, so that a game is the same in every assignment.
    pub fn load(file: &RulesFile, choice: EvaluatorChoice) -> Result<RulesScript, Fault> {
        let source = Source::new(&file.name, &file.text);
        let limits = Limits { output_bytes: PRINTED_BYTES, ..Limits::default() };
        let (identity, allowance) = (digest::word_of(file), limits.top_level());
        let other_view = Rc::new(Cell::new(OtherView::default()));
        let conditions = Conditions { limits, ..Conditions::default() };
        let mut host = Host::new(&conditions, GameHelpers::WithinRules(other_view.clone()));
        let call = Call { id: CallId(identity), file: &source.name, allowance, stream: None };
        let (program, evaluator, header) = host.meter.clone().run(call, || {
            let program = host.compile(&source)?;
            let evaluator = Evaluator::load(&mut host, &source, &program, choice)?;
            guard::unmetered(|| require_functions(&host, &source))?;
            Ok((program, evaluator, guard::unmetered(|| Header::read(&host, &source))?))
        })?;
        let Header { title, about, widths, perspective } = header;
        other_view.set(OtherView { perspective: Some(perspective), width: widths[0] });

        let mut entries = Vec::new();
        for function in RulesFunction::VARIANTS {
            entries.push(evaluator.entry(function.name(), function.parameters().len()));
            if entries.last().is_some_and(|it| it.mentions_this) {
                let summary = RulesError::UsesThis { function: function.name().into() };
                return Err(declared_at(&source, "fn", function.name(), summary.into()));
            }
        }
        let rules = BoardRules::File(file.clone());
        let info = GameInfo { rules, title, about, starts: Vec::new(), perspective };
        let mut script =
            RulesScript { source, identity, host, program, evaluator, entries, other_view, info };
        for width in widths {
            let read = |value: &Dynamic| returns::start(value, width);
            let (function, arguments) = (RulesFunction::StartBoard, Arguments::Width(width));
            let start = script.call(function, arguments, Caller::Game, |_| None, read);
            let start = start
                .map_err(|it| it.advise(RulesError::WhileStarting { width: width.cells() }))?;
            script.info.starts.push(start);
        }
        Ok(script)
    }

    pub fn warnings(&self) -> Vec<Warning> {
        lint::warnings(&self.host, &self.source, &self.program)
    }

    #[inline]
    pub(super) fn result_for(
        &self,
        caller: Caller,
        board: &Board,
    ) -> Result<Option<Outcome>, Fault> {
        let quickly = |entry| self.evaluator.result(&self.host, entry, board);
        self.call(RulesFunction::Result, Arguments::Plain(board), caller, quickly, returns::result)
    }

    #[inline]
    pub(super) fn legal_moves_for(&self, caller: Caller, board: &Board) -> Result<MoveList, Fault> {
        let read = |value: &Dynamic| returns::moves(value, board);
        let quickly = |entry| self.evaluator.legal_moves(&self.host, entry, board);
        self.call(RulesFunction::LegalMoves, Arguments::Plain(board), caller, quickly, read)
    }

    #[inline]
    pub(super) fn play_for(
        &self,
        caller: Caller,
        board: &Board,
        played: Move,
    ) -> Result<Board, Fault> {
        let read = |value: &Dynamic| returns::next_board(value, board);
        let quickly = |entry| self.evaluator.play(&self.host, entry, board, played);
        self.call(RulesFunction::Play, Arguments::Play(board, played), caller, quickly, read)
            .map_err(|fault| fault.advise(RulesError::WhilePlaying { played: played.to_string() }))
    }

    /// Calls a function of the rules. It tries the fast path `quickly` first. If that gives `None`,
    /// the call is made in the general way, and `read` checks and converts its value.
    #[inline]
    fn call<T>(
        &self,
        function: RulesFunction,
        arguments: Arguments,
        caller: Caller,
        quickly: impl FnOnce(EntryPoint) -> Option<T>,
        read: impl FnOnce(&Dynamic) -> Result<T>,
    ) -> Result<T, Fault> {
        let (host, mut key) = (&self.host, self.identity ^ function as u64);
        let width = match arguments {
            Arguments::Plain(board) | Arguments::Play(board, _) => {
                key = board.words().iter().fold(key, |key, word| mix(key) ^ word);
                board.width()
            }
            Arguments::Width(width) => width,
            _ => unreachable!("only strategies get those"),
        };
        if let Arguments::Play(_, played) = arguments {
            key = mix(key) ^ u64::from(played.key());
        }
        self.other_view.update(|it| OtherView { width, ..it });
        let call = Call {
            id: CallId(mix(key) ^ width.cells() as u64),
            file: &self.source.name,
            allowance: host.conditions.limits.call(GameFamily::Board),
            stream: Some(Stream::default()),
        };
        let work = || {
            let entry = self.entries[function as usize];
            if let Some(answer) = quickly(entry) {
                return Ok(answer);
            }
            let returned = self.evaluator.call(host, entry, arguments, &GameMemory::default(), 0);
            let value = returned.map_err(|error| host.explain(&self.source, &error))?.0.flatten();
            guard::unmetered(|| read(&value).map_err(|cause| self.fault_in(function, cause)))
        };
        let outcome = match caller {
            Caller::Game => host.meter.run(call, work).map_err(|fault| {
                let call = ScriptCall::alone(written_call(function, arguments), Stream::default());
                fault.in_call(self.identity, call, &Conditions::default())
            }),
            Caller::Strategy => host.meter.run_within_another(call, work),
        };
        if !host.meter.has_printed() {
            return outcome;
        }
        guard::unmetered(|| {
            let text = host.meter.printed.borrow_mut().take().trim_end().to_owned();
            host.meter.restart_printing();
            outcome.map_err(|fault| fault.advise(RulesError::Printed { text }))
        })
    }
}

/// The call written as Rhai code, so that the debugger can make it again.
fn written_call(function: RulesFunction, arguments: Arguments) -> CallInput {
    let name = function.name();
    let (code, board, width) = match arguments {
        Arguments::Plain(board) => (format!("{name}(board, width)"), Some(*board), None),
        Arguments::Play(board, played) => {
            (format!("{name}(board, width, {})", serde_json::json!(played)), Some(*board), None)
        }
        Arguments::Width(width) => (format!("{name}(width)"), None, Some(width)),
        _ => unreachable!("only strategies get those"),
    };
    CallInput::Rules { code, board, width }
}

fn require_functions(host: &Host, source: &Source) -> Result<(), Fault> {
    let has = |name, arity| host.functions.get_script_fn(name, arity).is_some();
    let lacks = |it: &&RulesFunction| !has(it.name(), it.parameters().len());
    let Some(function) = RulesFunction::VARIANTS.iter().find(lacks) else { return Ok(()) };
    let call = format!("{}({})", function.name(), function.parameters().join(", "));
    let fault = Fault::new(Verdict::Missing, &source.name, RulesError::NoFunction { call });
    Err(fault.advise(has("myplay", 2).then_some(RulesError::IsAStrategy)))
}

impl Rules for RulesScript {
    fn info(&self) -> &GameInfo {
        &self.info
    }

    fn result(&self, board: &Board) -> Result<Option<Outcome>, Fault> {
        self.result_for(Caller::Game, board)
    }

    fn legal_moves(&self, board: &Board) -> Result<MoveList, Fault> {
        self.legal_moves_for(Caller::Game, board)
    }

    fn play(&self, board: &Board, played: Move) -> Result<Board, Fault> {
        self.play_for(Caller::Game, board, played)
    }

    fn operations(&self) -> u64 {
        self.host.meter.operations()
    }

    fn fault_in(&self, function: RulesFunction, summary: Message) -> Fault {
        declared_at(&self.source, "fn", function.name(), summary)
    }
}
