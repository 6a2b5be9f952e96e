//! A script as a player of Numeron.

use std::rc::Rc;

use rhai::Dynamic;

use super::diagnostics;
use super::evaluator::Arguments;
use super::loaded::{KeyedArguments, Script};
use crate::games::chance::{Stream, mix};
use crate::games::numeron::{self, Code, Guess, NumeronScript, Turn};
use crate::games::{Fault, GameMemory, Remembered};

impl NumeronScript for Script {
    fn recall_guess(&self, history: &[Turn]) -> Option<Remembered<Guess>> {
        self.guesses.answers.recall(history)
    }

    fn learn_guess(&self, history: &[Turn], answer: Remembered<Guess>) {
        self.guesses.answers.learn(history.to_vec(), answer);
    }

    fn has_set_answer(&self) -> bool {
        self.has_set_answer
    }

    fn guess_with(
        &self,
        history: &[Turn],
        stream: &mut Stream,
        memory: &mut GameMemory,
    ) -> Result<Guess, Rc<Fault>> {
        let brief = || numeron::brief_guess_context(history);
        self.ask(&self.guesses, history, stream, memory, brief, |stream, memory| {
            let key = history.iter().fold(1, |key, turn| {
                mix(key) ^ (turn.guess.index() << 8 | turn.answer.index()) as u64
            });
            let question = KeyedArguments { key, arguments: Arguments::History(history) };
            let judge = |value: &Dynamic| diagnostics::legal_guess(value, history);
            self.run(
                &self.guesses,
                question,
                stream,
                memory,
                || numeron::guess_context(history),
                judge,
            )
        })
    }

    fn secret_with(&self, stream: &mut Stream, memory: &mut GameMemory) -> Result<Code, Rc<Fault>> {
        let brief = || numeron::secret_context().brief;
        self.ask(&self.secrets, &(), stream, memory, brief, |stream, memory| {
            let question = KeyedArguments { key: 2, arguments: Arguments::None };
            self.run(
                &self.secrets,
                question,
                stream,
                memory,
                numeron::secret_context,
                diagnostics::legal_secret,
            )
        })
    }
}
