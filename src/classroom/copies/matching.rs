//! Which shapes are alike, once what many scripts have in common is discounted.

use rustc_hash::FxHashMap;

use super::shape::{Feature, ScriptShape};

/// Scripts that share this fraction of their features form a family, which counts as one script
/// when measuring how common a feature is. So a group of copies cannot make its features look
/// usual.
const FAMILY_SHARE: f32 = 0.9;
/// A feature loses weight once the number of families that have it exceeds both `FEW_FAMILIES` and
/// the fraction `FEW_OF_MANY` of all families.
const FEW_FAMILIES: f32 = 2.0;
const FEW_OF_MANY: f32 = 0.02;
const LEAST_SHARE: f32 = 0.7;
/// A pair needs this weight of features in common, plus `WEIGHT_A_POINT` for each percentage point
/// by which its share is below 100%.
const LEAST_WEIGHT: f32 = 10.0;
const WEIGHT_A_POINT: f32 = 0.5;
/// How many matches are kept for each shape. A larger group of copies still forms one cluster.
pub const MOST_MATCHES: usize = 10;

pub struct Shapes<'a> {
    /// Each distinct shape, with the number of scripts that have it.
    pub counted: Vec<(&'a ScriptShape, usize)>,
    /// The shapes of code that students were given, whose features weigh nothing.
    pub given: &'a [ScriptShape],
    /// Whether the exercise dictates what to write. Honest answers are then alike too, so every
    /// script is counted separately instead of by family.
    pub is_prescribed: bool,
}

/// For each shape, the similar ones with their shares, the most similar first. A shape with enough
/// weight also matches itself, which pairs the scripts that share it.
pub fn matches(all: &Shapes) -> Vec<Vec<(usize, f32)>> {
    let (weights, shapes) = (weights(all), Vec::from_iter(all.counted.iter().map(|it| it.0)));
    let total = |shape: &&ScriptShape| shape.0.iter().filter_map(|it| weights.get(it)).sum::<f32>();
    let totals: Vec<f32> = shapes.iter().map(total).collect();
    let mut index = FeatureIndex::default();
    let mut found = vec![Vec::new(); shapes.len()];
    for (place, shape) in shapes.iter().enumerate().filter(|it| totals[it.0] >= LEAST_WEIGHT) {
        index.add(place, shape);
        for (other, common) in index.in_common(shape, |it| weights.get(&it).copied()) {
            let share = share(common, totals[place], totals[other]);
            if share >= LEAST_SHARE
                && common >= LEAST_WEIGHT + WEIGHT_A_POINT * 100.0 * (1.0 - share)
            {
                keep_best(&mut found[place], other, share);
                if other != place {
                    keep_best(&mut found[other], place, share);
                }
            }
        }
    }
    found
}

/// The common weight as a share of a blend of the two totals. The smaller total counts most, so
/// that padding a copy does not hide it.
fn share(common: f32, a: f32, b: f32) -> f32 {
    (common / (0.75 * a.min(b) + 0.25 * a.max(b).min(2.0 * a.min(b)))).min(1.0)
}

fn keep_best(best: &mut Vec<(usize, f32)>, other: usize, share: f32) {
    best.insert(best.partition_point(|it| it.1 >= share), (other, share));
    best.truncate(MOST_MATCHES);
}

/// Each feature's weight, which falls as more families have it. Very light ones are left out.
fn weights(Shapes { counted, given, is_prescribed }: &Shapes) -> FxHashMap<Feature, f32> {
    let (mut first_of_family, mut families) = (FeatureIndex::default(), 0.0);
    let mut counts = FxHashMap::<Feature, f32>::default();
    for (place, &(shape, scripts)) in counted.iter().enumerate() {
        let is_same_family = |(other, common): (usize, f32)| {
            common >= FAMILY_SHARE * shape.0.len().max(counted[other].0.0.len()) as f32
        };
        let count = if *is_prescribed || shape.is_short() {
            scripts as f32
        } else if first_of_family.in_common(shape, |_| Some(1.0)).any(is_same_family) {
            0.0
        } else {
            first_of_family.add(place, shape);
            1.0
        };
        shape.0.iter().for_each(|&it| *counts.entry(it).or_default() += count);
        families += count;
    }
    let few = FEW_FAMILIES.max(FEW_OF_MANY * families);
    counts.values_mut().for_each(|count| *count = (few / count.max(1.0)).min(1.0));
    counts.retain(|&it, weight| *weight > 0.1 && !given.iter().any(|shape| shape.has(it)));
    counts
}

#[derive(Default)]
struct FeatureIndex {
    /// The indices of the shapes that have each feature.
    holders: FxHashMap<Feature, Vec<u32>>,
    places: usize,
}

impl FeatureIndex {
    fn add(&mut self, place: usize, shape: &ScriptShape) {
        shape.0.iter().for_each(|&it| self.holders.entry(it).or_default().push(place as u32));
        self.places = place + 1;
    }

    /// The index of each added shape that shares features with `shape`, and their total weight.
    fn in_common(
        &self,
        shape: &ScriptShape,
        weight: impl Fn(Feature) -> Option<f32>,
    ) -> impl Iterator<Item = (usize, f32)> {
        let mut sums = vec![0.0; self.places];
        for (holders, weight) in
            shape.0.iter().filter_map(|&it| Some((self.holders.get(&it)?, weight(it)?)))
        {
            holders.iter().for_each(|&place| sums[place as usize] += weight);
        }
        sums.into_iter().enumerate().filter(|&(_, sum)| sum > 0.0)
    }
}
