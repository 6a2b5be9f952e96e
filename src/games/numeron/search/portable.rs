//! The counting loops in plain Rust, shaped so that compilers vectorise them for any target.

use std::array;

use super::table::{ClassSizes, GuessBlock, LANES, Lanes, OPEN_CLASSES, OPEN_MARKS, sum_up_to};
use crate::games::numeron::Code;

/// The marks of this many secrets are computed at a time, so that one class's counts can stay in
/// registers.
const BATCH: usize = 16;

pub(super) fn open_classes(block: &GuessBlock, secrets: &[Code]) -> Lanes {
    sum_up_to(1, &class_sizes(block, secrets))
}

pub(super) fn class_sizes(block: &GuessBlock, secrets: &[Code]) -> ClassSizes {
    let mut sizes = [Lanes::ZERO; OPEN_CLASSES];
    for batch in secrets.chunks(BATCH) {
        let mut marks = [[0; LANES]; BATCH];
        for (marks, &secret) in marks.iter_mut().zip(batch) {
            let [a, b, c, d] = block.terms(secret);
            *marks = array::from_fn(|lane| a.0[lane] + b.0[lane] + c.0[lane] + d.0[lane]);
        }
        for (class, open_mark) in sizes.iter_mut().zip(OPEN_MARKS) {
            let mut counts = [0; LANES];
            for marks in &marks[..batch.len()] {
                for (count, &mark) in counts.iter_mut().zip(marks) {
                    *count += u8::from(mark == open_mark);
                }
            }
            class.0 = array::from_fn(|lane| class.0[lane].saturating_add(counts[lane]));
        }
    }
    sizes
}
