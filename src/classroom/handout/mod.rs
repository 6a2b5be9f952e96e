//! What a class is given: the page, or a zip with all that a student needs.

mod page;
mod page_search;
mod programs;

use std::io::{self, Cursor, Write};

use zip::write::SimpleFileOptions;

use crate::language::{Result, ensure, messages};
pub use page::{PAGE_FILE, PageClass};
pub use page_search::{named_page, nearby_page, required_page};
pub use programs::{PackedProgram, System, is_page};

messages! {
    enum HandoutError in "handout-" { SameName { name: String } }
}

/// Names that differ only in case would overwrite each other on Windows and macOS.
pub fn ensure_new_name<'a>(name: &str, mut taken: impl Iterator<Item = &'a str>) -> Result<()> {
    let is_taken = taken.any(|it| it.to_lowercase() == name.to_lowercase());
    ensure!(!is_taken, HandoutError::SameName { name: name.to_owned() });
    Ok(())
}

struct PackedFile {
    name: String,
    bytes: Vec<u8>,
    is_executable: bool,
}

/// The files are at the top level of the zip, since Windows and macOS unpack it into a new folder.
#[derive(Default)]
pub struct Handout {
    files: Vec<PackedFile>,
}

impl Handout {
    pub fn add(&mut self, name: &str, bytes: impl Into<Vec<u8>>) -> Result<()> {
        self.pack(PackedFile { name: name.to_owned(), bytes: bytes.into(), is_executable: false })
    }

    pub fn add_program(&mut self, program: PackedProgram) -> Result<()> {
        self.pack(PackedFile { name: program.name, bytes: program.bytes, is_executable: true })?;
        program.licences.into_iter().try_for_each(|(name, bytes)| self.add(&name, bytes))
    }

    fn pack(&mut self, file: PackedFile) -> Result<()> {
        ensure_new_name(&file.name, self.names())?;
        self.files.push(file);
        Ok(())
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(|it| it.name.as_str())
    }

    /// The zip has no real timestamps, so the same files always give the same bytes.
    pub fn to_zip(&self) -> io::Result<Vec<u8>> {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        let options = SimpleFileOptions::DEFAULT.system(zip::System::Unix);
        for file in &self.files {
            let mode = if file.is_executable { 0o755 } else { 0o644 };
            zip.start_file(&file.name, options.unix_permissions(mode))?;
            zip.write_all(&file.bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    }
}
