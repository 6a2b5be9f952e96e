//! The app and the console that one command uses, with methods to talk in the user's language.

use serde::Serialize;

use super::console::Console;
use crate::app::App;
use crate::language::{Message, to_json};
use crate::report::{Document, Tone};
use crate::text::{harmless_char, joined};

pub struct Conversation<'a> {
    pub app: &'a mut App,
    pub console: &'a mut dyn Console,
    /// Whether standard output is for JSON alone.
    pub json: bool,
    /// Whether to show more than a screenful of what scripts print.
    pub all_printed: bool,
}

impl Conversation<'_> {
    pub fn words(&self, message: impl Into<Message>) -> String {
        message.into().text(self.app.language())
    }

    pub fn say(&mut self, line: impl Into<Message>) {
        self.console.tell(&self.words(line));
    }

    pub fn say_in(&mut self, tone: Tone, line: impl Into<Message>) {
        let mut document = Document::default();
        document.say(tone, line);
        self.show(&document);
    }

    pub fn show(&mut self, document: &Document) {
        self.console.show(document, self.app.language());
    }

    /// `None` at the end of the input, or on Ctrl-C.
    pub fn ask(&mut self, prompt: impl Into<Message>) -> Option<String> {
        self.console.ask(&self.words(prompt))
    }

    pub fn write_json(&mut self, data: &impl Serialize) {
        self.console.write(&escaped(format!("{:#}\n", to_json(data, self.app.language()))));
    }

    pub fn write_json_line(&mut self, data: &impl Serialize) {
        self.console.write(&escaped(format!("{}\n", to_json(data, self.app.language()))));
    }
}

/// Writes more characters as `\u` escapes. JSON allows some control characters that a terminal
/// would obey. If the output is read in a Windows code page, everything but ASCII is escaped too.
fn escaped(json: String) -> String {
    let is_ascii_only = super::code_page::of_reader().is_some();
    let is_plain = |c: char| harmless_char(c) == c && (c.is_ascii() || !is_ascii_only);
    let escape = |c: char| match is_plain(c) {
        true => c.to_string(),
        false => joined(c.encode_utf16(&mut [0; 2]).iter().map(|it| format!("\\u{it:04x}")), ""),
    };
    if json.chars().all(is_plain) { json } else { json.chars().map(escape).collect() }
}
