//! Tests the search against known figures, and against a simple search that prunes nothing.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::goal::HALF_A_DUEL;
use super::split::Split;
use super::symmetry::Symmetry;
use super::*;
use crate::games::numeron::Answer;

pub(super) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(5040);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub(super) fn any_code() -> impl Strategy<Value = Code> {
    (0..Code::COUNT).prop_map(Code::from_index)
}

fn fitting(history: &[Turn]) -> Vec<Code> {
    Code::all().filter(|&code| history.iter().all(|turn| turn.allows(code))).collect()
}

fn turn(guess: &str, hit: u8, miss: u8) -> Turn {
    Turn { guess: guess.parse().unwrap(), answer: Answer::new(hit, miss).unwrap() }
}

/// Random guesses, truthfully answered, until at most `size` codes fit.
fn history_leaving(size: usize) -> impl Strategy<Value = Vec<Turn>> {
    (any_code(), prop::collection::vec(any_code(), 30)).prop_map(move |(secret, guesses)| {
        let mut history = Vec::new();
        for guess in guesses.into_iter().chain([secret]) {
            if fitting(&history).len() > size {
                history.push(Turn::against(guess, secret));
            }
        }
        history
    })
}

/// The least cost, by trying every guess on every subset and scoring duels from their rule.
fn exhaustive(secrets: &[Code], depth: usize, rival: &[u32]) -> Cost {
    let penalty = |ours: usize| {
        let halves_lost = rival.iter().zip(1..).map(|(&games, theirs)| {
            Cost::from(games) * (Cost::from(theirs < ours) + Cost::from(theirs <= ours))
        });
        halves_lost.sum::<Cost>() * HALF_A_DUEL + ours as Cost
    };
    let splits = BTreeSet::from_iter(Code::all().map(|guess| {
        let mut classes = [0; Answer::COUNT];
        for (bit, &secret) in secrets.iter().enumerate() {
            classes[guess.answer(secret).index()] |= 1 << bit;
        }
        classes[..Answer::SOLVED.index()].sort_unstable();
        classes
    }));
    let mut search = Exhaustive {
        penalties: (0..=depth + secrets.len()).map(penalty).collect(),
        splits: Vec::from_iter(splits),
        memo: vec![vec![None; 1 << secrets.len()]; depth + secrets.len()],
    };
    search.cost((1 << secrets.len()) - 1, depth) - secrets.len() as Cost * penalty(depth)
}

/// The state of the exhaustive search. A set of secrets is a bit mask here.
struct Exhaustive {
    /// The cost of a secret, indexed by the number of guesses that it takes.
    penalties: Vec<Cost>,
    /// Each different way in which a guess splits the secrets into classes, with the class of four
    /// hits last.
    splits: Vec<[usize; Answer::COUNT]>,
    /// The least cost, indexed by depth and then by set.
    memo: Vec<Vec<Option<Cost>>>,
}

impl Exhaustive {
    fn cost(&mut self, set: usize, depth: usize) -> Cost {
        if let Some(cost) = self.memo[depth][set] {
            return cost;
        }
        let mut least = Cost::MAX;
        for index in 0..self.splits.len() {
            let [open @ .., solved] = self.splits[index];
            if open.iter().all(|class| class & set != set) {
                let mut cost = if solved & set == 0 { 0 } else { self.penalties[depth + 1] };
                for class in open.iter().map(|class| class & set).filter(|&class| class != 0) {
                    cost += self.cost(class, depth + 1);
                }
                least = least.min(cost);
            }
        }
        self.memo[depth][set] = Some(least);
        least
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn fewest_guesses_matches_exhaustive_search(history in history_leaving(10)) {
        let mut search = Search::new(Goal::fewest_guesses());
        let (guess, total) = search.best_guess(&history).unwrap();
        prop_assert_eq!(Cost::from(total), exhaustive(&fitting(&history), 0, &[]));
        prop_assert_eq!(search.total_after(&history, guess), total);
    }

    #[test]
    fn best_response_matches_exhaustive_search(
        history in history_leaving(10),
        rival in prop::collection::vec(prop_oneof![Just(0), 1..9_u32, any::<u32>()], 0..7),
        depth in 0..3_usize,
    ) {
        let secrets = fitting(&history);
        let mut prover = Prover::new(Goal::beat(&rival));
        let (guess, cost) = prover.best(&secrets, depth);
        prop_assert_eq!(cost, exhaustive(&secrets, depth, &rival));
        prop_assert_eq!(prover.cost_after(&secrets, depth, guess), cost);
    }

    #[test]
    fn symmetry_keeps_every_shape_of_split(history in history_leaving(300)) {
        let secrets = fitting(&history);
        let symmetry = Symmetry::of(&secrets);
        let shape = |guess| Split::new(&secrets, guess).open_classes().map(<[Code]>::len);
        let kept = Code::all().filter(|&guess| symmetry.is_canonical(guess));
        prop_assert_eq!(
            BTreeSet::from_iter(kept.map(shape)),
            BTreeSet::from_iter(Code::all().map(shape))
        );
    }

    #[test]
    fn any_opening_can_be_relabelled_as_the_first_code(code in any_code()) {
        let relabelling = Relabelling::to_first(code);
        prop_assert_eq!(relabelling.image(code), Code::FIRST);
        prop_assert_eq!(relabelling.source(Code::FIRST), code);
    }
}

#[test]
fn proves_the_known_totals() {
    let mut search = Search::new(Goal::fewest_guesses());
    assert_eq!(&search.best_tree(), Tree::optimal(), "run the example `numeron_trees`");
    assert_eq!(search.best_guess(&[]), Some((Code::FIRST, 26274)));
    assert_eq!(search.total_after(&[], "9481".parse().unwrap()), 26274);

    let totals = [1446, 6495, 5548, 1004, 23, 1913, 2992, 804, 22, 659, 240, 15, 73];
    for (answer, total) in Answer::all().zip(totals) {
        for guess in [Code::FIRST, "7302".parse().unwrap()] {
            let history = [Turn { guess, answer }];
            let (best, least) = search.best_guess(&history).unwrap();
            assert_eq!((least, search.total_after(&history, best)), (total, total), "{answer}");
        }
    }
}

#[test]
fn the_champion_is_its_own_best_response() {
    let response = Search::new(Goal::beat(&Tree::champion().histogram())).best_tree();
    assert_eq!(&response, Tree::champion(), "run the example `numeron_trees`");
}

#[test]
fn a_repeated_guess_wastes_one_guess_for_each_candidate() {
    let mut search = Search::new(Goal::fewest_guesses());
    let history = [turn("5678", 3, 0); 50];
    assert_eq!(search.best_guess(&history).unwrap().1, 73);
    assert_eq!(search.total_after(&history, history[0].guess), 73 + 24);
}

#[test]
fn a_contradiction_leaves_nothing_to_guess() {
    let mut search = Search::new(Goal::fewest_guesses());
    let history = [turn("0123", 0, 0), turn("4567", 0, 0)];
    assert_eq!(search.best_guess(&history), None);
    assert_eq!(search.total_after(&history, Code::FIRST), 0);
}

#[test]
fn a_rival_without_games_leaves_the_fewest_guesses_as_the_goal() {
    assert_eq!(Goal::beat(&[]), Goal::fewest_guesses());
    assert_eq!(Goal::beat(&[0, 0, 0]), Goal::fewest_guesses());
}
