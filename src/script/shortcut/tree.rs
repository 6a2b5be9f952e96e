//! A script's functions, with names resolved and operations counted in advance.

use super::Value;
use super::natives::{Change, Native};
use super::operators::Operator;

pub struct Code {
    pub functions: Vec<Function>,
    /// Of the constants that the functions name.
    pub constants_weight: usize,
}

pub struct Function {
    pub name: String,
    pub parameters: usize,
    /// The parameters come first.
    pub slots: usize,
    /// At most how many values Rhai holds at once for one call of it.
    pub footprint: usize,
    pub body: Block,
}

pub type Block = Vec<Costed<Statement>>;

/// With the operations that Rhai counts for it, apart from any `Costed` inside it.
pub struct Costed<T> {
    pub operations: u64,
    pub it: T,
}

pub enum Statement {
    Value(Node),
    /// `let`, or an assignment with or without an operator.
    Assign(Place, Option<Operator>, Node),
    If(Node, Block, Block),
    Block(Block),
    /// Without a condition, `loop`.
    While(Option<Costed<Node>>, Block),
    For {
        slot: usize,
        counter: Option<usize>,
        over: Sequence,
        body: Block,
    },
    Break,
    Continue,
    Return(Node),
}

/// A variable, or an element somewhere inside it.
pub struct Place {
    pub slot: usize,
    pub indexes: Vec<Node>,
}

pub enum Sequence {
    Range { from: Node, to: Node, step: Node, inclusive: bool },
    Array(Node),
}

pub enum Node {
    Literal(Value),
    Local(usize),
    Not(Box<Node>),
    Negate(Box<Node>),
    Binary(Operator, Box<[Node; 2]>),
    /// `&&` and `||`: stops at the first operand with this value.
    ShortCircuit(bool, Vec<Costed<Node>>),
    List(Vec<Node>),
    Block(Block),
    Index(Box<Node>, Vec<Node>),
    Call(usize, Vec<Node>),
    Native(Native, Vec<Node>),
    Change(Change, Box<Place>, Vec<Node>),
    /// Anything else. It matters only if it is reached.
    GiveUp,
}
