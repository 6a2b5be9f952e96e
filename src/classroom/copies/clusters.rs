//! Groups of similar scripts, and the pairs that the teacher is shown side by side.

use std::collections::{BTreeMap, BTreeSet};

use super::rare_choices::RareChoices;
use super::shape::{ScriptShape, traced_steps};
use super::{ComparedScript, MatchingPair};
use crate::games::{GameFamily, Limits};
use crate::language::Message;
use crate::script::Source;

/// A limit on the pairs shown on the class's page, so that a browser can open it quickly.
const MOST_PAIRS_SHOWN: usize = 100;

/// All the flagged pairs of a class.
pub struct Copies<'a> {
    /// Sorted so that the cluster with the most similar pair comes first.
    pub clusters: Vec<Cluster>,
    /// The pairs that no cluster shows, keyed by their first student's index in the class.
    unshown: BTreeMap<usize, Vec<MatchingPair>>,
    scripts: Vec<ComparedScript<'a>>,
    limits: &'a Limits,
}

pub struct Cluster {
    pub members: Vec<Message>,
    /// The fewest pairs that connect all the members, the most similar first. Pairs beyond the
    /// class's `MOST_PAIRS_SHOWN` are left out.
    pub pairs: Vec<SimilarPair>,
}

pub struct SimilarPair {
    pub names: [Message; 2],
    pub share: f64,
    pub rare_choices: Option<RareChoices>,
    /// Each script, with the numbers of its lines that match the other.
    pub scripts: Option<[(Source, BTreeSet<usize>); 2]>,
}

impl<'a> Copies<'a> {
    pub(super) fn of(
        scripts: Vec<ComparedScript<'a>>,
        mut all: Vec<MatchingPair>,
        limits: &'a Limits,
    ) -> Copies<'a> {
        all.sort_by(|a, b| b.share.total_cmp(&a.share).then(a.pair.cmp(&b.pair)));
        let mut seen = BTreeSet::new();
        all.retain(|it| seen.insert(BTreeSet::from(it.pair)));
        let mut parents: Vec<usize> = (0..scripts.len()).collect();
        let connects = |it: &&MatchingPair| {
            let [a, b] = it.pair.map(|member| root(&mut parents, member));
            parents[a.max(b)] = a.min(b);
            a != b
        };
        let connecting: Vec<&MatchingPair> = all.iter().filter(connects).collect();

        let mut copies = Copies { clusters: Vec::new(), unshown: BTreeMap::new(), scripts, limits };
        let (mut members, mut places) = (Vec::<BTreeSet<usize>>::new(), BTreeMap::new());
        for (index, it) in connecting.iter().enumerate() {
            let place = *places.entry(root(&mut parents, it.pair[0])).or_insert(members.len());
            if place == members.len() {
                members.push(BTreeSet::new());
                copies.clusters.push(Cluster { members: Vec::new(), pairs: Vec::new() });
            }
            members[place].extend(it.pair);
            let pair = (index < MOST_PAIRS_SHOWN).then(|| copies.pair(it));
            copies.clusters[place].pairs.extend(pair);
        }
        for (cluster, members) in copies.clusters.iter_mut().zip(members) {
            cluster.members =
                members.into_iter().map(|it| copies.scripts[it].described()).collect();
            cluster.members.dedup();
        }

        let shown: BTreeSet<_> =
            connecting.iter().take(MOST_PAIRS_SHOWN).map(|it| it.pair).collect();
        for it in all.iter().filter(|it| !shown.contains(&it.pair)) {
            let row = copies.scripts[it.pair[0]].row().expect("the first is a classmate's");
            copies.unshown.entry(row).or_default().push(it.clone());
        }
        copies
    }

    /// The pairs that no cluster shows, grouped under the index of their first student. They are
    /// built lazily, one student at a time, since a large class's pairs would not fit in memory.
    pub fn further_pairs(&self) -> impl Iterator<Item = (usize, Vec<SimilarPair>)> {
        self.unshown.iter().map(|(&row, all)| (row, all.iter().map(|it| self.pair(it)).collect()))
    }

    fn pair(&self, &MatchingPair { pair, share, rare_choices }: &MatchingPair) -> SimilarPair {
        let [a, b] = pair.map(|it| &self.scripts[it]);
        let scripts = a.source(self.limits).zip(b.source(self.limits)).map(|(left, right)| {
            [marked(left, a.game(), &b.profile.shape), marked(right, b.game(), &a.profile.shape)]
        });
        SimilarPair { names: [a, b].map(ComparedScript::described), share, rare_choices, scripts }
    }
}

fn root(parents: &mut [usize], mut member: usize) -> usize {
    while parents[member] != member {
        parents[member] = parents[parents[member]];
        member = parents[member];
    }
    member
}

/// Returns the script with the numbers of its lines that match `other`. A line matches if most of
/// the features that start on it also occur in `other`.
fn marked(source: Source, game: GameFamily, other: &ScriptShape) -> (Source, BTreeSet<usize>) {
    let mut balances = BTreeMap::<usize, i64>::new();
    for step in traced_steps(&source.text, game) {
        *balances.entry(step.line).or_default() +=
            step.features.iter().map(|&it| if other.has(it) { 1 } else { -1 }).sum::<i64>();
    }
    (source, balances.into_iter().filter(|it| it.1 > 0).map(|it| it.0).collect())
}
