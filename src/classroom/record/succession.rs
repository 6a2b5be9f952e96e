//! A run without `--add` grades only the files that it is given. This decides whether the class
//! that was in the output folder is continued, or moved to `earlier/`.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{ClassRecord, identity};
use crate::classroom::intake::{Digest, HandIn, Layout, LmsStatus, SubmittedFile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Succession {
    /// The new class has all of the old one's work, or that work edited in place.
    Continues,
    /// It is the same class, but lacks some work. The old record is set aside.
    LacksWork,
    /// It is another class. The old one is set aside, with its marks file.
    Unrelated,
}

impl ClassRecord {
    /// Takes over from `old` what still applies. `self.assignment_hash` must be set already.
    pub fn succeed(&mut self, mut old: ClassRecord) -> Succession {
        let succession = self.relation_to(&old);
        for download in &mut self.downloads {
            download.number += old.next_number() - 1;
        }
        if succession == Succession::Unrelated {
            return succession;
        }
        self.seed = self.seed.or(old.seed);
        self.last_seen.append(&mut old.last_seen);
        self.timed_out.append(&mut old.timed_out);
        if succession == Succession::Continues {
            let repeated: FxHashSet<String> = self.hand_ins().map(identity).collect();
            for download in &mut old.downloads {
                download.is_replaced = true;
                download.hand_ins.retain(|it| !repeated.contains(&identity(it)));
            }
            old.downloads.retain(|it| !it.hand_ins.is_empty());
            self.downloads.splice(..0, old.downloads);
            self.contents.prefer(old.contents);
        }
        succession
    }

    fn hand_ins(&self) -> impl Iterator<Item = &HandIn> {
        self.counted().flat_map(|it| &it.hand_ins)
    }

    fn relation_to(&self, old: &ClassRecord) -> Succession {
        // A file's path starts with its download's name only if the run was given several
        // downloads. So each file is indexed under every suffix of its path.
        let mut paths = FxHashMap::<(&Digest, &str), Vec<(&str, &HandIn)>>::default();
        for hand_in in self.hand_ins() {
            for file in &hand_in.files {
                let Some(digest) = file.digest() else { continue };
                let parts = std::iter::successors(Some(&*file.path), |it| {
                    it.split_once('/').map(|(_, rest)| rest)
                });
                parts.for_each(|it| {
                    paths.entry((digest, it)).or_default().push((&file.path, hand_in))
                });
            }
        }
        let by_place: FxHashMap<_, _> =
            self.hand_ins().map(|it| ((&it.source, &it.place), it)).collect();
        let is_kept = |old: &HandIn| {
            let is_as_late = |new: &HandIn| new.is_declared_late == old.is_declared_late;
            let has_file = |file: &SubmittedFile| {
                let Some(digest) = file.digest() else { return true };
                let ends = |new: &str| file.path.ends_with(&format!("/{new}"));
                let found = |path| paths.get(&(digest, path)).into_iter().flatten();
                found(&file.path).any(|it| is_as_late(it.1))
                    || found(file.name()).any(|it| ends(it.0) && is_as_late(it.1))
            };
            // Changed files at the same path count as an edit of the old hand-in, unless the LMS's
            // status or times suggest a later submission.
            let is_edit = |new: &&HandIn| {
                let is_late = |it: &HandIn| it.status == Some(LmsStatus::Late);
                let tells_by_name = matches!(new.owner.layout, Layout::Plain | Layout::Canvas);
                is_as_late(new) && (tells_by_name || !is_late(new) && new.times == old.times)
            };
            old.files.iter().all(has_file)
                || by_place.get(&(&old.source, &old.place)).is_some_and(is_edit)
        };
        let is_work = |it: &&HandIn| {
            !it.is_lone_document() && it.files.iter().any(|file| file.digest().is_some())
        };
        let (kept, lost): (Vec<&HandIn>, Vec<_>) =
            old.hand_ins().filter(is_work).partition(|it| is_kept(it));
        let label = |it: &HandIn| it.owner.id.clone().unwrap_or(it.owner.name.clone());
        let students: FxHashSet<String> = self.hand_ins().map(label).collect();
        let is_same_class = kept.iter().any(|it| it.has_script())
            || self.assignment_hash == old.assignment_hash
                && self.assignment_title == old.assignment_title
                && lost.iter().all(|it| students.contains(&label(it)));
        match (lost.is_empty(), is_same_class) {
            (true, _) => Succession::Continues,
            (false, true) => Succession::LacksWork,
            (false, false) => Succession::Unrelated,
        }
    }
}
