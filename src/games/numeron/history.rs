//! Histories of turns: which secrets they leave, and their written form.

use super::{Answer, Code, MAX_GUESSES, Turn};
use crate::language::{Message, Result, messages};
use crate::text::{joined, typed};

/// The codes that fit every answer, ascending.
pub fn candidates(history: &[Turn]) -> Vec<Code> {
    Code::all().filter(|&code| history.iter().all(|turn| turn.allows(code))).collect()
}

/// `secrets`, split by the answer that each gives to `guess`. Some classes are empty.
pub fn classes(guess: Code, secrets: &[Code]) -> impl Iterator<Item = (Answer, Vec<Code>)> + use<> {
    let mut classes: [Vec<Code>; Answer::COUNT] = Default::default();
    for &secret in secrets {
        classes[guess.answer(secret).index()].push(secret);
    }
    Answer::all().zip(classes)
}

/// A cache for [`candidates`]. It reuses the work for the turns that a history shares with the
/// start of the previous history.
pub struct CandidateCache {
    all: Vec<Code>,
    steps: Vec<(Turn, Vec<Code>)>,
    after_a_long_history: Vec<Code>,
}

impl Default for CandidateCache {
    fn default() -> CandidateCache {
        CandidateCache {
            all: Code::all().collect(),
            steps: Vec::new(),
            after_a_long_history: Vec::new(),
        }
    }
}

impl CandidateCache {
    pub fn candidates(&mut self, history: &[Turn]) -> &[Code] {
        let shared = self.steps.iter().zip(history).take_while(|(step, turn)| step.0 == **turn);
        self.steps.truncate(shared.count());
        // Turns past a game's greatest length are not cached, so that memory stays bounded.
        let (remembered, rest) = history.split_at(history.len().min(MAX_GUESSES));
        for &turn in &remembered[self.steps.len()..] {
            let left = self.left().iter().copied().filter(|&code| turn.allows(code)).collect();
            self.steps.push((turn, left));
        }
        if rest.is_empty() {
            return self.left();
        }
        let fits = |code: &Code| rest.iter().all(|turn| turn.allows(*code));
        self.after_a_long_history = self.left().iter().copied().filter(fits).collect();
        &self.after_a_long_history
    }

    fn left(&self) -> &[Code] {
        self.steps.last().map_or(&self.all, |(_, left)| left)
    }
}

/// A history as text, such as `0123:12,4567:01`: each guess, then its hits and its misses. An empty
/// history is written `none`.
pub fn written_history(history: &[Turn]) -> String {
    let written = |turn: &Turn| format!("{}:{:02}", turn.guess, turn.answer.similarity());
    if history.is_empty() { "none".to_owned() } else { joined(history.iter().map(written), ",") }
}

messages! {
    enum HistoryError in "history-" {
        Unreadable { turn: String, cause: Message },
        NoColon,
        ImpossibleAnswer,
    }
}

pub fn parse_history(text: &str) -> Result<Vec<Turn>> {
    let turn = |text: &str| {
        let (guess, answer) = text.split_once(':').ok_or(HistoryError::NoColon)?;
        let (guess, similarity) = (guess.parse::<Code>()?, answer.parse::<u8>().ok());
        let answer = Answer::all().find(|answer| Some(answer.similarity()) == similarity);
        Ok(Turn { guess, answer: answer.ok_or(HistoryError::ImpossibleAnswer)? })
    };
    let explained = |text: &str| {
        turn(text).map_err(|cause| HistoryError::Unreadable { turn: text.to_owned(), cause }.into())
    };
    let text = typed(text);
    // PowerShell turns the commas of an unquoted argument into spaces.
    text.split([',', ' ']).filter(|turn| !["", "none"].contains(turn)).map(explained).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn the_answers_to_0123_have_the_known_sizes() {
        let sizes: Vec<_> = classes(Code::FIRST, &candidates(&[])).map(|(_, c)| c.len()).collect();
        assert_eq!(sizes, [360, 1440, 1260, 264, 9, 480, 720, 216, 8, 180, 72, 6, 24, 1]);
        let answer = "5310".parse::<Code>().unwrap().answer("1357".parse().unwrap());
        assert_eq!((answer.hit(), answer.miss()), (1, 2));
    }

    #[test]
    fn a_history_longer_than_a_game_leaves_nothing_behind() {
        let turn = |guess: &str| Turn::against(guess.parse().unwrap(), "9876".parse().unwrap());
        let start = vec![turn("0123"); MAX_GUESSES];
        let long = [&start[..], &[turn("4567"), turn("0189")]].concat();
        let shorter = [&start[..], &[turn("0189")]].concat();
        let mut candidate_cache = CandidateCache::default();
        for history in [&long, &shorter, &long, &start] {
            assert_eq!(candidate_cache.candidates(history), candidates(history));
        }
    }

    fn history() -> impl Strategy<Value = Vec<Turn>> {
        let turn = (0..3usize, 0..2u8, 0..3u8).prop_map(|(guess, hit, miss)| Turn {
            guess: Code::from_index(guess * 1700),
            answer: Answer::new(hit, miss).unwrap(),
        });
        prop::collection::vec(turn, 0..4)
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn the_cache_changes_no_result(histories in prop::collection::vec(history(), 1..6)) {
            let mut candidate_cache = CandidateCache::default();
            for history in histories {
                prop_assert_eq!(candidate_cache.candidates(&history), candidates(&history));
                prop_assert_eq!(parse_history(&written_history(&history)), Ok(history));
            }
        }

        #[test]
        fn any_text_is_a_history_or_an_error(text in "\\PC*|[0-9:, ]{0,20}") {
            if let Err(error) = parse_history(&text) {
                prop_assert!(error.to_string().contains("0123:12"));
            }
            prop_assert!(text.parse::<Code>().map_or(true, |code| code.to_string() == text));
        }
    }
}
