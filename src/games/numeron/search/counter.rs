//! Counts how guesses split a set of secrets, one block of guesses at a time. It uses AVX2 if the
//! processor has it, and portable loops otherwise.

#[cfg(target_arch = "x86_64")]
use super::avx2;
use super::portable;
use super::table::{BLOCKS, ClassSizes, GuessBlock, Lanes};
use crate::games::numeron::Code;

pub(super) struct Counter {
    blocks: Vec<GuessBlock>,
}

impl Counter {
    pub(super) fn new() -> Counter {
        Counter { blocks: (0..BLOCKS).map(GuessBlock::new).collect() }
    }

    /// For each guess of a block, how many different answers other than four hits the secrets give.
    #[allow(unsafe_code)]
    pub(super) fn open_classes(&self, block: usize, secrets: &[Code]) -> Lanes {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has AVX2, which is all that the function requires.
            return unsafe { avx2::open_classes(&self.blocks[block], secrets) };
        }
        portable::open_classes(&self.blocks[block], secrets)
    }

    /// For each guess of a block, the sizes of its open classes, up to 255.
    #[allow(unsafe_code)]
    pub(super) fn class_sizes(&self, block: usize, secrets: &[Code]) -> ClassSizes {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has AVX2, which is all that the function requires.
            return unsafe { avx2::class_sizes(&self.blocks[block], secrets) };
        }
        portable::class_sizes(&self.blocks[block], secrets)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::split::Split;
    use super::super::table::{LANES, guess_at};
    use super::super::tests::{any_code, seeded};
    use super::*;

    proptest! {
        #![proptest_config(seeded(200))]

        /// The sets range from empty to large enough that a class's size reaches the cap of 255.
        #[test]
        fn the_chosen_and_the_portable_loops_both_count_answers(
            secrets in prop_oneof![Just(40), Just(2000)]
                .prop_flat_map(|most| prop::collection::vec(any_code(), 0..most)),
            block in prop_oneof![0..BLOCKS, Just(BLOCKS - 1)],
        ) {
            let counter = Counter::new();
            let sizes = counter.class_sizes(block, &secrets);
            let open = counter.open_classes(block, &secrets);
            prop_assert_eq!(sizes, portable::class_sizes(&counter.blocks[block], &secrets));
            prop_assert_eq!(open, portable::open_classes(&counter.blocks[block], &secrets));
            for lane in 0..LANES {
                let split = Split::new(&secrets, guess_at(block, lane));
                let expected = split.open_classes().map(|class| class.len().min(255) as u8);
                prop_assert_eq!(sizes.each_ref().map(|class| class.0[lane]), expected);
                let expected_open = expected.iter().filter(|&&size| size > 0).count();
                prop_assert_eq!(usize::from(open.0[lane]), expected_open);
            }
        }
    }
}
