//! A compiled function.
//!
//! Code is compiled in two forms. An [`Instruction`] is the fast path: it handles the usual types
//! of value, and never raises an error. In any other case the machine runs the matching `Step`,
//! which handles every value.
//!
//! A *tick* is one operation as Rhai would count it. Instructions do not count ticks as they run.
//! [`Bytecode::ticks`] lists the ticks' positions in the order of the code, and each instruction
//! stores how many ticks lie before its end. So the count needs correcting only at a jump, and the
//! operation that passed a limit can be looked up afterwards.

use std::ops::Range;

use rhai::{ImmutableString, Position};

use super::step::Fallback;
use super::value::Value;

pub type Register = u8;

/// A function sees this many registers, so that no register needs a bounds check.
pub const WINDOW: usize = 1 << Register::BITS;

/// The parameters are in the first registers, and the result is left in the very first.
#[derive(Default)]
pub struct Bytecode {
    pub name: ImmutableString,
    pub instructions: Vec<Instruction>,
    /// Parallel to `instructions`. A step is stored at the last instruction of its fast path.
    pub steps: Vec<Option<Box<Fallback>>>,
    pub ticks: Vec<Position>,
    pub labels: Vec<CodePlace>,
    pub literals: Vec<Value>,
    /// For each `switch`, a jump table for the integers below `TABLE_LENGTH`.
    pub tables: Vec<[Label; TABLE_LENGTH]>,
    /// The handlers of `try` and `catch` blocks, inner blocks first.
    pub handlers: Vec<Handler>,
    pub registers: usize,
    /// The register that holds `this`. `None` if the function does not mention `this`, or is
    /// called without one.
    pub this: Option<Register>,
}

pub const TABLE_LENGTH: usize = 16;

/// The registers of one call.
pub type Window = [Value; WINDOW];

#[inline(always)]
pub fn window(stack: &mut [Value], base: usize) -> &mut Window {
    stack[base..].first_chunk_mut().expect("the stack is longer than its use")
}

/// An index into [`Bytecode::labels`].
pub type Label = usize;

#[derive(Clone, Copy, Default)]
pub struct CodePlace {
    pub instruction: usize,
    pub tick: u32,
}

#[derive(Clone, Copy)]
pub struct Instruction {
    pub op: Op,
    pub a: Register,
    pub b: Register,
    pub c: Register,
    pub number: i32,
    pub tick: u32,
    /// For a jump: the index of the instruction to jump to, and that place's tick minus `tick`.
    pub target: u32,
    pub skipped: i32,
}

/// Unless noted otherwise, an op reads register `b`, and register `c` or the constant `number`, and
/// writes its result to register `a`.
#[derive(Clone, Copy, PartialEq)]
pub enum Op {
    /// Has no fast path: always runs the step.
    Step,
    Unit,
    Bool,
    Int,
    Literal,
    Copy,
    Move,
    /// `Load` reads, and `Store` writes, a variable that a closure may have captured.
    Load,
    Store,
    Add,
    Subtract,
    Multiply,
    Divide,
    AddInt,
    SubtractFromInt,
    MultiplyByInt,
    DivideByInt,
    ModuloInt,
    /// Any operator on two integers: `number` is its place in `Operator::ALL`.
    Integers,
    /// Compares two integers. Bits 0, 1 and 2 of `number` are the results for less,
    /// equal and greater.
    Compare,
    Negate,
    Not,
    Jump,
    /// The conditional jumps test `b`, and jump if the result equals `a`, which is 0 or 1.
    JumpIf,
    JumpIfUnit,
    JumpIfLess,
    JumpIfAtMost,
    JumpIfEqual,
    JumpIfLessThanInt,
    JumpIfMoreThanInt,
    JumpIfEqualToInt,
    Switch,
    /// A `for` loop keeps its state in the registers from `b` on, and its variable in `a`. The
    /// `First` ops jump if there is nothing to loop over, and the `Next` ops jump if items remain.
    First,
    FirstInRange,
    Next,
    NextInRange,
    /// The callee's registers start at `a`.
    Call,
    Return,
    ReturnInt,
    /// `b[c]`. If `number` is not 0, a missing key runs the step instead of giving `()`.
    Item,
    ItemAt,
    /// `b.name`. If `c` is not 0, a missing key runs the step instead of giving `()`.
    Field,
    /// `a[b] = c`, `a.name = c` and `a.push(b)`.
    SetItem,
    SetField,
    Push,
    /// `number` is an index into `simple::FUNCTIONS`. On a map, `Method` runs the step instead,
    /// since the map may hold a closure of that name.
    Function,
    Method,
    Len,
    IsEmpty,
    Winner,
    Progress,
    Moves,
    AfterMove,
    Landing,
    Sim,
    Rand,
}

pub struct Handler {
    pub instructions: Range<usize>,
    /// The register that holds the caught error.
    pub caught: Register,
    pub kind: HandlerKind,
}

pub enum HandlerKind {
    Catch {
        variable: Option<Register>,
        target: Label,
    },
    /// In a `catch` block, a bare `throw` throws the caught error again.
    Rethrow,
}
