//! A file `studentNo@userID@filename`, or a folder `studentNo@userID`. Some sites swap the two.

use rustc_hash::FxHashMap;

use super::{Layout, LayoutEvidence, LayoutReading, MetadataFile, Siblings, UploadLabel};
use crate::classroom::intake::LmsStatus;
use crate::classroom::intake::tree::FileNode;
use crate::classroom::spreadsheet::{Spreadsheet, SpreadsheetRow, plain_title};
use crate::language::Result;

pub(super) const REPORT_LIST: MetadataFile =
    ("reportlist.xlsx", &[Layout::Manaba, Layout::ManabaSwapped], read_report_list);

struct ManabaName<'a> {
    first: &'a str,
    /// `None` for a folder with no `@` in its name, which is accepted if manaba's list is beside
    /// it.
    second: Option<&'a str>,
    file: Option<&'a str>,
}

/// `layout` says whether the student number or the user id comes first in a name.
pub(super) fn read(siblings: Siblings, layout: Layout) -> LayoutReading {
    let has_list = has_report_list(siblings.nodes);
    let names = siblings.each(|node| split(node, has_list));
    let pairs = || names.iter().flatten().filter_map(|name| Some((name.first, name.second?)));
    let swapped = pairs().filter(|&(first, second)| is_login_then_number(first, second)).count();
    let is_swapped = layout == Layout::ManabaSwapped;
    let evidence = match has_list {
        _ if is_swapped != (2 * swapped > pairs().count()) => LayoutEvidence::Against,
        true => LayoutEvidence::Certain,
        false => LayoutEvidence::Pattern,
    };
    let label = |name: &ManabaName| {
        let is_ambiguous = name.second.is_some_and(|second| {
            second != name.first && is_student_number(name.first) && is_student_number(second)
        });
        let (number, user) = match name.second {
            Some(second) if is_swapped && !is_ambiguous && !name.first.is_empty() => {
                (second, Some(name.first))
            }
            second => (name.first, second),
        };
        let own_name = name.file.map(String::from);
        let mut label = UploadLabel { own_name, ..UploadLabel::new(layout, number, user) };
        label.hand_in.owner.is_ambiguous = is_ambiguous;
        label
    };
    LayoutReading::new(names.iter().map(|name| name.as_ref().map(label)).collect(), evidence)
}

pub(super) fn has_report_list(nodes: &[FileNode]) -> bool {
    let names = ["reportlist.xlsx", "reportlist.xls"];
    nodes.iter().any(|node| names.iter().any(|name| node.name.eq_ignore_ascii_case(name)))
}

fn split(node: &FileNode, has_list: bool) -> Option<ManabaName<'_>> {
    match node.name.splitn(3, '@').collect::<Vec<_>>()[..] {
        [first, second, file] if !second.is_empty() => {
            Some(ManabaName { first, second: Some(second), file: Some(file) })
        }
        _ if !node.is_folder() => None,
        // Without manaba's list, a name with a dot after the `@` is taken for an email address.
        [first, second] if !second.is_empty() && (has_list || !second.contains('.')) => {
            Some(ManabaName { first, second: Some(second), file: None })
        }
        _ => has_list.then_some(ManabaName { first: &node.name, second: None, file: None }),
    }
}

/// A login starts with a small letter.
fn is_login_then_number(first: &str, second: &str) -> bool {
    first.starts_with(|c: char| c.is_ascii_lowercase()) && is_student_number(second)
}

/// A student number starts with a digit, or with capital letters followed by a digit.
fn is_student_number(field: &str) -> bool {
    let after_capitals = field.trim_start_matches(|c: char| c.is_ascii_uppercase());
    after_capitals.starts_with(|c: char| c.is_ascii_digit())
}

/// Reads who was late, and which field of a name is the student number. A list that cannot be
/// understood is ignored.
fn read_report_list(bytes: &[u8], labels: &mut [&mut UploadLabel]) -> Result<()> {
    const NUMBER: &[&str] = &["学籍番号", "studentid", "studentnumber"];
    const USER: &[&str] = &["ユーザid", "ユーザーid", "userid"];
    const STATUS: &[&str] = &["提出", "submitted"];
    let column = |row: &SpreadsheetRow, titles| row.column_titled(titles).ok().flatten();
    let fit = |row: &SpreadsheetRow| usize::from(column(row, NUMBER).is_some());
    let Ok(Some(Spreadsheet { header, rows })) = Spreadsheet::parse(bytes, &fit) else {
        return Ok(());
    };
    let [number, user, status] = [NUMBER, USER, STATUS].map(|titles| column(&header, titles));
    let cell = |row: &SpreadsheetRow, at: Option<usize>| at.map(|at| plain_title(row.cell(at)));
    let by_number: FxHashMap<String, &SpreadsheetRow> =
        rows.iter().filter_map(|row| Some((cell(row, number)?, row))).collect();
    for label in labels {
        let owner = &mut label.hand_in.owner;
        let row_of = |number: &str, id: Option<&String>| {
            let row = *by_number.get(&plain_title(number))?;
            let agrees = cell(row, user).zip(id).is_none_or(|(user, id)| user == plain_title(id));
            agrees.then_some(row)
        };
        let swapped = owner.id.as_ref().filter(|_| owner.is_ambiguous);
        let swapped = swapped.and_then(|id| row_of(id, Some(&owner.name)));
        let row = match (row_of(&owner.name, owner.id.as_ref()), swapped, &mut owner.id) {
            (Some(row), None, _) => row,
            (None, Some(row), Some(id)) => {
                std::mem::swap(id, &mut owner.name);
                row
            }
            _ => continue,
        };
        owner.is_ambiguous = false;
        label.hand_in.status = cell(row, status).filter(|it| !it.is_empty()).map(|status| {
            if LmsStatus::manaba_says_late(&status) { LmsStatus::Late } else { LmsStatus::OnTime }
        });
    }
    Ok(())
}
