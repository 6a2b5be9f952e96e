//! One row of the marks file, as the teacher typed it.

use crate::classroom::number;
use crate::classroom::spreadsheet::{SpreadsheetRow, plain_title};
use crate::language::{Language, Message, Result, bail, did_you_mean, ensure, messages};
use crate::scoring::assignment::Assignment;
use crate::scoring::slot::Slot;
use crate::text::{clipped, harmless, typed};

pub const COLUMNS: [&str; 9] =
    ["student", "name", "test", "score", "add", "late", "file", "comment", "confirmed"];
/// A prefix for a test's name in a column heading, used where the name alone would be misread.
const TEST_PREFIX: &str = "test:";
const EXCUSED: [&str; 3] = ["ex", "excused", "免除"];
const YES: [&str; 6] = ["yes", "y", "true", "1", "はい", "遅刻"];
const NO: [&str; 5] = ["no", "n", "false", "0", "いいえ"];
const LONGEST_COMMENT: usize = 10_000;

messages! {
    enum RowError in "marks-" {
        UnknownColumn { title: String, near: Message, known: Message },
        NoStudent,
        NotANumber { column: String, text: String },
        NotYesOrNo { text: String },
        UnknownTest { name: String, near: Message, known: Message },
        TestAlone,
        OutOfRange { score: String, most: String },
    }
}

#[derive(Clone, Debug, Default)]
pub struct OverrideRow {
    pub line: usize,
    pub student: String,
    /// Not used to find the student. It is only checked not to be another student's name.
    pub name: Option<String>,
    /// The test's name, even if the teacher typed its title.
    pub test: Option<String>,
    /// That test's slot. `None` for a manual test.
    pub slot: Option<Slot>,
    pub score: Option<f64>,
    pub is_excused: bool,
    pub add: Option<f64>,
    pub late: Option<bool>,
    pub file: Option<String>,
    pub comment: Option<String>,
    /// Any text. The teacher changes it to confirm that a stale row applies to the current work.
    pub confirmation: Option<String>,
}

/// A test whose score can be overridden.
#[derive(Clone)]
struct NamedTest {
    name: String,
    points: f64,
    /// `None` for a manual test.
    slot: Option<Slot>,
    title: Message,
}

pub struct Columns {
    /// The index in the sheet of each of [`COLUMNS`], if it is there.
    own: [Option<usize>; 9],
    /// The columns that are named after a test.
    of_tests: Vec<(usize, NamedTest)>,
    /// `None` if the assignment is not known.
    tests: Option<Vec<NamedTest>>,
}

/// The heading of a test's own column. `needs_prefix` is whether a spreadsheet might convert the
/// test's name, such as to a number or a date.
pub fn column_of_test(name: &str, needs_prefix: bool) -> String {
    let is_taken = COLUMNS.contains(&&*plain_title(name)) || name.starts_with(['=', '+', '-', '@']);
    if needs_prefix || is_taken { format!("{TEST_PREFIX} {name}") } else { name.to_owned() }
}

impl Columns {
    /// Unknown columns are ignored, unless a title looks like a typo of a known one.
    pub fn of(header: &SpreadsheetRow, assignment: Option<&Assignment>) -> Result<Columns> {
        let own = COLUMNS.iter().map(|title| header.column_titled(&[title]));
        let own = own.collect::<Result<Vec<_>>>()?.try_into().expect("there is one for each");
        let Some(assignment) = assignment else {
            return Ok(Columns { own, of_tests: Vec::new(), tests: None });
        };
        let played =
            assignment.tests.iter().map(|it| (&it.name, it.points, Some(it.slot()), it.title()));
        let manual =
            assignment.manual_tests.iter().map(|it| (&it.name, it.points, None, it.title()));
        let named = |(name, points, slot, title): (&String, _, _, _)| NamedTest {
            name: name.clone(),
            points,
            slot,
            title,
        };
        let tests: Vec<NamedTest> = played.chain(manual).map(named).collect();
        let (mut of_tests, mut others) = (Vec::new(), Vec::new());
        for (at, title) in header.filled().filter(|it| !COLUMNS.contains(&&*plain_title(it.1))) {
            match title.strip_prefix(TEST_PREFIX) {
                Some(name) => of_tests.push((at, find_test(name.trim(), &tests)?)),
                None => match find_test(title, &tests) {
                    Ok(test) => of_tests.push((at, test)),
                    Err(_) => others.push(title),
                },
            }
        }
        let titles: Vec<String> = header.filled().map(|it| plain_title(it.1)).collect();
        let manual = assignment.manual_tests.iter().map(|it| it.name.as_str());
        let known: Vec<&str> = COLUMNS.into_iter().chain(manual).collect();
        let lacked: Vec<&str> =
            known.iter().copied().filter(|it| !titles.contains(&plain_title(it))).collect();
        for title in others {
            let near = did_you_mean(title, lacked.iter().copied());
            let known = Message::list(known.iter().map(|it| format!("`{it}`")));
            ensure!(near.is_empty(), RowError::UnknownColumn { title: title.into(), near, known });
        }
        Ok(Columns { own, of_tests, tests: Some(tests) })
    }

    pub fn has(&self, column: usize) -> bool {
        self.own.contains(&Some(column)) || self.of_tests.iter().any(|it| it.0 == column)
    }

    /// Gives an override for each test's column that is filled, and one more if other columns are.
    pub fn read(&self, row: &SpreadsheetRow) -> Result<Vec<OverrideRow>> {
        row.require_values(
            self.own.iter().flatten().copied().chain(self.of_tests.iter().map(|it| it.0)),
        )?;
        let cell = |column: usize| Some(row.cell(column)).filter(|it| !it.is_empty());
        let [student, name, test, score, add, late, file, comment, confirmation] =
            self.own.map(|it| cell(it?));
        let [_, _, _, _, add_column, ..] = self.own;
        add_column.map(|it| row.require_unmerged(it)).transpose()?;
        let test = match (test, &self.tests) {
            (Some(name), Some(tests)) => Some(find_test(name, tests)?),
            // The row is about one test, and the tests are unknown, so it is skipped.
            (Some(_), None) if file.is_none() => return Ok(Vec::new()),
            _ => None,
        };
        let about = |test: Option<&NamedTest>, score: Option<f64>| {
            let Some(student) = student else { bail!(RowError::NoStudent) };
            score.zip(test).map(|(score, test)| check_range(score, test.points)).transpose()?;
            Ok(OverrideRow {
                line: row.line,
                student: student.to_owned(),
                name: name.map(String::from),
                test: test.map(|it| it.name.clone()),
                slot: test.and_then(|it| it.slot.clone()),
                score,
                confirmation: confirmation.map(String::from),
                ..OverrideRow::default()
            })
        };
        let marked = self.of_tests.iter().filter_map(|(at, test)| Some((test, cell(*at)?)));
        let of_test =
            |(test, mark): (&NamedTest, _)| about(Some(test), points(&test.name, Some(mark))?);
        let mut rows = marked.map(of_test).collect::<Result<Vec<_>>>()?;
        // A teacher may fill in `test` for every row before entering any score.
        if [score, add, late, file, comment].iter().all(Option::is_none) {
            return Ok(rows);
        }
        let is_excused = test.is_none() && score.is_some_and(|it| EXCUSED.contains(&&*typed(it)));
        let (score, add) = (points("score", score.filter(|_| !is_excused))?, points("add", add)?);
        ensure!(test.is_none() || score.is_some() || add.is_none(), RowError::TestAlone);
        rows.push(OverrideRow {
            is_excused,
            add,
            late: late.map(yes_or_no).transpose()?,
            file: file.map(String::from),
            comment: comment
                .map(|it| harmless(&clipped(&it.replace("\r\n", "\n"), LONGEST_COMMENT))),
            ..about(test.as_ref(), score)?
        });
        Ok(rows)
    }
}

pub fn check_range(score: f64, most: f64) -> Result<()> {
    ensure!(
        (0.0..=most).contains(&score),
        RowError::OutOfRange { score: score.to_string(), most: most.to_string() }
    );
    Ok(())
}

/// Finds a test by its name, or else by its title in either language.
fn find_test(name: &str, all: &[NamedTest]) -> Result<NamedTest> {
    let is_titled = |it: &&NamedTest| {
        [Language::English, Language::Japanese]
            .iter()
            .any(|&language| typed(&it.title.text(language)) == typed(name))
    };
    let only_titled =
        || all.iter().find(is_titled).filter(|_| all.iter().filter(is_titled).count() == 1);
    let found = (all.iter().find(|it| it.name == name))
        .or_else(|| all.iter().find(|it| typed(&it.name) == typed(name)))
        .or_else(only_titled);
    found.cloned().ok_or_else(|| {
        let near = did_you_mean(name, all.iter().map(|it| it.name.as_str()));
        let known = Message::list(all.iter().map(|it| format!("`{}`", it.name)));
        RowError::UnknownTest { name: name.into(), near, known }.into()
    })
}

fn points(column: &str, text: Option<&str>) -> Result<Option<f64>> {
    let Some(text) = text else { return Ok(None) };
    let plain = typed(text).replace(['−', 'ー'], "-");
    let plain = plain.trim_start_matches('\'').trim_end_matches('点');
    let (sign, digits) =
        plain.strip_prefix('-').map_or((1.0, plain.trim_start_matches('+')), |it| (-1.0, it));
    let number = number::parse(digits).filter(|it| (0.0..=1e9).contains(it));
    Ok(Some(
        sign * number
            .ok_or_else(|| RowError::NotANumber { column: column.into(), text: text.into() })?,
    ))
}

fn yes_or_no(text: &str) -> Result<bool> {
    let word = typed(text);
    ensure!(
        YES.contains(&&*word) || NO.contains(&&*word),
        RowError::NotYesOrNo { text: text.into() }
    );
    Ok(YES.contains(&&*word))
}
