//! Rhai copies an array or a map whenever it is read. Here variables share one until either
//! changes it, and then only the levels on the way to the change are copied.
//!
//! Putting a shared value in a container copies it at once, as in Rhai. Otherwise `a = [a, a]` in a
//! loop would make, in no memory, a value that takes forever to print or compare.

use std::rc::Rc;

use super::map::Map;
use super::value::{Pointer, Value};

impl Value {
    /// Mutable access to the array. It is copied first if it is shared or packed into bits.
    #[inline]
    pub fn array_mut(&mut self) -> Option<&mut Vec<Value>> {
        if !matches!(self, Value::Array(items) if Rc::strong_count(items) == 1) {
            let items = self.items()?.collect();
            *self = Value::array(items);
        }
        if let Value::Array(items) = self { Rc::get_mut(items) } else { None }
    }

    /// Mutable access to the map. It is copied first if it is shared.
    #[inline]
    pub fn map_mut(&mut self) -> Option<&mut Map> {
        let Value::Map(map) = self else { return None };
        Some(Rc::make_mut(map))
    }

    /// Whether something else holds the same container.
    #[inline]
    pub fn is_shared(&self) -> bool {
        match self {
            Value::Array(items) => Rc::strong_count(items) > 1,
            Value::Map(map) => Rc::strong_count(map) > 1,
            Value::Function(pointer) => Rc::strong_count(pointer) > 1,
            Value::Foreign(value) => Rc::strong_count(value) > 1,
            _ => false,
        }
    }

    /// The same value, copied if anything else holds it, so that it can be stored in a container.
    #[inline]
    pub fn unshared(self) -> Value {
        if self.is_shared() { self.with_parts(Value::unshared) } else { self }
    }

    /// A new container, which holds what `convert` makes of each part of this one.
    pub fn with_parts(&self, mut convert: impl FnMut(Value) -> Value) -> Value {
        let mut all = |parts: &[Value]| parts.iter().map(|part| convert(part.copy())).collect();
        match self {
            Value::Array(items) => Value::array(all(items)),
            Value::Function(pointer) => Value::Function(Rc::new(Pointer {
                callee: pointer.callee.clone(),
                curried: all(&pointer.curried),
            })),
            Value::Map(map) => Value::Map(Rc::new(map.with_values(convert))),
            Value::Foreign(value) => Value::Foreign(Rc::new((**value).clone())),
            other => other.clone(),
        }
    }

    /// Whether this is a clone of `other` that nothing has changed since.
    pub fn is_identical(&self, other: &Value) -> bool {
        use Value::*;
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
