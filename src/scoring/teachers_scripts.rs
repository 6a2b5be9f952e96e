//! The teacher's opponents and references are tried before any student depends on them.

use crate::games::Failure;
use crate::jobs::PlayerSpec;
use crate::jobs::job::{AnswerKey, Inspect};
use crate::jobs::runner::JobRunner;
use crate::jobs::trial::{Answers, Task, Trial};
use crate::language::{Message, bail, ensure, messages};
use crate::scoring::assignment::{Assignment, Test};

messages! {
    enum TeachersFault in "grader-" {
        OpponentCannotPlay { test: String, cause: Message },
        NoAnswers { test: String, cause: Message },
        NothingToRehearse { test: String },
    }
}

/// Fails early, with the explanation, if a test cannot be run as the teacher wrote it.
pub fn check_teachers_scripts(
    assignment: &Assignment,
    runner: &mut dyn JobRunner,
) -> Result<(), Failure> {
    for test in &assignment.tests {
        if matches!(test.task, Task::SameMoves(_) | Task::Calls(_)) {
            answers(assignment, test, assignment.seed, runner)?;
        }
        let Some((source, conditions)) = test.task.opponent().and_then(PlayerSpec::as_script)
        else {
            continue;
        };
        let inspection = runner.run(&Inspect(source.clone(), conditions.clone()), &|_| ());
        match inspection.and_then(|it| Ok(it.require(test.task.game())?)) {
            Err(Failure::Script(fault)) => {
                bail!(TeachersFault::OpponentCannotPlay {
                    test: test.name.clone(),
                    cause: fault.explanation()
                })
            }
            other => other?,
        }
    }
    Ok(())
}

/// What stands for a test's reference in the students' copy. It tells nothing of the seed.
pub fn answer_key(
    assignment: &Assignment,
    test: &Test,
    runner: &mut dyn JobRunner,
) -> Result<Answers, Failure> {
    let answers = answers(assignment, test, 1, runner)?;
    ensure!(
        !matches!(&answers, Answers::Calls(calls) if calls.is_empty()),
        TeachersFault::NothingToRehearse { test: test.name.clone() }
    );
    Ok(answers)
}

fn answers(
    assignment: &Assignment,
    test: &Test,
    seed: u64,
    runner: &mut dyn JobRunner,
) -> Result<Answers, Failure> {
    let nobody = PlayerSpec::usual_opponent(test.task.game());
    match runner.run(&AnswerKey(Trial { seed, ..assignment.trial(test, &nobody) }), &|_| ()) {
        Err(failure @ (Failure::Script(_) | Failure::Refused(_))) => {
            bail!(TeachersFault::NoAnswers {
                test: test.name.clone(),
                cause: failure.explanation()
            })
        }
        answers => answers,
    }
}
