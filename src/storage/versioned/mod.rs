//! TOML files that people edit by hand, and that state their format's version in a `format` key.

mod reader;
mod syntax;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::files::Files;
use crate::language::{Diagnostic, Message, Place, Result, Severity, did_you_mean, messages};
use crate::text::typed;

/// The largest TOML file that is read, in MiB. Parsing can take a hundred times a file's size in
/// memory.
pub const MAX_MIB: u64 = 1;
/// The most characters of a key or a value that an error message quotes.
const MAX_QUOTED: usize = 200;

messages! {
    enum FormatError in "toml-" {
        Empty,
        NoFormat { format: i64 },
        NewerFormat { found: i64, format: i64 },
        NoSuchFormat { format: i64 },
    }
}

/// What is wrong in a TOML file, and where.
#[derive(Debug)]
pub struct TomlError {
    pub cause: Message,
    /// The range of bytes in the file's text that is wrong. `None` if the error is about the whole
    /// file.
    pub span: Option<Range<usize>>,
    /// The keys that lead to a value which does not fit its type, outermost first.
    pub keys: Vec<String>,
    /// Whether that value is of the wrong kind altogether, such as text for a number.
    pub is_wrong_kind: bool,
}

impl TomlError {
    pub fn at(span: Range<usize>, cause: impl Into<Message>) -> TomlError {
        TomlError { span: Some(span), ..TomlError::of_whole_file(cause) }
    }

    pub fn of_whole_file(cause: impl Into<Message>) -> TomlError {
        TomlError { cause: cause.into(), span: None, keys: Vec::new(), is_wrong_kind: false }
    }

    /// The error as a diagnostic: the cause, followed by the line of `text` that it is about.
    pub fn shown(self, text: &str, path: &Path) -> Message {
        let whole_characters = |span: Range<usize>| {
            text.floor_char_boundary(span.start)..text.ceil_char_boundary(span.end)
        };
        let place = self.span.map(|span| Place::of(text, whole_characters(span)));
        let cause = self.cause.bounded(MAX_QUOTED);
        let file = path.display().to_string();
        let severity = Severity::Unlabelled;
        Diagnostic { severity, title: cause, file, place, advice: Vec::new(), notes: Vec::new() }
            .into()
    }
}

/// An error that points at this value in the file.
pub fn wrong<T, V>(value: &Spanned<V>, cause: impl Into<Message>) -> Result<T, TomlError> {
    Err(TomlError::at(value.span(), cause))
}

/// Valid TOML of the expected format, whose keys and values have yet to be checked.
pub struct VersionedToml<'text>(Spanned<DeValue<'text>>);

impl<'text> VersionedToml<'text> {
    /// Parses the text, and checks that its `format` key equals `format`. That is checked before
    /// any other key, since a newer format may have keys that this version would reject.
    pub fn parse(text: &'text str, format: i64) -> Result<Self, TomlError> {
        #[derive(Deserialize)]
        struct Version {
            format: Option<Spanned<i64>>,
        }
        if text.trim().is_empty() {
            return Err(TomlError::of_whole_file(FormatError::Empty));
        }
        let table = DeTable::parse(text).map_err(|error| syntax::error(text, error.span()))?;
        let file = VersionedToml(Spanned::new(0..0, DeValue::Table(table.into_inner())));
        let Some(number) = file.get::<Version>()?.format else {
            return Err(TomlError::of_whole_file(FormatError::NoFormat { format }));
        };
        let cause = match *number.get_ref() {
            found if found == format => return Ok(file),
            found if found > format => FormatError::NewerFormat { found, format },
            _ => FormatError::NoSuchFormat { format },
        };
        Err(TomlError::at(number.span(), cause))
    }

    pub fn get<T: DeserializeOwned>(&self) -> Result<T, TomlError> {
        reader::read(&self.0)
    }
}

/// A "did you mean" suggestion for a word that may be misspelt, or typed in capitals or full-width
/// letters.
pub fn likely_keyword<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Message {
    // `did_you_mean` never suggests a name that equals the word. Passing capitals lets it suggest
    // `ja` for `ＪＡ`, which `typed` has already turned into `ja`.
    did_you_mean(&typed(word).to_uppercase(), known)
}

/// The text of a file that is small enough to parse.
pub fn read_text(files: &dyn Files, path: &Path) -> Result<String> {
    files.read_text(path, MAX_MIB)
}

pub fn read<T: DeserializeOwned>(files: &dyn Files, path: &Path, format: i64) -> Result<T> {
    let text = read_text(files, path)?;
    let value = VersionedToml::parse(&text, format).and_then(|file| file.get());
    value.map_err(|error| error.shown(&text, path))
}
