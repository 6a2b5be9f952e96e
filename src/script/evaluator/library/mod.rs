//! Our own fast versions of the most used operators and built-in functions.
//!
//! Each does only its usual case, and gives `None` for the rest, errors included. Rhai's own
//! version is then called.

mod operators;
pub mod order;
pub mod parts;
pub mod simple;
pub mod text;

pub use operators::{Operator, decimal_at_most, decimal_less, equal};

use super::code::Op;
use crate::games::board::Colour;
use order::Direction;

/// What is known of a function by its name and its number of arguments.
#[derive(Clone, Copy, Default)]
pub struct Builtin {
    /// An index into [`simple::FUNCTIONS`].
    pub simple: Option<usize>,
    pub native: Option<Native>,
    /// Whether Rhai's version can be called directly, without building an expression for it.
    pub is_direct: bool,
}

/// A function that the `Machine` must run, because it changes its object, calls a closure, draws
/// random numbers or counts operations.
#[derive(Clone, Copy, PartialEq)]
pub enum Native {
    Reads(Reading),
    Lists(Listing),
    Changes(Change),
    CallsBack(Iteration),
    Asks(Asking),
    Call,
    Curry,
    IsShared,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    TypeOf,
    ToString,
    ToDebug,
    ToJson,
    Print,
    Debug,
    Contains,
    IndexOf,
    Nums,
    Candidates,
    Partition,
    Rand,
}

/// The helpers that call the functions of a rules file.
#[derive(Clone, Copy, PartialEq)]
pub enum Asking {
    Movable(Colour),
    Moves,
    AfterMove,
    Outcome,
}

/// These make a new array of an array's or a map's parts.
#[derive(Clone, Copy, PartialEq)]
pub enum Listing {
    Keys,
    Values,
    Extract,
    Order(Direction),
}

/// The functions that change their object. Rhai refuses to call any of them on a constant.
#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Push,
    Append,
    Insert,
    Pad,
    Pop,
    Shift,
    Remove,
    Set,
    Clear,
    Truncate,
    Reverse,
    Sort(Direction),
    Shuffle,
    Chop,
    Split,
    Splice,
    Drain,
    Retain,
    Dedup,
    Mixin,
    FillWith,
    Take,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Iteration {
    Map,
    Filter,
    Some,
    All,
    Find,
    FindMap,
    IndexOf,
    Reduce,
    ReduceRev,
    Zip,
    Order,
    // The rest change their object.
    ForEach,
    Drain,
    Retain,
    Sort,
}

impl Builtin {
    /// `arguments` includes a method's object.
    pub fn named(name: &str, arguments: usize) -> Builtin {
        let simple =
            simple::FUNCTIONS.iter().position(|it| (it.name, it.arity) == (name, arguments));
        let is_keyword =
            ["Fn", "call", "curry", "eval", "is_shared", "is_def_fn", "is_def_var"].contains(&name);
        Builtin {
            simple,
            native: Native::named(name, arguments),
            is_direct: arguments > 0 && !is_keyword,
        }
    }

    /// As [`named`](Self::named), for a board's helper in a game from a rules file.
    pub fn under_rules(name: &str, arguments: usize) -> Builtin {
        let asking = match (name, arguments) {
            ("player1_movable", 2) => Some(Asking::Movable(Colour::Black)),
            ("player2_movable", 2) => Some(Asking::Movable(Colour::White)),
            ("moves", 2) => Some(Asking::Moves),
            ("after_move", 2 | 3) => Some(Asking::AfterMove),
            ("outcome", 2) => Some(Asking::Outcome),
            _ => None,
        };
        Builtin { native: asking.map(Native::Asks), ..Builtin::default() }
    }

    /// The instruction for the usual case, if that takes one operation and changes no variable.
    pub fn op(self, is_method: bool) -> Option<(Op, i32)> {
        if self.native == Some(Native::Reads(Reading::Rand)) {
            return (!is_method).then_some((Op::Rand, 0));
        }
        let by_table = if is_method { Op::Method } else { Op::Function };
        self.simple.map(|place| (simple::FUNCTIONS[place].op.unwrap_or(by_table), place as i32))
    }
}

impl Native {
    fn named(name: &str, arguments: usize) -> Option<Native> {
        use Native::{CallsBack, Changes, Lists, Reads};
        Some(match (name, arguments) {
            ("call", _) => Native::Call,
            ("curry", _) => Native::Curry,
            ("is_shared", 1) => Native::IsShared,
            ("type_of", 1) => Reads(Reading::TypeOf),
            ("to_string", 1) => Reads(Reading::ToString),
            ("to_debug", 1) => Reads(Reading::ToDebug),
            ("to_json", 1) => Reads(Reading::ToJson),
            ("print", 1) => Reads(Reading::Print),
            ("debug", 1) => Reads(Reading::Debug),
            ("contains", 2) => Reads(Reading::Contains),
            ("index_of", 2 | 3) => Reads(Reading::IndexOf),
            ("keys", 1) => Lists(Listing::Keys),
            ("values", 1) => Lists(Listing::Values),
            ("extract", 2 | 3) => Lists(Listing::Extract),
            ("order", 1) => Lists(Listing::Order(Direction::Ascending)),
            ("order_desc", 1) => Lists(Listing::Order(Direction::Descending)),
            ("nums", 0) => Reads(Reading::Nums),
            ("candidates", 1) => Reads(Reading::Candidates),
            ("partition", 2) => Reads(Reading::Partition),
            ("rand", 1) => Reads(Reading::Rand),
            ("push", 2) => Changes(Change::Push),
            ("append", 2) => Changes(Change::Append),
            ("insert", 3) => Changes(Change::Insert),
            ("pad", 3) => Changes(Change::Pad),
            ("pop", 1) => Changes(Change::Pop),
            ("shift", 1) => Changes(Change::Shift),
            ("remove", 2) => Changes(Change::Remove),
            ("set", 3) => Changes(Change::Set),
            ("clear", 1) => Changes(Change::Clear),
            ("truncate", 2) => Changes(Change::Truncate),
            ("reverse", 1) => Changes(Change::Reverse),
            ("sort", 1) => Changes(Change::Sort(Direction::Ascending)),
            ("sort_desc", 1) => Changes(Change::Sort(Direction::Descending)),
            ("chop", 2) => Changes(Change::Chop),
            ("split", 2) => Changes(Change::Split),
            ("splice", 3 | 4) => Changes(Change::Splice),
            ("drain", 3) => Changes(Change::Drain),
            ("retain", 3) => Changes(Change::Retain),
            ("dedup", 1) => Changes(Change::Dedup),
            ("mixin", 2) => Changes(Change::Mixin),
            ("fill_with", 2) => Changes(Change::FillWith),
            ("take", 1) => Changes(Change::Take),
            ("shuffle", 1) => Changes(Change::Shuffle),
            ("map", 2) => CallsBack(Iteration::Map),
            ("filter", 2) => CallsBack(Iteration::Filter),
            ("some", 2) => CallsBack(Iteration::Some),
            ("all", 2) => CallsBack(Iteration::All),
            ("find", 2 | 3) => CallsBack(Iteration::Find),
            ("find_map", 2 | 3) => CallsBack(Iteration::FindMap),
            ("reduce", 2 | 3) => CallsBack(Iteration::Reduce),
            ("reduce_rev", 2 | 3) => CallsBack(Iteration::ReduceRev),
            ("zip", 3) => CallsBack(Iteration::Zip),
            ("order" | "order_by", 2) => CallsBack(Iteration::Order),
            ("for_each", 2) => CallsBack(Iteration::ForEach),
            ("drain", 2) => CallsBack(Iteration::Drain),
            ("retain", 2) => CallsBack(Iteration::Retain),
            ("sort" | "sort_by", 2) => CallsBack(Iteration::Sort),
            _ => return None,
        })
    }
}
