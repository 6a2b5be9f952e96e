//! From the bytes of a file to the text of a script.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::diagnostics::Advice;
use super::lexer::{self, Kind};
use crate::games::{Fault, GameFamily, Limits, Verdict};
use crate::language::{Message, Place, messages};
use crate::storage::encoding;
use crate::storage::files::Files;
use crate::text::{harmless_line, nearest};

/// A script's text, decoded, with unusual spaces outside strings and comments made plain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    pub name: String,
    pub text: Arc<str>,
}

messages! {
    enum Unreadable in "source-" {
        TooLarge { limit: u64 },
        OtherFormat { format: Message },
        NotText,
        Empty,
        Folder,
        NotFound,
        CannotRead { cause: Message },
    }
}

messages! {
    enum OtherFormat in "other-format-" {
        Pdf,
        Zip,
        Office,
        RichText,
        Picture,
    }
}

impl OtherFormat {
    /// Recognises only the formats that students hand in by mistake. Many other file signatures are
    /// plain letters, which a script may contain: `let mdat` would pass for a QuickTime film.
    fn of(bytes: &[u8]) -> Option<OtherFormat> {
        let kind = infer::get(bytes)?;
        match (kind.matcher_type(), kind.extension()) {
            (_, "pdf") => Some(OtherFormat::Pdf),
            (_, "rtf") => Some(OtherFormat::RichText),
            (_, "zip") => Some(OtherFormat::Zip),
            (infer::MatcherType::Doc, _) | (_, "msi") => Some(OtherFormat::Office),
            (_, "png" | "jpg" | "gif" | "heif" | "tif") => Some(OtherFormat::Picture),
            _ => None,
        }
    }
}

impl Source {
    pub fn new(name: &str, text: &str) -> Source {
        let mut plain = String::with_capacity(text.len());
        for token in lexer::tokens(text) {
            match token.kind {
                Kind::Space => plain.extend(token.text.chars().map(plain_space)),
                // Joining files leaves byte-order marks inside; web pages add zero-width spaces.
                Kind::Symbol if ["\u{feff}", "\u{200b}"].contains(&token.text) => plain.push(' '),
                _ => plain.push_str(token.text),
            }
        }
        Source { name: harmless_line(name), text: plain.into() }
    }

    pub fn decode(name: &str, bytes: &[u8], limits: &Limits) -> Result<Source, Fault> {
        let refuse = |cause: Unreadable| Err(Fault::new(Verdict::Unreadable, name, cause));
        if bytes.len() as u64 > limits.source_bytes {
            return refuse(Unreadable::TooLarge { limit: limits.source_bytes });
        }
        if let Some(format) = OtherFormat::of(bytes) {
            return refuse(Unreadable::OtherFormat { format: format.into() });
        }
        match encoding::decode_lines(bytes) {
            None => refuse(Unreadable::NotText),
            Some(text) if text.trim().is_empty() => refuse(Unreadable::Empty),
            Some(text) => Ok(Source::new(name, &text)),
        }
    }

    pub fn read(files: &dyn Files, path: &Path, limits: &Limits) -> Result<Source, Fault> {
        let name = path.display().to_string();
        if files.is_folder(path) {
            return Err(Fault::new(Verdict::Unreadable, &name, Unreadable::Folder));
        }
        match files.read_start(path, limits.source_bytes + 1) {
            Ok(bytes) => Source::decode(&name, &bytes, limits),
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => {
                // Windows hides file extensions, so `my.rhai` is often really `my.rhai.txt`.
                let longer = [".rhai", ".txt"].map(|ending| name.clone() + ending);
                let found = longer.into_iter().find(|it| files.is_file(Path::new(it)));
                let advice = found.map(|file| Advice::OtherEnding { file });
                Err(Fault::new(Verdict::Missing, &name, Unreadable::NotFound).advise(advice))
            }
            Err(error) => Err(Fault::new(
                Verdict::Unreadable,
                &name,
                Unreadable::CannotRead { cause: error.into() },
            )),
        }
    }

    pub fn line_count(&self) -> usize {
        self.text.split('\n').count()
    }

    /// Whether it defines a game's rules, and is no strategy.
    pub fn is_rules_file(&self) -> bool {
        let tokens: Vec<_> = lexer::code(&self.text).collect();
        let declares =
            |words: [&str; 2]| tokens.windows(2).any(|it| [it[0].text, it[1].text] == words);
        declares(["const", "WIDTHS"])
            && declares(["fn", "legal_moves"])
            && !declares(["fn", "myplay"])
    }

    /// The byte offset in the text of one of Rhai's positions (a line and a column).
    pub(super) fn offset(&self, position: rhai::Position) -> Option<usize> {
        self.offset_at(position.line()?, position.position().unwrap_or(1))
    }

    /// The byte offset of a line and a column, which count from 1.
    pub(super) fn offset_at(&self, line: usize, column: usize) -> Option<usize> {
        let start: usize = self.text.split_inclusive('\n').take(line - 1).map(str::len).sum();
        let (line, column) = (self.text[start..].split('\n').next()?, column - 1);
        Some(start + line.char_indices().nth(column).map_or(line.len(), |(at, _)| at))
    }

    pub(super) fn locate(&self, position: rhai::Position) -> Option<Place> {
        self.offset(position).map(|offset| self.place(offset))
    }

    /// The word or the character that starts at this byte.
    pub(super) fn place(&self, offset: usize) -> Place {
        let rest = &self.text[offset..];
        let word = rest.find(|c| !lexer::is_word_character(c)).unwrap_or(rest.len());
        Place::of(&self.text, offset..offset + word)
    }
}

fn plain_space(space: char) -> char {
    if space == '\n' || space == '\t' { space } else { ' ' }
}

/// The games whose function a file seems to define, even if it is misspelt or does not compile.
pub fn games_mentioned(bytes: &[u8]) -> Vec<GameFamily> {
    let text = encoding::decode_lines(bytes);
    // The part of an oversized file that was read may end inside a character.
    let text = text.unwrap_or_else(|| String::from_utf8_lossy(bytes).into());
    let tokens: Vec<_> = lexer::code(&text).collect();
    let declared: Vec<&str> = (tokens.windows(3))
        .filter(|three| three[2].text == "(" && three[1].kind == Kind::Word)
        .filter(|three| three[0].kind == Kind::Word || three[0].text == ":")
        .map(|three| three[1].text)
        .collect();
    let games = |defines: &dyn Fn(&str) -> bool| -> Vec<GameFamily> {
        GameFamily::ALL.into_iter().filter(|&game| defines(game.entry().0)).collect()
    };
    let exact = games(&|name| declared.contains(&name));
    if exact.is_empty() { games(&|name| nearest(name, declared.clone()).is_some()) } else { exact }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn odd_spaces_are_mended_only_outside_strings() {
        let source = Source::new("a", "let\u{3000}x\u{a0}= \"\u{3000}\";");
        assert_eq!(&*source.text, "let x = \"\u{3000}\";");
    }

    #[test]
    fn broken_scripts_still_tell_their_game() {
        assert_eq!(games_mentioned(b"int Form1::myplay(void) {"), [GameFamily::Board]);
        assert_eq!(games_mentioned(b"def makeGuess(history):"), [GameFamily::Numeron]);
        assert_eq!(games_mentioned(b"// fn myplay(board, width)"), []);
    }

    #[test]
    fn only_real_signatures_make_a_file_another_format() {
        let decoded = |bytes: &[u8]| Source::decode("a", bytes, &Limits::default());
        assert_eq!(decoded(b"%PDF-1.7\n").unwrap_err().code(), Some("source-other-format"));
        for script in ["let mdat = 1;", "BM();", "// uses WEBP", "MZ();"] {
            assert!(decoded(script.as_bytes()).is_ok(), "{script}");
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn a_declaration_tells_its_game_whatever_follows(rest in "[ -~\n]{0,60}", jump: bool) {
            let game = if jump { GameFamily::Board } else { GameFamily::Numeron };
            let text = format!("fn {}({rest}", game.entry().0);
            prop_assert_eq!(games_mentioned(text.as_bytes()), [game]);
        }

        #[test]
        fn any_bytes_are_a_source_or_unreadable(
            mark in prop::sample::select(vec![&b""[..], b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf"]),
            body in prop::collection::vec(prop_oneof![any::<u8>(), 32..127u8], 0..60),
        ) {
            let bytes = [mark, &body].concat();
            prop_assert_eq!(games_mentioned(&bytes), []);
            match Source::decode("a", &bytes, &Limits::default()) {
                Err(fault) => prop_assert_eq!(fault.verdict(), Verdict::Unreadable),
                Ok(source) => {
                    prop_assert!(!source.text.contains('\r'));
                    for (offset, _) in source.text.char_indices() {
                        let fault = Fault::new(Verdict::CompileError, "a", Unreadable::Empty);
                        let message = fault.at(Some(source.place(offset))).to_string();
                        prop_assert!(!message.contains('\x1b'));
                    }
                }
            }
        }
    }
}
