//! The programs that go into a class's zip, from executables, release archives or folders.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

use zip::ZipArchive;

use super::page::PAGE_FILE;
use crate::classroom::gradescope::looks_like_sakusen;
use crate::desktop::files::{Disk, FileError, cannot_read, has_ending};
use crate::language::{Message, Result, ensure, messages};
use crate::scoring::assignment::one_spelling;
use crate::storage::files::Files;

/// The size limit for a program, or for all that is taken from one archive.
const MAX_MIB: u64 = 512;
const NAMES: [&str; 2] = ["sakusen", "sakusen.exe"];

messages! {
    enum ProgramError in "handout-program-" {
        NotFound { path: PathBuf },
        NotExecutable { path: PathBuf },
        DamagedArchive { path: PathBuf },
        NotARelease { path: PathBuf },
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum System {
    Windows,
    Mac,
    Linux,
}

impl System {
    fn of(program: &[u8]) -> Option<System> {
        let systems = [
            (infer::app::is_exe(program), System::Windows),
            (infer::app::is_mach(program), System::Mac),
            (infer::app::is_elf(program), System::Linux),
        ];
        systems.into_iter().find_map(|(is_for, system)| is_for.then_some(system))
    }
}

pub struct PackedProgram {
    /// Its name in the class's zip.
    pub name: String,
    pub system: System,
    pub is_sakusen: bool,
    pub(super) bytes: Vec<u8>,
    /// The licence files, each as its path in the class's zip and its contents.
    pub(super) licences: Vec<(String, Vec<u8>)>,
    /// The name of its release archive, without the ending.
    release: Option<String>,
}

impl PackedProgram {
    pub fn read_all(paths: &[PathBuf]) -> Result<Vec<PackedProgram>> {
        let paths = paths.iter().flat_map(|it| programs_at(it));
        let mut programs = paths.map(|it| PackedProgram::read(&it)).collect::<Result<Vec<_>>>()?;
        // The Linux and macOS programs are both named `sakusen`. If names clash, each program is
        // named after its release archive.
        let names: Vec<String> = programs.iter().map(|it| it.name.clone()).collect();
        for program in programs.iter_mut().filter(|it| it.system != System::Windows) {
            let is_shared = names.iter().filter(|it| **it == program.name).count() > 1;
            if let Some(release) = program.release.as_ref().filter(|_| is_shared) {
                program.name.clone_from(release);
            }
        }
        Ok(programs)
    }

    fn read(path: &Path) -> Result<PackedProgram> {
        ensure!(path.exists(), ProgramError::NotFound { path: path.into() });
        ensure!(path.is_file(), ProgramError::NotExecutable { path: path.into() });
        if has_ending(path, "zip") {
            return PackedProgram::of_release(path);
        }
        let file = File::open(path).map_err(cannot_read(path))?;
        let bytes = UnpackLimit::for_file(path).read(file, cannot_read(path))?;
        PackedProgram::new(&path.file_name().unwrap_or_default().to_string_lossy(), bytes, path)
    }

    fn new(name: &str, bytes: Vec<u8>, path: &Path) -> Result<PackedProgram> {
        let system = System::of(&bytes).ok_or(ProgramError::NotExecutable { path: path.into() })?;
        let mut name = sanitize_filename::sanitize(one_spelling(name));
        // Windows runs a program on a double-click only if its name ends in `.exe`.
        if system == System::Windows && !has_ending(name.as_ref(), "exe") {
            name += ".exe";
        }
        let is_sakusen = looks_like_sakusen(&bytes);
        Ok(PackedProgram { name, system, is_sakusen, bytes, licences: Vec::new(), release: None })
    }

    fn of_release(path: &Path) -> Result<PackedProgram> {
        let mut zip = open_release(path)?;
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let release = sanitize_filename::sanitize(one_spelling(&stem));
        let (mut programs, mut licences) = (Vec::new(), Vec::new());
        let mut allowance = UnpackLimit::for_file(path);
        for index in 0..zip.len() {
            let entry = zip.by_index(index).map_err(|_| damaged(path))?;
            let Some(inner) = entry.enclosed_name().filter(|_| entry.is_file()) else { continue };
            let parts: Vec<String> = inner.iter().map(|it| it.to_string_lossy().into()).collect();
            if let Some(name) = parts.last().filter(|it| NAMES.contains(&it.as_str())) {
                programs.push(PackedProgram::new(
                    name,
                    allowance.read(entry, |_| damaged(path))?,
                    path,
                )?);
            } else if let Some(start) = parts.iter().position(|it| is_about_licences(it)) {
                let name = format!("licences/{release}/{}", parts[start..].join("/"));
                licences.push((name, allowance.read(entry, |_| damaged(path))?));
            }
        }
        let [program] = <[PackedProgram; 1]>::try_from(programs)
            .or(Err(ProgramError::NotARelease { path: path.into() }))?;
        Ok(PackedProgram { licences, release: Some(release), ..program })
    }
}

/// The files to read for one `--program`. The page gives none, and an unpacked release its program.
fn programs_at(path: &Path) -> Vec<PathBuf> {
    let inside = Vec::from_iter(NAMES.iter().map(|it| path.join(it)).filter(|it| it.is_file()));
    let is_usable = !inside.is_empty() || path.join(PAGE_FILE).is_file() || is_page(path);
    if is_usable { inside } else { vec![path.to_owned()] }
}

/// Whether a file is named as a page is.
pub fn is_page(path: &Path) -> bool {
    has_ending(path, "html") || has_ending(path, "htm")
}

pub(super) fn is_program(path: &Path) -> bool {
    path.is_file() && Disk.read_start(path, 1024).is_ok_and(|start| System::of(&start).is_some())
}

pub(super) fn page_in_release(path: &Path) -> Result<Option<Vec<u8>>> {
    let mut zip = open_release(path)?;
    for index in 0..zip.len() {
        let entry = zip.by_index(index).map_err(|_| damaged(path))?;
        if entry.is_file() && entry.enclosed_name().is_some_and(|it| it.ends_with(PAGE_FILE)) {
            return UnpackLimit::for_file(path).read(entry, |_| damaged(path)).map(Some);
        }
    }
    Ok(None)
}

fn open_release(path: &Path) -> Result<ZipArchive<BufReader<File>>> {
    let file = File::open(path).map_err(cannot_read(path))?;
    ZipArchive::new(BufReader::new(file)).map_err(|_| damaged(path))
}

fn damaged(path: &Path) -> Message {
    ProgramError::DamagedArchive { path: path.into() }.into()
}

fn is_about_licences(name: &str) -> bool {
    let name = name.to_lowercase();
    !name.starts_with('.') && ["licen", "notice", "third-party"].iter().any(|it| name.contains(it))
}

/// How many more bytes may be read or unpacked from the file at `path`.
struct UnpackLimit<'a> {
    path: &'a Path,
    left: u64,
}

impl UnpackLimit<'_> {
    fn for_file(path: &Path) -> UnpackLimit<'_> {
        UnpackLimit { path, left: MAX_MIB << 20 }
    }

    fn read(
        &mut self,
        reader: impl Read,
        on_error: impl Fn(std::io::Error) -> Message,
    ) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        reader.take(self.left + 1).read_to_end(&mut bytes).map_err(on_error)?;
        let too_large = || FileError::TooLarge { path: self.path.into(), limit: MAX_MIB };
        self.left = self.left.checked_sub(bytes.len() as u64).ok_or_else(too_large)?;
        Ok(bytes)
    }
}
