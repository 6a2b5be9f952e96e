//! How the user's shell can start this program again.

use std::path::Path;

use crate::desktop::files::same_file;

/// `None` where its bare name will do, or nothing better would. On Windows the program is mostly
/// just unpacked, and PowerShell does not look for it in the working folder.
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
    // PowerShell takes a first word in quotes for a string, not for a program.
    path.chars().all(|c| c.is_alphanumeric() || "_-.:\\".contains(c)).then_some(path)
}
