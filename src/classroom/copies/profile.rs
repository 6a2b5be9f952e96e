//! A script's profile: the data by which it is compared with others.

use rustc_hash::FxHashSet;

use super::fingerprint::{Fingerprint, fingerprint};
use super::shape::ScriptShape;
use crate::classroom::counting::Attempt;
use crate::classroom::students::{Student, SubmittedScript};
use crate::games::Limits;
use crate::jobs::probe::Choices;
use crate::jobs::trial::Task;
use crate::scoring::assignment::{Assignment, Test};
use crate::scoring::slot::Slot;
use crate::script::{Source, games_mentioned};

#[derive(Clone)]
pub struct Profile {
    pub(super) slot: Slot,
    pub(super) shape: ScriptShape,
    pub(super) fingerprint: Option<Fingerprint>,
    pub(super) choices: Choices,
    /// The file that a student handed in. `None` for a shipped script or a solution.
    pub(super) upload: Option<SubmittedScript>,
    /// Whether a different script of the same student is the one that is graded.
    pub(super) is_superseded: bool,
}

impl Profile {
    /// The profiles of the script that counts for a slot, and then of the student's other scripts
    /// for it. A copy may have been handed in first, and disguised later.
    pub(in crate::classroom) fn all_of(
        student: &Student,
        counted: &Attempt,
        assignment: &Assignment,
    ) -> Vec<Profile> {
        let (slot, limits) = (&counted.entry.slot, &assignment.conditions.limits);
        let first = counted.script.and_then(|it| Profile::of_upload(it, slot, limits));
        let first = first.map(|it| Profile { choices: counted.marks.choices.clone(), ..it });
        let mut seen: FxHashSet<_> = counted.script.iter().map(|it| &it.digest).collect();
        let others = student.eligible(slot).filter(|it| !it.is_starter && seen.insert(&it.digest));
        let others = others.filter_map(|it| Profile::of_upload(it, slot, limits));
        let mut all = Vec::from_iter(first);
        for other in others {
            // Skip drafts with the same shape, which would make the student's style seem common.
            if all.iter().all(|it| it.shape != other.shape) {
                all.push(Profile { is_superseded: true, ..other });
            }
        }
        all
    }

    pub(super) fn of_upload(
        upload: &SubmittedScript,
        slot: &Slot,
        limits: &Limits,
    ) -> Option<Profile> {
        let profile = Profile::of(&source_of(upload, limits)?.text, slot)?;
        Some(Profile { upload: Some(upload.clone()), ..profile })
    }

    /// `None` if the script plays only a game other than the slot's.
    pub(super) fn of(text: &str, slot: &Slot) -> Option<Profile> {
        let games = games_mentioned(text.as_bytes());
        (games.is_empty() || games.contains(&slot.game)).then(|| Profile {
            slot: slot.clone(),
            shape: ScriptShape::of(text, slot.game),
            fingerprint: fingerprint(text, slot.game),
            choices: Choices::new(),
            upload: None,
            is_superseded: false,
        })
    }

    /// Whether both profiles are of the same uploaded file, which partners may share.
    pub(super) fn is_same_upload(&self, other: &Profile) -> bool {
        let uploads = self.upload.as_ref().zip(other.upload.as_ref());
        uploads.is_some_and(|(a, b)| a.is_same_upload(b))
    }

    /// Whether it is a short answer to an exercise that is only checked for being done. Honest
    /// students write those alike.
    pub(super) fn is_small_step(&self, assignment: &Assignment) -> bool {
        let mut tests = assignment.tests.iter().filter(|it| it.slot() == self.slot);
        self.shape.is_short() && tests.all(Test::is_step)
    }
}

/// Whether the slot's tests prescribe the script's behaviour, so that honest answers are alike.
pub(super) fn is_prescribed(slot: &Slot, assignment: &Assignment) -> bool {
    let prescribes = |it: &Test| matches!(it.task, Task::SameMoves(_) | Task::Calls(_));
    assignment.tests.iter().any(|it| it.slot() == *slot && prescribes(it))
}

pub(super) fn source_of(upload: &SubmittedScript, limits: &Limits) -> Option<Source> {
    let name = upload.file.rsplit('/').next().unwrap_or_default();
    Source::decode(name, &upload.bytes().ok()?, limits).ok()
}
