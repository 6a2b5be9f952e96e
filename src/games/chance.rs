//! Seeds and random streams.
//!
//! The generator (SplitMix64) and the way in which it is drawn from are spelt out here, because
//! grades depend on every draw and `rand` may change its algorithms between versions.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::language::{Message, messages};
use crate::storage::digest;

/// Who or what draws from a stream. Each role has its own streams, so one role's draws reveal
/// nothing about another's.
#[derive(Clone, Copy, Serialize)]
pub enum Role {
    Player,
    Opponent,
    Secrets,
    Openings,
}

/// One role's streams in one test: a stream for each game.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Streams(u64);

impl Streams {
    pub fn new(seed: u64, test: &str, role: Role) -> Streams {
        Streams(digest::word_of(&(seed, test, role)))
    }

    pub fn game(self, number: u64) -> Stream {
        Stream(mix(self.0 ^ mix(number)))
    }
}

/// A stream of random numbers. It is saved as its state in hexadecimal, and parsing that text
/// resumes the stream exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Stream(u64);

impl Stream {
    /// A uniform number in `0..bound`, which must not be empty.
    #[inline]
    pub fn below(&mut self, bound: u64) -> u64 {
        loop {
            self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
            let wide = u128::from(mix(self.0)) * u128::from(bound);
            let fraction = wide as u64;
            // Scaling to `bound` slightly favours some results. Rejecting a few rare draws removes
            // that bias.
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (wide >> 64) as u64;
            }
        }
    }

    #[inline]
    pub fn index(&mut self, length: usize) -> usize {
        self.below(length as u64) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }

    pub fn state(self) -> u64 {
        self.0
    }
}

/// SplitMix64's scrambling function. Different inputs always give different outputs.
#[inline]
pub fn mix(word: u64) -> u64 {
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}

impl fmt::Display for Stream {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

messages! {
    enum StreamError in "stream-" { NotHexadecimal }
}

impl FromStr for Stream {
    type Err = Message;

    fn from_str(text: &str) -> Result<Stream, Self::Err> {
        u64::from_str_radix(text, 16).map(Stream).map_err(|_| StreamError::NotHexadecimal.into())
    }
}

crate::text::stored_as_text!(Stream);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generator_is_splitmix64() {
        assert_eq!(mix(0x9e37_79b9_7f4a_7c15), 0xe220_a839_7b1d_cdaf);
        assert_eq!(Stream(0).below(1 << 32), 0xe220_a839);
    }

    #[test]
    fn seed_test_role_and_game_each_change_the_stream() {
        let stream = |seed, test, role, game| Streams::new(seed, test, role).game(game);
        let first = stream(1, "a", Role::Player, 0);
        assert_eq!(first, stream(1, "a", Role::Player, 0));
        assert_ne!(first, stream(2, "a", Role::Player, 0));
        assert_ne!(first, stream(1, "b", Role::Player, 0));
        assert_ne!(first, stream(1, "a", Role::Secrets, 0));
        assert_ne!(first, stream(1, "a", Role::Player, 1));
    }

    #[test]
    fn every_order_of_a_shuffle_is_about_as_likely() {
        let mut counts = std::collections::BTreeMap::new();
        let mut stream = Stream(7);
        for _ in 0..6000 {
            let mut items = [0, 1, 2];
            stream.shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 6);
        assert!(counts.values().all(|count| (900..1100).contains(count)), "{counts:?}");
    }
}
