//! What a student may see besides the scores: nothing from a hidden test, and no game against the
//! teacher's script.

use serde::{Deserialize, Serialize};

use crate::games::board::review::BoardReview;
use crate::games::{Fault, Printout, Warning};
use crate::jobs::trial::{Measurement, Task};
use crate::language::messages;
use crate::scoring::assignment::Test;
use crate::scoring::score::reproducible;

messages! {
    pub(super) enum Concealed in "concealed-" { TeachersGame, HiddenRules }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Feedback {
    /// At most one for each verdict, file and line.
    pub faults: Vec<Fault>,
    /// Each warning, with the name of the file that it is about.
    pub warnings: Vec<(String, Warning)>,
    /// What the script printed, with the name of the test in which it did so.
    pub printed: Vec<(String, Printout)>,
    /// For Numeron: how many secrets were found in 1, 2, ... guesses, and how many were never
    /// found.
    pub histogram: Option<(Vec<u32>, usize)>,
    pub lost_game: Option<BoardReview>,
}

impl Feedback {
    /// Adds the feedback on another script of the same student.
    pub(super) fn extend(&mut self, other: Feedback) {
        other.faults.iter().for_each(|it| self.note_fault(it));
        let is_new = |it: &(String, Warning)| self.warnings.iter().all(|known| known.0 != it.0);
        let warnings: Vec<_> = other.warnings.into_iter().filter(is_new).collect();
        self.warnings.extend(warnings);
        self.printed.extend(other.printed);
        self.histogram = other.histogram.or(self.histogram.take());
        self.lost_game = self.lost_game.take().or(other.lost_game);
    }

    pub(super) fn note_fault(&mut self, fault: &Fault) {
        let fault = reproducible(fault);
        let kind = |it: &Fault| (it.verdict(), it.line(), it.file().to_owned());
        match self.faults.iter_mut().find(|known| kind(known) == kind(&fault)) {
            None => self.faults.push(fault),
            // Prefer a fault with a context, since the student can reproduce it.
            Some(known) if known.context().is_none() && fault.context().is_some() => *known = fault,
            Some(_) => {}
        }
    }

    /// Adds a file's warnings only once, even if the file is used for both games.
    pub(super) fn note_warnings(&mut self, file: &str, warnings: &[Warning]) {
        if self.warnings.iter().all(|(known, _)| known != file) {
            self.warnings.extend(warnings.iter().map(|it| (file.to_owned(), it.clone())));
        }
    }

    pub(super) fn note_measurement(&mut self, test: &Test, measurement: &Measurement) {
        if test.hidden {
            return;
        }
        if test.has_secret_opponent() {
            // Show only where a fault happened. A script controls what it prints and throws, and
            // could use that to reveal the moves of the teacher's script.
            for fault in &measurement.results.faults {
                self.note_fault(&fault.example.only_its_place(Concealed::TeachersGame));
            }
            return;
        }
        measurement.results.faults.iter().for_each(|it| self.note_fault(&it.example));
        if !measurement.printed.is_empty()
            && self.printed.iter().all(|(_, text)| *text != measurement.printed)
        {
            self.printed.push((test.name.clone(), measurement.printed.clone()));
        }
        if test.task == Task::Sweep {
            let sweep = measurement.sweep();
            self.histogram = Some((sweep.histogram(), sweep.unsolved()));
        }
    }
}
