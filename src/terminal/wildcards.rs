//! Wildcards in paths, where no shell expands them: at the REPL, and on Windows' command line.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use glob::{MatchOptions, Pattern};

/// The paths that `*` and `?` in an argument match, sorted; or else the argument itself.
///
/// Square brackets are no wildcards, since browsers put them in the names of downloads.
pub fn expand(argument: OsString) -> Vec<OsString> {
    let is_pattern = |text: &&str| text.contains(['*', '?']) && !Path::new(text).exists();
    let matches = argument.to_str().filter(is_pattern).map(matches).unwrap_or_default();
    if matches.is_empty() { vec![argument] } else { matches }
}

fn matches(text: &str) -> Vec<OsString> {
    let literal = |c: char| match c {
        '[' | ']' => Pattern::escape(&c.to_string()),
        _ => c.to_string(),
    };
    let pattern: String = text.chars().map(literal).collect();
    let options = MatchOptions { case_sensitive: !cfg!(windows), ..MatchOptions::new() };
    // Filter hidden files here, because `glob`'s own option panics on a name that is not UTF-8.
    let is_hidden = |path: &Path| {
        path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    };
    let unlike_a_flag = |path: PathBuf| match path.to_string_lossy().starts_with('-') {
        true => Path::new(".").join(path),
        false => path,
    };
    let paths = glob::glob_with(&pattern, options).into_iter().flatten().flatten();
    let wanted = paths.filter(|path| !is_hidden(path) || is_hidden(Path::new(text)));
    wanted.map(|path| unlike_a_flag(path).into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wildcards_match_visible_files_in_order_and_brackets_are_themselves() {
        let folder = tempfile::tempdir().unwrap();
        let inside = |name: &str| folder.path().join(name).into_os_string();
        for name in ["b.rhai", "a[1].rhai", "課題.rhai", "._b.rhai", "c.txt"] {
            std::fs::write(inside(name), "").unwrap();
        }
        assert_eq!(expand(inside("*.rhai")), ["a[1].rhai", "b.rhai", "課題.rhai"].map(inside));
        assert_eq!(expand(inside("a[?].*")), [inside("a[1].rhai")]);
        assert_eq!(expand(inside("*.zip")), [inside("*.zip")]);
    }
}
