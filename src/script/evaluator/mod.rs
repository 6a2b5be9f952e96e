//! Runs scripts many times faster than Rhai's interpreter, with the same results.
//!
//! Rhai parses, and defines what a script means. Each function is compiled here, when it is first
//! called, to instructions for a register machine. Values, operations, draws, printed text and
//! errors are all as Rhai's would be, and whatever is rare is done by Rhai's library.
//!
//! A few things cannot be matched. A call that meets one is *declined*: its effects are taken back,
//! and Rhai runs it from the start.

mod arguments;
mod calls;
mod code;
mod compile;
mod conversion;
mod copy_on_write;
mod game_memory;
mod library;
mod machine;
mod map;
mod prompt;
mod rules_calls;
mod step;
#[cfg(test)]
mod tests;
mod value;

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use rhai::{ASTNode, Expr, FnPtr, ImmutableString};
use rustc_hash::{FxHashMap, FxHashSet};

use super::constants::Use;
use super::helpers::numeron::FIELDS;
use super::host::Host;
use super::syntax_tree::{self, Function, Program};
use crate::guard;
pub use arguments::{Arguments, EntryPoint};
use code::Bytecode;
use compile::{VariableUses, Variant};
use conversion::{Conversion, RhaiFlags};
pub use game_memory::{earlier_calls, lineage};
use machine::Scratch;
pub use prompt::PromptEvaluator;
use step::Access;
#[cfg(test)]
pub use tests::generated::script as generated_script;
use value::{Callee, Value};

/// The operations that Rhai counts for calling a script's function: one for the call, and one each
/// for the statement and the expression of the hook around the function's body.
const CALL_TICKS: u64 = 3;

/// Map keys that are made while a script runs are interned only until there are this many strings.
const MAX_INTERNED: usize = 4096;

/// Which evaluator runs scripts.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum EvaluatorChoice {
    #[default]
    Ours,
    RhaiAlone,
}

struct Compilable {
    function: Rc<Function>,
    mentions_this: bool,
    arity: usize,
    usage: OnceCell<VariableUses>,
    /// The index in [`Evaluator::slots`] of its first compiled variant.
    first_slot: usize,
}

pub struct Evaluator {
    choice: EvaluatorChoice,
    /// Whether the top level has ended, so that the constants are known.
    is_loaded: bool,
    functions: Vec<Compilable>,
    by_name: FxHashMap<ImmutableString, Vec<usize>>,
    slots: Vec<OnceCell<Box<Bytecode>>>,
    native_names: FxHashSet<String>,
    interned: RefCell<FxHashSet<ImmutableString>>,
    turn_fields: [ImmutableString; 4],
    constants: RefCell<FxHashMap<ImmutableString, (Value, Use)>>,
    scratch: RefCell<Scratch>,
    /// The board of the last call to a rules file's function, whose memory the next call reuses.
    spare_board: Cell<Option<Rc<Vec<Value>>>>,
    #[cfg(test)]
    declined: Cell<u64>,
}

/// The ways in which a function can be given `this`, in the order of the function's slots.
const BINDINGS: [Option<Access>; 4] =
    [None, Some(Access::Writable), Some(Access::ReadOnly), Some(Access::Copy)];

impl Evaluator {
    fn new(host: &Host, program: &Program, choice: EvaluatorChoice, is_loaded: bool) -> Evaluator {
        let (mut functions, mut slots) = (Vec::new(), 0);
        let mut by_name: FxHashMap<_, Vec<usize>> = FxHashMap::default();
        let mut names_a_function = false;
        for function in &program.functions {
            let mut mentions_this = false;
            syntax_tree::walk(function.statements(), &mut |path| {
                mentions_this |= matches!(path.last(), Some(ASTNode::Expr(Expr::ThisPtr(_))));
            });
            by_name.entry(function.definition.name.clone()).or_default().push(functions.len());
            functions.push(Compilable {
                function: function.clone(),
                mentions_this,
                arity: function.definition.params.len(),
                usage: OnceCell::new(),
                first_slot: slots,
            });
            let bindings = if mentions_this { BINDINGS.len() } else { 1 };
            slots += bindings * (function.definition.params.len() + 1);
        }
        for statements in
            program.functions.iter().map(|it| it.statements()).chain([&program.top_level[..]])
        {
            syntax_tree::walk(statements, &mut |path| {
                names_a_function |= match path.last() {
                    Some(ASTNode::Expr(Expr::Variable(it, None, _))) => by_name.contains_key(&it.1),
                    node => node.and_then(syntax_tree::call).is_some_and(|call| call.name == "Fn"),
                };
            });
        }
        let turn_fields = FIELDS.map(|field| ImmutableString::from(field.0));
        Evaluator {
            choice,
            is_loaded,
            functions,
            by_name,
            slots: std::iter::repeat_with(OnceCell::new).take(slots).collect(),
            // Listing Rhai's functions takes longer than loading a short script, so it is done only
            // if the script may make a pointer to a function by name.
            native_names: names_a_function
                .then(|| host.native_names())
                .into_iter()
                .flatten()
                .collect(),
            interned: RefCell::new(turn_fields.iter().cloned().collect()),
            turn_fields,
            constants: RefCell::default(),
            scratch: RefCell::default(),
            spare_board: Cell::default(),
            #[cfg(test)]
            declined: 0.into(),
        }
    }

    pub fn leave_to_rhai(&mut self) {
        self.choice = EvaluatorChoice::RhaiAlone;
    }

    #[inline]
    fn arity(&self, function: usize) -> usize {
        self.functions[function].arity
    }

    fn usage(&self, host: &Host, function: usize) -> &VariableUses {
        let it = &self.functions[function];
        it.usage.get_or_init(|| VariableUses::of(self, host, it.function.statements()))
    }

    fn this_type(&self, function: usize) -> Option<&str> {
        self.functions[function].function.definition.this_type.as_deref()
    }

    /// What `object.name(..)` may mean. Functions for one type of object come first.
    fn methods(&self, name: &str, arity: usize) -> Vec<usize> {
        let named = self.by_name.get(name).into_iter().flatten().copied();
        let mut methods: Vec<usize> = named.filter(|&it| self.arity(it) == arity).collect();
        methods.sort_by_key(|&method| self.this_type(method).is_none());
        methods
    }

    /// Which of these methods applies to the object's type, if any. `Some(None)` means that only
    /// Rhai can tell, because the object is a `Value::Foreign`.
    #[inline]
    fn method_of(&self, methods: &[usize], object: &Value) -> Option<Option<usize>> {
        methods.iter().find_map(|&method| match (self.this_type(method), object) {
            (None, _) => Some(Some(method)),
            (Some(_), Value::Foreign(_)) => Some(None),
            (wanted, _) => (wanted == object.type_name()).then_some(Some(method)),
        })
    }

    fn function(&self, name: &str, arity: usize) -> Option<usize> {
        self.methods(name, arity).pop().filter(|&function| self.this_type(function).is_none())
    }

    fn callee(&self, pointer: &FnPtr) -> Rc<Callee> {
        let function = match self.by_name.get(pointer.fn_name()).map(Vec::as_slice) {
            Some(&[only]) if !self.native_names.contains(pointer.fn_name()) => Some(only),
            _ => None,
        };
        let mut pointer = pointer.clone();
        pointer.set_curry([]);
        Rc::new(Callee { pointer, function: function.filter(|&it| self.this_type(it).is_none()) })
    }

    #[inline]
    fn slot(&self, function: usize, variant: Variant) -> usize {
        let it = &self.functions[function];
        if !it.mentions_this {
            return it.first_slot + variant.captured;
        }
        let binding = variant.this.map_or(0, |access| access as usize + 1);
        it.first_slot + variant.captured * BINDINGS.len() + binding
    }

    #[inline(always)]
    fn code(&self, host: &Host, slot: usize) -> &Bytecode {
        self.slots[slot].get_or_init(|| self.compile(host, slot))
    }

    #[cold]
    fn compile(&self, host: &Host, slot: usize) -> Box<Bytecode> {
        let function = self.functions.partition_point(|it| it.first_slot <= slot) - 1;
        let it = &self.functions[function];
        let (offset, bindings) =
            (slot - it.first_slot, if it.mentions_this { BINDINGS.len() } else { 1 });
        let variant = Variant { this: BINDINGS[offset % bindings], captured: offset / bindings };
        guard::unmetered(|| {
            compile::function(self, host, &it.function, self.usage(host, function), variant).into()
        })
    }

    fn intern(&self, name: &str) -> ImmutableString {
        let mut interned = self.interned.borrow_mut();
        interned.get(name).cloned().unwrap_or_else(|| {
            guard::unmetered(|| {
                let name = ImmutableString::from(name);
                interned.insert(name.clone());
                name
            })
        })
    }

    /// A map key with this text. It is interned if it is short and the table of strings has room.
    fn key(&self, text: &str) -> ImmutableString {
        let is_cheap = text.len() < 24 && self.interned.borrow().len() < MAX_INTERNED;
        if is_cheap { self.intern(text) } else { text.into() }
    }

    /// A top-level constant that Rhai has defined, unless some function tries to change it.
    fn constant(&self, host: &Host, name: &ImmutableString) -> Option<(Value, Use)> {
        if let Some(known) = self.constants.borrow().get(name) {
            return Some(known.clone());
        }
        guard::unmetered(|| {
            let used = host.constants.use_of(name);
            // While the top level runs, code may have been compiled for the use that the source
            // shows. Refuse the constant if its value has since changed that use.
            let is_usable = self.is_loaded || used == host.constants.use_in_source(name);
            let import =
                |value: &_| Conversion::with(self, RhaiFlags::OnlyTagsMatter).import(value);
            let value = host.constants.inspect(name, import).filter(|_| is_usable)?;
            self.constants.borrow_mut().insert(name.clone(), (value.clone(), used));
            Some((value, used))
        })
    }
}
