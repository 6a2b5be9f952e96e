//! One test on a board: a player against an opponent, from one seat.

use serde::{Deserialize, Serialize};

use super::series::{BoardSeries, BoardTrace, SeriesSetup};
use super::walk::{Decision, walk};
use super::{BoardGame, BoardPlayer, BoardRecord, Colour, Move, Seat, SolvedGame};
use crate::games::matches::GAMES_TO_FIND_A_LOSS;
use crate::games::sampling::{Inexact, Spending, WalkBudget};
use crate::games::scheduler::Scheduler;
use crate::games::trial::{Measured, Procedure, TRIAL_GAMES};
use crate::games::{Outcome, Progress, Side};

pub struct BoardTrial<'a, G: BoardGame> {
    pub game: &'a G,
    pub players: &'a [BoardPlayer<G>; 2],
    pub procedure: Procedure<'a>,
    pub seat: Seat,
}

/// A game that side A lost.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LostGame {
    pub record: BoardRecord,
    /// Whether best play from the start would have avoided the loss. If so, one of A's moves is
    /// sure to be a mistake.
    pub was_avoidable: bool,
}

impl<G: BoardGame> BoardTrial<'_, G> {
    fn series(&self, traces_moves: bool) -> BoardSeries<'_, G> {
        let setup = SeriesSetup::new(self.seat, self.procedure.seed, self.procedure.name);
        BoardSeries::new(self.game, self.players, setup.tracing_moves(traces_moves))
    }

    /// Measures by playing games. This is for a game that has not been solved, where exact odds are
    /// not possible.
    pub fn sample(&self, scheduler: &Scheduler, progress: Progress) -> Measured<()> {
        let sampled = || self.procedure.sample(&self.series(false), scheduler, progress, |_, _| ());
        self.procedure.settle(self.players[0].scripted(), || Err(Inexact::TooLarge), sampled)
    }

    /// Measures by playing games, and also lists each move that side A made, with a weight of 1
    /// divided by the number of games.
    pub fn sampled_decisions(
        &self,
        scheduler: &Scheduler,
        progress: Progress,
    ) -> (Measured<()>, Vec<Decision<G::Position>>) {
        let (game, series, mut decisions) = (self.game, self.series(true), Vec::new());
        let note = |_, BoardTrace(_, keys)| {
            let mut position = series.start.clone();
            for played in keys.into_iter().map(Move::from_key) {
                position = game.skipping_a_pass(position);
                if game.to_move(&position) == Colour::Black {
                    decisions.push(Decision { position: position.clone(), played, weight: 1.0 });
                }
                position = game.after(&position, Some(played));
            }
        };
        let measured = self.procedure.sample(&series, scheduler, progress, note);
        let games = measured.results.games.unwrap_or(1) as f64;
        decisions.iter_mut().for_each(|it| it.weight /= games);
        (measured, decisions)
    }

    pub fn lost_game(&self, measured: &Measured<()>) -> Option<LostGame> {
        let series = self.series(false);
        let record = match measured.outcomes.iter().position(|&outcome| outcome == Outcome::Loss) {
            Some(number) => series.record(number as u64, |_| ()).0,
            None if measured.results.loss > 0.0 => series.first_loss(GAMES_TO_FIND_A_LOSS)?,
            None => return None,
        };
        let was_avoidable =
            self.game.best_result(&series.start).is_some_and(|it| it != Outcome::Loss);
        Some(LostGame { record, was_avoidable })
    }
}

impl<G: SolvedGame> BoardTrial<'_, G> {
    /// Exact if the policy and the script allow it, and otherwise sampled.
    pub fn measure(&self, scheduler: &Scheduler, progress: Progress) -> Measured<()> {
        let sampled = || self.procedure.sample(&self.series(false), scheduler, progress, |_, _| ());
        let exact = || self.walk(scheduler, progress, &mut |_| ());
        self.procedure.settle(self.players[0].scripted(), exact, sampled)
    }

    /// As [`measure`](Self::measure), and also lists side A's moves, each weighted by the share of
    /// games in which it is made.
    pub fn decisions(
        &self,
        scheduler: &Scheduler,
        progress: Progress,
    ) -> (Measured<()>, Vec<Decision<G::Position>>) {
        let (mut walked, mut played) = (Vec::new(), None);
        let exact = || self.walk(scheduler, progress, &mut |decision| walked.push(decision));
        let sampled = || {
            let (measured, decisions) = self.sampled_decisions(scheduler, progress);
            played = Some(decisions);
            measured
        };
        let measured = self.procedure.settle(self.players[0].scripted(), exact, sampled);
        (measured, played.unwrap_or(walked))
    }

    fn walk(
        &self,
        scheduler: &Scheduler,
        progress: Progress,
        observe: &mut dyn FnMut(Decision<G::Position>),
    ) -> Result<Measured<()>, Inexact> {
        self.estimate_exact_cost()?;
        let budget = self.procedure.plan.budget;
        Ok(Measured::of(
            walk(&self.series(false), budget, scheduler, progress, observe)?.results,
            (),
        ))
    }

    /// Fails if an exact walk seems to cost more than the budget. The estimate is the mean
    /// operations for a move in a few trial games, times the number of positions that a simple
    /// strategy meets.
    pub fn estimate_exact_cost(&self) -> Result<(), Inexact> {
        let Some(script) = self.players[0].scripted() else { return Ok(()) };
        self.procedure.afford(|budget| {
            let (series, mut allowance) = (self.series(false), WalkBudget::for_an_estimate(script));
            let size = self.game.walk_size(&series.start);
            let positions = size.positions_against(self.players[1].builtin());
            let (mut moves, mut operations, longest_game) = (0, 0, size.last_stage as u64 / 2);
            for number in 0..TRIAL_GAMES {
                let (spending, mut spent) = (Spending::new(Some(script)), 0);
                // The operations of a call that ends in a fault are not counted: such calls are
                // either rare, or make the walk short.
                let ending = series.play_out(number, |side, _| {
                    moves += u64::from(side == Side::A);
                    spent = spending.operations();
                });
                operations += spent;
                allowance.admit(script, &ending.fault.map_or(Ok(()), Err), false)?;
                // Give up early if the estimate is over the budget even when every move of the
                // remaining trial games costs nothing.
                let most_moves = moves + (TRIAL_GAMES - 1 - number) * longest_game;
                if operations / most_moves.max(1) * positions > budget {
                    return Err(Inexact::TooCostly);
                }
            }
            Ok(())
        })
    }
}
