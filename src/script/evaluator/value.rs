//! A script's values.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{Dynamic, FnPtr, ImmutableString};

use super::map::Map;
use crate::games::board::{self, Move};
use crate::games::jump::{Board, Cells};

/// Every payload is one word, so that a value travels in two machine registers.
#[derive(Clone, Default)]
pub enum Value {
    #[default]
    Unit,
    False,
    True,
    Int(i64),
    /// The bits of an `f64`.
    Float(u64),
    Char(u64),
    /// A Jump board, and a set of cells, packed into bits. A script sees both as arrays of
    /// integers, but helpers can use them without reading cell by cell.
    Board(u64),
    Cells(u64),
    Text(ImmutableString),
    Array(Rc<Vec<Value>>),
    Map(Rc<Map>),
    Function(Rc<Pointer>),
    /// Something that only Rhai's library works on, such as a range or a blob.
    Foreign(Rc<Dynamic>),
    /// Only ever in a variable's register, or among a pointer's curried values.
    Captured(Rc<Variable>),
}

/// A function pointer or a closure.
#[derive(Clone)]
pub struct Pointer {
    pub callee: Rc<Callee>,
    pub curried: Vec<Value>,
}

pub struct Callee {
    /// Rhai's pointer to the function, without any curried arguments.
    pub pointer: FnPtr,
    /// The index of the script's function, if the pointer's name cannot refer to any
    /// other function.
    pub function: Option<usize>,
}

/// A variable that a closure has captured. It is borrowed while a method works on it.
pub struct Variable {
    pub value: RefCell<Value>,
    pub is_constant: bool,
}

/// The place that an index means: a negative one counts from the end.
#[inline(always)]
pub fn place_among(length: usize, index: i64) -> Option<usize> {
    let place = if index < 0 { index + length as i64 } else { index } as u64;
    (place < length as u64).then_some(place as usize)
}

impl Value {
    #[inline(always)]
    pub fn float(number: f64) -> Value {
        Value::Float(number.to_bits())
    }

    #[inline(always)]
    pub fn truth(truth: bool) -> Value {
        if truth { Value::True } else { Value::False }
    }

    #[inline(always)]
    pub fn from_board(board: Board) -> Value {
        Value::Board(board.key())
    }

    #[inline]
    pub fn from_move(Move { cell, to }: Move) -> Value {
        let cell = cell.index() as i64;
        to.map_or(Value::Int(cell), |to| Value::integers([cell, to.index() as i64]))
    }

    pub fn array(items: Vec<Value>) -> Value {
        Value::Array(Rc::new(items))
    }

    /// The keys must differ.
    pub fn map(entries: impl IntoIterator<Item = (ImmutableString, Value)>) -> Value {
        Value::Map(Rc::new(Map::new(entries)))
    }

    pub fn integers(numbers: impl IntoIterator<Item = impl Into<i64>>) -> Value {
        Value::array(numbers.into_iter().map(|number| Value::Int(number.into())).collect())
    }

    pub fn captured(value: Value, is_constant: bool) -> Value {
        Value::Captured(Rc::new(Variable { value: RefCell::new(value), is_constant }))
    }

    /// Whether it owns no memory.
    #[inline(always)]
    pub fn is_plain(&self) -> bool {
        use Value::*;
        matches!(self, Unit | False | True | Int(_) | Float(_) | Char(_) | Board(_) | Cells(_))
    }

    /// Like `*self = value`, but faster: it calls the drop code only if the old value owns memory.
    #[inline(always)]
    pub fn set(&mut self, value: Value) {
        std::mem::replace(self, value).discard();
    }

    #[inline(always)]
    pub fn discard(self) {
        #[inline(never)]
        fn free(value: Value) {
            match value {
                Value::Array(items) => drop(items),
                Value::Map(map) => drop(map),
                other => free_other(other),
            }
        }
        #[inline(never)]
        fn free_other(_: Value) {}
        if self.is_plain() { std::mem::forget(self) } else { free(self) }
    }

    #[inline(always)]
    pub fn take(&mut self) -> Value {
        std::mem::take(self)
    }

    /// Like `clone`, but faster for the common variants, which avoid the jump table of
    /// a full `match`.
    #[inline(always)]
    pub fn copy(&self) -> Value {
        #[inline(never)]
        fn seldom(value: &Value) -> Value {
            match value {
                Value::Array(items) => Value::Array(items.clone()),
                Value::Float(bits) => Value::Float(*bits),
                other => rarely(other),
            }
        }
        #[inline(never)]
        fn rarely(value: &Value) -> Value {
            value.clone()
        }
        match self {
            Value::Int(number) => Value::Int(*number),
            Value::Board(key) => Value::Board(*key),
            Value::Map(map) => Value::Map(map.clone()),
            other => seldom(other),
        }
    }

    /// The value of a variable that may be captured. `None` while a method is working on it.
    #[inline(always)]
    pub fn load(&self) -> Option<Value> {
        match self {
            Value::Captured(variable) => Some(variable.value.try_borrow().ok()?.copy()),
            value => Some(value.copy()),
        }
    }

    #[inline(always)]
    pub fn int(&self) -> Option<i64> {
        if let Value::Int(number) = *self { Some(number) } else { None }
    }

    #[inline(always)]
    pub fn decimal(&self) -> Option<f64> {
        if let Value::Float(bits) = *self { Some(f64::from_bits(bits)) } else { None }
    }

    /// An integer or a decimal, as a decimal.
    #[inline(always)]
    pub fn number(&self) -> Option<f64> {
        self.decimal().or_else(|| self.int().map(|number| number as f64))
    }

    #[inline(always)]
    pub fn bool(&self) -> Option<bool> {
        match self {
            Value::False => Some(false),
            Value::True => Some(true),
            _ => None,
        }
    }

    pub fn char(&self) -> Option<char> {
        if let Value::Char(code) = *self { char::from_u32(code as u32) } else { None }
    }

    #[inline(always)]
    pub fn text(&self) -> Option<&ImmutableString> {
        if let Value::Text(text) = self { Some(text) } else { None }
    }

    #[inline(always)]
    pub fn board(&self) -> Option<Board> {
        #[inline(never)]
        fn read(cells: &[Value]) -> Option<u64> {
            Board::from_numbers(cells.iter().map(|cell| cell.int().unwrap_or(-1))).map(Board::key)
        }
        Some(Board::from_key(match self {
            Value::Board(key) => *key,
            Value::Array(cells) => read(cells)?,
            _ => return None,
        }))
    }

    /// `None` unless it is an array that is not packed into bits.
    #[inline(always)]
    pub fn as_slice(&self) -> Option<&[Value]> {
        if let Value::Array(items) = self { Some(items) } else { None }
    }

    /// `None` unless it has the form of a move on this board.
    #[inline]
    pub fn as_move(&self, board: &board::Board) -> Option<Move> {
        match (self, self.as_slice()) {
            (Value::Int(cell), _) => Some(board.cell(*cell)?.into()),
            (_, Some([from, to])) => Move::of_numbers(&[from.int()?, to.int()?], board),
            _ => None,
        }
    }

    /// `None` unless it is an array.
    #[inline(always)]
    pub fn len(&self) -> Option<usize> {
        match *self {
            Value::Array(ref items) => Some(items.len()),
            Value::Cells(key) => Some(Cells::from_key(key).len()),
            Value::Board(key) => Some(Board::from_key(key).cells().len()),
            _ => None,
        }
    }

    /// `None` unless it is an array.
    #[inline(always)]
    pub fn is_empty_array(&self) -> Option<bool> {
        match *self {
            Value::Cells(key) => Some(Cells::from_key(key).is_empty()),
            _ => self.len().map(|length| length == 0),
        }
    }

    /// The place that an index means in an array.
    #[inline(always)]
    pub fn place(&self, index: i64) -> Option<usize> {
        place_among(self.len()?, index)
    }

    /// The item at this index. `None` if the index is past the end, or the value is not an array.
    #[inline(always)]
    pub fn item(&self, place: usize) -> Option<Value> {
        match *self {
            Value::Array(ref items) => items.get(place).map(Value::copy),
            Value::Board(key) => {
                let board = Board::from_key(key);
                let stone = board.stone(board.cell(place as i64)?);
                Some(Value::Int(stone.map_or(0, |side| side.number().into())))
            }
            Value::Cells(key) => {
                Some(Value::Int(Cells::from_key(key).nth(place)?.cell.index() as i64))
            }
            _ => None,
        }
    }

    pub fn items(&self) -> Option<impl ExactSizeIterator<Item = Value> + DoubleEndedIterator> {
        Some((0..self.len()?).map(|place| self.item(place).unwrap_or_default()))
    }

    /// What `type_of` gives, unless only Rhai knows.
    pub fn type_name(&self) -> Option<&'static str> {
        Some(match self {
            Value::Unit => "()",
            Value::False | Value::True => "bool",
            Value::Int(_) => "i64",
            Value::Float(_) => "f64",
            Value::Char(_) => "char",
            Value::Text(_) => "string",
            Value::Board(_) | Value::Cells(_) | Value::Array(_) => "array",
            Value::Map(_) => "map",
            Value::Function(_) => "Fn",
            Value::Foreign(_) | Value::Captured(_) => return None,
        })
    }
}
