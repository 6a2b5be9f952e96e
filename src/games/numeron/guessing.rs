//! One side of Numeron: guessing until a secret is hit, for one secret or for many at once.

use std::rc::Rc;

use super::subtask::guess_ahead;
use super::{Answer, Code, Guesser, MAX_GUESSES, NumeronPlayer, NumeronScript, Turn, classes};
use crate::games::chance::Stream;
use crate::games::sampling::{Inexact, WalkBudget};
use crate::games::scheduler::Scheduler;
use crate::games::{
    Ending, Fault, GameFamily, GameMemory, Outcome, Player, Progress, Side, stretch,
};

/// How the search for a secret ended.
#[derive(Clone)]
pub enum GuessOutcome {
    /// The secret was found with this many guesses.
    Solved(usize),
    Unsolved,
    /// The script had a fault in this round. Guesses count from 1, and `set_answer` is round 0.
    Faulted(usize, Rc<Fault>),
}

impl GuessOutcome {
    /// The round in which the search ended.
    pub fn rounds(&self) -> usize {
        match self {
            GuessOutcome::Solved(round) | GuessOutcome::Faulted(round, _) => *round,
            GuessOutcome::Unsolved => MAX_GUESSES,
        }
    }

    /// The ending of a one-player game, which is won by finding the secret.
    pub fn alone(&self) -> Ending {
        match self {
            GuessOutcome::Solved(_) => Ending::played(Outcome::Win),
            GuessOutcome::Unsolved => Ending::played(Outcome::Loss),
            GuessOutcome::Faulted(_, fault) => Ending::forfeit(Side::A, fault.clone()),
        }
    }
}

/// Calls the script on a history that some secret fits, so that returning -1 is a fault.
pub(super) fn truthful_guess(
    script: &dyn NumeronScript,
    history: &[Turn],
    stream: &mut Stream,
    memory: &mut GameMemory,
) -> Result<Code, Rc<Fault>> {
    let guess = script.guess_with(history, stream, memory)?;
    Ok(guess.code().expect("the secret fits every answer"))
}

/// One player's search for one secret, a guess at a time.
pub struct SecretSearch {
    guesser: Player<Guesser, dyn NumeronScript>,
    secret: Code,
    memory: GameMemory,
    first_stream: Stream,
    pub history: Vec<Turn>,
}

impl SecretSearch {
    pub fn new(
        player: &NumeronPlayer,
        secret: Code,
        in_duel: bool,
        stream: &mut Stream,
    ) -> SecretSearch {
        let guesser = match player {
            Player::Builtin(opponent) => Player::Builtin(opponent.guesser(in_duel, stream)),
            Player::Script(script) => Player::Script(script.clone()),
        };
        SecretSearch {
            guesser,
            secret,
            memory: GameMemory::default(),
            first_stream: *stream,
            history: Vec::new(),
        }
    }

    /// Starts the search with the `this` that `set_answer` left.
    pub fn with_memory(self, memory: GameMemory) -> SecretSearch {
        SecretSearch { memory, ..self }
    }

    /// Guesses until the end, calling `after_each` for every guess.
    pub fn finish(
        mut self,
        stream: &mut Stream,
        mut after_each: impl FnMut(),
    ) -> (GuessOutcome, Vec<Turn>) {
        let end = (0..MAX_GUESSES).find_map(|_| self.step(stream, &mut after_each));
        (end.unwrap_or(GuessOutcome::Unsolved), self.history)
    }

    /// Makes one guess, and calls `after` if it is legal. Gives the outcome if this guess ends the
    /// search.
    pub fn step(&mut self, stream: &mut Stream, after: impl FnOnce()) -> Option<GuessOutcome> {
        let round = self.history.len() + 1;
        let guess = match &self.guesser {
            Player::Builtin(guesser) => guesser.guess(&self.history).expect("the secret fits"),
            Player::Script(script) => {
                match truthful_guess(&**script, &self.history, stream, &mut self.memory) {
                    Ok(guess) => guess,
                    Err(fault) if script.mentions_this(GameFamily::Numeron) => {
                        let chance = Some(self.first_stream).filter(|first| first != stream);
                        let fault = Rc::unwrap_or_clone(fault).reproduced_from(chance);
                        return Some(GuessOutcome::Faulted(round, Rc::new(fault)));
                    }
                    Err(fault) => return Some(GuessOutcome::Faulted(round, fault)),
                }
            }
        };
        self.history.push(Turn::against(guess, self.secret));
        after();
        (guess == self.secret).then_some(GuessOutcome::Solved(round))
    }
}

impl NumeronPlayer {
    /// The player's outcome against each of `secrets`. The player is asked only once for each
    /// history, however many secrets lead to it.
    pub fn guess_all(
        &self,
        secrets: Vec<Code>,
        memory: GameMemory,
        allowance: &mut WalkBudget,
        scheduler: &Scheduler,
        progress: Progress,
    ) -> Result<Vec<(Code, GuessOutcome)>, Inexact> {
        let (total, mut outcomes) = (secrets.len(), Vec::with_capacity(secrets.len()));
        // Search depth first, so that consecutive histories mostly share a prefix, which suits
        // `CandidateCache`.
        let mut todo = vec![(Vec::new(), secrets, memory)];
        let mut unshared =
            self.script().filter(|it| total > 1 && !it.mentions_this(GameFamily::Numeron));
        loop {
            if let Some(script) = unshared.take_if(|_| scheduler.is_ready()) {
                let rest = &stretch(progress, outcomes.len() as f64 / total as f64..1.0);
                let subtrees = todo.iter().map(|it| (it.0.clone(), it.1.clone()));
                guess_ahead(script, subtrees, allowance.operations_left(), scheduler, rest);
            }
            let Some((history, secrets, mut memory)) = todo.pop() else { break };
            let mut end = |outcome: GuessOutcome| {
                outcomes.extend(secrets.iter().map(|&it| (it, outcome.clone())))
            };
            if history.last().is_some_and(|turn: &Turn| turn.answer == Answer::SOLVED) {
                end(GuessOutcome::Solved(history.len()));
            } else if history.len() == MAX_GUESSES {
                end(GuessOutcome::Unsolved);
            } else {
                match self.certain_guess(&history, &mut memory, allowance)? {
                    Err(fault) => end(GuessOutcome::Faulted(history.len() + 1, fault)),
                    Ok(guess) => {
                        for (answer, class) in
                            classes(guess, &secrets).filter(|it| !it.1.is_empty())
                        {
                            todo.push((
                                [&history[..], &[Turn { guess, answer }]].concat(),
                                class,
                                memory.clone(),
                            ));
                        }
                    }
                }
            }
            progress(outcomes.len() as f64 / total as f64);
        }
        outcomes.sort_unstable_by_key(|&(secret, _)| secret);
        Ok(outcomes)
    }

    fn certain_guess(
        &self,
        history: &[Turn],
        memory: &mut GameMemory,
        allowance: &mut WalkBudget,
    ) -> Result<Result<Code, Rc<Fault>>, Inexact> {
        match self {
            Player::Builtin(opponent) => {
                let tree =
                    opponent.tree().ok_or_else(|| Inexact::Chance(self.name().to_owned()))?;
                Ok(Ok(tree.guess(history).expect("a tree covers every secret")))
            }
            Player::Script(script) => {
                let mut stream = Stream::default();
                let reply = truthful_guess(&**script, history, &mut stream, memory);
                allowance.admit(&**script, &reply, stream != Stream::default())?;
                Ok(reply)
            }
        }
    }
}

/// Gives a function to call after each guess, to report progress. A game's length is unknown, so the
/// progress approaches 1 and never reaches it.
pub fn within_a_game(progress: Progress) -> impl FnMut() {
    let mut guesses = 0.0;
    move || {
        guesses += 1.0;
        progress(guesses / (guesses + 4.0));
    }
}
