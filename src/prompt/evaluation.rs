//! Runs the Rhai that is typed at the prompt.

use std::sync::Arc;

use super::continuation::{Statement, has_code, is_sequel};
use super::entries::last_entry;
use super::help;
use crate::app::App;
use crate::games::{Conditions, Failure, Printout};
use crate::jobs::runner::{PromptWorker, output_of};
use crate::jobs::scripts::Evaluate;
use crate::language::{Result, ensure, messages};
use crate::report::{Block, Document, Tone};
use crate::script::Evaluation;
use crate::terminal::console::Console;
use crate::terminal::{debug, explain};

messages! {
    enum EvaluationNote in "repl-" {
        ColonMissing { name: String },
        SequelTooLate,
        VariablesLost,
    }
}

#[derive(Clone)]
pub struct PromptSession {
    /// The worker that holds the prompt's variables. Commands use other workers, so that a runaway
    /// script in a command does not destroy the variables.
    worker: Arc<dyn PromptWorker>,
    defined_names: Vec<String>,
    /// The Rhai that ran last.
    previous: String,
}

impl PromptSession {
    pub fn new(worker: Arc<dyn PromptWorker>) -> PromptSession {
        PromptSession { worker, defined_names: Vec::new(), previous: String::new() }
    }

    pub fn names(&self, app: &App) -> Vec<String> {
        let loaded = app.loaded.iter().flat_map(|it| &it.inspection.names);
        loaded.chain(&self.defined_names).cloned().collect()
    }

    pub fn evaluate(
        &mut self,
        typed: &str,
        conditions: &Conditions,
        app: &mut App,
        console: &mut dyn Console,
    ) -> Result<(), Failure> {
        let code = self.with_its_beginning(typed, app)?;
        if has_code(&code) {
            self.previous = code.clone();
        }
        let result = self.run(code, conditions, app);
        let mut problems = Document::default();
        let variables_lost =
            result.as_ref().map_or(!self.worker.is_running(), |it| it.variables_lost);
        match result {
            Err(failure) => console.write_error(&explain(&failure, app.language())),
            Ok(Evaluation { printed, value, fault, names, .. }) => {
                console.write(&Printout::in_words(&printed).text(app.language()));
                value.inspect(|value| console.say(value));
                match (fault, command_meant(typed)) {
                    (Some(_), Some(name)) => problems.text(EvaluationNote::ColonMissing { name }),
                    (Some(fault), None) => problems.add(Block::Fault(fault)),
                    (None, _) => {}
                }
                self.defined_names = names;
            }
        }
        if variables_lost {
            self.forget_variables();
            problems.say(Tone::Bad, EvaluationNote::VariablesLost);
        }
        problems.append(debug::note_fault(&problems, app));
        console.show_error(&problems, app.language());
        Ok(())
    }

    /// The value of an expression, as the prompt would show it.
    pub fn value_of(
        &mut self,
        code: &str,
        conditions: &Conditions,
        app: &App,
    ) -> Result<String, Failure> {
        let evaluation = self.run(code.to_owned(), conditions, app)?;
        if evaluation.variables_lost {
            self.forget_variables();
        }
        evaluation.fault.map_or(Ok(evaluation.value.unwrap_or("()".into())), |it| Err(it.into()))
    }

    fn run(
        &mut self,
        code: String,
        conditions: &Conditions,
        app: &App,
    ) -> Result<Evaluation, Failure> {
        let scripts = app.loaded.iter().map(|it| it.source.clone()).collect();
        let (conditions, seed) = (conditions.clone(), app.environment.fresh_seed());
        let job = Evaluate { scripts, conditions, code, seed };
        output_of::<Evaluate>(&self.worker.run(&job.into())?)
    }

    fn forget_variables(&mut self) {
        self.worker.restart();
        self.defined_names.clear();
    }

    /// The code to run for a typed line. If the line continues the previous statement, as `else` or
    /// `.method()` does, that statement has already run, and is now run again with the line added.
    /// Fails if running it again could repeat a side effect.
    fn with_its_beginning(&self, typed: &str, app: &App) -> Result<String> {
        let beginning = is_sequel(typed).then(|| Statement::of(&last_entry(&self.previous)));
        let Some(mut statement) = beginning.filter(|it| it.goes_on_with(typed)) else {
            return Ok(typed.to_owned());
        };
        ensure!(statement.is_repeatable(&self.names(app)), EvaluationNote::SequelTooLate);
        statement.push(typed);
        Ok(statement.text().to_owned())
    }
}

/// The REPL command that the user probably meant, if the line looks like a command without its
/// colon.
fn command_meant(typed: &str) -> Option<String> {
    let mut words = typed.split_whitespace();
    let name = match words.next()? {
        "sakusen" => words.next().filter(|&it| it != "repl" && !it.starts_with('-')),
        first => Some(first),
    };
    help::command_names().into_iter().find(|known| known == name.unwrap_or("help"))
}
