//! A roster's file: a teacher's own list, or an LMS's.

use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::{Person, RosterSheet, gradebook, name_key};
use crate::classroom::intake::LmsStatus;
use crate::classroom::intake::names::tidy;
use crate::classroom::spreadsheet::{Spreadsheet, SpreadsheetRow, error_at, plain_title};
use crate::desktop::files;
use crate::language::{Message, Result, bail, ensure, messages};
use crate::text::typed;

/// The titles of columns that identify a person. The first one that a roster has gives the main id.
const IDS: [&str; 27] = [
    "学籍番号",
    "学生番号",
    "学生証番号",
    "studentnumber",
    "studentno",
    "studentid",
    "学生id",
    "idnumber",
    "idナンバー",
    "sisuserid",
    "orgdefinedid",
    "id",
    "identifier",
    "userid",
    "ユーザid",
    "ユーザーid",
    "username",
    "ユーザ名",
    "ユーザー名",
    "githubusername",
    "login",
    "sisloginid",
    "emailaddress",
    "email",
    "メールアドレス",
    "出席番号",
    "番号",
];
const NAMES: [&str; 8] =
    ["name", "氏名", "fullname", "studentname", "student", "学生氏名", "名前", "姓名"];
const OTHER_NAMES: [&str; 6] =
    ["nameen", "氏名英語", "フリガナ", "ふりがな", "カナ氏名", "ローマ字"];
const GIVEN_NAMES: [&str; 3] = ["firstname", "givenname", "名"];
const FAMILY_NAMES: [&str; 4] = ["lastname", "surname", "familyname", "姓"];
const ROLES: [&str; 3] = ["ロール", "role", "roles"];
const STUDENT_ROLES: [&str; 5] = ["履修", "学生", "受講", "student", "learner"];
/// The titles of the status column in manaba's list.
const STATUSES: [&str; 2] = ["提出", "submitted"];
/// Words that mark a row of totals. The first `TOTALS_THAT_NAME_NOBODY` count in a name column too.
/// The rest could be people's names, so they count only in an id column.
const TOTALS: [&str; 16] = [
    "total",
    "totals",
    "subtotal",
    "grandtotal",
    "average",
    "合計",
    "総計",
    "小計",
    "平均",
    "人数",
    "以上",
    "計",
    "sum",
    "count",
    "mean",
    "students",
];
const TOTALS_THAT_NAME_NOBODY: usize = 11;
/// Rows of Canvas's gradebook and of manaba's list that are not students.
const NOBODY: [&str; 4] = ["pointspossible", "studenttest", "teststudent", "配点"];
const MANABAS_LIST: &str = "reportlist.xlsx";
const LARGEST_LIST: u64 = 32 << 20;

messages! {
    enum RosterError in "roster-" {
        NoHeader { path: PathBuf },
        Empty { path: PathBuf },
        Unusable { path: PathBuf, cause: Message },
        SameId { id: String, line: String },
    }
}

pub fn read(path: &Path) -> Result<RosterSheet> {
    let unusable = |cause| Message::from(RosterError::Unusable { path: path.into(), cause });
    let bytes = list_in_download(path).map_or_else(|| files::read_bytes(path), Ok)?;
    let Some(sheet) = Spreadsheet::parse(&bytes, &fit).map_err(unusable)? else {
        bail!(RosterError::NoHeader { path: path.into() })
    };
    let (places, assignments) = gradebook::columns(&sheet.header, &sheet.rows).into_iter().unzip();
    let columns = RosterColumns::of(&sheet.header, places).map_err(unusable)?;
    let rows = sheet.rows.iter().take_while(|row| !row.cell(0).eq_ignore_ascii_case("#end"));
    let rows = rows.filter(|row| !columns.is_remark(row, &sheet.header));
    let (mut people, mut seen) =
        (Vec::<Person>::new(), FxHashMap::<String, (usize, usize)>::default());
    for (person, row) in rows.filter_map(|row| Some((columns.person(row)?, row))) {
        let (line, used) =
            (row.line, columns.ids.iter().chain(&columns.name).chain(&columns.name_parts));
        row.require_values(used.copied()).map_err(|cause| error_at(path, line, cause))?;
        let key = person.number().map(name_key);
        match key.as_ref().and_then(|key| seen.get(key)) {
            // Someone in two sections is listed twice.
            Some(&(earlier, _)) if people[earlier].name == person.name => continue,
            Some((_, earlier)) => {
                let id = person.number().unwrap_or_default().to_owned();
                bail!(error_at(path, line, RosterError::SameId { id, line: earlier.to_string() }));
            }
            None => seen.extend(key.map(|key| (key, (people.len(), line)))),
        }
        people.push(person);
    }
    ensure!(!people.is_empty(), RosterError::Empty { path: path.into() });
    Ok(RosterSheet { people, assignments })
}

/// If `path` is a zip that holds manaba's list, returns the list, so that it need not be unpacked.
fn list_in_download(path: &Path) -> Option<Vec<u8>> {
    let file = std::fs::File::open(path).ok().filter(|_| files::has_ending(path, "zip"))?;
    let mut zip = zip::ZipArchive::new(file).ok()?;
    let index = (0..zip.len()).find(|&index| {
        zip.by_index_raw(index).is_ok_and(|it| {
            it.name_raw().rsplit(|&byte| byte == b'/').next() == Some(MANABAS_LIST.as_bytes())
        })
    })?;
    let mut bytes = Cursor::new(Vec::new());
    std::io::copy(&mut zip.by_index(index).ok()?.take(LARGEST_LIST), &mut bytes).ok()?;
    Some(bytes.into_inner())
}

fn fit(row: &SpreadsheetRow) -> usize {
    let known = [&IDS[..], &NAMES, &GIVEN_NAMES, &FAMILY_NAMES];
    row.filled()
        .filter(|(_, text)| known.iter().any(|it| it.contains(&&*plain_title(text))))
        .count()
}

struct RosterColumns {
    ids: Vec<usize>,
    name: Option<usize>,
    other_names: Vec<usize>,
    /// The columns of the given name and the family name, in that order.
    name_parts: Vec<usize>,
    role: Option<usize>,
    status: Option<usize>,
    assignments: Vec<usize>,
}

impl RosterColumns {
    fn of(header: &SpreadsheetRow, assignments: Vec<usize>) -> Result<RosterColumns> {
        let each = |titles: &[&[&str]]| -> Result<Vec<usize>> {
            titles.iter().filter_map(|it| header.column_titled(it).transpose()).collect()
        };
        Ok(RosterColumns {
            ids: each(&IDS.chunks(1).collect::<Vec<_>>())?,
            name: header.column_titled(&NAMES)?,
            other_names: each(&OTHER_NAMES.chunks(1).collect::<Vec<_>>())?,
            name_parts: each(&[&GIVEN_NAMES, &FAMILY_NAMES])?,
            role: header.column_titled(&ROLES)?,
            status: header.column_titled(&STATUSES)?,
            assignments,
        })
    }

    /// Whether a row is the header again, a total or a footnote.
    fn is_remark(&self, row: &SpreadsheetRow, header: &SpreadsheetRow) -> bool {
        let names = self.name.iter().chain(&self.name_parts);
        let filled = |at: &usize| Some((*at, row.cell(*at))).filter(|it| !it.1.is_empty());
        let cells: Vec<(usize, &str)> = self.ids.iter().chain(names).filter_map(filled).collect();
        let is_id = |at: usize| self.ids.contains(&at);
        let is_heading =
            |&(at, text): &(usize, &str)| plain_title(text) == plain_title(header.cell(at));
        let is_total = |&(at, text): &(usize, &str)| {
            let words = &TOTALS[..if is_id(at) { TOTALS.len() } else { TOTALS_THAT_NAME_NOBODY }];
            // `Total:` and `合計2名` are totals, but `sum01` is a login.
            let text = typed(text);
            let word = text.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
            let rest = &text[word.len()..];
            words.contains(&word)
                && (!word.is_ascii()
                    || !rest.starts_with(|c: char| c.is_ascii_digit() || "._-@".contains(c)))
        };
        let is_prose = |&(at, text): &(usize, &str)| {
            let (text, has_names) =
                (typed(text), self.name.is_some() || !self.name_parts.is_empty());
            let has_words = text.contains(' ') || !text.is_ascii();
            text.starts_with(['*', '※', '†', '(', '#'])
                || text.contains([':', '。'])
                || text.split_whitespace().count() > 6
                || has_words && is_id(at) && has_names
                || has_words
                    && !self.ids.is_empty()
                    && !is_id(at)
                    && text.contains(char::is_numeric)
        };
        // A footnote fills one cell, or one that is merged across the others.
        let is_one_text = cells.iter().all(|it| it.1 == cells[0].1);
        cells.iter().all(is_heading)
            || cells.iter().any(is_total)
            || is_one_text && is_prose(&cells[0])
    }

    /// `None` for a row that is no student.
    fn person(&self, row: &SpreadsheetRow) -> Option<Person> {
        let cell = |column: usize| tidy(row.cell(column).trim_start_matches('\''));
        let has = |column: Option<usize>, words: &[&str]| {
            let text = plain_title(row.cell(column?));
            (!text.is_empty()).then(|| words.iter().any(|word| text.contains(word)))
        };
        let mut parts: Vec<String> = self.name_parts.iter().map(|&it| cell(it)).collect();
        if parts.concat().chars().any(|c| c >= '\u{3000}') {
            parts.reverse();
        }
        let ids: Vec<String> = self.ids.iter().map(|&it| plain_id(cell(it))).collect();
        let names = [self.name.map(cell).unwrap_or_default(), parts.join(" ").trim().to_owned()];
        // A row of dashes or backticks has no name.
        let name = names.iter().chain(&ids).find(|it| it.contains(char::is_alphanumeric))?.clone();
        let is_student = has(self.role, &STUDENT_ROLES) != Some(false)
            && !NOBODY.contains(&&*plain_title(&name));
        let other_names = self.other_names.iter().map(|&it| cell(it)).collect();
        let status = self.status.map(|it| plain_title(row.cell(it)));
        is_student.then(|| Person {
            name,
            other_names,
            ids,
            late: status.filter(|it| !it.is_empty()).map(|it| LmsStatus::manaba_says_late(&it)),
            grades: self.assignments.iter().map(|&it| cell(it)).collect(),
        })
    }
}

/// Moodle's worksheet has `Participant 123` where its download has `123`, and some programs save
/// a whole number as `123.0`.
fn plain_id(id: String) -> String {
    let number = ["Participant", "参加者"].iter().find_map(|word| id.strip_prefix(word));
    let whole = id.strip_suffix(".0").filter(|it| it.bytes().all(|byte| byte.is_ascii_digit()));
    number.or(whole).map_or(id.clone(), |number| number.trim().to_owned())
}
