//! A script's values.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{Dynamic, FnPtr, ImmutableString};

use super::map::Map;
use crate::jump::{Board, Cells};

/// Every payload is one word, so that a value travels in two machine registers.
#[derive(Clone, Default)]
pub enum Datum {
    #[default]
    Unit,
    False,
    True,
    Int(i64),
    /// The bits of an `f64`.
    Float(u64),
    Char(u64),
    /// To a script these two are arrays of integers, but helpers need not read them cell by cell.
    Board(u64),
    Cells(u64),
    Text(ImmutableString),
    Array(Rc<Vec<Datum>>),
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
    pub curried: Vec<Datum>,
}

pub struct Callee {
    /// With nothing curried.
    pub pointer: FnPtr,
    /// The script's function, if the name can mean no other.
    pub function: Option<usize>,
}

/// A variable that a closure has captured. It is borrowed while a method works on it.
pub struct Variable {
    pub value: RefCell<Datum>,
    pub is_constant: bool,
}

/// The place that an index means: a negative one counts from the end.
#[inline(always)]
pub fn place_among(length: usize, index: i64) -> Option<usize> {
    let place = if index < 0 { index + length as i64 } else { index } as u64;
    (place < length as u64).then_some(place as usize)
}

impl Datum {
    #[inline(always)]
    pub fn float(number: f64) -> Datum {
        Datum::Float(number.to_bits())
    }

    #[inline(always)]
    pub fn truth(truth: bool) -> Datum {
        if truth { Datum::True } else { Datum::False }
    }

    #[inline(always)]
    pub fn from_board(board: Board) -> Datum {
        Datum::Board(board.key())
    }

    pub fn array(items: Vec<Datum>) -> Datum {
        Datum::Array(Rc::new(items))
    }

    /// The keys must differ.
    pub fn map(entries: impl IntoIterator<Item = (ImmutableString, Datum)>) -> Datum {
        Datum::Map(Rc::new(Map::new(entries)))
    }

    pub fn integers(numbers: impl IntoIterator<Item = impl Into<i64>>) -> Datum {
        Datum::array(numbers.into_iter().map(|number| Datum::Int(number.into())).collect())
    }

    pub fn captured(value: Datum, is_constant: bool) -> Datum {
        Datum::Captured(Rc::new(Variable { value: RefCell::new(value), is_constant }))
    }

    /// Whether it owns no memory.
    #[inline(always)]
    pub fn is_plain(&self) -> bool {
        use Datum::*;
        matches!(self, Unit | False | True | Int(_) | Float(_) | Char(_) | Board(_) | Cells(_))
    }

    /// An assignment that makes no call unless there is something to free.
    #[inline(always)]
    pub fn set(&mut self, value: Datum) {
        std::mem::replace(self, value).discard();
    }

    #[inline(always)]
    pub fn discard(self) {
        #[inline(never)]
        fn free(value: Datum) {
            match value {
                Datum::Array(items) => drop(items),
                Datum::Map(map) => drop(map),
                other => free_other(other),
            }
        }
        #[inline(never)]
        fn free_other(_: Datum) {}
        if self.is_plain() { std::mem::forget(self) } else { free(self) }
    }

    #[inline(always)]
    pub fn take(&mut self) -> Datum {
        std::mem::take(self)
    }

    /// A clone that spares the usual kinds of value a jump through a table.
    #[inline(always)]
    pub fn copy(&self) -> Datum {
        #[inline(never)]
        fn seldom(value: &Datum) -> Datum {
            match value {
                Datum::Array(items) => Datum::Array(items.clone()),
                Datum::Float(bits) => Datum::Float(*bits),
                other => rarely(other),
            }
        }
        #[inline(never)]
        fn rarely(value: &Datum) -> Datum {
            value.clone()
        }
        match self {
            Datum::Int(number) => Datum::Int(*number),
            Datum::Board(key) => Datum::Board(*key),
            Datum::Map(map) => Datum::Map(map.clone()),
            other => seldom(other),
        }
    }

    /// The value of a variable that may be captured. `None` while a method is working on it.
    #[inline(always)]
    pub fn load(&self) -> Option<Datum> {
        match self {
            Datum::Captured(variable) => Some(variable.value.try_borrow().ok()?.copy()),
            value => Some(value.copy()),
        }
    }

    #[inline(always)]
    pub fn int(&self) -> Option<i64> {
        if let Datum::Int(number) = *self { Some(number) } else { None }
    }

    #[inline(always)]
    pub fn decimal(&self) -> Option<f64> {
        if let Datum::Float(bits) = *self { Some(f64::from_bits(bits)) } else { None }
    }

    /// An integer or a decimal, as a decimal.
    #[inline(always)]
    pub fn number(&self) -> Option<f64> {
        self.decimal().or_else(|| self.int().map(|number| number as f64))
    }

    #[inline(always)]
    pub fn bool(&self) -> Option<bool> {
        match self {
            Datum::False => Some(false),
            Datum::True => Some(true),
            _ => None,
        }
    }

    pub fn char(&self) -> Option<char> {
        if let Datum::Char(code) = *self { char::from_u32(code as u32) } else { None }
    }

    #[inline(always)]
    pub fn text(&self) -> Option<&ImmutableString> {
        if let Datum::Text(text) = self { Some(text) } else { None }
    }

    #[inline(always)]
    pub fn board(&self) -> Option<Board> {
        #[inline(never)]
        fn read(cells: &[Datum]) -> Option<u64> {
            Board::from_numbers(cells.iter().map(|cell| cell.int().unwrap_or(-1))).map(Board::key)
        }
        Some(Board::from_own_key(match self {
            Datum::Board(key) => *key,
            Datum::Array(cells) => read(cells)?,
            _ => return None,
        }))
    }

    /// `None` unless it is an array.
    #[inline(always)]
    pub fn len(&self) -> Option<usize> {
        match *self {
            Datum::Array(ref items) => Some(items.len()),
            Datum::Cells(key) => Some(Cells::from_key(key).len()),
            Datum::Board(key) => Some(Board::from_own_key(key).cells().len()),
            _ => None,
        }
    }

    /// `None` unless it is an array.
    #[inline(always)]
    pub fn is_empty_array(&self) -> Option<bool> {
        match *self {
            Datum::Cells(key) => Some(Cells::from_key(key).is_empty()),
            _ => self.len().map(|length| length == 0),
        }
    }

    /// The place that an index means in an array.
    #[inline(always)]
    pub fn place(&self, index: i64) -> Option<usize> {
        place_among(self.len()?, index)
    }

    /// `None` past the end, and for what is no array.
    #[inline(always)]
    pub fn item(&self, place: usize) -> Option<Datum> {
        match *self {
            Datum::Array(ref items) => items.get(place).map(Datum::copy),
            Datum::Board(key) => {
                let board = Board::from_own_key(key);
                let stone = board.stone(board.cell(place as i64)?);
                Some(Datum::Int(stone.map_or(0, |side| side.number().into())))
            }
            Datum::Cells(key) => Some(Datum::Int(Cells::from_key(key).nth(place)?.index() as i64)),
            _ => None,
        }
    }

    pub fn items(&self) -> Option<impl ExactSizeIterator<Item = Datum> + DoubleEndedIterator> {
        Some((0..self.len()?).map(|place| self.item(place).unwrap_or_default()))
    }

    /// What `type_of` gives, unless only Rhai knows.
    pub fn type_name(&self) -> Option<&'static str> {
        Some(match self {
            Datum::Unit => "()",
            Datum::False | Datum::True => "bool",
            Datum::Int(_) => "i64",
            Datum::Float(_) => "f64",
            Datum::Char(_) => "char",
            Datum::Text(_) => "string",
            Datum::Board(_) | Datum::Cells(_) | Datum::Array(_) => "array",
            Datum::Map(_) => "map",
            Datum::Function(_) => "Fn",
            Datum::Foreign(_) | Datum::Captured(_) => return None,
        })
    }
}
