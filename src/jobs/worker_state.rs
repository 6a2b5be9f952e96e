//! What a worker keeps from job to job, and what its host supplies to jobs.

use std::rc::Rc;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::ScriptCache;
use super::board_games::{GameCache, GameRequest, LoadedGame, Resources};
use crate::games::board::ChanceTables;
use crate::games::rules::UnsolvedRules;
use crate::games::scheduler::{NoSpareCores, Scheduler, SpareCores};
use crate::games::{Failure, Fault, Progress};
use crate::script::Session;
use crate::script::tracing::{Debugger, FaultStates};
use crate::storage::cache::{Cache, NoCache};

pub struct WorkerState {
    pub scripts: ScriptCache,
    pub games: GameCache,
    /// Cached best chances against built-in opponents. They are slow to compute, and the lost games
    /// of a whole class are mostly against the same opponent.
    pub chances: Arc<ChanceTables>,
    pub(super) session: Option<Session>,
    /// The debugger of the call that was last stepped through.
    pub(super) debugger: Option<Debugger>,
    pub(super) fault_states: FaultStates,
    pub spare_cores: Rc<dyn SpareCores>,
    pub cache: Rc<dyn Cache>,
}

impl Default for WorkerState {
    fn default() -> WorkerState {
        WorkerState {
            scripts: ScriptCache::default(),
            games: GameCache::default(),
            chances: Arc::default(),
            session: None,
            debugger: None,
            fault_states: FaultStates::default(),
            spare_cores: Rc::new(NoSpareCores),
            cache: Rc::new(NoCache),
        }
    }
}

/// A piece of work that can be sent to a worker, and gives the same output on every worker.
pub trait Job: Clone + Sync {
    type Output: Serialize + DeserializeOwned + Send;

    fn run(self, state: &mut WorkerState, progress: Progress) -> Result<Self::Output, Failure>;

    /// The faults in the output that should show the script's variables. Faults in a teacher's
    /// script must not be included.
    fn own_faults<'a>(&self, _: &'a mut Self::Output) -> Vec<&'a mut Fault> {
        Vec::new()
    }

    /// Whether the job runs no Rhai and is always quick, so that it may run outside a worker.
    fn is_harmless(&self) -> bool {
        false
    }
}

impl WorkerState {
    /// A scheduler for a job that can use a second thread, but sends no subtasks to assistants.
    pub(super) fn scheduler(&self) -> Scheduler<'_> {
        Scheduler::new(&*self.spare_cores, &())
    }

    pub fn game(&mut self, request: &GameRequest) -> Result<LoadedGame, Failure> {
        self.with_games(|games, resources| games.load(request, resources, &|_| ()))
    }

    pub fn with_games<T>(&mut self, work: impl FnOnce(&mut GameCache, Resources) -> T) -> T {
        let (evaluator, cache, cores) = (self.scripts.evaluator, &*self.cache, &*self.spare_cores);
        work(&mut self.games, Resources { evaluator, cache, cores })
    }

    /// Runs `work`. If the rules file had a fault meanwhile, returns that fault instead of the
    /// result.
    pub fn checking_rules<T>(
        &mut self,
        game: &UnsolvedRules,
        work: impl FnOnce(&mut WorkerState) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let output = work(self);
        // Drop the loaded scripts too, since one may have cached the rules' fault as its own.
        game.check().inspect_err(|_| self.scripts.clear()).map_err(Failure::Rules)?;
        output
    }
}
