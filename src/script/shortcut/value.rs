//! The values that the shortcut knows. Arrays are shared until one of them is changed.

use std::rc::Rc;

use rhai::Dynamic;

use crate::jump::{Board, Cells};
use crate::numeron::Turn;

/// Constants nested more deeply are left to Rhai.
const MAX_NESTING: usize = 8;

#[derive(Clone, Default)]
pub enum Value {
    #[default]
    Unit,
    Bool(bool),
    Int(i64),
    List(Rc<List>),
    /// To a script these two are arrays of integers, but helpers need not read them cell by cell.
    Board(Board),
    Cells(Cells),
    /// To a script, an entry of the history.
    Turn(Turn),
}

#[derive(Clone)]
pub struct List {
    pub items: Vec<Value>,
    /// The sum of the items' weights.
    pub weight: usize,
}

impl Value {
    pub fn list(items: impl IntoIterator<Item = Value>) -> Value {
        let items: Vec<Value> = items.into_iter().collect();
        Value::List(Rc::new(List { weight: items.iter().map(Value::weight).sum(), items }))
    }

    pub fn integers(numbers: impl IntoIterator<Item = impl Into<i64>>) -> Value {
        let items: Vec<Value> =
            numbers.into_iter().map(|number| Value::Int(number.into())).collect();
        Value::List(Rc::new(List { weight: items.len(), items }))
    }

    /// At least how many integers' worth of memory Rhai would need for this, sharing nothing.
    #[inline]
    pub fn weight(&self) -> usize {
        match self {
            Value::Unit | Value::Bool(_) | Value::Int(_) => 1,
            Value::List(list) => list.weight + 4,
            Value::Board(_) | Value::Cells(_) | Value::Turn(_) => 24,
        }
    }

    #[inline]
    pub fn int(&self) -> Option<i64> {
        if let Value::Int(number) = *self { Some(number) } else { None }
    }

    #[inline]
    pub fn len(&self) -> Option<usize> {
        match self {
            Value::List(list) => Some(list.items.len()),
            Value::Board(board) => Some(2 * board.width().cells()),
            Value::Cells(cells) => Some(cells.len()),
            _ => None,
        }
    }

    /// The place that an index means: a negative one counts from the end.
    #[inline]
    pub fn place(&self, index: i64) -> Option<usize> {
        let length = self.len()? as i64;
        let place = if index < 0 { index + length } else { index };
        (0..length).contains(&place).then_some(place as usize)
    }

    /// `None` past the end, and for what is no array.
    #[inline]
    pub fn item(&self, place: usize) -> Option<Value> {
        match self {
            Value::List(list) => list.items.get(place).cloned(),
            Value::Board(board) => {
                let stone = board.stone(board.cell(place as i64)?);
                Some(Value::Int(stone.map_or(0, |side| side.number().into())))
            }
            Value::Cells(cells) => Some(Value::Int(cells.clone().nth(place)?.index() as i64)),
            _ => None,
        }
    }

    /// `self[a][b]...`
    #[inline]
    pub fn element(&self, indexes: &[i64]) -> Option<Value> {
        let mut array = self;
        for (depth, &index) in indexes.iter().enumerate() {
            let place = array.place(index)?;
            match array {
                Value::List(list) => array = &list.items[place],
                _ => return array.item(place).filter(|_| depth + 1 == indexes.len()),
            }
        }
        Some(array.clone())
    }

    pub fn items(&self) -> Option<impl ExactSizeIterator<Item = Value>> {
        Some((0..self.len()?).map(|place| self.item(place).unwrap_or_default()))
    }

    /// The array, to be changed. The caller keeps its weight true.
    #[inline]
    pub fn list_mut(&mut self) -> Option<&mut List> {
        if !matches!(self, Value::List(_)) {
            let list = Value::list(self.items()?);
            *self = list;
        }
        if let Value::List(list) = self { Some(Rc::make_mut(list)) } else { None }
    }

    #[inline]
    pub fn board(&self) -> Option<Board> {
        match self {
            Value::Board(board) => Some(*board),
            _ => Board::from_numbers(self.items()?.map(|cell| cell.int().unwrap_or(-1))),
        }
    }

    pub fn from_rhai(value: &Dynamic) -> Option<Value> {
        fn convert(value: &Dynamic, depth: usize) -> Option<Value> {
            let scalar = value.as_int().map(Value::Int).or(value.as_bool().map(Value::Bool));
            scalar.or(value.as_unit().map(|()| Value::Unit)).ok().or_else(|| {
                let array = value.as_array_ref().ok().filter(|_| depth < MAX_NESTING)?;
                array
                    .iter()
                    .map(|item| convert(item, depth + 1))
                    .collect::<Option<Vec<_>>>()
                    .map(Value::list)
            })
        }
        convert(value, 0)
    }

    /// An integer or an array of them: all that a script can legally return.
    pub fn to_rhai(&self) -> Option<Dynamic> {
        let integer = |value: &Value| value.int().map(Dynamic::from_int);
        integer(self).or_else(|| {
            self.items()?.map(|item| integer(&item)).collect::<Option<_>>().map(Dynamic::from_array)
        })
    }
}
