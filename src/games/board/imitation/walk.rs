//! Compares a script with the reference exactly, over all of the reference's possible games against
//! `random`. Each position is weighted by its probability.

use std::rc::Rc;

use super::difference::Question;
use crate::games::board::{BoardScript, Colour, Move, Opponent, Seat, SolvedGame};
use crate::games::chance::Stream;
use crate::games::imitation::{Agreements, Imitated};
use crate::games::sampling::{Inexact, WalkBudget};
use crate::games::{Fault, GameFamily, GameMemory, Progress, Side};

/// After this many positions, the operations used so far decide whether the whole walk fits the
/// budget.
const POSITIONS_TO_JUDGE_BY: u64 = 500;
/// Explaining a fault is slow, so past this many the test samples games instead.
const MOST_FAULTS: u64 = 500;
/// The least weight of a wrong move, however unlikely its position, so that rounding cannot hide
/// it.
const LEAST_WEIGHT: f64 = 1e-9;

/// The chance that a game comes to a position.
#[derive(Clone)]
struct Arrival<Position> {
    position: Position,
    /// The probability of reaching the position with no fault by the script on the way.
    sound: f64,
    /// The probability of reaching the position after a fault by the script, and one such fault.
    faulted: Option<(f64, Rc<Fault>)>,
}

impl<P: Copy + Ord> Arrival<P> {
    fn add_faulted(&mut self, chance: f64, fault: Rc<Fault>) {
        self.faulted.get_or_insert((0.0, fault)).0 += chance;
    }

    fn after(&self, game: &impl SolvedGame<Position = P>, played: Move, chance: f64) -> Self {
        Arrival {
            position: game.skipping_a_pass(game.after(&self.position, Some(played))),
            sound: self.sound * chance,
            faulted: self.faulted.clone().map(|(faulted, fault)| (faulted * chance, fault)),
        }
    }

    /// Merges the arrivals at the same position into one, adding up their probabilities.
    fn merged(mut arrivals: Vec<Self>) -> Vec<Self> {
        // Adding in a fixed order makes the sums identical on every machine.
        arrivals.sort_by_key(|it| it.position);
        arrivals.dedup_by(|later, first| {
            let is_same = later.position == first.position;
            if is_same {
                first.sound += later.sound;
                later
                    .faulted
                    .take()
                    .into_iter()
                    .for_each(|(chance, it)| first.add_faulted(chance, it));
            }
            is_same
        });
        arrivals
    }

    /// Counts a reply as [`ModelGame`](super::ModelGame) does in a sampled game.
    fn count<G: SolvedGame>(
        &mut self,
        question: &Question<G>,
        reply: Option<Result<Move, Rc<Fault>>>,
        agreements: &mut Agreements,
    ) {
        let has_choice = question.has_choice();
        match reply {
            Some(Ok(found)) if has_choice => {
                let least = if found == question.expected { 0.0 } else { LEAST_WEIGHT };
                question.count(Ok(found), self.sound.max(least), agreements);
            }
            Some(Err(fault)) => {
                let chance = std::mem::take(&mut self.sound).max(LEAST_WEIGHT);
                if !has_choice {
                    agreements.fault(chance, Side::A, fault.clone());
                }
                self.add_faulted(chance, fault);
            }
            _ => {}
        }
        if let Some((chance, fault)) = self.faulted.clone().filter(|_| has_choice) {
            agreements.fault(chance.max(LEAST_WEIGHT), Side::A, fault);
        }
    }
}

/// `scripts` are the student's script and the reference, in that order. All seats must have the
/// same width.
pub(super) fn walk<G: SolvedGame>(
    game: &G,
    scripts: [&dyn BoardScript<G>; 2],
    seats: &[Seat],
    budget: Option<u64>,
    progress: Progress,
) -> Result<Imitated, Inexact> {
    if let Some(script) = scripts.iter().find(|it| it.mentions_this(GameFamily::Board)) {
        return Err(Inexact::Remembers(script.name().to_owned()));
    }
    let size = game.walk_size(&seats[0].position(game));
    let usual = size.usual_positions * seats.len() as u64;
    let mut allowances = scripts.map(|script| WalkBudget::new(budget, Some(script)));
    let mut ask = |side: Side, position: &G::Position| {
        let (script, mut stream) = (scripts[side as usize], Stream::default());
        let reply = script.choose_move(game, position, &mut stream, &mut GameMemory::default());
        allowances[side as usize].admit(script, &reply, stream != Stream::default())?;
        Ok::<_, Inexact>(reply)
    };
    let is_costly = |script: &&dyn BoardScript<G>| {
        let expected = script.usage().operations / POSITIONS_TO_JUDGE_BY * usual;
        budget.is_some_and(|budget| expected > budget)
    };

    let (mut agreements, mut asked, mut faults) = (Agreements::default(), 0, 0);
    let mut has_agreed = false;
    let mut stages = vec![Vec::new(); size.last_stage + 1];
    for position in seats.iter().map(|seat| game.skipping_a_pass(seat.position(game))) {
        stages[game.stage(&position)].push(Arrival { position, sound: 1.0, faulted: None });
    }
    for stage in 0..stages.len() {
        progress(stage as f64 / stages.len() as f64);
        // If the script has had a fault in every game without agreeing once, its score is sure to
        // stay 0. An unedited starter script is the usual case.
        if !has_agreed && stages.iter().flatten().all(|it| it.sound == 0.0) {
            break;
        }
        for mut arrival in Arrival::merged(std::mem::take(&mut stages[stage])) {
            let position = &{ arrival.position };
            let mut advance = |next: Arrival<_>| stages[game.stage(&next.position)].push(next);
            if game.result(position).is_some() {
                continue;
            }
            if game.to_move(position) == Colour::White {
                let odds = Opponent::Random.odds(game, position);
                odds.for_each(|(played, chance)| advance(arrival.after(game, played, chance)));
                continue;
            }
            let expected = match ask(Side::B, position)? {
                Ok(expected) => expected,
                Err(fault) => {
                    agreements.fault(arrival.sound, Side::B, fault);
                    continue;
                }
            };
            let reply = (arrival.sound > 0.0).then(|| ask(Side::A, position)).transpose()?;
            faults += u64::from(matches!(reply, Some(Err(_))));
            has_agreed |= matches!(reply, Some(Ok(found)) if found == expected);
            asked += 1;
            if faults > MOST_FAULTS {
                return Err(Inexact::ManyFaults);
            }
            if asked == POSITIONS_TO_JUDGE_BY && scripts.iter().any(is_costly) {
                return Err(Inexact::TooCostly);
            }
            let question = Question { game, position, expected, earlier: (&[], Stream::default()) };
            arrival.count(&question, reply, &mut agreements);
            advance(arrival.after(game, expected, 1.0));
        }
    }
    Ok(agreements.finish(None, None))
}
