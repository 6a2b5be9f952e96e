//! A set of secrets divided by the answers to one guess.

use super::table::OPEN_CLASSES;
use crate::games::numeron::{Answer, Code};

pub(super) struct Split {
    /// The secrets grouped by answer, keeping their order within each group. `starts` holds the
    /// index at which each group begins.
    secrets: Vec<Code>,
    starts: [usize; Answer::COUNT + 1],
}

impl Split {
    pub(super) fn new(secrets: &[Code], guess: Code) -> Split {
        let answers: Vec<Answer> = secrets.iter().map(|&secret| guess.answer(secret)).collect();
        let mut starts = [0; Answer::COUNT + 1];
        for answer in &answers {
            starts[answer.index() + 1] += 1;
        }
        for class in 0..Answer::COUNT {
            starts[class + 1] += starts[class];
        }
        let mut next = starts;
        let mut sorted = secrets.to_vec();
        for (&secret, answer) in secrets.iter().zip(answers) {
            sorted[next[answer.index()]] = secret;
            next[answer.index()] += 1;
        }
        Split { secrets: sorted, starts }
    }

    /// The classes that need more guesses. Some may be empty.
    pub(super) fn open_classes(&self) -> [&[Code]; OPEN_CLASSES] {
        std::array::from_fn(|class| &self.secrets[self.starts[class]..self.starts[class + 1]])
    }
}
