//! What a student handed in for one game, or one exercise.

use serde::Serialize;

use crate::classroom::students::{Student, Work};
use crate::games::{Fault, GameFamily, Limits, Verdict};
use crate::language::{Message, messages};
use crate::scoring::assignment::Assignment;
use crate::scoring::slot::Slot;
use crate::script::Source;

messages! {
    enum EntryFault in "upload-" { Unreadable { file: String, cause: Message } }
}

#[derive(Clone, Serialize)]
pub struct Entry {
    pub slot: Slot,
    /// The file's path in the download, or empty if there is no file.
    #[serde(skip)]
    pub file: String,
    /// The SHA-256 of the file's bytes.
    pub hash: Option<String>,
    pub source: Result<Source, Fault>,
    /// Whether the teacher must say which file counts. Until then there is no score.
    pub is_undecided: bool,
}

impl Entry {
    /// The slots that a student is graded on. `usual` is the game to assume if their files do not
    /// show which game they play.
    pub fn slots_of(student: &Student, assignment: &Assignment, usual: GameFamily) -> Vec<Slot> {
        let mut slots = assignment.slots();
        if assignment.by_game {
            slots.retain(|slot| student.plays(slot.game));
            slots.extend(slots.is_empty().then_some(usual.into()));
        }
        slots
    }

    /// An entry for each slot, for a student who has a single hand-in.
    pub fn all_of(student: &Student, assignment: &Assignment, usual: GameFamily) -> Vec<Entry> {
        let limits = &assignment.conditions.limits;
        let entry = |slot: Slot| Entry::of(&student.candidates(&slot)[0].work, slot, limits);
        Entry::slots_of(student, assignment, usual).into_iter().map(entry).collect()
    }

    pub fn of(work: &Work, slot: Slot, limits: &Limits) -> Entry {
        let without_script = |slot, cause: Message, is_undecided| {
            let source = Err(Fault::new(Verdict::Missing, "", cause));
            Entry { slot, file: String::new(), hash: None, source, is_undecided }
        };
        let script = match work {
            Work::Script(script) => script,
            Work::Missing(cause) => return without_script(slot, cause.clone(), false),
            Work::InDoubt(doubt) => return without_script(slot, doubt.described(), true),
        };
        let (file, name) =
            (script.file.clone(), script.file.rsplit('/').next().unwrap_or_default());
        let source = match script.bytes() {
            Ok(bytes) => Source::decode(name, &bytes, limits),
            Err(cause) => {
                let cause = EntryFault::Unreadable { file: file.clone(), cause: cause.into() };
                Err(Fault::new(Verdict::GraderError, name, cause))
            }
        };
        Entry { slot, file, hash: Some(script.digest.0.clone()), source, is_undecided: false }
    }
}
