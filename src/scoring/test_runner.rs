//! Turns one player's tests into jobs, and has them run.

use crate::games::numeron::Code;
use crate::games::trial::Policy;
use crate::games::{Failure, GameFamily, Progress, stretch};
use crate::jobs::PlayerSpec;
use crate::jobs::runner::{JobRunner, OnResult};
use crate::jobs::trial::{Measurement, Task, Trial};
use crate::scoring::assignment::{Assignment, Measure, Test};

/// Runs one player's tests. Several Numeron tests measure the same sweep (a game against each
/// secret), so its result is kept and reused.
pub struct TestRunner<'a> {
    assignment: &'a Assignment,
    player: PlayerSpec,
    policy: Policy,
    sweep: Option<Measurement>,
}

impl<'a> TestRunner<'a> {
    pub fn new(assignment: &'a Assignment, player: PlayerSpec, policy: Policy) -> TestRunner<'a> {
        TestRunner { assignment, player, policy, sweep: None }
    }

    /// Runs the tests, with board tests in parallel. `on_result` still gets the results in order.
    pub fn measure_all(
        &mut self,
        tests: &[&Test],
        runner: &mut dyn JobRunner,
        progress: Progress,
        on_result: OnResult<Measurement>,
    ) -> Result<(), Failure> {
        let is_on_a_board = |test: &Test| test.task.game() == GameFamily::Board;
        let (steps, mut first) = (progress_steps(tests), 0);
        let share = |step: usize| step as f64 / steps.last().map_or(1, |last| last + 1) as f64;
        for run in tests.chunk_by(|a, b| is_on_a_board(a) && is_on_a_board(b)) {
            let progress =
                &stretch(progress, share(steps[first])..share(steps[first + run.len() - 1] + 1));
            if let [test] = run {
                on_result(first, self.measure(test, runner, progress))?;
            } else {
                let trials: Vec<Trial> = run.iter().map(|test| self.trial(test)).collect();
                runner.run_all(&trials, progress, &mut |index, outcome| {
                    on_result(first + index, outcome)
                })?;
            }
            progress(1.0);
            first += run.len();
        }
        Ok(())
    }

    fn trial(&self, test: &Test) -> Trial {
        Trial { policy: self.policy, ..self.assignment.trial(test, &self.player) }
    }

    pub fn measure(
        &mut self,
        test: &Test,
        runner: &mut dyn JobRunner,
        progress: Progress,
    ) -> Result<Measurement, Failure> {
        let mut trial = self.trial(test);
        if test.task != Task::Sweep {
            return runner.run(&trial, progress);
        }
        let sweep = match &self.sweep {
            Some(sweep) => sweep,
            None => self.sweep.insert(runner.run(&trial, progress)?),
        };
        // A script that is measured exactly plays every secret. For the worst case a sampled script
        // must do so too, or it could gain by missing its hardest secret.
        let is_spared_secrets = test.measure == Measure::Worst
            && sweep.sampled_because.is_some()
            && sweep.results.stopped.is_none()
            && sweep.evidence.secret_results.len() < Code::COUNT;
        if !is_spared_secrets {
            return Ok(sweep.clone());
        }
        trial.limits.numeron_games = Code::COUNT as u64;
        runner.run(&trial, progress)
    }
}

/// For each test, the index of its part of the progress bar. A test that reuses an earlier sweep
/// does no work, so it gets the same index as the test before it.
fn progress_steps(tests: &[&Test]) -> Vec<usize> {
    let (mut steps, mut has_swept) = (0, false);
    let step = |test: &&Test| {
        let is_repeat = test.task == Task::Sweep && std::mem::replace(&mut has_swept, true);
        steps += usize::from(!is_repeat);
        steps - 1
    };
    tests.iter().map(step).collect()
}
