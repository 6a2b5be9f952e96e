//! How often two scripts choose alike where the rest of the class chooses otherwise.

use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::jobs::probe::Choices;

/// The fewest scripts, besides the two being compared, needed to tell what the usual answer is.
const FEWEST_OTHERS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct RareChoices {
    /// The number of questions where either script differs from the others' most common answer.
    pub questions: usize,
    /// The number of these questions to which the two scripts give the same answer.
    pub same: usize,
}

/// For each question, how many scripts answered, and their commonest answers with their counts.
pub struct UsualChoices(Vec<(u32, Vec<(u16, u32)>)>);

impl UsualChoices {
    pub fn of<'a>(all: impl Iterator<Item = &'a Choices>) -> UsualChoices {
        let mut counts: Vec<FxHashMap<u16, u32>> = Vec::new();
        for choices in all {
            counts.resize(counts.len().max(choices.len()), FxHashMap::default());
            counts
                .iter_mut()
                .zip(choices)
                .for_each(|(counts, &it)| *counts.entry(it).or_default() += 1);
        }
        let commonest = |counts: FxHashMap<u16, u32>| {
            let (answered, mut counts) = (counts.values().sum(), Vec::from_iter(counts));
            counts.sort_by_key(|&(answer, count)| (std::cmp::Reverse(count), answer));
            // Three answers are enough: after any two scripts are excluded, the most common answer
            // of the rest is still among them.
            counts.truncate(3);
            (answered, counts)
        };
        UsualChoices(counts.into_iter().map(commonest).collect())
    }

    /// `a` and `b` must be among the scripts that were counted. `None` if the class is too small,
    /// or neither departs from the usual answers.
    pub fn rare_choices(&self, a: &Choices, b: &Choices) -> Option<RareChoices> {
        let mut rare = RareChoices { questions: 0, same: 0 };
        for ((a, b), (answered, counts)) in a.iter().zip(b).zip(&self.0) {
            let of_others = |it: &&(u16, u32)| it.1 - u32::from(it.0 == *a) - u32::from(it.0 == *b);
            let usual = counts.iter().rev().max_by_key(of_others)?.0;
            if *answered >= FEWEST_OTHERS + 2 && (*a != usual || *b != usual) {
                rare.questions += 1;
                rare.same += usize::from(a == b);
            }
        }
        (rare.questions > 0).then_some(rare)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_departures_from_the_rest_count() {
        let class = [
            vec![1, 5, 5, 7],
            vec![1, 5, 6, 2],
            vec![1, 2, 2, 2],
            vec![1, 2, 2, 2],
            vec![1, 2, 3, 2],
        ];
        let usual_choices = UsualChoices::of(class.iter());
        assert_eq!(
            usual_choices.rare_choices(&class[0], &class[1]),
            Some(RareChoices { questions: 3, same: 1 })
        );
        assert_eq!(UsualChoices::of(class[..4].iter()).rare_choices(&class[0], &class[1]), None);
    }
}
