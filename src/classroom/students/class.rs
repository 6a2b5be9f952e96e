//! A class's students, and the files that are nobody's.

use std::collections::BTreeMap;

use super::Student;
use crate::classroom::intake::{Layout, PassedOver};
use crate::language::{Message, messages};
use crate::storage::digest;

messages! {
    enum LayoutNote in "layout-note-" {
        Recognised { layouts: Message },
        Students { layout: Layout, students: usize },
    }
}

#[derive(Default)]
pub(crate) struct Class {
    /// Sorted by name, then id.
    pub(crate) students: Vec<Student>,
    /// The files that are nobody's.
    pub(crate) passed_over: Vec<PassedOver>,
    /// How many students of the latest download were found in each layout.
    pub(crate) layouts: BTreeMap<Layout, usize>,
    /// Warnings about the class as a whole.
    pub(crate) warnings: Vec<Message>,
}

impl Class {
    /// A seed that no student can know, since it depends on everyone's scripts. `None` unless at
    /// least two students have scripts.
    pub(crate) fn seed(&self) -> Option<u64> {
        let authors = self.students.iter().filter(|it| !it.scripts.is_empty());
        let mut digests: Vec<_> =
            authors.clone().flat_map(|it| &it.scripts).map(|it| &it.digest).collect();
        digests.sort();
        // Keep 53 bits, so that the seed is exact even when it is read as a floating-point number.
        (authors.count() > 1).then(|| digest::word_of(&digests) >> 11)
    }

    /// The students' indices: in the roster's order, and then those who are not on it.
    pub(crate) fn in_roster_order(&self) -> Vec<usize> {
        let mut places: Vec<usize> = (0..self.students.len()).collect();
        places.sort_by_key(|&it| self.students[it].roster_place.unwrap_or(usize::MAX));
        places
    }

    /// A note of the layouts found in the latest download. `None` for one student's own files.
    pub(crate) fn layout_note(&self) -> Option<Message> {
        let is_download =
            self.students.len() > 1 || self.layouts.keys().any(|&it| it != Layout::Plain);
        let each = |(&layout, &students)| LayoutNote::Students { layout, students };
        let layouts = Message::clauses(self.layouts.iter().map(each));
        (is_download && !layouts.is_empty()).then(|| LayoutNote::Recognised { layouts }.into())
    }
}
