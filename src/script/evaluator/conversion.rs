//! Converts values to Rhai's and back. `None` means that one side has no form for a value, or that
//! the copy would pass the memory limit.

use std::rc::Rc;

use rhai::{Array, Dynamic, FnPtr};
use rustc_hash::FxHashMap;

use super::Evaluator;
use super::map::Map;
use super::value::{Pointer, Value, Variable};
use crate::guard;

/// Every walk of a value is recursive, so anything deeper is left to Rhai.
pub const MAX_NESTING: usize = 1000;

/// Converts the values for one call into Rhai and back. Each captured variable is paired with a
/// shared value on Rhai's side, so that closures that shared a variable still do.
pub struct Conversion<'a> {
    evaluator: &'a Evaluator,
    pairs: Vec<(Rc<Variable>, Dynamic)>,
    /// Indexes into `pairs`, keyed by the address of either member of the pair.
    places: FxHashMap<usize, usize>,
    depth: usize,
    flags: RhaiFlags,
    /// About how many values it has converted.
    pub work: u64,
}

/// Which of Rhai's flags make an import fail. Rhai can flag a value as shared or read-only, or tag
/// it, and our values cannot represent any of that.
#[derive(Clone, Copy, PartialEq)]
pub enum RhaiFlags {
    Matter,
    OnlyTagsMatter,
    Ignored,
}

/// The least that a copy allocates for an array's item, and for a map's entry.
const ITEM_BYTES: usize = size_of::<Dynamic>();
const ENTRY_BYTES: usize = 40;

/// `Some(count)` if that many items fit in the memory limit. This is checked beforehand, since one
/// allocation far past the limit would end the process.
fn room_for(count: usize, bytes_each: usize) -> Option<usize> {
    guard::has_room(count * bytes_each).then_some(count)
}

fn address(shared: &Dynamic) -> Option<usize> {
    Some(std::ptr::from_ref::<Dynamic>(&*shared.read_lock::<Dynamic>()?).addr())
}

impl<'a> Conversion<'a> {
    pub fn new(evaluator: &'a Evaluator) -> Conversion<'a> {
        Conversion::with(evaluator, RhaiFlags::Matter)
    }

    pub fn with(evaluator: &'a Evaluator, flags: RhaiFlags) -> Conversion<'a> {
        Conversion {
            evaluator,
            pairs: Vec::new(),
            places: FxHashMap::default(),
            depth: 0,
            flags,
            work: 0,
        }
    }

    /// Ends the conversion without emptying Rhai's copies of the captured variables, so that
    /// exported closures stay usable. Returns whether they are all constants, which cannot
    /// get out of step.
    pub fn leave_variables(mut self) -> bool {
        self.pairs.drain(..).all(|(ours, _)| ours.is_constant)
    }

    pub fn has_variables(&self) -> bool {
        !self.pairs.is_empty()
    }

    fn pair(&mut self, ours: &Rc<Variable>, theirs: &Dynamic) -> Option<()> {
        self.places.insert(Rc::as_ptr(ours).addr(), self.pairs.len());
        self.places.insert(address(theirs)?, self.pairs.len());
        self.pairs.push((ours.clone(), theirs.clone()));
        Some(())
    }

    fn deeper<T>(&mut self, convert: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        self.depth += 1;
        let converted = if self.depth > MAX_NESTING { None } else { convert(self) };
        self.depth -= 1;
        converted
    }

    pub fn export(&mut self, value: &Value) -> Option<Dynamic> {
        self.work += 1;
        Some(match value {
            Value::Unit => Dynamic::UNIT,
            Value::False => Dynamic::FALSE,
            Value::True => Dynamic::TRUE,
            Value::Int(number) => Dynamic::from_int(*number),
            Value::Float(_) => Dynamic::from_float(value.decimal()?),
            Value::Char(_) => Dynamic::from_char(value.char()?),
            Value::Text(text) => text.clone().into(),
            Value::Foreign(value) => {
                let bytes = value.as_blob_ref().map_or(0, |blob| blob.len());
                self.work += bytes as u64 / 64;
                guard::has_room(bytes).then_some(())?;
                (**value).clone()
            }
            _ => self.deeper(|it| it.export_container(value))?,
        })
    }

    /// As [`Conversion::export`], but a string or a blob is moved, so that Rhai can
    /// change it in place.
    pub fn export_owned(&mut self, value: Value) -> Option<Dynamic> {
        match value {
            Value::Text(text) => Some(text.into()),
            Value::Foreign(value) if Rc::strong_count(&value) == 1 => Rc::into_inner(value),
            _ => self.export(&value),
        }
    }

    /// As [`Conversion::import`], but a blob is moved.
    pub fn import_owned(&mut self, value: Dynamic) -> Option<Value> {
        let is_unmarked = !value.is_shared() && !value.is_read_only() && value.tag() == 0;
        if is_unmarked && value.is_blob() {
            Some(Value::Foreign(Rc::new(value)))
        } else {
            self.import(&value)
        }
    }

    fn export_container(&mut self, value: &Value) -> Option<Dynamic> {
        Some(match value {
            Value::Map(map) => {
                room_for(map.len(), ENTRY_BYTES)?;
                let entries = map.sorted()?.into_iter();
                let entries = entries.map(|(key, value)| Some((key.into(), self.export(value)?)));
                Dynamic::from_map(entries.collect::<Option<_>>()?)
            }
            Value::Function(function) => {
                let mut pointer = function.callee.pointer.clone();
                for value in &function.curried {
                    pointer.add_curry(self.export(value)?);
                }
                pointer.into()
            }
            Value::Captured(variable) => {
                if let Some(&place) = self.places.get(&Rc::as_ptr(variable).addr()) {
                    return Some(self.pairs[place].1.clone());
                }
                let mut twin = Dynamic::UNIT.into_shared();
                self.pair(variable, &twin)?;
                let held = self.export(&*variable.value.try_borrow().ok()?)?;
                *twin.write_lock()? =
                    if variable.is_constant { held.into_read_only() } else { held };
                twin
            }
            array => {
                let mut items = Array::with_capacity(room_for(array.len()?, ITEM_BYTES)?);
                for item in array.items()? {
                    items.push(self.export(&item)?);
                }
                Dynamic::from_array(items)
            }
        })
    }

    pub fn import(&mut self, value: &Dynamic) -> Option<Value> {
        self.work += 1;
        let is_marked = match self.flags {
            RhaiFlags::Matter => value.is_shared() || value.is_read_only() || value.tag() != 0,
            RhaiFlags::OnlyTagsMatter => value.read_lock::<Dynamic>()?.tag() != 0,
            RhaiFlags::Ignored => false,
        };
        if is_marked {
            return None;
        }
        if let Ok(number) = value.as_int() {
            return Some(Value::Int(number));
        }
        let scalar = (value.as_bool().map(Value::truth))
            .or_else(|_| value.as_float().map(Value::float))
            .or_else(|_| value.as_char().map(|letter| Value::Char(letter.into())))
            .or_else(|_| value.as_unit().map(|()| Value::Unit))
            .or_else(|_| value.as_immutable_string_ref().map(|text| Value::Text(text.clone())));
        scalar.ok().or_else(|| self.deeper(|it| it.import_container(value)))
    }

    fn import_container(&mut self, value: &Dynamic) -> Option<Value> {
        if let Ok(array) = value.as_array_ref() {
            let mut items = Vec::with_capacity(room_for(array.len(), ITEM_BYTES)?);
            for item in array.iter() {
                items.push(self.import(item)?);
            }
            return Some(Value::array(items));
        }
        if let Ok(map) = value.as_map_ref() {
            room_for(map.len(), ENTRY_BYTES)?;
            let entries = (map.iter())
                .map(|(key, value)| Some((self.evaluator.key(key), self.import(value)?)));
            return Some(Value::Map(Rc::new(Map::new(entries.collect::<Option<Vec<_>>>()?))));
        }
        let Some(pointer) = value.read_lock::<FnPtr>() else {
            return Some(Value::Foreign(Rc::new(value.flatten_clone())));
        };
        let curried = (pointer.iter_curry())
            .map(|value| if value.is_shared() { self.variable(value) } else { self.import(value) })
            .collect::<Option<_>>()?;
        Some(Value::Function(Rc::new(Pointer { callee: self.evaluator.callee(&pointer), curried })))
    }

    fn variable(&mut self, shared: &Dynamic) -> Option<Value> {
        if let Some(&place) = self.places.get(&address(shared)?) {
            return Some(Value::Captured(self.pairs[place].0.clone()));
        }
        let variable = Variable { value: Value::Unit.into(), is_constant: shared.is_read_only() };
        let variable = Rc::new(variable);
        self.pair(&variable, shared)?;
        self.update(&variable, shared)?;
        Some(Value::Captured(variable))
    }

    fn update(&mut self, ours: &Variable, theirs: &Dynamic) -> Option<()> {
        let value = self.import(&theirs.flatten_clone())?;
        *ours.value.try_borrow_mut().ok()? = value;
        Some(())
    }

    /// Copies Rhai's changes to the captured variables back into ours.
    pub fn bring_back(&mut self) -> Option<()> {
        self.pairs.clone().iter().try_for_each(|(ours, theirs)| self.update(ours, theirs))
    }
}

impl Drop for Conversion<'_> {
    /// Empties Rhai's copies of the captured variables. Otherwise a cycle of closures would leak.
    fn drop(&mut self) {
        for (_, theirs) in &mut self.pairs {
            let _held = theirs.write_lock::<Dynamic>().map(|mut held| held.take());
        }
    }
}
