//! Whether a script returns -1 when, and only when, no number fits.
//!
//! The script chooses its own first guess. Its second and third guesses are then each given every
//! answer except four hits, whether that answer is possible or not. A guess scores the share of
//! impossible answers to which the script replies -1, times the share of possible answers after
//! which it guesses again. So a script earns nothing by always or never returning -1, by counting
//! the turns, or by repeating a guess.
//!
//! The questions are not a random sample, so if the test stops early, those not yet asked count as
//! wrong.

use std::rc::Rc;

use super::{Answer, Code, Guess, NumeronScript, Turn, classes};
use crate::games::chance::Stream;
use crate::games::sampling::{Plan, StopRule};
use crate::games::{Ending, Fault, GameMemory, Outcome, Progress, Results, Side, Tally};

const DEEPEST_GUESS: usize = 3;

/// A guess by the script whose answers have yet to be tried, and the secrets that fit the history
/// before it.
struct OpenGuess {
    history: Vec<Turn>,
    guess: Code,
    secrets: Vec<Code>,
    memory: GameMemory,
}

impl OpenGuess {
    /// The greatest weight that this guess and those after it can add to the result.
    fn weight_left(&self) -> usize {
        self.secrets.len() * (DEEPEST_GUESS - self.history.len())
    }
}

pub fn measure(
    script: &dyn NumeronScript,
    plan: Plan,
    first_stream: Stream,
    progress: Progress,
) -> Results {
    let (mut stream, mut stop_rule) = (first_stream, StopRule::new(plan, [Some(script), None]));
    let (mut tally, mut asked, mut stopped) = (Tally::default(), 0, None);
    let mut nodes = Vec::new();
    let mut memory = GameMemory::default();
    match script.guess_with(&[], &mut stream, &mut memory) {
        Ok(Guess::Code(guess)) => nodes.push(OpenGuess {
            history: Vec::new(),
            guess,
            secrets: Code::all().collect(),
            memory,
        }),
        reply => tally.add(&judged(reply, true), 1.0),
    }
    let mut covered = 0;
    while let Some(OpenGuess { history, guess, secrets, memory }) = nodes.pop() {
        let (mut possible, mut impossible) = (Vec::new(), Vec::new());
        for (answer, class) in classes(guess, &secrets).filter(|it| it.0 != Answer::SOLVED) {
            let history = [&history[..], &[Turn { guess, answer }]].concat();
            let mut memory = memory.clone();
            let reply = script.guess_with(&history, &mut stream, &mut memory);
            let ending = judged(reply.clone(), !class.is_empty());
            asked += 1;
            // Every question must be asked. Passing 0 as the number of games played keeps the test
            // below its minimum of games, where the budget does not stop it.
            stopped = stop_rule.after(&ending, 0);
            if class.is_empty() { &mut impossible } else { &mut possible }.push(ending);
            if let (Ok(Guess::Code(guess)), false) =
                (reply, class.is_empty() || history.len() == DEEPEST_GUESS)
            {
                nodes.push(OpenGuess { history, guess, secrets: class, memory });
            }
            if stopped.is_some() {
                break;
            }
        }
        if stopped.is_some() {
            // Of the replies to this guess, only the faults are added, so that the verdict shows
            // them. All that was left untested counts as wrong.
            let faults = possible.iter().chain(&impossible).filter(|it| it.fault.is_some());
            let each = secrets.len() as f64 / (possible.len() + impossible.len()) as f64;
            faults.for_each(|ending| tally.add(ending, each));
            let unasked = secrets.len() * (DEEPEST_GUESS - history.len())
                + nodes.iter().map(OpenGuess::weight_left).sum::<usize>();
            tally.add(&Ending::played(Outcome::Loss), unasked as f64);
            break;
        }
        // A guess that rules out no secret, such as a repeat, makes impossible answers too easy to
        // spot. So it earns nothing.
        if classes(guess, &secrets).any(|(_, class)| class.len() == secrets.len().max(2)) {
            possible = vec![Ending::played(Outcome::Loss)];
        }
        credit(&mut tally, &possible, &impossible, secrets.len() as f64);
        covered += secrets.len();
        progress(covered as f64 / (DEEPEST_GUESS * Code::COUNT) as f64);
    }
    let is_exact = stream == first_stream && stopped.is_none();
    tally.results((!is_exact).then_some(asked), stopped)
}

/// Shares `weight` among all pairs of a possible and an impossible answer. A pair counts as a win
/// only if the script replied rightly to both.
fn credit(tally: &mut Tally, possible: &[Ending], impossible: &[Ending], weight: f64) {
    if possible.is_empty() || impossible.is_empty() {
        let wrong = possible.iter().chain(impossible).filter(|it| it.outcome != Outcome::Win);
        let each = weight / (possible.len() + impossible.len()) as f64;
        return wrong.for_each(|ending| tally.add(ending, each));
    }
    let each = weight / (possible.len() * impossible.len()) as f64;
    for played_on in possible {
        for rejected in impossible {
            tally.add(if played_on.outcome == Outcome::Win { rejected } else { played_on }, each);
        }
    }
}

fn judged(reply: Result<Guess, Rc<Fault>>, has_a_secret: bool) -> Ending {
    match reply {
        Ok(Guess::Code(_)) if !has_a_secret => Ending::played(Outcome::Loss),
        Ok(_) => Ending::played(Outcome::Win),
        Err(fault) => Ending::forfeit(Side::A, fault),
    }
}
