//! Finds the marks file that a run reads. A marks file inside an output folder belongs to that
//! folder's class, and goes with it when the class is set aside or merged into another folder.

use std::path::PathBuf;

use super::GradeRequest;
use crate::classroom::output::OutputFolder;
use crate::classroom::overrides::{self, OverrideSheet};
use crate::classroom::record::ClassOptions;
use crate::desktop::files::{self, same_file};
use crate::language::{Message, Result, ensure, messages};
use crate::scoring::assignment::Assignment;

messages! {
    enum OverridesNote in "grade-" {
        MarksNotRead { unread: PathBuf, read: PathBuf },
        MarksForgotten { path: PathBuf },
        TwoMarksFiles { other: PathBuf, own: PathBuf },
    }
}

pub struct OverridesFile {
    pub sheet: OverrideSheet,
    /// Whether the output folder's marks file belongs to a class that is being moved to `earlier/`.
    is_own_set_aside: bool,
    /// Whether `sheet` was read from another output folder, and must be copied into this one.
    is_brought: bool,
}

impl OverridesFile {
    /// `folders` are the other output folders whose classes this run merges in.
    pub fn find(
        request: &GradeRequest,
        options: &ClassOptions,
        folders: &[PathBuf],
        is_own_set_aside: bool,
        assignment: &Assignment,
    ) -> Result<OverridesFile> {
        if let Some(path) = &options.marks {
            let is_own = [overrides::FILE, overrides::WORKBOOK]
                .iter()
                .any(|it| same_file(path, &request.out.join(it)));
            let (sheet, is_own_set_aside) =
                (OverrideSheet::read(path, Some(assignment))?, is_own_set_aside && !is_own);
            return Ok(OverridesFile { sheet, is_own_set_aside, is_brought: false });
        }
        let own =
            (!is_own_set_aside).then(|| OverrideSheet::in_folder(&request.out, Some(assignment)));
        let mut file = OverridesFile {
            sheet: own.transpose()?.unwrap_or_default(),
            is_own_set_aside,
            is_brought: false,
        };
        for folder in folders {
            let other = OverrideSheet::in_folder(folder, Some(assignment))?;
            if file.sheet.is_empty() && !other.is_empty() {
                (file.sheet, file.is_brought) = (other, true);
            } else if !other.is_empty() {
                let is_same =
                    files::read_bytes(&other.path)? == files::read_bytes(&file.sheet.path)?;
                ensure!(
                    is_same,
                    OverridesNote::TwoMarksFiles { other: other.path, own: file.sheet.path }
                );
            }
        }
        Ok(file)
    }

    pub fn stage(&self, folder: &OutputFolder) -> Result<()> {
        if self.is_own_set_aside {
            [overrides::FILE, overrides::WORKBOOK].iter().for_each(|it| folder.retire(it));
        }
        if let Some(name) = self.sheet.path.file_name().filter(|_| self.is_brought) {
            let bytes = files::read_bytes(&self.sheet.path)?;
            folder.stage_durably(&name.to_string_lossy(), |writer| writer.write_all(&bytes))?;
        }
        Ok(())
    }

    /// Warns of columns that have no effect, and of overrides in a file that this run does not
    /// read.
    pub fn warnings(
        &self,
        request: &GradeRequest,
        options: &ClassOptions,
        earlier: &ClassOptions,
        assignment: &Assignment,
    ) -> Vec<Message> {
        let read = &self.sheet.path;
        let unread = match &options.marks {
            _ if self.is_own_set_aside => None,
            None => (earlier.marks.clone().filter(|it| !same_file(it, read)))
                .map(|path| OverridesNote::MarksForgotten { path }),
            Some(_) => (OverrideSheet::in_folder(&request.out, Some(assignment)).ok())
                .filter(|own| !own.is_empty() && !same_file(&own.path, read))
                .map(|own| OverridesNote::MarksNotRead { unread: own.path, read: read.clone() }),
        };
        unread.map(Message::from).into_iter().chain(self.sheet.warning.clone()).collect()
    }
}
