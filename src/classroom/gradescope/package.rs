//! The autograder: a zip of the program, the assignment, and the two scripts that Gradescope runs.

use std::io::{self, Cursor, Write};

use object::elf;
use object::read::elf::{FileHeader, ProgramHeader};
use zip::write::SimpleFileOptions;

use super::results::grader_failed;
use crate::language::{Result, ensure, messages};
use crate::scoring::assignment::Assignment;

const SETUP: &str = include_str!("setup.sh");
const RUN: &str = include_str!("run_autograder");

messages! {
    enum BinaryError in "gradescope-binary-" {
        NotLinux, NotIntel, Damaged, Library, CutShort, Dynamic,
    }
}

/// Refuses a program that would not start on Gradescope's Ubuntu machines.
pub fn check_binary(binary: &[u8]) -> Result<()> {
    let header =
        elf::FileHeader64::<object::LittleEndian>::parse(binary).or(Err(BinaryError::NotLinux))?;
    let endian = header.endian().or(Err(BinaryError::NotIntel))?;
    ensure!(header.e_machine(endian) == elf::EM_X86_64, BinaryError::NotIntel);
    let segments = header.program_headers(endian, binary).or(Err(BinaryError::Damaged))?;
    ensure!(header.e_entry(endian) != 0 && !segments.is_empty(), BinaryError::Library);
    for segment in segments {
        ensure!(segment.data(endian, binary).is_ok(), BinaryError::CutShort);
        ensure!(segment.p_type(endian) != elf::PT_INTERP, BinaryError::Dynamic);
    }
    Ok(())
}

/// Whether the program has the command that `run_autograder` calls.
pub fn looks_like_sakusen(binary: &[u8]) -> bool {
    binary.windows(9).any(|window| window == b"autograde")
}

pub fn autograder_zip(assignment: &Assignment, binary: &[u8]) -> io::Result<Vec<u8>> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, mode: u32, bytes: &[u8]| -> io::Result<()> {
        zip.start_file(
            name,
            SimpleFileOptions::default().system(zip::System::Unix).unix_permissions(mode),
        )?;
        zip.write_all(bytes)
    };
    add("setup.sh", 0o755, SETUP.as_bytes())?;
    let failure = grader_failed(assignment.language.unwrap_or_default()).to_string();
    add("run_autograder", 0o755, RUN.replace("{ FAILURE }", &failure).as_bytes())?;
    add("sakusen", 0o755, binary)?;
    for (name, text) in assignment.as_files() {
        add(&name, 0o644, text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}
