//! Runs again the tests that met a time limit, or in which the grader failed.

use crate::games::Failure;
use crate::jobs::trial::Task;
use crate::scoring::assignment::{Assignment, Test};
use crate::scoring::score::TestResult;

/// Two retries allow a time limit to be confirmed even if the first try was a grader failure.
const RETRIES: usize = 2;

/// Reruns each test that `deserves_a_retry`, until it has a clean result or has met a time limit
/// twice. Returns whether every such test got there. `grade` runs the tests of the assignment that
/// it is given.
pub fn retry_doubtful_tests(
    assignment: &Assignment,
    results: &mut [TestResult],
    mut grade: impl FnMut(&Assignment) -> Result<Vec<TestResult>, Failure>,
) -> Result<bool, Failure> {
    let mut doubtful: Vec<_> = results.iter_mut().filter(|it| it.deserves_a_retry()).collect();
    for _ in 0..RETRIES {
        if doubtful.is_empty() {
            break;
        }
        let is_doubtful = |test: &Test| doubtful.iter().any(|it| it.name == test.name);
        // Numeron's sweep tests all use the games of the first one. To get the same games again,
        // all of them are rerun if any is.
        let sweeps_again =
            assignment.tests.iter().any(|it| it.task == Task::Sweep && is_doubtful(it));
        let mut part = assignment.clone();
        part.tests.retain(|it| is_doubtful(it) || sweeps_again && it.task == Task::Sweep);
        let again = grade(&part)?;
        doubtful.retain_mut(|result| {
            let Some(next) = again.iter().find(|it| it.name == result.name) else { return true };
            let was_scored_twice = result.score.is_some() && next.score.is_some();
            **result = next.clone();
            next.deserves_a_retry() && !was_scored_twice
        });
    }
    Ok(doubtful.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Verdict::{GraderError, IllegalMove, TimeLimit};
    use crate::games::{Fault, GameFamily, Verdict};
    use crate::language::Message;

    #[test]
    fn only_a_time_limit_that_is_met_twice_stands() {
        let assignment = Assignment::builtin(GameFamily::Board);
        let ending = |index: usize, verdict: Verdict| {
            TestResult::unplayed(
                &assignment.tests[index],
                &Fault::new(verdict, "", Message::default()),
            )
        };
        for (tries, is_settled) in [
            (&[IllegalMove][..], true),
            (&[TimeLimit, IllegalMove], true),
            (&[TimeLimit, TimeLimit], true),
            (&[GraderError, TimeLimit, TimeLimit], true),
            (&[TimeLimit, GraderError, TimeLimit], false),
            (&[GraderError, GraderError, GraderError], false),
        ] {
            let (mut results, mut later) =
                ([ending(0, IllegalMove), ending(1, tries[0])], tries[1..].iter());
            let grade = |part: &Assignment| {
                assert_eq!(part.tests.len(), 1);
                Ok(vec![ending(1, *later.next().unwrap())])
            };
            assert_eq!(
                retry_doubtful_tests(&assignment, &mut results, grade).ok(),
                Some(is_settled)
            );
            assert_eq!((later.len(), Some(&results[1].verdict)), (0, tries.last()));
        }
    }
}
