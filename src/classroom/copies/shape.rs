//! A script's structure as a set of features. A feature is a hash of a short chain of operations
//! (steps) that a value passes through on its way to the script's answer. Code that does not affect
//! the answer has no features.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::games::GameFamily;
use crate::games::chance::mix;
use crate::script::flow::{FlowRole, NodeId, ValueFlow};

const LONGEST_CHAIN: usize = 4;
const SHORT: usize = 60;
/// These bound the work and the memory for any script.
const MAX_STEPS: usize = 3000;
const MAX_LOOKS: usize = 100;
const MAX_CHAINS_TRIED: usize = 1000;
const MAX_CHAINS_A_STEP: usize = 100;
const MAX_FEATURES: usize = 2000;

pub type Feature = u32;

/// A script's features, sorted and without duplicates.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ScriptShape(pub Vec<Feature>);

/// A step's line, with the features that start at it.
pub struct TracedStep {
    pub line: usize,
    pub features: Vec<Feature>,
}

impl ScriptShape {
    pub fn of(text: &str, game: GameFamily) -> ScriptShape {
        let features: BTreeSet<Feature> =
            traced_steps(text, game).into_iter().flat_map(|it| it.features).collect();
        ScriptShape(features.into_iter().take(MAX_FEATURES).collect())
    }

    /// Whether it is about a dozen lines or fewer. Students often write such a script alike
    /// without copying.
    pub fn is_short(&self) -> bool {
        self.0.len() < SHORT
    }

    pub fn has(&self, it: Feature) -> bool {
        self.0.binary_search(&it).is_ok()
    }
}

pub fn traced_steps(text: &str, game: GameFamily) -> Vec<TracedStep> {
    let flow = ValueFlow::of(text, game);
    let (steps, inputs) = live_steps(&flow);
    let name = |&step: &NodeId| match flow.nodes[step].role {
        FlowRole::Step(name) => name.bytes().fold(1, |word, byte| mix(word ^ u64::from(byte))),
        _ => 0,
    };
    let names: Vec<u64> = steps.iter().map(name).collect();
    let mut traced: Vec<_> = steps
        .iter()
        .map(|&it| TracedStep { line: flow.nodes[it].line, features: Vec::new() })
        .collect();
    let mut chains: Vec<Vec<u64>> = names.iter().map(|&name| vec![name]).collect();
    for _ in 2..=LONGEST_CHAIN {
        let longer = |(name, inputs): (&u64, &Vec<usize>)| {
            let of_each = MAX_CHAINS_TRIED / inputs.len().max(1);
            let mut all: Vec<u64> = inputs
                .iter()
                .flat_map(|&it| chains[it].iter().take(of_each))
                .map(|it| mix(name ^ it.rotate_left(7)))
                .collect();
            all.sort_unstable();
            all.dedup();
            all.truncate(MAX_CHAINS_A_STEP);
            all.shrink_to_fit();
            all
        };
        chains = names.iter().zip(&inputs).map(longer).collect();
        for (step, chains) in traced.iter_mut().zip(&chains) {
            step.features.extend(chains.iter().map(|&it| it as Feature));
        }
    }
    traced
}

/// The steps that the script's results depend on, and for each the indices of its input steps.
fn live_steps(flow: &ValueFlow) -> (Vec<NodeId>, Vec<Vec<usize>>) {
    let (mut steps, mut seen, mut todo) = (Vec::new(), FxHashSet::default(), flow.results.clone());
    while let Some(id) = todo.pop().filter(|_| steps.len() < MAX_STEPS) {
        let node = &flow.nodes[id];
        if seen.insert(id) {
            steps.extend(matches!(node.role, FlowRole::Step(_) | FlowRole::Counter).then_some(id));
            todo.extend(
                node.inputs.iter().filter(|_| node.role != FlowRole::Counter).chain(&node.exits),
            );
        }
    }
    let places: FxHashMap<NodeId, usize> = steps.iter().copied().zip(0..).collect();
    let feeders = |&step: &NodeId| {
        feeders(flow, step).iter().filter_map(|it| places.get(it).copied()).collect()
    };
    let inputs = steps.iter().map(feeders).collect();
    (steps, inputs)
}

/// The nodes that feed a step, skipping variables. Nested `+`, `*`, `&&` and `if` are flattened, so
/// their grouping and order do not matter.
fn feeders(flow: &ValueFlow, step: NodeId) -> Vec<NodeId> {
    let role = flow.nodes[step].role;
    let is_passed = |it: FlowRole| {
        it == FlowRole::Variable
            || it == role && matches!(it, FlowRole::Step("+" | "*" | "&&" | "if"))
    };
    let (mut seen, mut found) = (vec![step], Vec::new());
    let mut next = usize::from(role == FlowRole::Counter);
    while let Some(&passed) = seen.get(next) {
        for &id in flow.nodes[passed].inputs.iter().take(MAX_LOOKS) {
            if seen.len() + found.len() < MAX_LOOKS && !seen.contains(&id) {
                if is_passed(flow.nodes[id].role) { &mut seen } else { &mut found }.push(id);
            }
        }
        next += 1;
    }
    found
}
