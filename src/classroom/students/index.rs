//! Finds a student by whatever a teacher may call them.

use rustc_hash::FxHashMap;

use super::Student;
use crate::classroom::roster::name_key;
use crate::language::{Result, bail, did_you_mean, ensure, messages};

messages! {
    enum LookUpError in "marks-" {
        NoSuchStudent { who: String, near: crate::language::Message },
        SeveralStudents { who: String, count: usize },
        RoundedId { who: String },
    }
}

pub(crate) struct StudentIndex {
    exact: FxHashMap<String, Vec<usize>>,
    loose: FxHashMap<String, Vec<usize>>,
}

impl StudentIndex {
    pub(crate) fn of(students: &[Student]) -> Self {
        let mut index = StudentIndex { exact: FxHashMap::default(), loose: FxHashMap::default() };
        for (place, student) in students.iter().enumerate() {
            for label in student.labels() {
                for places in [
                    index.exact.entry(label.clone()).or_default(),
                    index.loose.entry(name_key(label)).or_default(),
                ] {
                    places.extend((places.last() != Some(&place)).then_some(place));
                }
            }
        }
        index
    }

    /// The indices of the students with this id or name. A leading `#` is ignored: it only keeps a
    /// spreadsheet from treating an id as a number.
    pub(crate) fn places(&self, who: &str) -> Option<&[usize]> {
        let exact = self.exact.get(who).or_else(|| self.exact.get(who.strip_prefix('#')?));
        // Some programs save the id 21 as `21.0`, which `name_key` would turn into 210.
        let who = who.strip_suffix(".0").filter(|it| it.parse::<u64>().is_ok()).unwrap_or(who);
        let loose = || self.loose.get(&name_key(who)).filter(|_| !is_rounded(who));
        exact.or_else(loose).map(Vec::as_slice)
    }

    pub(crate) fn find(&self, who: &str) -> Result<usize> {
        match self.places(who) {
            Some(&[place]) => Ok(place),
            Some(several) => {
                bail!(LookUpError::SeveralStudents { who: who.into(), count: several.len() })
            }
            None => {
                ensure!(!is_rounded(who), LookUpError::RoundedId { who: who.into() });
                let near = did_you_mean(who, self.exact.keys().map(String::as_str));
                bail!(LookUpError::NoSuchStudent { who: who.into(), near })
            }
        }
    }
}

/// Whether `who` looks like `2.02412E+11`, which is how Excel saves a long id, losing digits.
fn is_rounded(who: &str) -> bool {
    who.to_ascii_uppercase().contains("E+") && who.replace(',', ".").parse::<f64>().is_ok()
}
