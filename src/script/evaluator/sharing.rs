//! Rhai copies an array or a map whenever it is read. Here variables share one until either
//! changes it, and then only the levels on the way to the change are copied.
//!
//! Putting a shared value in a container copies it at once, as in Rhai. Otherwise `a = [a, a]` in a
//! loop would make, in no memory, a value that takes forever to print or compare.

use std::rc::Rc;

use super::map::Map;
use super::value::{Datum, Pointer};

impl Datum {
    /// The array, to be changed.
    #[inline]
    pub fn array_mut(&mut self) -> Option<&mut Vec<Datum>> {
        if !matches!(self, Datum::Array(items) if Rc::strong_count(items) == 1) {
            let items = self.items()?.collect();
            *self = Datum::array(items);
        }
        if let Datum::Array(items) = self { Rc::get_mut(items) } else { None }
    }

    /// The map, to be changed.
    #[inline]
    pub fn map_mut(&mut self) -> Option<&mut Map> {
        let Datum::Map(map) = self else { return None };
        Some(Rc::make_mut(map))
    }

    /// Whether something else holds the same container.
    #[inline]
    pub fn is_shared(&self) -> bool {
        match self {
            Datum::Array(items) => Rc::strong_count(items) > 1,
            Datum::Map(map) => Rc::strong_count(map) > 1,
            Datum::Function(pointer) => Rc::strong_count(pointer) > 1,
            Datum::Foreign(value) => Rc::strong_count(value) > 1,
            _ => false,
        }
    }

    /// The same value, fit to be put in a container.
    #[inline]
    pub fn unshared(self) -> Datum {
        if self.is_shared() { self.with_parts(Datum::unshared) } else { self }
    }

    /// A new container, which holds what `convert` makes of each part of this one.
    pub fn with_parts(&self, mut convert: impl FnMut(Datum) -> Datum) -> Datum {
        let mut all = |parts: &[Datum]| parts.iter().map(|part| convert(part.copy())).collect();
        match self {
            Datum::Array(items) => Datum::array(all(items)),
            Datum::Function(pointer) => Datum::Function(Rc::new(Pointer {
                callee: pointer.callee.clone(),
                curried: all(&pointer.curried),
            })),
            Datum::Map(map) => Datum::Map(Rc::new(map.with_values(convert))),
            Datum::Foreign(value) => Datum::Foreign(Rc::new((**value).clone())),
            other => other.clone(),
        }
    }

    /// Whether this is a clone of `other` that nothing has changed since.
    pub fn is_identical(&self, other: &Datum) -> bool {
        use Datum::*;
        match (self, other) {
            (Unit, Unit) | (False, False) | (True, True) => true,
            (Int(a), Int(b)) => a == b,
            (Float(a), Float(b)) | (Char(a), Char(b)) => a == b,
            (Board(a), Board(b)) | (Cells(a), Cells(b)) => a == b,
            (Text(a), Text(b)) => a.ptr_eq(b),
            (Array(a), Array(b)) => Rc::ptr_eq(a, b),
            (Map(a), Map(b)) => Rc::ptr_eq(a, b),
            (Function(a), Function(b)) => Rc::ptr_eq(a, b),
            (Foreign(a), Foreign(b)) => Rc::ptr_eq(a, b),
            _ => false,
        }
    }
}
