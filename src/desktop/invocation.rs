//! How the user's shell can start this program again.

use std::path::Path;

use crate::desktop::files::same_file;

/// The path to type, or `None` if the bare name will do or the path would need quotes. On Windows
/// the program is seldom on the `PATH`, and PowerShell does not look in the working folder.
pub fn of_this_program() -> Option<String> {
    let program = std::env::current_exe().ok().filter(|_| cfg!(windows))?;
    let folder = program.parent()?;
    let searched = std::env::var_os("PATH").unwrap_or_default();
    if std::env::split_paths(&searched).any(|it| same_file(&it, folder)) {
        return None;
    }
    let path = match same_file(folder, Path::new(".")) {
        true => format!(".\\{}", program.file_stem()?.display()),
        false => program.display().to_string(),
    };
    // Give up on a path that needs quotes: PowerShell treats a quoted first word as a string, and
    // does not run it.
    path.chars().all(|c| c.is_alphanumeric() || "_-.:\\".contains(c)).then_some(path)
}
