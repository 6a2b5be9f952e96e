//! Appeals: the students whom the teacher has chosen to grade without an operation budget. They are
//! stored in a versioned file, so they survive a change of assignment or a new release.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::students::Student;
use crate::desktop::Disk;
use crate::language::{Language, Message, Result, messages};
use crate::scoring::assignment::one_spelling;
use crate::storage::versioned;

pub const FILE: &str = "appeals.toml";
const FORMAT: i64 = 1;

messages! {
    enum AppealMessage in "appeal-" {
        Heading,
        Damaged { path: PathBuf, cause: Message },
    }
}

/// One student's appeal. It applies to one version of their scripts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Appeal {
    student: String,
    id: Option<String>,
    source_hash: Option<String>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Appeals {
    format: i64,
    #[serde(default, rename = "appeal")]
    pub all: Vec<Appeal>,
}

impl Appeal {
    /// Uses the name in the download, so that the appeal applies whether or not a roster is given.
    pub fn of(student: &Student, source_hash: Option<String>) -> Appeal {
        let owner = student.owner.as_ref();
        let (name, id) = owner.map_or((&student.name, &student.id), |it| (&it.name, &it.id));
        Appeal { student: one_spelling(name), id: id.clone(), source_hash }
    }
}

impl Appeals {
    /// Reads an output folder's appeals.
    pub fn read(folder: &Path) -> Result<Appeals> {
        let path = folder.join(FILE);
        if !path.exists() {
            return Ok(Appeals { format: FORMAT, all: Vec::new() });
        }
        let mut appeals: Appeals = versioned::read(&Disk, &path, FORMAT)
            .map_err(|cause| AppealMessage::Damaged { path: path.clone(), cause })?;
        appeals.all.iter_mut().for_each(|it| it.student = one_spelling(&it.student));
        Ok(appeals)
    }

    /// Whether this student has appealed already for the same scripts. They are matched by id, if
    /// they have one, since a name may change.
    pub fn covers(&self, student: &Student, new: &Appeal) -> bool {
        let is_theirs = |it: &Appeal| match (&it.id, &new.id) {
            (Some(id), Some(_)) => student.labels().any(|it| it == id),
            _ => student.labels().any(|label| one_spelling(label) == it.student),
        };
        self.all.iter().any(|it| it.source_hash == new.source_hash && is_theirs(it))
    }

    /// Adds the appeals that are not yet listed. Returns whether there were any.
    pub fn add(&mut self, new: impl IntoIterator<Item = Appeal>) -> bool {
        let earlier = self.all.len();
        for appeal in new {
            if !self.all.contains(&appeal) {
                self.all.push(appeal);
            }
        }
        self.all.len() > earlier
    }

    pub fn to_toml(&self) -> String {
        let heading = |language| Message::from(AppealMessage::Heading).text(language);
        let [english, japanese] = [Language::English, Language::Japanese].map(heading);
        let entries = toml::to_string(self).expect("it holds only text");
        format!("# {english}\n# {japanese}\n{entries}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::desktop::files;

    /// Format 1 as released. It must open in every later version.
    const FORMAT_1: &str = "format = 1\n[[appeal]]\nstudent = 'a'\nid = '7'\nsource_hash = 'ab'\n";

    fn appeal(student: &str, id: Option<&str>) -> Appeal {
        Appeal { student: student.into(), id: id.map(String::from), source_hash: Some("ab".into()) }
    }

    fn read(text: &str) -> Result<Appeals> {
        let folder = tempfile::tempdir().unwrap();
        files::write(&folder.path().join(FILE), text).unwrap();
        Appeals::read(folder.path())
    }

    #[test]
    fn format_1_opens_and_takes_each_new_appeal_once() {
        let both = || [appeal("a", Some("7")), appeal("学生 \"一\"", None)];
        let mut appeals = read(FORMAT_1).unwrap();
        assert_eq!(appeals.all, both()[..1]);
        assert!(appeals.add(both()) && !appeals.add(both()));
        assert_eq!(read(&appeals.to_toml()).unwrap().all, both());
    }

    #[test]
    fn an_appeal_outlasts_an_editor_that_decomposes_its_name() {
        let appeals = read(&FORMAT_1.replace("'a'", "'ケ\u{3099}ン'")).unwrap();
        assert_eq!(appeals.all, [appeal("ゲン", Some("7"))]);
    }

    #[test]
    fn a_damaged_file_is_named() {
        for (from, to, cause) in [("= 1", "= 2", "upgrade"), ("student", "name", "`name`")] {
            let error = read(&FORMAT_1.replace(from, to)).unwrap_err().text(Language::English);
            assert!(error.contains(FILE) && error.contains(cause), "{error}");
        }
    }
}
