//! Before a job's result leaves the worker, adds the values of the script's variables to the faults
//! in it.

use super::worker_state::{Job, WorkerState};
use crate::games::{Conditions, Failure, Fault, FaultShare, Printout, Progress};
use crate::script::{Script, Source};

/// The example fault of each entry in `faults`. If the script's output, `printed`, was cut short,
/// each fault is marked so that it shows its own call's last printed lines.
pub(super) fn examples<'a>(faults: &'a mut [FaultShare], printed: &Printout) -> Vec<&'a mut Fault> {
    let mut examples = Vec::from_iter(faults.iter_mut().map(|it| &mut it.example));
    if printed.dropped_past.is_some() {
        examples.iter_mut().for_each(|it| it.note_cut_printout());
    }
    examples
}

impl WorkerState {
    pub(super) fn run_with_fault_states<J: Job>(
        &mut self,
        job: J,
        progress: Progress,
    ) -> Result<J::Output, Failure> {
        self.scripts.wanted = Default::default();
        let mut result = job.clone().run(self, progress);
        // A teacher's script must not have its variables shown. It is only ever loaded as side B or
        // outside both sides, so a job that failed outright looks only at side A.
        let (faults, sides) = match &mut result {
            Ok(output) => (job.own_faults(output), &self.scripts.wanted[..]),
            Err(Failure::Script(fault)) => (vec![fault], &self.scripts.wanted[..1]),
            Err(Failure::Rules(fault)) => {
                if let Some(file) = &self.games.wanted {
                    let source = Source::new(&file.name, &file.text);
                    self.fault_states.add_to(fault, &source, &Conditions::default());
                }
                return result;
            }
            Err(_) => return result,
        };
        for fault in faults {
            let made_it = |(source, conditions): &&(Source, Conditions)| {
                fault.script() == Some(Script::identity_of(source, conditions))
            };
            if let Some((source, conditions)) = sides.iter().flatten().find(made_it) {
                self.fault_states.add_to(fault, source, conditions);
            }
        }
        result
    }
}
