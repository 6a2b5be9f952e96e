//! Decides whether a student's row is settled. Only a settled row goes into a file that an LMS
//! imports, or has its page handed back.

use super::doubt::{Doubt, DoubtKind};
use super::overrides::{Adjusted, AdjustmentKind};
use super::students::Student;
use crate::language::{Message, messages};
use crate::scoring::assignment::Assignment;
use crate::scoring::slot::Slot;

messages! {
    enum SettleNote in "submission-" { Unmarked { tests: Message } }
}

/// Lists what the teacher has to decide about this student. The row is settled if there is nothing.
/// Removes the score if it would be a guess. `of_slots` are the doubts about single games or
/// exercises.
pub fn settle(
    student: &Student,
    of_slots: Vec<(Slot, Doubt)>,
    grade: &mut Adjusted,
    assignment: &Assignment,
) -> Vec<Doubt> {
    let is_absent = student.hand_ins().next().is_none();
    let has_total = grade.has(AdjustmentKind::Total);
    grade.is_excused |= student.is_excused_in_lms && is_absent && !has_total;
    if grade.is_excused {
        grade.total.score = None;
        return Vec::new();
    }

    let is_zero = grade.total.score.is_none_or(|it| it == 0.0);
    let applies = |doubt: &&Doubt| match doubt.kind {
        DoubtKind::MayHaveWork => student.scripts.is_empty(),
        DoubtKind::MayBeInGroup => is_absent,
        DoubtKind::WhichFile => student.picked_among().is_none(),
        DoubtKind::GradedInLms | DoubtKind::NoId => is_absent && is_zero,
        _ => true,
    };
    let mut doubts: Vec<Doubt> = student.doubts.iter().filter(applies).cloned().collect();
    doubts.extend(student.is_excused_in_lms.then(|| DoubtKind::ExcusedInLms.into()));

    let is_marked = |slot: &Slot| {
        let mut tests = assignment.tests.iter().filter(|it| it.slot() == *slot);
        tests.all(|it| grade.has_override_for(&it.name))
    };
    for (_, doubt) in of_slots.into_iter().filter(|it| !is_marked(&it.0)) {
        doubts.extend((!doubts.contains(&doubt)).then_some(doubt));
    }
    if !grade.unmarked.is_empty() {
        let tests = Message::list(grade.unmarked.iter().map(|it| assignment.title_of(it)));
        doubts.push(DoubtKind::Unmarked.about(SettleNote::Unmarked { tests }));
    }
    let is_stale = grade.is_pick_stale || grade.adjustments.iter().any(|it| it.script_changed);
    doubts.extend(is_stale.then(|| DoubtKind::StaleMark.into()));

    if has_total {
        doubts.retain(|it| it.kind.outlasts_a_total());
    } else if doubts.iter().any(|it| it.kind.withholds_the_score()) {
        grade.total.score = None;
    }
    doubts.sort_by_key(|it| it.kind);
    doubts
}
