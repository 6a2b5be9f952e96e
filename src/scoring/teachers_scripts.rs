//! The teacher's rules, opponents and references are tried before any student depends on them.

use crate::games::board::{Colour, Diagram};
use crate::games::{Failure, Progress, part};
use crate::jobs::PlayerSpec;
use crate::jobs::board_games::{GameRequest, Solver};
use crate::jobs::positions::MoveSequence;
use crate::jobs::runner::JobRunner;
use crate::jobs::scripts::Inspect;
use crate::jobs::trial::AnswerKey;
use crate::jobs::trial::{Answers, Task, Trial};
use crate::language::{Message, bail, ensure, messages};
use crate::scoring::assignment::{Assignment, Test};

messages! {
    enum TeachersFault in "grader-" {
        OpponentCannotPlay { test: String, cause: Message },
        CannotBePlayed { test: String, cause: Message },
        StartIsOver { test: String },
        NoAnswers { test: String, cause: Message },
        NothingToRehearse { test: String },
    }
}

/// Fails early, with the explanation, if a test cannot be run as the teacher wrote it.
pub fn check_teachers_scripts(
    assignment: &Assignment,
    runner: &mut dyn JobRunner,
    progress: Progress,
) -> Result<(), Failure> {
    let under_rules = Vec::from_iter(assignment.tests.iter().filter(|test| !test.rules.is_jump()));
    for (index, test) in under_rules.iter().enumerate() {
        // Solve the game if possible, even for a sampled test: solving finds any fault in the
        // rules.
        let solver =
            if test.task.seats().is_empty() { Solver::Unneeded } else { Solver::Preferred };
        let request = GameRequest::new(&test.rules, test.task.seats(), solver)
            .played_by(test.task.opponent());
        runner.run(&request, &part(progress, index, under_rules.len())).map_err(|failure| {
            match failure {
                Failure::Refused(cause) => {
                    TeachersFault::CannotBePlayed { test: test.name.clone(), cause }.into()
                }
                other => other,
            }
        })?;
    }
    for test in &assignment.tests {
        for seat in test.task.seats() {
            let Some(board) = seat.start else { continue };
            let start = Diagram { board, to_move: Colour::of(seat.order.starter()) };
            let (line, _) = runner.run(&MoveSequence::at(&test.rules, start), &|_| ())?;
            ensure!(line.result.is_none(), TeachersFault::StartIsOver { test: test.name.clone() });
        }
    }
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

/// The expected answers that replace a test's reference script in the students' copy. They are
/// computed with seed 1, so they reveal nothing about the real seed.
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
