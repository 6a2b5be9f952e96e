//! Earlier years' submissions.

use std::path::Path;

use crate::classroom::intake::IntakeOptions;
use crate::classroom::record::ClassRecord;
use crate::classroom::students::{Class, HandInOverrides, Student};
use crate::language::Result;
use crate::scoring::assignment::Assignment;

pub struct EarlierClass {
    /// The name of the file or folder that the class was read from.
    pub name: String,
    pub students: Vec<Student>,
}

impl EarlierClass {
    /// Reads the class from `path`, which is either a download or an output folder of `grade`.
    pub fn read(path: &Path, assignment: &Assignment) -> Result<EarlierClass> {
        let kept = ClassRecord::is_in(path).then(|| ClassRecord::read(path)).transpose()?.flatten();
        let Class { students, .. } = match kept {
            Some(record) => Class::of(&record, assignment, &HandInOverrides::default())?,
            None => Class::read(&[path.to_owned()], &IntakeOptions::of(assignment), assignment)?,
        };
        let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
        Ok(EarlierClass { name: crate::text::harmless_line(&name), students })
    }
}
