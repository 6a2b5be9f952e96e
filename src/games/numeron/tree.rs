//! Complete guessing strategies, and the two that ship with the crate.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use super::{Answer, Code, MAX_GUESSES, Turn, classes};

/// The first line of the text form. The number changes when the form does.
const HEADER: &str = "numeron tree 1";

const GUESSES_PER_LINE: usize = 20;

/// A complete guessing strategy: the next guess after every run of truthful answers.
///
/// Its text form is a header line and then the guesses, depth first, with each guess's answers in
/// ascending order of hits and then misses. The answers follow from the rules and are left out, as
/// is the guess when only one code fits.
///
/// ```
/// # use sakusen::numeron::*;
/// let text = Tree::optimal().to_string();
/// assert_eq!(text.parse::<Tree>().as_ref(), Ok(Tree::optimal()));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    root: TreeNode,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct TreeNode {
    guess: Code,
    /// Whether `guess` can be the secret.
    fits: bool,
    /// The next node for each possible answer except four hits, in ascending order.
    branches: Vec<(Answer, TreeNode)>,
}

impl Tree {
    /// A tree with the fewest guesses in total: 26274 over all secrets, and never more than seven.
    ///
    /// ```
    /// # use sakusen::numeron::*;
    /// assert_eq!(Tree::optimal().histogram().len(), 7);
    /// ```
    pub fn optimal() -> &'static Tree {
        static TREE: LazyLock<Tree> = LazyLock::new(|| shipped(include_str!("trees/optimal.txt")));
        &TREE
    }

    /// A tree that no fixed strategy beats in duels.
    ///
    /// ```
    /// # use sakusen::numeron::*;
    /// assert!(Tree::champion().total() >= Tree::optimal().total());
    /// ```
    pub fn champion() -> &'static Tree {
        static TREE: LazyLock<Tree> = LazyLock::new(|| shipped(include_str!("trees/champion.txt")));
        &TREE
    }

    /// Builds the tree of the strategy `choose`, which is given the history and the codes that
    /// still fit, in ascending order. When only one code fits, it is guessed without calling
    /// `choose`.
    ///
    /// Panics if the strategy leaves a secret unsolved.
    pub(crate) fn build(mut choose: impl FnMut(&[Turn], &[Code]) -> Code) -> Tree {
        Tree::try_build(|history, candidates| Ok(choose(history, candidates)))
            .expect("the rule solves every secret")
    }

    fn try_build(
        mut choose: impl FnMut(&[Turn], &[Code]) -> Result<Code, String>,
    ) -> Result<Tree, String> {
        let candidates: Vec<Code> = Code::all().collect();
        Ok(Tree { root: TreeNode::grow(&mut Vec::new(), &candidates, &mut choose)? })
    }

    /// The next guess. `None` if the history leaves the tree, fits no secret or is already solved.
    ///
    /// ```
    /// # use sakusen::numeron::*;
    /// assert_eq!(Tree::optimal().guess(&[]), "0123".parse().ok());
    /// ```
    pub fn guess(&self, history: &[Turn]) -> Option<Code> {
        history.iter().try_fold(&self.root, TreeNode::after).map(|node| node.guess)
    }

    /// How many secrets are hit with 1, 2, ... guesses, up to the worst case.
    ///
    /// ```
    /// # use sakusen::numeron::*;
    /// assert_eq!(Tree::optimal().histogram().iter().sum::<u32>(), 5040);
    /// ```
    pub fn histogram(&self) -> Vec<u32> {
        let mut histogram = Vec::new();
        let mut level = vec![&self.root];
        while !level.is_empty() {
            histogram.push(level.iter().map(|node| u32::from(node.fits)).sum());
            level = level.into_iter().flat_map(TreeNode::children).collect();
        }
        histogram
    }

    /// The guesses needed, summed over all secrets.
    ///
    /// ```
    /// # use sakusen::numeron::*;
    /// assert_eq!(Tree::optimal().total(), 26274);
    /// ```
    pub fn total(&self) -> u32 {
        self.histogram().into_iter().zip(1..).map(|(secrets, guesses)| secrets * guesses).sum()
    }
}

fn shipped(text: &str) -> Tree {
    text.parse().expect("the shipped trees are well formed")
}

impl TreeNode {
    fn grow(
        history: &mut Vec<Turn>,
        candidates: &[Code],
        choose: &mut impl FnMut(&[Turn], &[Code]) -> Result<Code, String>,
    ) -> Result<TreeNode, String> {
        // This limit keeps the recursion shallow, even for a parsed tree or a strategy that never
        // finds the secret.
        if history.len() == MAX_GUESSES {
            return Err(format!("{} is not hit in {MAX_GUESSES} guesses", candidates[0]));
        }
        if let [only] = *candidates {
            return Ok(TreeNode { guess: only, fits: true, branches: Vec::new() });
        }
        let guess = choose(history, candidates)?;
        let mut branches = Vec::new();
        for (answer, class) in classes(guess, candidates) {
            if answer != Answer::SOLVED && !class.is_empty() {
                history.push(Turn { guess, answer });
                branches.push((answer, TreeNode::grow(history, &class, choose)?));
                history.pop();
            }
        }
        Ok(TreeNode { guess, fits: candidates.contains(&guess), branches })
    }

    fn after(&self, turn: &Turn) -> Option<&TreeNode> {
        let (_, child) = self.branches.iter().find(|(answer, _)| *answer == turn.answer)?;
        (turn.guess == self.guess).then_some(child)
    }

    fn children(&self) -> impl Iterator<Item = &TreeNode> {
        self.branches.iter().map(|(_, child)| child)
    }

    /// Lists the guesses that were chosen rather than forced, in the order that `grow` asks.
    fn list_choices(&self, choices: &mut Vec<String>) {
        if !self.branches.is_empty() {
            choices.push(self.guess.to_string());
            self.children().for_each(|child| child.list_choices(choices));
        }
    }
}

impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut choices = Vec::new();
        self.root.list_choices(&mut choices);
        writeln!(f, "{HEADER}")?;
        choices.chunks(GUESSES_PER_LINE).try_for_each(|line| writeln!(f, "{}", line.join(" ")))
    }
}

impl FromStr for Tree {
    type Err = String;

    fn from_str(text: &str) -> Result<Tree, String> {
        let mut lines = text.lines();
        if lines.next() != Some(HEADER) {
            return Err(format!("a tree starts with the line `{HEADER}`"));
        }
        let mut words = lines.flat_map(str::split_ascii_whitespace);
        let tree = Tree::try_build(|_, _| {
            let word = words.next().ok_or("the text ends before the tree does")?;
            word.parse().map_err(|error| format!("`{word}` is not a guess: {error}"))
        })?;
        match words.next() {
            Some(word) => Err(format!("`{word}` comes after the end of the tree")),
            None => Ok(tree),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// The histogram found by playing against every secret.
    fn replay(tree: &Tree) -> Vec<u32> {
        let mut histogram = Vec::new();
        for secret in Code::all() {
            let mut history: Vec<Turn> = Vec::new();
            while history.last().is_none_or(|turn| turn.guess != secret) {
                history.push(Turn::against(tree.guess(&history).unwrap(), secret));
            }
            assert_eq!(tree.guess(&history), None);
            histogram.resize(histogram.len().max(history.len()), 0);
            histogram[history.len() - 1] += 1;
        }
        assert_eq!(histogram, tree.histogram());
        histogram
    }

    #[test]
    fn trees_play_to_their_known_figures() {
        assert_eq!((replay(Tree::optimal()).len(), Tree::optimal().total()), (7, 26274));
        assert_eq!(replay(Tree::champion()), [1, 4, 48, 693, 2527, 1623, 144]);
        let sequential = Tree::build(|_, candidates| candidates[0]);
        assert_eq!(replay(&sequential), [1, 13, 108, 596, 1668, 1768, 752, 129, 5]);
    }

    #[test]
    fn there_is_no_guess_off_the_tree_or_after_a_contradiction() {
        let tree = Tree::optimal();
        assert_eq!(tree.guess(&[Turn::against(Code::from_index(1), Code::FIRST)]), None);
        let first = Turn { guess: Code::FIRST, answer: Answer::new(0, 0).unwrap() };
        assert_eq!(tree.guess(&[first]), "4567".parse().ok());
        assert_eq!(tree.guess(&[first, Turn { guess: "4567".parse().unwrap(), ..first }]), None);
    }

    #[test]
    fn text_round_trips_with_either_line_ending() {
        let text = Tree::champion().to_string();
        assert_eq!(text.parse().as_ref(), Ok(Tree::champion()));
        assert_eq!(text.replace('\n', "\r\n").parse().as_ref(), Ok(Tree::champion()));
    }

    #[test]
    fn bad_text_is_refused_with_a_reason() {
        let text = Tree::optimal().to_string();
        for (text, reason) in [
            (text.replace(HEADER, "numeron tree 2"), "starts with"),
            (format!("{HEADER}\n0123"), "ends before"),
            (format!("{HEADER}\n0120"), "0 is repeated"),
            (format!("{HEADER}\n{}", "0123 ".repeat(100_000)), "not hit in 50"),
            (format!("{text}0123"), "after the end"),
        ] {
            assert!(text.parse::<Tree>().unwrap_err().contains(reason), "{reason}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(5040),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn the_parser_never_panics(
            at in any::<prop::sample::Index>(),
            removed in 0..12_usize,
            inserted in "[0-9]{0,4}|([0-9]{4} ){1,60}|\\PC{0,8}",
        ) {
            let mut text = Tree::optimal().to_string();
            let start = at.index(text.len() - removed);
            text.replace_range(start..start + removed, &inserted);
            if let Ok(tree) = text.parse::<Tree>() {
                prop_assert_eq!(tree.histogram().iter().sum::<u32>(), 5040);
            }
        }
    }
}
