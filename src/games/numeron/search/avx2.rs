//! The counting loops for x86-64 with AVX2. They give the same results as the portable ones.
//!
//! A byte shuffle looks up 32 guesses at once in a table of 16 entries. That is enough, since the
//! mark (`5 * hit + miss`) of every answer except four hits is below 16.

use std::arch::x86_64::*;
use std::array;
use std::mem::transmute;

use super::table::{ClassSizes, GuessBlock, Lanes, OPEN_CLASSES, OPEN_MARKS};
use crate::games::numeron::Code;

const VECTORS: usize = size_of::<Lanes>() / size_of::<__m256i>();

type Vectors = [__m256i; VECTORS];

/// A shuffle uses the low four bits of an index, and gives 0 if the index's top bit is set. Adding
/// this to a mark keeps its low four bits, and sets the top bit only for four hits, which is then
/// not counted.
const SKIP_SOLVED: i8 = 0x70;

#[target_feature(enable = "avx2")]
pub(super) fn open_classes(block: &GuessBlock, secrets: &[Code]) -> Lanes {
    let low_bits = look_up(const { bit_for_each_mark(0) });
    let high_bits = look_up(const { bit_for_each_mark(8) });
    let [mut low, mut high] = [[_mm256_setzero_si256(); VECTORS]; 2];
    for &secret in secrets {
        for part in 0..VECTORS {
            let marks = marks(block, secret, part);
            low[part] = _mm256_or_si256(low[part], _mm256_shuffle_epi8(low_bits, marks));
            high[part] = _mm256_or_si256(high[part], _mm256_shuffle_epi8(high_bits, marks));
        }
    }
    to_lanes(array::from_fn(|part| _mm256_add_epi8(count_ones(low[part]), count_ones(high[part]))))
}

/// Each byte holds the counts of two classes, four bits each. The counts are added to `sizes` after
/// every 15 secrets, before they can overflow.
#[target_feature(enable = "avx2")]
pub(super) fn class_sizes(block: &GuessBlock, secrets: &[Code]) -> ClassSizes {
    let mut sizes = [[_mm256_setzero_si256(); VECTORS]; 2 * PAIRS];
    for part in 0..VECTORS {
        for batch in secrets.chunks(15) {
            let mut pairs = [_mm256_setzero_si256(); PAIRS];
            for &secret in batch {
                let marks = marks(block, secret, part);
                for (pair, &steps) in pairs.iter_mut().zip(&PAIR_STEPS) {
                    *pair = _mm256_add_epi8(*pair, _mm256_shuffle_epi8(look_up(steps), marks));
                }
            }
            for (classes, pair) in sizes.chunks_exact_mut(2).zip(pairs) {
                for (class, count) in classes.iter_mut().zip(nibbles(pair)) {
                    class[part] = _mm256_adds_epu8(class[part], count);
                }
            }
        }
    }
    array::from_fn(|class| to_lanes(sizes[class]))
}

const PAIRS: usize = OPEN_CLASSES.div_ceil(2);

/// For each pair of classes, what a secret with each mark adds to the pair's byte: 1 for the first
/// class, 16 for the second, and otherwise 0.
const PAIR_STEPS: [[u8; 16]; PAIRS] = {
    let mut steps = [[0; 16]; PAIRS];
    let mut class = 0;
    while class < OPEN_CLASSES {
        steps[class / 2][OPEN_MARKS[class] as usize] = 1 << (class % 2 * 4);
        class += 1;
    }
    steps
};

/// A shuffle table that gives a different bit for each of the eight marks from `first` on, and 0
/// for the other marks.
const fn bit_for_each_mark(first: usize) -> [u8; 16] {
    (0x80_40_20_10_08_04_02_01_u128 << (8 * first)).to_le_bytes()
}

#[inline]
#[target_feature(enable = "avx2")]
fn marks(block: &GuessBlock, secret: Code, part: usize) -> __m256i {
    let mut marks = _mm256_set1_epi8(SKIP_SOLVED);
    for term in block.terms(secret) {
        marks = _mm256_add_epi8(marks, to_vectors(term)[part]);
    }
    marks
}

#[inline]
#[target_feature(enable = "avx2")]
fn look_up(entries: [u8; 16]) -> __m256i {
    let entries = u128::from_le_bytes(entries);
    let (low, high) = (entries as i64, (entries >> 64) as i64);
    _mm256_set_epi64x(high, low, high, low)
}

#[inline]
#[target_feature(enable = "avx2")]
fn nibbles(bytes: __m256i) -> [__m256i; 2] {
    let mask = _mm256_set1_epi8(0x0f);
    [_mm256_and_si256(bytes, mask), _mm256_and_si256(_mm256_srli_epi16::<4>(bytes), mask)]
}

#[inline]
#[target_feature(enable = "avx2")]
fn count_ones(bytes: __m256i) -> __m256i {
    let ones = look_up([0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4]);
    let [low, high] = nibbles(bytes);
    _mm256_add_epi8(_mm256_shuffle_epi8(ones, low), _mm256_shuffle_epi8(ones, high))
}

#[allow(unsafe_code)]
fn to_vectors(lanes: &Lanes) -> &Vectors {
    // SAFETY: both types have one size and are valid with any bits, and `Lanes` is more aligned.
    unsafe { transmute(lanes) }
}

#[allow(unsafe_code)]
fn to_lanes(vectors: Vectors) -> Lanes {
    // SAFETY: both types have one size and are valid with any bits.
    unsafe { transmute(vectors) }
}
