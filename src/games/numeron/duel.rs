//! Numeron duels. Neither side sees the other's guesses, so a duel is two separate searches,
//! and a rule for who wins.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxBuildHasher;

use super::guessing::{GuessOutcome, SecretSearch, within_a_game};
use super::subtask::{DuelSetup, NumeronTask};
use super::{Code, MAX_GUESSES, NumeronPlay, NumeronPlayer, NumeronRecord, NumeronScript};
use crate::games::chance::{Role, Stream, Streams};
use crate::games::sampling::{Inexact, Scripts, WalkBudget};
use crate::games::scheduler::{Json, Scheduler, json};
use crate::games::series::Series;
use crate::games::{
    Ending, Fault, GameMemory, Order, Outcome, Player, Progress, Results, Side, Tally, part,
};

/// How a duel ends, given how each side's search ended. The side with the first fault loses, unless
/// the duel was decided before that. Otherwise the side with fewer guesses wins.
fn ending(outcomes: [&GuessOutcome; 2], first: Side) -> Ending {
    let last_round = outcomes[0].rounds().min(outcomes[1].rounds());
    for side in [first, first.other()] {
        if let GuessOutcome::Faulted(round, fault) = outcomes[side as usize]
            && *round == last_round
        {
            return Ending::forfeit(side, fault.clone());
        }
    }
    let [a, b] = outcomes
        .map(|outcome| matches!(outcome, GuessOutcome::Solved(round) if *round == last_round));
    Ending::played(match a.cmp(&b) {
        Ordering::Greater => Outcome::Win,
        Ordering::Equal => Outcome::Draw,
        Ordering::Less => Outcome::Loss,
    })
}

pub struct Duels<'a> {
    pub players: &'a [NumeronPlayer; 2],
    pub setup: DuelSetup,
}

impl Series for Duels<'_> {
    /// A hash of the game's secrets and guesses, to count distinct games.
    type Trace = u32;

    fn scripts(&self) -> Scripts<'_> {
        self.players.each_ref().map(NumeronPlayer::scripted)
    }

    fn play(&self, number: u64, progress: Progress) -> (Ending, u32) {
        let mut after_each = within_a_game(progress);
        let (ending, play, _) = self.play_out(number, |_| after_each());
        (ending, FxBuildHasher.hash_one(play) as u32)
    }

    fn task(&self, numbers: Range<u64>) -> Json {
        json(&NumeronTask::Duels(self.setup, numbers))
    }
}

impl<'a> Duels<'a> {
    pub fn new(
        players: &'a [NumeronPlayer; 2],
        order: Option<Order>,
        seed: u64,
        test: &str,
    ) -> Duels<'a> {
        let roles = [Role::Player, Role::Opponent, Role::Secrets];
        let streams = roles.map(|role| Streams::new(seed, test, role));
        Duels { players, setup: DuelSetup { order, uniform_secrets: false, streams } }
    }

    pub fn with_uniform_secrets(mut self) -> Duels<'a> {
        self.setup.uniform_secrets = true;
        self
    }

    fn first(&self, number: u64) -> Side {
        self.setup.order.unwrap_or(Order::ALL[number as usize % 2]).starter()
    }

    /// The script that chooses this side's secret, if one does.
    fn setter(&self, side: Side) -> Option<&dyn NumeronScript> {
        self.players[side as usize]
            .script()
            .filter(|it| it.has_set_answer() && !self.setup.uniform_secrets)
    }

    /// Plays one duel and writes it down, calling `after_each` for every guess.
    pub fn record(&self, number: u64, after_each: impl FnMut(Side)) -> (NumeronRecord, Ending) {
        let (ending, play, streams) = self.play_out(number, after_each);
        let names = self.players.each_ref().map(NumeronPlayer::name);
        let mut record = NumeronRecord::ended(names, self.first(number), play, &ending);
        for (side, index) in [(Side::A, 0), (Side::B, 1)] {
            if self.players[index].script().is_some() {
                record.note_chance(side, self.setup.streams[index].game(number), streams[index]);
            }
        }
        (record, ending)
    }

    /// Plays duel `number`. Gives its ending, its moves, and each side's random stream after the
    /// duel.
    fn play_out(
        &self,
        number: u64,
        mut after_each: impl FnMut(Side),
    ) -> (Ending, NumeronPlay, [Stream; 2]) {
        let [a_stream, b_stream, mut secret_stream] =
            self.setup.streams.map(|streams| streams.game(number));
        let (mut streams, mut memory) =
            ([a_stream, b_stream], [GameMemory::default(), GameMemory::default()]);
        let secrets = [Side::A, Side::B].map(|side| {
            let uniform = Code::from_index(secret_stream.index(Code::COUNT));
            let (stream, memory) = (&mut streams[side as usize], &mut memory[side as usize]);
            self.setter(side).map_or(Ok(uniform), |it| it.secret_with(stream, memory))
        });
        let mut outcomes = secrets.clone().map(|secret| before_guessing(secret.err()));
        let (first, mut turns) = (self.first(number), [Vec::new(), Vec::new()]);
        if let [Ok(a_secret), Ok(b_secret)] = secrets {
            let mut searches = [(0, b_secret), (1, a_secret)].map(|(index, secret)| {
                SecretSearch::new(&self.players[index], secret, true, &mut streams[index])
                    .with_memory(memory[index].clone())
            });
            // Turn by turn, so that no script is called after the duel is decided.
            for side in [first, first.other()].into_iter().cycle().take(2 * MAX_GUESSES) {
                let index = side as usize;
                outcomes[index] = searches[index]
                    .step(&mut streams[index], || after_each(side))
                    .unwrap_or(GuessOutcome::Unsolved);
                let round_decided = side != first
                    && outcomes.iter().any(|it| matches!(it, GuessOutcome::Solved(_)));
                if round_decided || matches!(outcomes[index], GuessOutcome::Faulted(..)) {
                    break;
                }
            }
            turns = searches.map(|search| search.history);
        }
        let (ending, [a_turns, b_turns]) = (ending(outcomes.each_ref(), first), turns);
        let [a_secret, b_secret] = secrets.map(Result::ok);
        (ending, NumeronPlay { a_secret, b_secret, a_turns, b_turns }, streams)
    }

    /// The result of this side's `set_answer`: a secret or a fault. `None` if the secret is drawn
    /// uniformly instead. Fails if `set_answer` uses chance.
    fn fixed_secret(
        &self,
        side: Side,
        memory: &mut GameMemory,
    ) -> Result<Option<Result<Code, Rc<Fault>>>, Inexact> {
        let Some(script) = self.setter(side) else { return Ok(None) };
        let mut stream = Stream::default();
        let secret = script.secret_with(&mut stream, memory);
        if stream != Stream::default() {
            return Err(Inexact::RandomSecret(script.name().to_owned()));
        }
        WalkBudget::new(None, None).admit(script, &secret, false)?;
        Ok(Some(secret))
    }

    pub fn exact(
        &self,
        budget: Option<u64>,
        scheduler: &Scheduler,
        progress: Progress,
    ) -> Result<Results, Inexact> {
        let mut memory = [GameMemory::default(), GameMemory::default()];
        let secrets = [
            self.fixed_secret(Side::A, &mut memory[0])?,
            self.fixed_secret(Side::B, &mut memory[1])?,
        ];
        let (mut distributions, alone) = (Vec::new(), Scheduler::default());
        for side in [Side::A, Side::B] {
            let player = &self.players[side as usize];
            let relabels = matches!(player, Player::Builtin(builtin) if builtin.relabels());
            let targets = match (&secrets[side as usize], &secrets[side.other() as usize]) {
                (own @ Some(Err(_)), _) | (own, Some(Err(_))) => {
                    distributions
                        .push(vec![(before_guessing(own.clone().and_then(Result::err)), 1.0)]);
                    continue;
                }
                (_, Some(Ok(secret))) if !relabels => vec![*secret],
                _ => Code::all().collect(),
            };
            let allowance = &mut WalkBudget::new(budget, player.scripted());
            distributions.push(distribution(player.guess_all(
                targets,
                memory[side as usize].clone(),
                allowance,
                if side == Side::A { scheduler } else { &alone },
                &part(progress, side as usize, 2),
            )?));
        }
        let mut tally = Tally::default();
        for (a, a_weight) in &distributions[0] {
            for (b, b_weight) in &distributions[1] {
                for number in 0..2 {
                    tally.add(&ending([a, b], self.first(number)), a_weight * b_weight);
                }
            }
        }
        Ok(tally.results(None, None))
    }
}

fn before_guessing(fault_in_set_answer: Option<Rc<Fault>>) -> GuessOutcome {
    fault_in_set_answer.map_or(GuessOutcome::Unsolved, |fault| GuessOutcome::Faulted(0, fault))
}

/// Each distinct outcome, and the number of secrets that have it.
fn distribution(outcomes: Vec<(Code, GuessOutcome)>) -> Vec<(GuessOutcome, f64)> {
    let mut kinds = BTreeMap::new();
    for (_, outcome) in outcomes {
        let alone = outcome.alone();
        let kind =
            (outcome.rounds(), alone.outcome as u8, alone.fault.map(|fault| fault.verdict()));
        kinds.entry(kind).or_insert((outcome, 0.0)).1 += 1.0;
    }
    kinds.into_values().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Verdict;

    #[test]
    fn the_second_guesser_finishes_the_round_and_the_first_fault_loses() {
        let fault = |round| {
            GuessOutcome::Faulted(
                round,
                Rc::new(Fault::new(Verdict::IllegalMove, "", String::new())),
            )
        };
        for (a, b, first, outcome, forfeit) in [
            (GuessOutcome::Solved(5), GuessOutcome::Solved(5), Side::A, Outcome::Draw, false),
            (GuessOutcome::Solved(50), GuessOutcome::Unsolved, Side::B, Outcome::Win, false),
            (GuessOutcome::Unsolved, GuessOutcome::Unsolved, Side::A, Outcome::Draw, false),
            (fault(5), GuessOutcome::Solved(4), Side::A, Outcome::Loss, false),
            (fault(4), GuessOutcome::Solved(4), Side::B, Outcome::Loss, true),
            (fault(3), fault(3), Side::B, Outcome::Win, true),
            (fault(2), fault(3), Side::B, Outcome::Loss, true),
        ] {
            let ending = ending([&a, &b], first);
            assert_eq!((ending.outcome, ending.fault.is_some()), (outcome, forfeit));
        }
    }
}
