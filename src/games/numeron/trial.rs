//! The Numeron tests that an assignment can run.

use super::duel::Duels;
use super::sweep::{SecretResult, Sweep, Sweeper};
use super::{Code, NumeronPlayer};
use crate::games::chance::Role;
use crate::games::scheduler::Scheduler;
use crate::games::trial::{Measured, Procedure};
use crate::games::{Failure, Progress};
use crate::language::messages;

messages! {
    enum TestError in "trial-" {
        NotAScript { player: String },
    }
}

/// Runs the player against the secrets. The evidence is the result for each secret.
pub fn sweep(
    procedure: Procedure,
    player: &NumeronPlayer,
    scheduler: &Scheduler,
    progress: Progress,
) -> Measured<Vec<(Code, SecretResult)>> {
    let sweeper = Sweeper::new(player, procedure.seed);
    let measured = |sweep: Sweep| Measured::of(sweep.results, sweep.secret_results);
    let exact = || {
        procedure.afford(|budget| sweeper.estimate_cost(budget))?;
        sweeper.exact(procedure.plan.budget, scheduler, progress).map(measured)
    };
    procedure.settle(player.scripted(), exact, || {
        measured(sweeper.sampled(procedure.plan, scheduler, progress))
    })
}

pub fn duels(
    procedure: Procedure,
    players: &[NumeronPlayer; 2],
    scheduler: &Scheduler,
    progress: Progress,
) -> Measured<()> {
    let (duels, script) =
        (Duels::new(players, None, procedure.seed, procedure.name), players[0].scripted());
    let exact = || {
        procedure
            .afford(|budget| Sweeper::new(&players[0], procedure.seed).estimate_cost(budget))?;
        Ok(Measured::of(duels.exact(procedure.plan.budget, scheduler, progress)?, ()))
    };
    procedure.settle(script, exact, || procedure.sample(&duels, scheduler, progress, |_, _| ()))
}

pub fn contradictions(
    procedure: Procedure,
    player: &NumeronPlayer,
    progress: Progress,
) -> Result<Measured<()>, Failure> {
    let script = player.script().ok_or_else(|| not_a_script(player.name()))?;
    let stream = procedure.streams(Role::Player).game(0);
    let results = super::contradictions::measure(script, procedure.plan, stream, progress);
    Ok(Measured::of(results, ()).finished(player.scripted()))
}

/// The failure for a built-in player that is given a test which only a script can take.
pub fn not_a_script(player: &str) -> Failure {
    TestError::NotAScript { player: player.to_owned() }.into()
}
