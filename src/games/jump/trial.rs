//! One test of Jump: a player against an opponent, from one seat.

use super::bout::{JumpBout, JumpTrace};
use super::forecast::usual_positions;
use super::walk::{Decision, walk};
use super::{Colour, JumpPlayer, JumpRecord, Seat};
use crate::games::matches::GAMES_TO_FIND_A_LOSS;
use crate::games::sampling::{Inexact, Spending, WalkBudget};
use crate::games::scheduler::Scheduler;
use crate::games::trial::{Measured, PILOT_GAMES, Procedure};
use crate::games::{Outcome, Progress};

#[derive(Clone, Copy)]
pub struct JumpTrial<'a> {
    pub procedure: Procedure<'a>,
    pub seat: Seat,
}

impl JumpTrial<'_> {
    fn bout<'a>(&self, players: &'a [JumpPlayer; 2]) -> JumpBout<'a> {
        JumpBout::new(players, self.seat, self.procedure.seed, self.procedure.name)
    }

    /// Fails if a few games show that a walk is not worth trying.
    pub fn estimate_exact_cost(&self, players: &[JumpPlayer; 2]) -> Result<(), Inexact> {
        self.procedure.afford(|budget| pilot(&self.bout(players), budget))
    }

    /// The results, and a game that side A lost.
    pub fn measure(
        &self,
        players: &[JumpPlayer; 2],
        scheduler: &Scheduler,
        progress: Progress,
    ) -> Measured<Option<JumpRecord>> {
        let measured = self.results(players, scheduler, progress);
        let lost = self.lost_game(players, &measured);
        measured.map(|()| lost)
    }

    pub fn results(
        &self,
        players: &[JumpPlayer; 2],
        scheduler: &Scheduler,
        progress: Progress,
    ) -> Measured<()> {
        self.run(players, scheduler, progress, false).0
    }

    /// The results, and side A's moves with how often each is made in a game.
    pub fn decisions(
        &self,
        players: &[JumpPlayer; 2],
        scheduler: &Scheduler,
        progress: Progress,
    ) -> (Measured<()>, Vec<Decision>) {
        self.run(players, scheduler, progress, true)
    }

    fn run(
        &self,
        players: &[JumpPlayer; 2],
        scheduler: &Scheduler,
        progress: Progress,
        keeps_decisions: bool,
    ) -> (Measured<()>, Vec<Decision>) {
        let (procedure, bout, script) = (self.procedure, self.bout(players), players[0].scripted());
        let (mut walked, mut played) = (Vec::new(), Vec::new());
        let exact = || {
            self.estimate_exact_cost(players)?;
            let observe = |decision| walked.extend(keeps_decisions.then_some(decision));
            Ok(Measured::of(
                walk(&bout, procedure.plan.budget, scheduler, progress, observe)?.results,
                (),
            ))
        };
        let note_decisions = |_, JumpTrace(_, moves)| {
            let mut position = self.seat.start();
            for cell in moves {
                position = position.settled();
                let is_own = position.to_move() == Colour::Black;
                played.extend(is_own.then_some(Decision { position, cell, weight: 1.0 }));
                position = position.after(cell);
            }
        };
        let games = bout.tracing_moves(keeps_decisions);
        let sampled = || procedure.sample(&games, scheduler, progress, note_decisions);
        let measured = procedure.settle(script, exact, sampled);
        let Some(games) = measured.results.games else { return (measured, walked) };
        played.iter_mut().for_each(|it| it.weight /= games as f64);
        (measured, played)
    }

    pub fn lost_game(
        &self,
        players: &[JumpPlayer; 2],
        measured: &Measured<()>,
    ) -> Option<JumpRecord> {
        let bout = self.bout(players);
        match measured.outcomes.iter().position(|&outcome| outcome == Outcome::Loss) {
            Some(number) => Some(bout.record(number as u64, |_| ()).0),
            None if measured.results.loss > 0.0 => bout.first_loss(GAMES_TO_FIND_A_LOSS),
            None => None,
        }
    }
}

/// Fails if a walk seems to cost more than `budget`: that is the mean cost of a move in a few
/// games, times the positions that simple strategies meet.
fn pilot(bout: &JumpBout, budget: u64) -> Result<(), Inexact> {
    let Some(script) = bout.players[0].scripted() else { return Ok(()) };
    let (mut moves, mut operations, mut allowance) = (0, 0, WalkBudget::for_a_pilot(script));
    let positions = usual_positions(&bout.players[1], bout.setup.seat.width);
    let longest_game = bout.setup.seat.width.last_stage() as u64 / 2;
    for number in 0..PILOT_GAMES {
        let (spending, mut spent) = (Spending::new(Some(script)), 0);
        // A call that ends in a fault is left out: it is rare, or it cuts the walk short.
        let ending = bout.play_out(number, |position, _| {
            moves += u64::from(position.to_move() == Colour::Black);
            spent = spending.operations();
        });
        operations += spent;
        allowance.admit(script, &ending.fault.map_or(Ok(()), Err), false)?;
        // Even if every move of the remaining games were free.
        let most_moves = moves + (PILOT_GAMES - 1 - number) * longest_game;
        if operations / most_moves.max(1) * positions > budget {
            return Err(Inexact::TooCostly);
        }
    }
    Ok(())
}
