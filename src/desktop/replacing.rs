//! Renames files with retries, because Windows refuses a rename while another program has either
//! file open.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::language::Result;
use crate::storage::files::FileError;

/// The pauses between retries. A virus scanner or an indexer releases a file within moments. Excel
/// keeps it open indefinitely, so a longer wait would not help.
const PAUSES_MS: [u64; 7] = [10, 20, 50, 100, 250, 500, 1000];
const ACCESS_DENIED: i32 = 5;
const SHARING_VIOLATION: i32 = 32;
const LOCK_VIOLATION: i32 = 33;

/// Renames `from` to `to`. An error names `held`, which is whichever of the two the user may have
/// open in another program.
pub fn rename(from: &Path, to: &Path, held: &Path) -> Result<()> {
    with_retries(|| std::fs::rename(from, to))
        .map_err(|cause| FileError::CannotReplace { path: held.into(), cause: cause.into() }.into())
}

fn with_retries(attempt: impl Fn() -> io::Result<()>) -> io::Result<()> {
    for pause in PAUSES_MS {
        match attempt() {
            Err(error) if is_held(&error) => std::thread::sleep(Duration::from_millis(pause)),
            other => return other,
        }
    }
    attempt()
}

fn is_held(error: &io::Error) -> bool {
    cfg!(windows)
        && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION | LOCK_VIOLATION))
}

/// A free name beside `path` with the same ending: `game.new.toml`, then `game.new2.toml`.
pub fn spare_name(path: &Path) -> PathBuf {
    let numbered = |number: u64| {
        let mark = if number == 1 { "new".to_owned() } else { format!("new{number}") };
        let mut spare = path.with_extension(mark);
        spare.add_extension(path.extension().unwrap_or_default());
        spare
    };
    (1..).map(numbered).find(|it| it.symlink_metadata().is_err()).expect("numbers never end")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spare_name_keeps_the_ending_and_takes_no_other_files_place() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        assert_eq!(spare_name(&path("game.1.toml")), path("game.1.new.toml"));
        std::fs::write(path("notes.new"), "").unwrap();
        assert_eq!(spare_name(&path("notes")), path("notes.new2"));
    }
}
