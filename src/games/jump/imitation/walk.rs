//! All of a reference's games against `random` at once, with each position's chance.

use std::rc::Rc;

use super::{JumpImitation, judge};
use crate::games::chance::Stream;
use crate::games::imitation::{Agreements, Imitated};
use crate::games::jump::forecast::usual_positions;
use crate::games::jump::{Cell, Colour, JumpOpponent, JumpPlayer, JumpScript, Position, Seat};
use crate::games::sampling::{Inexact, WalkBudget};
use crate::games::{Fault, GameFamily, Player, Side};

/// After this many positions, their cost tells whether a whole walk can be afforded.
const POSITIONS_TO_JUDGE_BY: u64 = 500;
/// Explaining a fault is slow, so past this many the test samples games instead.
const MOST_FAULTS: u64 = 500;
/// A wrong move counts this much however unlikely its position, so that rounding cannot hide it.
const LEAST_WEIGHT: f64 = 1e-9;

/// The chance that a game comes to a position.
#[derive(Clone)]
struct Arrival {
    position: Position,
    /// With no fault of the script's on the way.
    sound: f64,
    /// After a fault, and one such fault.
    faulted: Option<(f64, Rc<Fault>)>,
}

impl Arrival {
    fn add_faulted(&mut self, chance: f64, fault: Rc<Fault>) {
        self.faulted.get_or_insert((0.0, fault)).0 += chance;
    }

    fn after(&self, cell: Cell, chance: f64) -> Arrival {
        Arrival {
            position: self.position.after(cell).settled(),
            sound: self.sound * chance,
            faulted: self.faulted.clone().map(|(faulted, fault)| (faulted * chance, fault)),
        }
    }
}

/// One for each position that is not finished.
fn merged(mut arrivals: Vec<Arrival>) -> Vec<Arrival> {
    arrivals.retain(|it| it.position.winner().is_none());
    // A fixed order of addition gives the same last bit on every machine.
    arrivals.sort_by_key(|it| it.position);
    arrivals.dedup_by(|later, first| {
        let is_same = later.position == first.position;
        if is_same {
            first.sound += later.sound;
            later.faulted.take().into_iter().for_each(|(chance, it)| first.add_faulted(chance, it));
        }
        is_same
    });
    arrivals
}

impl JumpImitation<'_> {
    pub(super) fn walk(
        &self,
        reference: &dyn JumpScript,
        seats: &[Seat],
    ) -> Result<Imitated, Inexact> {
        let (scripts, width, budget) =
            ([self.script, reference], seats[0].width, self.procedure.plan.budget);
        if let Some(script) = scripts.iter().find(|it| it.mentions_this(GameFamily::Board)) {
            return Err(Inexact::Remembers(script.name().to_owned()));
        }
        let any: JumpPlayer = Player::Builtin(JumpOpponent::Random);
        let usual = usual_positions(&any, width) * seats.len() as u64;
        let mut allowances = scripts.map(|script| WalkBudget::new(budget, Some(script)));
        let mut ask = |side: Side, position: Position| {
            let (script, mut stream) = (scripts[side as usize], Stream::default());
            let reply = script.choose_move(position.board(), &mut stream);
            allowances[side as usize].admit(script, &reply, stream != Stream::default())?;
            Ok::<_, Inexact>(reply)
        };
        let is_costly = |script: &&dyn JumpScript| {
            let expected = script.usage().operations / POSITIONS_TO_JUDGE_BY * usual;
            budget.is_some_and(|budget| expected > budget)
        };
        let (mut agreements, mut asked, mut faults) = (Agreements::default(), 0, 0);
        let mut has_agreed = false;
        let mut stages: Vec<Vec<Arrival>> = vec![Vec::new(); width.last_stage() + 1];
        let start = |seat: &Seat| Arrival { position: seat.start(), sound: 1.0, faulted: None };
        stages[0].extend(seats.iter().map(start));
        for stage in 0..stages.len() {
            (self.progress)(stage as f64 / stages.len() as f64);
            // An untouched starter has faulted in every game by now, and its share stays 0.
            if !has_agreed && stages.iter().flatten().all(|it| it.sound == 0.0) {
                break;
            }
            for mut arrival in merged(std::mem::take(&mut stages[stage])) {
                let position = arrival.position;
                let mut advance = |next: Arrival| stages[next.position.stage()].push(next);
                if position.to_move() == Colour::White {
                    let odds = JumpOpponent::Random.odds(position);
                    odds.for_each(|(cell, chance)| advance(arrival.after(cell, chance)));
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
                has_agreed |= matches!(reply, Some(Ok(cell)) if cell == expected);
                asked += 1;
                if faults > MOST_FAULTS {
                    return Err(Inexact::ManyFaults);
                }
                if asked == POSITIONS_TO_JUDGE_BY && scripts.iter().any(is_costly) {
                    return Err(Inexact::TooCostly);
                }
                count(&mut arrival, expected, reply, &mut agreements);
                advance(arrival.after(expected, 1.0));
            }
        }
        Ok(agreements.finish(None, None))
    }
}

/// Counts as [`ModelGame`](super::ModelGame) does in a sampled game.
fn count(
    arrival: &mut Arrival,
    expected: Cell,
    reply: Option<Result<Cell, Rc<Fault>>>,
    agreements: &mut Agreements,
) {
    let has_choice = arrival.position.moves().len() > 1;
    match reply {
        Some(Ok(cell)) if has_choice => {
            let weight =
                if cell == expected { arrival.sound } else { arrival.sound.max(LEAST_WEIGHT) };
            judge(arrival.position, expected, Ok(cell), weight, agreements);
        }
        Some(Err(fault)) => {
            let chance = std::mem::take(&mut arrival.sound).max(LEAST_WEIGHT);
            if !has_choice {
                agreements.fault(chance, Side::A, fault.clone());
            }
            arrival.add_faulted(chance, fault);
        }
        _ => {}
    }
    if let Some((chance, fault)) = arrival.faulted.clone().filter(|_| has_choice) {
        agreements.fault(chance.max(LEAST_WEIGHT), Side::A, fault);
    }
}
