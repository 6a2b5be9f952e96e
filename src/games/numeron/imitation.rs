//! Whether a script guesses as a reference does, secret by secret.

use std::fmt;
use std::rc::Rc;

use super::guessing::truthful_guess;
use super::{Answer, Code, MAX_GUESSES, NumeronScript, Turn, classes};
use crate::games::chance::{Role, Stream};
use crate::games::imitation::{Agreements, Difference, Imitated, ReferenceGame};
use crate::games::sampling::{Inexact, Plan, WalkBudget};
use crate::games::trial::Procedure;
use crate::games::{Fault, GameMemory, Progress, ScriptCall, Side};
use crate::language::{Message, messages};
use crate::text::joined;

messages! {
    enum GuessDifference in "difference-" {
        FirstGuess { expected: String, found: String },
        Guess { turns: Message, expected: String, found: String },
    }
}

/// The guesses that the reference makes for one secret. As text it is the secret and then the
/// guesses: `1357: 0123 1045 ...`.
#[derive(Clone)]
pub struct ModelGuesses {
    secret: Code,
    guesses: Vec<Code>,
}

impl ModelGuesses {
    pub fn parse(text: &str) -> Option<ModelGuesses> {
        let (secret, guesses) = text.split_once(':')?;
        let guesses: Vec<Code> =
            guesses.split_whitespace().map(|it| it.parse().ok()).collect::<Option<_>>()?;
        let secret = secret.trim().parse().ok()?;
        let goes_on_after_a_hit = guesses.iter().rev().skip(1).any(|&it| it == secret);
        (guesses.len() <= MAX_GUESSES && !goes_on_after_a_hit)
            .then_some(ModelGuesses { secret, guesses })
    }

    /// Every secret, shuffled by the test's seed and name.
    pub fn secrets(procedure: &Procedure) -> Vec<Code> {
        let mut order: Vec<Code> = Code::all().collect();
        procedure.streams(Role::Secrets).game(0).shuffle(&mut order);
        order
    }

    pub fn play(
        reference: &dyn NumeronScript,
        secret: Code,
        first: Stream,
    ) -> ReferenceGame<ModelGuesses> {
        let (mut stream, mut memory) = (first, GameMemory::default());
        let (mut history, mut fault) = (Vec::<Turn>::new(), None);
        while history.len() < MAX_GUESSES
            && fault.is_none()
            && history.last().is_none_or(|turn| turn.guess != secret)
        {
            match truthful_guess(reference, &history, &mut stream, &mut memory) {
                Ok(guess) => history.push(Turn::against(guess, secret)),
                Err(it) => fault = Some(it),
            }
        }
        let game =
            ModelGuesses { secret, guesses: history.iter().map(|turn| turn.guess).collect() };
        ReferenceGame { game, fault, used_chance: stream != first }
    }

    pub fn guesses(&self) -> &[Code] {
        &self.guesses
    }

    fn follow(
        &self,
        script: &dyn NumeronScript,
        mut stream: Stream,
        agreements: &mut Agreements,
    ) -> Option<Rc<Fault>> {
        let (mut history, mut memory, first) = (Vec::new(), GameMemory::default(), stream);
        for &expected in &self.guesses {
            match truthful_guess(script, &history, &mut stream, &mut memory) {
                Ok(guess) if guess == expected => history.push(Turn::against(guess, self.secret)),
                Ok(found) => {
                    let account = || difference(&history, first, expected, found);
                    agreements.differ(1.0, history.len(), account);
                    return None;
                }
                Err(fault) => {
                    agreements.fault(1.0, Side::A, fault.clone());
                    return Some(fault);
                }
            }
        }
        agreements.agree(1.0);
        None
    }
}

impl fmt::Display for ModelGuesses {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.secret, joined(&self.guesses, " "))
    }
}

/// Describes a guess that differs from the reference's. `first` is the script's random stream at
/// the start of the game.
fn difference(history: &[Turn], first: Stream, expected: Code, found: Code) -> Difference {
    let (expected, found) = (expected.to_string(), found.to_string());
    let turns = Message::lines(history.iter().map(|it| it.line("  ")));
    let account = match history {
        [] => GuessDifference::FirstGuess { expected, found },
        _ => GuessDifference::Guess { turns, expected, found },
    };
    (account.into(), Some(ScriptCall::after_guesses(history, first)))
}

pub struct NumeronImitation<'a> {
    pub script: &'a dyn NumeronScript,
    pub procedure: Procedure<'a>,
    pub progress: Progress<'a>,
}

impl NumeronImitation<'_> {
    pub fn of_games(&self, games: &[ModelGuesses]) -> Imitated {
        let plan = Plan { games: games.len() as u64, ..self.procedure.plan };
        let follow = |number, agreements: &mut _| {
            games[number as usize].follow(self.script, self.stream(number), agreements)
        };
        Agreements::over_games(self.script, plan, self.progress, follow).finished(Some(self.script))
    }

    pub fn of_reference(&self, reference: &dyn NumeronScript) -> Imitated {
        let (secrets, plan) = (ModelGuesses::secrets(&self.procedure), self.procedure.plan);
        let plan = Plan { games: plan.games.min(Code::COUNT as u64), ..plan };
        let follow = |number, agreements: &mut Agreements| {
            let played = ModelGuesses::play(reference, secrets[number as usize], Stream::default());
            let Some(fault) = played.fault else {
                return played.game.follow(self.script, self.stream(number), agreements);
            };
            agreements.fault(1.0, Side::B, fault);
            None
        };
        self.procedure.settle(
            Some(self.script),
            || self.walk(reference),
            || Agreements::over_games(self.script, plan, self.progress, follow),
        )
    }

    fn stream(&self, game: u64) -> Stream {
        self.procedure.streams(Role::Player).game(game)
    }

    /// Compares exactly over all secrets, by following both scripts' decision trees for as long as
    /// they make the same guess.
    fn walk(&self, reference: &dyn NumeronScript) -> Result<Imitated, Inexact> {
        let scripts = [self.script, reference];
        let mut allowances =
            scripts.map(|it| WalkBudget::new(self.procedure.plan.budget, Some(it)));
        let (mut agreements, mut open) = (Agreements::default(), Code::COUNT);
        let mut todo = vec![(
            Vec::new(),
            Code::all().collect::<Vec<_>>(),
            [GameMemory::default(), GameMemory::default()],
        )];
        while let Some((history, secrets, mut memory)) = todo.pop() {
            (self.progress)(1.0 - open as f64 / Code::COUNT as f64);
            open -= secrets.len();
            let is_solved = history.last().is_some_and(|turn: &Turn| turn.answer == Answer::SOLVED);
            if is_solved || history.len() == MAX_GUESSES {
                agreements.agree(secrets.len() as f64);
                continue;
            }
            let [reply, expected] = [0, 1].map(|side| {
                let mut stream = Stream::default();
                let reply = truthful_guess(scripts[side], &history, &mut stream, &mut memory[side]);
                allowances[side].admit(scripts[side], &reply, stream != Stream::default())?;
                Ok::<_, Inexact>(reply)
            });
            match (reply?, expected?) {
                (_, Err(fault)) => agreements.fault(secrets.len() as f64, Side::B, fault),
                (Err(fault), _) => agreements.fault(secrets.len() as f64, Side::A, fault),
                (Ok(found), Ok(expected)) if found != expected => {
                    let account = || difference(&history, Stream::default(), expected, found);
                    agreements.differ(secrets.len() as f64, history.len(), account);
                }
                (Ok(guess), _) => {
                    open += secrets.len();
                    for (answer, class) in classes(guess, &secrets).filter(|it| !it.1.is_empty()) {
                        let history = [&history[..], &[Turn { guess, answer }]].concat();
                        todo.push((history, class, memory.clone()));
                    }
                }
            }
        }
        Ok(agreements.finish(None, None))
    }
}
