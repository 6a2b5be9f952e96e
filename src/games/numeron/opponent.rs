//! The built-in guessers.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Answer, Code, Tree, Turn};
use crate::games::chance::Stream;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::EnumString,
)]
#[strum(serialize_all = "lowercase")]
pub enum NumeronOpponent {
    Sequential,
    Shuffled,
    Minimax,
    Optimal,
    Champion,
}

impl NumeronOpponent {
    pub const ALL: [NumeronOpponent; 5] = [
        NumeronOpponent::Sequential,
        NumeronOpponent::Shuffled,
        NumeronOpponent::Minimax,
        NumeronOpponent::Optimal,
        NumeronOpponent::Champion,
    ];

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The opponent's decision tree. `None` for `shuffled`, which guesses at random.
    pub fn tree(self) -> Option<&'static Tree> {
        static SEQUENTIAL: LazyLock<Tree> = LazyLock::new(|| Tree::build(|_, left| left[0]));
        static MINIMAX: LazyLock<Tree> = LazyLock::new(|| Tree::build(minimax_guess));
        match self {
            NumeronOpponent::Sequential => Some(&SEQUENTIAL),
            NumeronOpponent::Shuffled => None,
            NumeronOpponent::Minimax => Some(&MINIMAX),
            NumeronOpponent::Optimal => Some(Tree::optimal()),
            NumeronOpponent::Champion => Some(Tree::champion()),
        }
    }

    /// Whether the opponent randomly permutes digits and places in duels, which makes all secrets
    /// equally hard for it.
    pub fn relabels(self) -> bool {
        matches!(
            self,
            NumeronOpponent::Minimax | NumeronOpponent::Optimal | NumeronOpponent::Champion
        )
    }

    /// Prepares the opponent for one game, making all of its random choices now.
    pub fn guesser(self, in_duel: bool, stream: &mut Stream) -> Guesser {
        let Some(tree) = self.tree() else {
            let mut order: Vec<Code> = Code::all().collect();
            stream.shuffle(&mut order);
            return Guesser::FirstThatFits(order);
        };
        let (mut digits, mut places) = ([0, 1, 2, 3, 4, 5, 6, 7, 8, 9], [0, 1, 2, 3]);
        if in_duel && self.relabels() {
            stream.shuffle(&mut digits);
            stream.shuffle(&mut places);
        }
        Guesser::Relabelled { tree, digits, places }
    }
}

/// A built-in opponent within one game.
pub enum Guesser {
    FirstThatFits(Vec<Code>),
    Relabelled { tree: &'static Tree, digits: [u8; 10], places: [usize; 4] },
}

impl Guesser {
    /// The next guess after the answers to its own guesses, or `None` if no number fits them.
    pub fn guess(&self, history: &[Turn]) -> Option<Code> {
        match self {
            Guesser::FirstThatFits(order) => {
                order.iter().copied().find(|&code| history.iter().all(|turn| turn.allows(code)))
            }
            Guesser::Relabelled { tree, digits, places } => {
                // Permuting digits and places changes no answer, so the same answers can be
                // followed through the unpermuted tree.
                let mut plain = Vec::with_capacity(history.len());
                for turn in history {
                    plain.push(Turn { guess: tree.guess(&plain)?, answer: turn.answer });
                }
                let guess = tree.guess(&plain)?.digits();
                Code::from_digits(places.map(|place| digits[usize::from(guess[place])])).ok()
            }
        }
    }
}

/// The guess that leaves the fewest candidates in the worst case. `left` holds the candidates, and
/// must not be empty.
pub fn minimax_guess(history: &[Turn], left: &[Code]) -> Code {
    if history.is_empty() {
        return Code::FIRST;
    }
    let (mut best, mut smallest) = (left[0], usize::MAX);
    // Only a strictly better guess replaces the best so far, so ties go to a candidate, and then to
    // the smallest code.
    'guesses: for guess in left.iter().copied().chain(Code::all()) {
        if smallest == 1 {
            break;
        }
        let mut sizes = [0; Answer::COUNT];
        for &secret in left {
            let size = &mut sizes[guess.answer(secret).index()];
            *size += 1;
            if *size >= smallest {
                continue 'guesses;
            }
        }
        (best, smallest) = (guess, sizes.into_iter().max().unwrap_or(0));
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_plain_strategies_have_the_known_histograms() {
        let histogram = |opponent: NumeronOpponent| opponent.tree().unwrap().histogram();
        assert_eq!(
            histogram(NumeronOpponent::Sequential),
            [1, 13, 108, 596, 1668, 1768, 752, 129, 5]
        );
        assert_eq!(histogram(NumeronOpponent::Minimax), [1, 3, 44, 515, 2124, 2151, 202]);
    }

    #[test]
    fn relabelling_changes_the_guesses_but_not_the_total() {
        let guesser = NumeronOpponent::Minimax.guesser(true, &mut Stream::default());
        assert_ne!(guesser.guess(&[]), Some(Code::FIRST));
        let guesses = |secret| {
            let mut history: Vec<Turn> = Vec::new();
            while history.last().is_none_or(|turn| turn.answer != Answer::SOLVED) {
                history.push(Turn::against(guesser.guess(&history).unwrap(), secret));
            }
            history.len()
        };
        assert_eq!(Code::all().map(guesses).sum::<usize>(), 27139);
    }
}
