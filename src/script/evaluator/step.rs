//! A step is the slow, general form of one piece of a function. It handles values of any type, and
//! runs when the instructions of the fast path cannot.

use std::ops::Range;

use rhai::{Expr, FnCallExpr, ImmutableString, OpAssignment, Position, RangeCase};
use rustc_hash::FxHashMap;

use super::code::{Label, Register};
use super::library::{Builtin, Operator};

pub struct Fallback {
    pub step: Step,
    /// The number of ticks before the step. The step counts its own operations as it runs.
    pub tick: u32,
    /// The first register that is not in use during the step.
    pub free: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Operand {
    Variable(Register),
    /// Not needed again, so it may be taken.
    Temporary(Register),
    Int(i32),
}

/// What may be done to a method's object.
#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    Writable,
    ReadOnly,
    /// A top-level constant's own copy. Rhai never passes it to a function by reference.
    Copy,
}

pub enum Step {
    /// Only Rhai can run this.
    Decline,
    Fail(fn(Position) -> rhai::EvalAltResult, Position),
    Throw(Operand, Position),
    Unary {
        to: Register,
        site: Site,
        operand: Operand,
    },
    Binary {
        to: Register,
        site: Site,
        operands: [Operand; 2],
    },
    /// Jumps if the comparison's result equals `when`.
    Compare {
        when: bool,
        site: Site,
        operands: [Operand; 2],
    },
    /// A condition that is not a boolean. Rhai is given an equivalent expression, to
    /// raise its error.
    Mismatch(Operand, Blame),
    /// Adds to an array, or to a map if there are keys. The first step of a literal creates it.
    Gather {
        to: Register,
        is_first: bool,
        values: Range<Register>,
        keys: Option<Vec<ImmutableString>>,
    },
    Append {
        to: Register,
        part: Operand,
        position: Position,
    },
    /// A name that is no local variable. A closure that captures a constant gets a copy.
    Global {
        to: Register,
        name: ImmutableString,
        position: Position,
        usage: GlobalUsage,
    },
    /// Lets functions see a constant while the top level is still running.
    Publish(ImmutableString, Register),
    Capture {
        variable: Register,
        is_constant: bool,
    },
    /// Binds values to a function pointer. If `is_lent`, the values stand in for variables that the
    /// closure only reads, so they are not copied.
    Curry {
        to: Register,
        is_lent: bool,
        pointer: Operand,
        values: Vec<Operand>,
    },
    CallPointer {
        to: Register,
        site: Site,
        operands: Vec<Operand>,
    },
    /// Calls a built-in function or a helper. `by_reference` is whether its first argument is
    /// passed by reference.
    Function {
        to: Register,
        site: Site,
        operands: Vec<Operand>,
        by_reference: bool,
    },
    Chain(Chain),
    /// Starts a `for` loop. If `range` is set, the loop runs over the result of that call, whose
    /// arguments are in the registers from `state` on.
    First {
        state: Register,
        variable: Register,
        range: Option<Site>,
        position: Position,
    },
    Switch {
        subject: Register,
        cases: FxHashMap<u64, Label>,
        otherwise: Label,
    },
    JumpUnlessIn(Register, RangeCase),
}

#[derive(Clone, Copy, PartialEq)]
pub enum GlobalUsage {
    Read,
    /// The name is about to be captured by a closure, so it is an error unless it is a constant.
    Check,
    Capture,
}

pub enum Blame {
    Condition(Position),
    Not(Site),
}

/// A call of a function, a method or an operator.
#[derive(Clone)]
pub struct Site {
    /// Rhai's form of the call. Each argument is a placeholder with the real argument's position.
    pub call: Box<FnCallExpr>,
    pub position: Position,
    pub operator: Option<Operator>,
    pub builtin: Builtin,
}

/// Such as `a[i].b.c()`, or the left side of an assignment, which may have no links.
pub struct Chain {
    pub to: Option<Register>,
    pub root: Register,
    pub access: Access,
    pub links: Vec<ChainLink>,
    pub assignment: Option<AssignStep>,
    pub has_method: bool,
}

pub struct AssignStep {
    pub how: OpAssignment,
    pub operator: Option<Operator>,
    pub value: Operand,
    /// Whether the target of the assignment may be inside an array or a map.
    pub is_nested: bool,
}

pub struct ChainLink {
    pub kind: LinkKind,
    /// `?.` or `?[`.
    pub is_optional: bool,
    /// The position of the link's dot or bracket.
    pub position: Position,
}

pub enum LinkKind {
    Index(Operand, Position),
    Property(ImmutableString, Expr),
    Method(MethodStep),
}

pub struct MethodStep {
    pub site: Site,
    pub name: ImmutableString,
    pub operands: Vec<Operand>,
    /// The script's functions that the name may refer to. Those declared for one type of
    /// object come first.
    pub functions: Vec<usize>,
}
