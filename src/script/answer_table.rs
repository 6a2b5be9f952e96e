//! A map that is quickest when it is read in the order in which it was filled, as it is when an exact
//! walk goes over the same positions against the next opponent.

use std::borrow::Borrow;
use std::cell::Cell;
use std::hash::{BuildHasher, Hash};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

pub struct AnswerTable<K, V> {
    /// In the order of insertion.
    entries: Vec<(K, V)>,
    /// Places in `entries`.
    index: HashTable<u32>,
    /// The place after that of the entry that was last found.
    expected: Cell<usize>,
}

impl<K, V> Default for AnswerTable<K, V> {
    fn default() -> Self {
        AnswerTable { entries: Vec::new(), index: HashTable::new(), expected: Cell::new(0) }
    }
}

impl<K: Hash + Eq, V> AnswerTable<K, V> {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    #[inline]
    pub fn get<Key: Hash + Eq + ?Sized>(&self, key: &Key) -> Option<&V>
    where
        K: Borrow<Key>,
    {
        let is_at = |place: usize| self.entries.get(place).is_some_and(|it| it.0.borrow() == key);
        let place = match self.expected.get() {
            place if is_at(place) => place,
            _ => *self.index.find(FxBuildHasher.hash_one(key), |&it| is_at(it as usize))? as usize,
        };
        self.expected.set(place + 1);
        Some(&self.entries[place].1)
    }

    /// The key must be new.
    #[inline]
    pub fn insert(&mut self, key: K, value: V) {
        if self.index.len() == self.index.capacity() {
            self.grow_index();
        }
        self.entries.push((key, value));
        self.add_to_index(self.entries.len() - 1);
    }

    #[inline]
    fn add_to_index(&mut self, place: usize) {
        let hash = |&place: &u32| FxBuildHasher.hash_one(&self.entries[place as usize].0);
        self.index.insert_unique(hash(&(place as u32)), place as u32, hash);
    }

    /// Left to itself, the index would read the entries in a random order, and be held twice.
    #[cold]
    fn grow_index(&mut self) {
        self.index = HashTable::new();
        self.index = HashTable::with_capacity(2 * self.entries.len().max(8));
        (0..self.entries.len()).for_each(|place| self.add_to_index(place));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn entries_are_found_in_any_order() {
        let mut table = AnswerTable::default();
        (0..1000).for_each(|number| table.insert(3 * number, number));
        for key in (0..3000).chain((0..3000).rev()) {
            assert_eq!(table.get(&key).copied(), (key % 3 == 0).then_some(key / 3));
        }
    }
}
