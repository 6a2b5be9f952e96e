//! A start from Windows' Explorer: a double-click on the program, or files dropped on it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

use crate::desktop::files::{cannot_read, has_ending};
use crate::language::{Language, Message, Result, ensure, messages};
use crate::terminal::arguments::{AssignmentArg, WebArgs};
use crate::terminal::console::Console;
use crate::terminal::stdio::Terminal;

messages! {
    enum DesktopNote in "desktop-" { StillZipped, PressEnter }
}

/// Whether Explorer started this program. If so, the console's window closes as soon as the program ends.
pub fn started_us() -> bool {
    cfg!(windows) && parents_name().is_some_and(|it| it.eq_ignore_ascii_case("explorer.exe"))
}

fn parents_name() -> Option<OsString> {
    let mut system = System::new().ok()?;
    system.refresh_processes_specifics(
        ProcessesToUpdate::All,
        false,
        ProcessRefreshKind::nothing(),
    );
    let parent = system.process(sysinfo::get_current_pid().ok()?)?.parent()?;
    Some(system.process(parent)?.name().to_owned())
}

/// The arguments as paths, if every one is an existing script file. `.txt` is accepted, because
/// Notepad adds it to file names.
pub fn scripts_among(words: &[OsString]) -> Option<Vec<PathBuf>> {
    let is_script = |it: &PathBuf| ["rhai", "txt"].iter().any(|ending| has_ending(it, ending));
    let paths: Vec<PathBuf> = words.iter().map(PathBuf::from).collect();
    paths.iter().all(|it| is_script(it) && it.is_file()).then_some(paths)
}

/// Changes the working folder to the first script's folder, or else to the program's, and returns
/// the arguments for opening the workbench there.
pub fn enter(scripts: &[PathBuf]) -> Result<WebArgs> {
    let absolute = |path: &PathBuf| std::path::absolute(path).map_err(cannot_read(path));
    let scripts: Vec<PathBuf> = scripts.iter().map(absolute).collect::<Result<_>>()?;
    let first = scripts.first().cloned().map_or_else(std::env::current_exe, Ok)?;
    ensure!(!is_in_a_zip(&first, &std::env::temp_dir()), DesktopNote::StillZipped);
    let folder = first.parent().expect("a file is in a folder");
    std::env::set_current_dir(folder).map_err(cannot_read(folder))?;
    let scripts = scripts.iter().map(|it| it.strip_prefix(folder).unwrap_or(it).into()).collect();
    let (game, conditions) = (Default::default(), AssignmentArg::default());
    Ok(WebArgs { scripts, port: None, no_open: false, game, conditions, is_from_desktop: true })
}

/// Explorer runs a program from inside a zip by copying it, alone, to a temporary folder that is
/// named after the zip. Work saved there would be lost.
fn is_in_a_zip(file: &Path, temporary: &Path) -> bool {
    let [file, temporary] = [file, temporary].map(|it| it.canonicalize().unwrap_or(it.into()));
    let inside = file.strip_prefix(temporary).map(|it| it.to_string_lossy().to_lowercase());
    inside.is_ok_and(|it| it.contains(".zip"))
}

/// Keeps the window open until the error has been read.
pub fn wait_for_reader(language: Language) {
    Terminal::default().ask(&Message::from(DesktopNote::PressEnter).text(language));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_run_from_inside_a_zip_is_told_from_an_unpacked_one() {
        let is_zipped = |file| is_in_a_zip(Path::new(file), Path::new("/u/Temp"));
        assert!(is_zipped("/u/Temp/Temp1_class.zip/class/sakusen.exe"));
        assert!(is_zipped("/u/Temp/3f2a_class.ZIP.9c1/sakusen.exe"));
        assert!(!is_zipped("/u/Temp/class/sakusen.exe"));
        assert!(!is_zipped("/u/Downloads/class.zip/sakusen.exe"));
    }
}
