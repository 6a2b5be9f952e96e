//! What each built-in opponent does.

use crate::games::board::Opponent;
use crate::games::numeron::NumeronOpponent;
use crate::jobs::PlayerSpec;
use crate::language::{Message, messages};

messages! {
    enum OpponentMeaning in "repl-opponent-" {
        Random,
        Greedy,
        Expert,
        Perfect,
        Sequential,
        Shuffled,
        Minimax,
        Optimal,
        Champion,
    }
}

/// `None` for a script.
pub fn meaning(opponent: &PlayerSpec) -> Option<Message> {
    let meaning = match opponent {
        PlayerSpec::Board(Opponent::Random) => OpponentMeaning::Random,
        PlayerSpec::Board(Opponent::Greedy) => OpponentMeaning::Greedy,
        PlayerSpec::Board(Opponent::Expert) => OpponentMeaning::Expert,
        PlayerSpec::Board(Opponent::Perfect) => OpponentMeaning::Perfect,
        PlayerSpec::Numeron(NumeronOpponent::Sequential) => OpponentMeaning::Sequential,
        PlayerSpec::Numeron(NumeronOpponent::Shuffled) => OpponentMeaning::Shuffled,
        PlayerSpec::Numeron(NumeronOpponent::Minimax) => OpponentMeaning::Minimax,
        PlayerSpec::Numeron(NumeronOpponent::Optimal) => OpponentMeaning::Optimal,
        PlayerSpec::Numeron(NumeronOpponent::Champion) => OpponentMeaning::Champion,
        PlayerSpec::Script(..) => return None,
    };
    Some(meaning.into())
}

/// An example command that shows how well the opponent plays.
pub fn example(opponent: &PlayerSpec) -> String {
    let usual = opponent.builtin_game().map(PlayerSpec::usual_opponent);
    format!(":match {} {}", opponent.name(), usual.as_ref().unwrap_or(opponent).name())
}
