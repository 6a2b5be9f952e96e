//! A map from questions (the arguments of a call) to a script's answers. Working out exact odds
//! takes millions of look-ups, so a large map becomes a flat table if its questions have indexes.

use std::borrow::Borrow;
use std::hash::Hash;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::games::board::Board;
use crate::games::jump::BoardIndex;
use crate::games::numeron::Turn;

/// With fewer entries, a map is quicker than touching a flat table's memory.
const FEWEST_IN_A_FLAT_TABLE: usize = 40_000;

/// Special entries of the flat table. `ABSENT` marks a question with no answer yet, and
/// `IN_THE_MAP` marks a question whose answer must be looked up in `map`.
const ABSENT: u16 = 0;
const IN_THE_MAP: u16 = u16::MAX;

pub trait Question: Hash + Eq {
    /// The number of possible questions, or 0 if questions of this type have no index.
    const COUNT: usize = 0;

    /// This question's index in the flat table, which is below `COUNT`.
    fn index(&self) -> usize {
        0
    }
}

impl Question for BoardIndex {
    const COUNT: usize = BoardIndex::COUNT;

    #[inline]
    fn index(&self) -> usize {
        self.get()
    }
}

impl Question for Board {}
impl Question for [Turn] {}
impl Question for Vec<Turn> {}
impl Question for () {}

pub struct AnswerTable<K, V> {
    map: FxHashMap<K, V>,
    /// For each question, its answer's index in `distinct` plus 1. Empty while the map is small.
    flat: Vec<u16>,
    /// Each different answer, once. A script gives few, so a `u16` is enough to index them.
    distinct: Vec<V>,
    places: FxHashMap<V, u16>,
}

impl<K, V> Default for AnswerTable<K, V> {
    fn default() -> Self {
        let (map, flat, distinct, places) = Default::default();
        AnswerTable { map, flat, distinct, places }
    }
}

impl<K: Question, V: Copy + Hash + Eq> AnswerTable<K, V> {
    /// The number of entries in the map. Entries in the flat table are not counted, since they take
    /// no extra memory.
    pub fn len(&self) -> usize {
        self.map.len()
    }

    #[inline]
    pub fn get<Key: Question + ?Sized>(&self, key: &Key) -> Option<&V>
    where
        K: Borrow<Key>,
    {
        match self.flat.get(key.index()).copied().unwrap_or(IN_THE_MAP) {
            ABSENT => None,
            IN_THE_MAP => self.map.get(key),
            place => self.distinct.get(usize::from(place) - 1),
        }
    }

    /// Reads these entries of the flat table, only so that the processor caches them.
    #[inline]
    pub fn prefetch(&self, keys: impl Iterator<Item = K>) {
        if !self.flat.is_empty() {
            // With the indexes worked out first, the loop is short enough for many reads to wait
            // for memory at the same time.
            let indexes: SmallVec<[usize; 64]> = keys.map(|key| key.index()).collect();
            std::hint::black_box(indexes.iter().fold(0, |all, &index| all ^ self.flat[index]));
        }
    }

    #[inline]
    pub fn insert(&mut self, key: K, value: V) {
        if K::COUNT > 0 && self.flat.is_empty() && self.map.len() == FEWEST_IN_A_FLAT_TABLE {
            self.flatten();
        }
        if !self.flat.is_empty() {
            let place = self.place_of(value);
            self.flat[key.index()] = place;
            if place != IN_THE_MAP {
                return;
            }
        }
        self.map.insert(key, value);
    }

    #[cold]
    fn flatten(&mut self) {
        self.flat = vec![ABSENT; K::COUNT];
        std::mem::take(&mut self.map).into_iter().for_each(|(key, value)| self.insert(key, value));
    }

    #[inline]
    fn place_of(&mut self, value: V) -> u16 {
        if let Some(&place) = self.places.get(&value) {
            return place;
        }
        let place = self.distinct.len() as u16 + 1;
        if place != IN_THE_MAP {
            self.distinct.push(value);
            self.places.insert(value, place);
        }
        place
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Question for u32 {
        const COUNT: usize = 300_000;

        fn index(&self) -> usize {
            *self as usize
        }
    }

    #[test]
    fn entries_are_found_in_the_map_in_the_flat_table_and_past_its_capacity() {
        let mut table = AnswerTable::default();
        let mut inserted = 0;
        for count in [1000, 50_000, 100_000] {
            (inserted..count).for_each(|number: u32| table.insert(3 * number, number));
            inserted = count;
            for key in 0..300_000 {
                let expected = (key % 3 == 0 && key / 3 < count).then_some(key / 3);
                assert_eq!(table.get(&key).copied(), expected);
            }
        }
        assert_eq!(table.len(), 100_000 - (usize::from(IN_THE_MAP) - 1));
    }
}
