//! A script's map. Rhai keeps its keys sorted; this map sorts them only when a script can
//! observe their order.

use rhai::ImmutableString;
use rustc_hash::FxHashMap;

use super::value::Value;
use crate::guard;

/// Up to this many entries, a linear search is faster than hashing.
const MAX_SMALL: usize = 16;

/// The bytes that a full hash table allocates, per entry, when it doubles.
const GROWTH_BYTES: usize = 58;
/// The bytes per entry that sorting needs, including an array of the results.
const SORTING_BYTES: usize = 48;

#[derive(Clone)]
pub enum Map {
    Small(Vec<(ImmutableString, Value)>),
    Large(FxHashMap<ImmutableString, Value>),
}

/// Names in a script's source are interned, so a field is usually found by its address.
#[inline(always)]
fn position(entries: &[(ImmutableString, Value)], key: &ImmutableString) -> Option<usize> {
    #[inline(never)]
    fn by_text(entries: &[(ImmutableString, Value)], key: &str) -> Option<usize> {
        entries.iter().position(|entry| entry.0.as_str() == key)
    }
    entries.iter().position(|entry| entry.0.ptr_eq(key)).or_else(|| by_text(entries, key))
}

impl Map {
    /// The keys must differ.
    pub fn new(entries: impl IntoIterator<Item = (ImmutableString, Value)>) -> Map {
        let entries: Vec<_> = entries.into_iter().collect();
        if entries.len() <= MAX_SMALL {
            Map::Small(entries)
        } else {
            Map::Large(entries.into_iter().collect())
        }
    }

    pub fn len(&self) -> usize {
        match self {
            Map::Small(entries) => entries.len(),
            Map::Large(table) => table.len(),
        }
    }

    #[inline(always)]
    pub fn get(&self, key: &ImmutableString) -> Option<&Value> {
        #[inline(never)]
        fn hashed<'a>(
            table: &'a FxHashMap<ImmutableString, Value>,
            key: &ImmutableString,
        ) -> Option<&'a Value> {
            table.get(key)
        }
        match self {
            Map::Small(entries) => entries.get(position(entries, key)?).map(|entry| &entry.1),
            Map::Large(table) => hashed(table, key),
        }
    }

    /// The value under this key, which is `()` if the key is new. `None` if the table would grow
    /// past the memory limit.
    pub fn entry(&mut self, key: &ImmutableString) -> Option<&mut Value> {
        if let Map::Small(entries) = self
            && entries.len() == MAX_SMALL
        {
            *self = Map::Large(entries.drain(..).collect());
        }
        match self {
            Map::Small(entries) => {
                let place = position(entries, key).unwrap_or_else(|| {
                    entries.push((key.clone(), Value::Unit));
                    entries.len() - 1
                });
                Some(&mut entries[place].1)
            }
            Map::Large(table) => {
                let fits =
                    table.len() < table.capacity() || guard::has_room(table.len() * GROWTH_BYTES);
                fits.then(|| table.entry(key.clone()).or_default())
            }
        }
    }

    /// Adds a key that it does not have.
    pub fn insert_new(&mut self, key: ImmutableString, value: Value) -> Option<()> {
        match self {
            Map::Small(entries) if entries.len() < MAX_SMALL => entries.push((key, value)),
            _ => self.entry(&key)?.set(value),
        }
        Some(())
    }

    pub fn remove(&mut self, key: &ImmutableString) -> Option<Value> {
        match self {
            Map::Small(entries) => position(entries, key).map(|place| entries.swap_remove(place).1),
            Map::Large(table) => table.remove(key),
        }
    }

    /// In no particular order.
    pub fn entries(&self) -> impl Iterator<Item = (&ImmutableString, &Value)> {
        let (small, large) = match self {
            Map::Small(entries) => (&entries[..], None),
            Map::Large(table) => (&[][..], Some(table)),
        };
        small.iter().map(|(key, value)| (key, value)).chain(large.into_iter().flatten())
    }

    pub fn into_values(self) -> impl Iterator<Item = Value> {
        let (small, large) = match self {
            Map::Small(entries) => (entries, None),
            Map::Large(table) => (Vec::new(), Some(table.into_values())),
        };
        small.into_iter().map(|entry| entry.1).chain(large.into_iter().flatten())
    }

    /// `None` if sorting would pass the memory limit.
    pub fn sorted(&self) -> Option<Vec<(&ImmutableString, &Value)>> {
        guard::has_room(self.len() * SORTING_BYTES).then_some(())?;
        // Comparing the keys' first bytes as one number spares most visits to their text.
        let prefix = |key: &str| {
            let mut bytes = [0; 16];
            bytes.iter_mut().zip(key.bytes()).for_each(|(to, byte)| *to = byte);
            u128::from_be_bytes(bytes)
        };
        let mut entries: Vec<_> = self.entries().map(|entry| (prefix(entry.0), entry)).collect();
        entries.sort_unstable_by(|a, b| a.0.cmp(&b.0).then_with(|| a.1.0.as_str().cmp(b.1.0)));
        Some(entries.into_iter().map(|entry| entry.1).collect())
    }

    pub fn with_values(&self, mut convert: impl FnMut(Value) -> Value) -> Map {
        let entries = self.entries().map(|(key, value)| (key.clone(), convert(value.copy())));
        match self {
            Map::Small(_) => Map::Small(entries.collect()),
            Map::Large(_) => Map::Large(entries.collect()),
        }
    }
}
