//! A compiled function.
//!
//! An [`Instruction`] is a quick way to do the usual case of a step, and never fails. In any
//! other case the step itself runs.
//!
//! Nothing counts operations as it goes. [`Bytecode::ticks`] lists Rhai's operations in the order of
//! the code, and each instruction knows how many lie before its end. So the count needs correcting
//! only at a jump, and the operation that passed a limit can be looked up afterwards.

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
    /// Beside the last of the instructions that stand for the step.
    pub steps: Vec<Option<Box<Fallback>>>,
    pub ticks: Vec<Position>,
    pub labels: Vec<CodePlace>,
    pub literals: Vec<Value>,
    /// For each `switch`, where the smallest integers lead.
    pub tables: Vec<[Label; TABLE_LENGTH]>,
    /// Inner ones first.
    pub handlers: Vec<Handler>,
    pub registers: usize,
    /// `None` if the function does not mention `this`, or has none.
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
    /// The instruction to jump to, and how many ticks further on it is.
    pub target: u32,
    pub skipped: i32,
}

/// Unless it says otherwise, an op puts in `a` what it makes of `b` and of `c` or `number`.
#[derive(Clone, Copy, PartialEq)]
pub enum Op {
    /// There is no quick way.
    Step,
    Unit,
    Bool,
    Int,
    Literal,
    Copy,
    Move,
    /// From or to a variable that may be captured.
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
    /// The bits of `number` say whether less, equal and more are true.
    Compare,
    Negate,
    Not,
    Jump,
    /// These jump if their test of `b` gives the truth in `a`.
    JumpIf,
    JumpIfUnit,
    JumpIfLess,
    JumpIfAtMost,
    JumpIfEqual,
    JumpIfLessThanInt,
    JumpIfMoreThanInt,
    JumpIfEqualToInt,
    Switch,
    /// A loop keeps its state from `b` on, and its variable in `a`. The first two jump if there is
    /// nothing to loop over, and the other two if there is more.
    First,
    FirstInRange,
    Next,
    NextInRange,
    /// The callee's registers start at `a`.
    Call,
    Return,
    ReturnInt,
    /// With `number` set, a key that is missing is no usual case.
    Item,
    ItemAt,
    /// With `c` set, likewise.
    Field,
    /// `a[b] = c`, `a.name = c` and `a.push(b)`.
    SetItem,
    SetField,
    Push,
    /// `number` is a place in the table of simple functions. A map may have a method of its own.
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
    /// Keeps the error that was caught.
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
