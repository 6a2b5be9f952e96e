//! A fault or a warning as HTML. Lines may wrap there, so the place in the source is highlighted
//! instead of being underlined with carets.

use maud::{Markup, html};

use super::with_code;
use crate::language::{Diagnostic, Language, Message, Place, Severity};
use crate::text::harmless;

pub fn render(diagnostic: &Diagnostic, language: Language) -> Markup {
    let Diagnostic { severity, title, file, place, .. } = diagnostic;
    let words = |message: &Message| harmless(message.text(language).trim());
    let is_warning = *severity == Severity::Warning;
    html! {
        pre.warning[is_warning].fault[!is_warning] {
            strong.part {
                @if let Some(label) = diagnostic.label() { (words(&label)) ": " }
                (with_code(&words(title))) "\n"
            }
            @if let Some(place) = place {
                span.part {
                    span.place { (harmless(file)) ":" (place.line) ":" (place.column) } "\n"
                    (excerpt(place)) "\n"
                }
            } @else if !file.is_empty() {
                span.part.place { (harmless(file)) "\n" }
            }
            @for (label, text) in diagnostic.footnotes(language) {
                span.part { span.label { (label) ": " } (with_code(&text)) "\n" }
            }
        }
    }
}

fn excerpt(Place { excerpt, mark, .. }: &Place) -> Markup {
    let (before, rest) = excerpt.split_at_checked(mark.start).unwrap_or((excerpt, ""));
    let (marked, after) = rest.split_at_checked(mark.len()).unwrap_or((rest, ""));
    // If the marked range is empty, as for something missing at the end of a line, mark a space.
    html! { (before.trim_start()) mark { (marked) @if marked.is_empty() { " " } } (after) }
}
