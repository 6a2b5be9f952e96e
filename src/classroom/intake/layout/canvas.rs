//! `<name>[_LATE]_<userId>_<fileId>_<filename>`, or `..._<userId>_text.html` or `_link.html`.
//!
//! A group's name may end in numbers and a file's may start with them, so one entry can often be
//! split in several ways. The other entries tell which is right.

use std::collections::HashSet;
use std::hash::Hash;

use super::{Layout, LayoutEvidence, LayoutReading, SMALLEST_CLASS, Siblings, is_digits};
use super::{UploadLabel, UploadSeries, UploadVersion};
use crate::classroom::intake::{LmsStatus, names};

/// Canvas's name for every student of an anonymous assignment, whose ids are not user ids.
pub(crate) const CANVAS_ANONYMOUS: &str = "anon";

/// A smaller number is more likely a group's or an exercise's than one of Canvas's ids.
const LEAST_USUAL_ID: u64 = 100;
/// The most ways of splitting one name that are considered. Real names have far fewer.
const MOST_SPLITS: usize = 8;

/// One way to read an entry's name.
struct CanvasName<'a> {
    student: String,
    user: &'a str,
    late: bool,
    /// The file's id and name; none for a text or link entry.
    file: Option<(u64, String)>,
}

pub(super) fn read(siblings: Siblings) -> LayoutReading {
    let names = resolve(siblings.each(|node| Some(splits(&node.name))));
    // Canvas's download has no folders, so only files count as evidence.
    let files = siblings.nodes.iter().zip(&names).filter(|(node, _)| !node.is_folder());
    let files: Vec<_> = files.filter_map(|(_, name)| name.as_ref()).collect();
    let evidence =
        if fit_by_chance(&files) { LayoutEvidence::Against } else { LayoutEvidence::Pattern };
    LayoutReading::new(names.into_iter().map(|name| name.map(label)).collect(), evidence)
}

fn label(name: CanvasName) -> UploadLabel {
    let mut label = UploadLabel::new(Layout::Canvas, &name.student, Some(name.user));
    label.hand_in.status = Some(if name.late { LmsStatus::Late } else { LmsStatus::OnTime });
    if let Some((number, file)) = name.file {
        // A download holds one attempt, so file ids order only the uploads that have the same name.
        let file = as_uploaded(&file);
        let series = UploadSeries::File(names::stem(&file).to_lowercase());
        label.hand_in.version = Some(UploadVersion { series, number });
        label.own_name = Some(file);
    }
    label
}

/// The name that the student gave the file. Canvas renames a repeated `jump.rhai` to `jump-1.rhai`,
/// and eventually to `jump-<UUID>.rhai`, and this undoes that.
fn as_uploaded(file: &str) -> String {
    const UUID_LENGTH: usize = 36;
    let (stem, ending) = file.split_at(file.rfind('.').unwrap_or(file.len()));
    let is_uuid = |text: &str| {
        text.split('-').map(str::len).eq([8, 4, 4, 4, 12])
            && text.chars().all(|c| c == '-' || c.is_ascii_hexdigit())
    };
    let before_uuid = (stem.len().checked_sub(UUID_LENGTH))
        .and_then(|at| stem.split_at_checked(at))
        .filter(|(_, end)| is_uuid(end))
        .and_then(|(start, _)| start.strip_suffix('-'));
    let before_count = stem.rsplit_once('-').filter(|(_, count)| count.len() <= 2 && is_id(count));
    format!("{}{ending}", before_uuid.or(before_count.map(|(start, _)| start)).unwrap_or(stem))
}

/// Whether `field` could be a Canvas id. A leading zero suggests a date or a student number.
fn is_id(field: &str) -> bool {
    is_digits(field) && !field.starts_with('0')
}

/// Every way to split an entry's name into its parts, the one with the shortest `student` first.
fn splits(entry: &str) -> Vec<CanvasName<'_>> {
    let fields: Vec<_> = entry.split('_').collect();
    let split_at = |at: usize| {
        let (before, user) = (&fields[..at], fields[at]);
        let file = match fields[at + 1..] {
            ["text.html" | "link.html"] => None,
            [id, _, ..] if is_id(id) => Some((id.parse().ok()?, fields[at + 2..].join("_"))),
            _ => return None,
        };
        let is_late = |field: &str| field == "LATE" || (field == "late" && at > 1);
        let late = before.iter().any(|field| is_late(field));
        let student: Vec<_> = before.iter().copied().filter(|field| !is_late(field)).collect();
        let student = student.join("_");
        let has_user = is_id(user) || student == CANVAS_ANONYMOUS && !user.is_empty();
        // A name with two `@`s is manaba's.
        let fits = has_user && student.matches('@').count() < 2;
        fits.then_some(CanvasName { student, user, late, file })
    };
    let mut all: Vec<_> = (1..fields.len()).filter_map(split_at).take(MOST_SPLITS).collect();
    // The ids come straight after `LATE` or `anon`, so then the first split is right.
    if all.first().is_some_and(|first| first.late || first.student == CANVAS_ANONYMOUS) {
        all.truncate(1);
    }
    all
}

impl CanvasName<'_> {
    fn ids(&self) -> [Option<u64>; 2] {
        [self.user.parse().ok(), self.file.as_ref().map(|(id, _)| *id)]
    }

    /// How far its ids are from the usual ones, in orders of magnitude. A class's user ids are of
    /// similar size, and so are one assignment's file ids.
    fn distance_from(&self, usual: [Option<u64>; 2]) -> f64 {
        let apart = |(id, usual): (Option<u64>, Option<u64>)| {
            Some((libm::log10(id? as f64) - libm::log10(usual? as f64)).abs())
        };
        self.ids().into_iter().zip(usual).filter_map(apart).sum()
    }
}

/// Picks one way to read each name.
fn resolve(entries: Vec<Option<Vec<CanvasName>>>) -> Vec<Option<CanvasName>> {
    let mut entries: Vec<_> = entries.into_iter().map(Option::unwrap_or_default).collect();
    let usual = [0, 1].map(|which| {
        let clear = entries.iter().filter(|splits| splits.len() == 1);
        let mut ids: Vec<u64> = clear.filter_map(|splits| splits[0].ids()[which]).collect();
        ids.sort_unstable();
        ids.get(ids.len() / 2).copied()
    });
    if usual.iter().all(Option::is_some) {
        for splits in &mut entries {
            splits.sort_by(|a, b| a.distance_from(usual).total_cmp(&b.distance_from(usual)));
        }
    } else {
        let is_usual = |it: &CanvasName| it.ids().iter().flatten().all(|&id| id >= LEAST_USUAL_ID);
        for splits in entries.iter_mut().filter(|splits| splits.iter().any(is_usual)) {
            splits.retain(is_usual);
        }
        // If many user ids share a name, as when `team_101` is read as `team` with the id 101, the
        // number is really part of the name. So the next split is used.
        let firsts = || entries.iter().filter_map(|splits| splits.first());
        if 2 * distinct(firsts().map(|it| &it.student)) <= distinct(firsts().map(|it| it.user)) {
            for splits in entries.iter_mut().filter(|splits| splits.len() > 1) {
                splits.remove(0);
            }
        }
    }
    entries.into_iter().map(|splits| splits.into_iter().next()).collect()
}

/// Whether these names fit Canvas's pattern only by chance, as `hw_3_2024001_jump.rhai` does. In a
/// real download, names and user ids pair up, and no student has two files of one name.
fn fit_by_chance(entries: &[&CanvasName]) -> bool {
    let is_marked =
        |it: &&CanvasName| it.late || it.file.is_none() || it.student == CANVAS_ANONYMOUS;
    if entries.iter().any(is_marked) {
        return false;
    }
    let files = || entries.iter().filter_map(|it| Some((it, it.file.as_ref()?)));
    let students = distinct(entries.iter().map(|it| it.student.to_lowercase()));
    let users = distinct(entries.iter().map(|it| it.user));
    let repeated_names = entries.len() - distinct(files().map(|(it, file)| (it.user, &file.1)));
    let repeated_ids = entries.len() - distinct(files().map(|(_, file)| file.0));

    let scripts = files().map(|(_, file)| as_uploaded(&file.1));
    let scripts: HashSet<_> =
        scripts.filter(|it| names::role(it) == names::FileRole::Script).collect();
    let are_named_after_people =
        scripts.len() >= SMALLEST_CLASS && !scripts.iter().any(|it| names::is_task_name(it));
    SMALLEST_CLASS * students <= users
        || 2 * users <= students
        || 2 * repeated_names > entries.len()
        || students == 1 && (repeated_names + repeated_ids > 0 || are_named_after_people)
}

fn distinct<T: Eq + Hash>(items: impl Iterator<Item = T>) -> usize {
    items.collect::<HashSet<_>>().len()
}
