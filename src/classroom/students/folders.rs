//! `--folder`: which assignment to grade, in a download that holds several.

use std::collections::BTreeSet;

use super::received::Received;
use crate::classroom::doubt::DoubtKind;
use crate::classroom::intake::names::few_names;
use crate::classroom::intake::{FileKind, HandIn, IgnoredAs, SubmittedFile};
use crate::classroom::record::ClassRecord;
use crate::language::{Message, Result, bail, messages};
use crate::text::typed;

messages! {
    enum FolderNote in "folder-" {
        Several { assignments: Message },
        Other { added: String, own: String },
        NotAmong { folder: String, assignments: Message },
        NotFound { folder: String },
    }
}

/// Sets aside the files of other assignments. Their students keep their rows.
pub(super) fn leave_out_others(
    downloads: &mut [Vec<Received>],
    record: &ClassRecord,
) -> Result<()> {
    let latest = record.options.folder.as_ref();
    let mut is_found = false;
    // The assignment of the first download that names one.
    let mut own: Option<String> = None;
    for (hand_ins, download) in downloads.iter_mut().zip(record.counted()) {
        let holds = |folder: &&String| {
            let is_its = |it: &HandIn| it.files.iter().any(|file| belongs(it, file, folder));
            hand_ins.iter().any(|it| is_its(&it.hand_in))
        };
        is_found |= latest.iter().any(holds);
        let with_scripts = hand_ins.iter().filter(|it| it.hand_in.has_script());
        let mut names: BTreeSet<_> =
            with_scripts.filter_map(|it| it.hand_in.assignment.clone()).collect();
        let assignments = few_names(names.iter());
        let named = latest.into_iter().chain(&download.folder).find(holds);
        own = own.or(named.or(names.first().filter(|_| names.len() == 1)).cloned());
        match (named, &download.folder) {
            (Some(folder), _) => hand_ins.iter_mut().for_each(|it| keep_only(it, folder)),
            (None, Some(folder)) if !names.is_empty() => {
                bail!(FolderNote::NotAmong { folder: folder.clone(), assignments })
            }
            (None, _) if names.len() > 1 => {
                let doubt = DoubtKind::WhichAssignment.about(FolderNote::Several { assignments });
                hand_ins.iter_mut().for_each(|it| it.doubt = Some(doubt.clone()));
            }
            (None, _) => {
                let (Some(added), Some(own)) = (names.pop_first(), own.clone()) else { continue };
                if latest.is_some_and(|it| typed(it) == typed(&own)) {
                    hand_ins.iter_mut().for_each(|it| keep_only(it, &own));
                } else if typed(&added) != typed(&own) {
                    let doubt = DoubtKind::WhichAssignment.about(FolderNote::Other { added, own });
                    hand_ins.iter_mut().for_each(|it| it.doubt = Some(doubt.clone()));
                }
            }
        }
    }
    match latest {
        Some(folder) if !is_found => bail!(FolderNote::NotFound { folder: folder.clone() }),
        _ => Ok(()),
    }
}

/// Whether a file is for the assignment called `folder`. If the layout names no assignments, the
/// file must be inside a folder of that name.
fn belongs(hand_in: &HandIn, file: &SubmittedFile, folder: &str) -> bool {
    let is_it = |name: &str| typed(name) == typed(folder);
    match &hand_in.assignment {
        Some(assignment) => is_it(assignment),
        None => file.path.rsplit('/').skip(1).any(is_it),
    }
}

fn keep_only(Received { hand_in, doubt, .. }: &mut Received, folder: &str) {
    let mut files = std::mem::take(&mut hand_in.files);
    let mut others = 0;
    for file in files.iter_mut().filter(|file| !belongs(hand_in, file, folder)) {
        file.kind = FileKind::Ignored(IgnoredAs::OtherAssignment);
        others += 1;
    }
    doubt.take_if(|_| others == files.len());
    hand_in.files = files;
}
