//! A message about a place in a file, laid out as a compiler's is.

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthStr;

use super::{Language, Message, messages};
use crate::text::{hanging, harmless, harmless_char, joined};

/// With fewer columns of room than this, the lines after a footnote's first are not indented, so
/// that a board still fits.
const NARROW: usize = 50;

/// A spot in a text file, with enough of its line to show it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub line: usize,
    pub column: usize,
    /// The line, or the part around the spot if the line is very long.
    pub excerpt: String,
    /// The bytes of `excerpt` to underline.
    pub mark: std::ops::Range<usize>,
}

impl Place {
    /// The place of the bytes `span` in `text`. If the span has several lines, only the first is
    /// marked.
    pub fn of(text: &str, span: std::ops::Range<usize>) -> Place {
        const CONTEXT: usize = 100;
        let (before, after) = text.split_at(span.start);
        let line = before.matches('\n').count() + 1;
        let before = before.rsplit('\n').next().unwrap_or_default();
        let after = after.split('\n').next().unwrap_or_default();
        let column = before.chars().count() + 1;
        let left: String =
            before.chars().skip(column.saturating_sub(CONTEXT)).map(harmless_char).collect();
        let right: String = after.chars().take(CONTEXT).map(harmless_char).collect();
        let marked = text[span].chars().take(CONTEXT).count().max(1);
        let length: usize = right.chars().take(marked).map(char::len_utf8).sum();
        Place {
            line,
            column,
            mark: left.len()..left.len() + length,
            excerpt: left + right.as_str(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Severity {
    /// An error, under this label.
    Error(Message),
    /// An error with no label, because whoever shows it adds one.
    Unlabelled,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagnostic {
    pub severity: Severity,
    /// If the catalogue gives this message a `.help`, that is shown before `advice`.
    pub title: Message,
    /// The file's name, or empty if the diagnostic is not about a file.
    pub file: String,
    pub place: Option<Place>,
    pub advice: Vec<Message>,
    pub notes: Vec<Message>,
}

messages! {
    enum DiagnosticLabel in "label-" { Warning, Help, Note }
}

impl Diagnostic {
    /// `warning`, or an error's label.
    pub fn label(&self) -> Option<Message> {
        match &self.severity {
            Severity::Error(name) => Some(name.clone()),
            Severity::Unlabelled => None,
            Severity::Warning => Some(DiagnosticLabel::Warning.into()),
        }
    }

    /// The advice and then the notes, each with its label. Control characters are replaced.
    pub fn footnotes(&self, language: Language) -> Vec<(String, String)> {
        let words = |message: &Message| message.text(language);
        let advice = self.title.help(language).into_iter().chain(self.advice.iter().map(words));
        (advice.map(|text| (DiagnosticLabel::Help, text)))
            .chain(self.notes.iter().map(|note| (DiagnosticLabel::Note, words(note))))
            .map(|(label, text)| (words(&label.into()), harmless(text.trim())))
            .filter(|(_, text)| !text.is_empty())
            .collect()
    }

    /// The diagnostic as plain text, without colours. Control characters are replaced.
    pub fn render(&self, language: Language) -> String {
        self.draw(Renderer::plain(), language, None)
    }

    /// As [`render`](Self::render), but with colours, and wrapped to `width` if there is one.
    pub fn to_terminal(&self, language: Language, width: Option<usize>) -> String {
        let Some(width) = width else { return self.draw(Renderer::styled(), language, None) };
        let text = self.draw(Renderer::styled().term_width(width), language, Some(width));
        let (title, rest) = text.split_at(text.find('\n').unwrap_or(text.len()));
        hanging(title, width, 2) + rest
    }

    fn draw(&self, renderer: Renderer, language: Language, width: Option<usize>) -> String {
        let words = |message: &Message| harmless(message.text(language).trim());
        let level = if self.severity == Severity::Warning { Level::WARNING } else { Level::ERROR };
        let level = level.with_name(self.label().as_ref().map(words));
        let title = level.primary_title(words(&self.title));
        let group = match &self.place {
            None if self.file.is_empty() => Group::with_title(title),
            None => title.element(Origin::path(&self.file)),
            Some(place) => title.element(
                Snippet::source(&place.excerpt)
                    .path(&self.file)
                    .line_start(place.line)
                    .annotation(AnnotationKind::Primary.span(place.mark.clone())),
            ),
        };
        // The line's number and ` = ` stand before each footnote.
        let margin = self.place.as_ref().map_or(1, |it| it.line.to_string().len()) + 3;
        let room = width.map_or(usize::MAX, |width| width.saturating_sub(margin));
        // Indent a footnote's later lines here. The renderer would indent them by the label's
        // length in bytes, which is wrong for a Japanese label.
        let footnote = |(label, text): (String, String)| {
            let indent = if room < NARROW { 0 } else { label.width() + 2 };
            let text = format!("{label}: {}", text.replace('\n', &format!("\n{:indent$}", "")));
            let lines = text.split('\n').map(|line| hanging(line, room, indent));
            Level::NOTE.no_name().message(joined(lines, "\n"))
        };
        let footnotes = self.footnotes(language).into_iter().map(footnote);
        renderer.render(&[group.elements(footnotes)])
    }
}
