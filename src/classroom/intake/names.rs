//! What a file's name says about it.

use std::ffi::OsStr;

use encoding_rs::WINDOWS_1252;
use unicode_normalization::UnicodeNormalization;

use super::passed_over::IgnoredAs;
use crate::language::{Message, messages};
pub use crate::scoring::slot::{plain_stem, stem};
use crate::script::DEFINITIONS_FILE;
use crate::storage::encoding;
use crate::text::{clipped, harmless_line};

messages! {
    enum NameList in "name-list-" {
        AndMore { names: Message, more: usize },
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FileRole {
    Script,
    /// Not named like a script, but known to define an entry function.
    Renamed,
    /// Only its contents can tell.
    Unknown,
    Zip,
    OtherArchive,
    /// Never graded, even when it quotes a script.
    Document,
}

/// Every Moodle entry's name contains this. A student with only one name gets an entry that starts
/// `. Name`, and this mark keeps it from being ignored as a hidden file.
pub const MOODLE_MARK: &str = "_assignsubmission_";

/// Longer names are cut, since names are copied into messages. Only a zip can hold one so long.
const LONGEST_NAME: usize = 512;
const OTHER_ARCHIVES: &[&str] = &["7z", "bz2", "gz", "lzh", "rar", "tar", "tgz", "xz", "zst"];
const DOCUMENTS: &[&str] = &[
    "bmp", "csv", "doc", "docx", "exe", "gif", "heic", "htm", "html", "ipynb", "jpeg", "jpg",
    "json", "log", "md", "mov", "mp4", "odp", "ods", "odt", "pages", "pdf", "png", "ppt", "pptx",
    "rtf", "svg", "tex", "toml", "webp", "xls", "xlsx", "xml",
];
const BACKUPS: &[&str] = &["bak", "orig", "swp"];
const SYSTEM_NAMES: &[&str] = &["__macosx", "$recycle.bin", "desktop.ini", "thumbs.db"];
/// Names that say what a script is for, and so cannot be a student's.
const TASK_NAMES: &[&str] = &[
    "jump",
    "main",
    "make_guess",
    "myplay",
    "numeron",
    "script",
    "solution",
    "strategy",
    "submission",
];

pub fn role(name: &str) -> FileRole {
    let name = name.trim_end().to_ascii_lowercase();
    match ending(name.trim_end_matches(".txt")) {
        // Definitions for an editor, which `init` writes beside the starters.
        "rhai" if name == DEFINITIONS_FILE => FileRole::Document,
        "rhai" => FileRole::Script,
        _ if stem(&name) == "readme" => FileRole::Document,
        _ => match ending(&name) {
            "zip" => FileRole::Zip,
            other if OTHER_ARCHIVES.contains(&other) => FileRole::OtherArchive,
            other if DOCUMENTS.contains(&other) => FileRole::Document,
            _ => FileRole::Unknown,
        },
    }
}

/// The reason to ignore a file or folder of this name, or `None` if it may be a student's work.
pub fn reason_to_ignore(name: &str) -> Option<IgnoredAs> {
    let lower = name.to_ascii_lowercase();
    if lower.starts_with("._") || SYSTEM_NAMES.contains(&lower.as_str()) {
        Some(IgnoredAs::SystemFile)
    } else if lower.starts_with('.')
        && role(name) != FileRole::Script
        && !name.contains(MOODLE_MARK)
    {
        Some(IgnoredAs::Hidden)
    } else if lower.ends_with(['~', '#']) || BACKUPS.contains(&ending(&lower)) {
        Some(IgnoredAs::Backup)
    } else {
        None
    }
}

/// The page names a backup `sakusen-backup-DATE.json`, to which an LMS or a student may add.
pub fn is_page_backup(name: &str) -> bool {
    let name = name.trim_end().to_ascii_lowercase();
    name.contains("sakusen-backup") && ending(&name) == "json"
}

pub fn is_text_file(name: &str) -> bool {
    ending(name.trim_end()).eq_ignore_ascii_case("txt")
}

pub fn ending(name: &str) -> &str {
    name.rsplit_once('.').map_or("", |(_, ending)| ending)
}

/// The first few names as a list, short enough for a spreadsheet's cell.
pub fn few_names<'a>(mut all: impl Iterator<Item = &'a String>) -> Message {
    const SHOWN: usize = 6;
    let mut shown: Vec<_> = all.by_ref().take(SHOWN).cloned().collect();
    match all.count() {
        0 => {
            let last = shown.pop().unwrap_or_default();
            Message::and([Message::list(shown), last.into()])
        }
        more => NameList::AndMore { names: Message::list(shown), more }.into(),
    }
}

pub fn is_task_name(name: &str) -> bool {
    TASK_NAMES.contains(&stem(name).to_ascii_lowercase().as_str())
}

/// Normalises a name to NFC, limits its length, and makes it safe to print on a terminal.
pub fn tidy(name: &str) -> String {
    harmless_line(&clipped(name, LONGEST_NAME).nfc().collect::<String>())
}

/// Decodes and tidies a file name. It may not be UTF-8, since `unzip` on Linux keeps CP932 names.
pub fn from_disk(name: &OsStr) -> String {
    let raw = name.as_encoded_bytes();
    name.to_str().map_or_else(
        || tidy(&encoding::of_file_names(raw).unwrap_or(WINDOWS_1252).decode(raw).0),
        tidy,
    )
}
