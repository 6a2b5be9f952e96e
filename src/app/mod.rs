//! Each command as a typed request and a typed answer, for any front. Nothing here knows a terminal.
//!
//! A front gives a [`Command`] to [`App::run`]. The answer's JSON is the answer itself, through
//! [`to_json`](crate::language::to_json). A game against a person is in [`play`].

pub mod analysis;
mod answer;
mod candidates;
pub mod check;
pub mod compare;
pub mod debugging;
mod exercise;
pub mod explain;
mod games;
pub mod init;
mod json;
mod loaded_script;
pub mod matches;
mod observer;
pub mod play;
pub mod players;
mod records;
pub mod refute;
pub mod reload;
pub mod replay;
pub mod review;
pub mod rules;
pub mod saves;
pub mod score;
pub mod solve;
pub mod store;
pub mod sweep;
pub mod tune;

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use crate::games::board::ChanceTables;
use crate::games::{Failure, Fault, Limits};
use crate::jobs::WorkerState;
use crate::jobs::any_job::WorkerJob;
use crate::jobs::record::Record;
use crate::jobs::runner::{Environment, Interrupt, JobRunner};
use crate::language::Language;
use crate::scoring::assignment::Assignment;
use crate::storage::files::Files;
pub use answer::{CommandAnswer, Figure, Status};
pub use games::GameChoice;
pub use json::FailureJson;
pub use loaded_script::LoadedScript;
pub use observer::{Activity, Observer, Stage, Unobserved};
pub use players::{PlayerChoice, opponents};

/// A request: plain data, which any front can build or deserialise.
pub trait Command {
    type Answer: CommandAnswer;

    /// Runs the command. Fronts should call [`App::run`], which first resets the job runner.
    fn run(&self, app: &mut App) -> Result<Self::Answer, Failure>;
}

/// What lasts from one command to the next. A clone has a runner of its own.
#[derive(Clone)]
pub struct App {
    pub runner: Box<dyn JobRunner>,
    pub files: Arc<dyn Files>,
    pub environment: Arc<dyn Environment>,
    pub observer: Arc<dyn Observer>,
    /// The language that the user asked for, if any.
    pub given_language: Option<Language>,
    /// How many scripts may run at once, if the user has said.
    pub given_jobs: Option<usize>,
    /// The loaded scripts, which play when a command names no player. The latest is last.
    pub loaded: Vec<LoadedScript>,
    /// The assignment to use when a request names none.
    pub default_assignment: Option<PathBuf>,
    /// The game to use when a request names none.
    pub default_game: Option<GameChoice>,
    /// What `review` and `replay` show when nothing is named.
    pub last_loss: Option<Record>,
    /// What `debug` steps through when nothing is named.
    pub last_call: Option<debugging::LastCall>,
    /// Where `score` keeps each version of a script. Only the REPL and the workbench have one on disk.
    pub store: store::Store,
    /// The seed for every run of a `:watch` command, so that results differ only if the script
    /// does.
    pub pinned_seed: Option<u64>,
    /// Whether advice should name the prompt's commands, such as `:load`.
    pub in_repl: bool,
}

impl App {
    pub fn new(
        runner: Box<dyn JobRunner>,
        files: Arc<dyn Files>,
        environment: Arc<dyn Environment>,
    ) -> App {
        App {
            runner,
            files,
            environment,
            observer: Arc::new(Unobserved),
            given_language: None,
            given_jobs: None,
            loaded: Vec::new(),
            default_assignment: None,
            default_game: None,
            last_loss: None,
            last_call: None,
            store: Default::default(),
            pinned_seed: None,
            in_repl: false,
        }
    }

    pub fn run<C: Command>(&mut self, request: &C) -> Result<C::Answer, Failure> {
        self.begin_command();
        request.run(self)
    }

    /// Resets the job runner for a new command. A front that runs jobs without a [`Command`] must
    /// call this itself.
    pub fn begin_command(&mut self) {
        self.runner.clear_killed_calls();
        let cores = self.jobs(&Limits::default());
        self.runner.set_cores(cores);
    }

    /// Remembers the call in which the fault happened, for `debug`. Returns false if the fault has
    /// no call that can be debugged.
    pub fn note_fault(&mut self, fault: &Fault) -> bool {
        debugging::LastCall::of_fault(fault).map(|it| self.last_call = Some(it)).is_some()
    }

    /// A handle with which any thread can cancel the running command.
    pub fn interrupt(&self) -> Interrupt {
        self.runner.interrupt().clone()
    }

    pub fn language(&self) -> Language {
        self.given_language.unwrap_or_else(|| self.environment.language())
    }

    /// The language for text that this assignment's students will read.
    pub fn students_language(&self, assignment: &Assignment) -> Language {
        self.given_language.or(assignment.language).unwrap_or_else(|| self.environment.language())
    }

    /// How many scripts with these limits run at once.
    pub fn jobs(&self, limits: &Limits) -> usize {
        self.given_jobs.unwrap_or_else(|| self.environment.cores(limits))
    }

    /// Runs a job in a worker, reporting its progress to the observer as one stage. A job that
    /// `is_harmless` runs directly in this process instead, unless that must never be kept busy.
    pub fn job<J: WorkerJob>(&mut self, activity: Activity, job: &J) -> Result<J::Output, Failure> {
        if job.is_harmless() && self.environment.may_compute_in_place() {
            // All requests in this process share these tables, so only the first analysis is slow.
            static CHANCES: LazyLock<Arc<ChanceTables>> =
                LazyLock::new(|| Arc::new(ChanceTables::new(8)));
            let mut state = WorkerState::default();
            state.chances = CHANCES.clone();
            state.spare_cores =
                self.environment.spare_cores(self.given_jobs.map_or(1, |it| it - 1));
            return job.clone().run(&mut state, &|_| ());
        }
        let stage = self.observer.begin(activity);
        self.runner.run(job, &|share| stage.set(share))
    }

    /// As [`job`](Self::job), for several jobs that may run in parallel and count as one stage.
    pub fn jobs_together<J: WorkerJob>(
        &mut self,
        activity: Activity,
        jobs: &[J],
    ) -> Result<Vec<J::Output>, Failure> {
        let stage = self.observer.begin(activity);
        self.runner.collect(jobs, &|share| stage.set(share))
    }

    /// The assignment with this name, or else the default one.
    pub fn assignment(&self, name: Option<&Path>) -> Result<Option<Assignment>, Failure> {
        let name = name.or(self.default_assignment.as_deref());
        Ok(name.map(|it| Assignment::open(&*self.files, it)).transpose()?)
    }

    fn seed(&self, given: Option<u64>) -> u64 {
        given.or(self.pinned_seed).unwrap_or_else(|| self.environment.fresh_seed())
    }
}
