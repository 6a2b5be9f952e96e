//! A document as one HTML file that needs no server and no network. Maud escapes all text.

mod board;
mod diagnostic;
mod exhibits;
mod table;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::document::MarkedScript;
use super::printout::{Extent, PrintoutText};
use super::{Bars, Block, Document, Tone};
use crate::games::Printout;
use crate::language::{Language, Message, messages};
use crate::text::{Span, clipped, code_spans, grouped, harmless};
pub use exhibits::Exhibits;

const STYLES: &str = concat!(include_str!("page.css"), include_str!("board.css"));
/// ES modules, each after those that it imports.
const MODULES: [&str; 6] = [
    include_str!("modules/stones.js"),
    include_str!("modules/board.js"),
    include_str!("modules/replay.js"),
    include_str!("modules/memory.js"),
    include_str!("modules/sorting.js"),
    include_str!("modules/report.js"),
];
const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";
/// For a longer script, only the first lines and the lines around its messages are shown.
const MAX_SOURCE_LINES: usize = 400;

messages! {
    enum SourceNote in "page-" { LongScript }
}

/// Joins the JavaScript modules into one, since a page that is a single file cannot import any.
fn bundled_modules(more: Option<&str>) -> String {
    let lines = MODULES.into_iter().chain(more).flat_map(|module| module.split_inclusive('\n'));
    lines.filter(|line| !line.starts_with("import ")).collect()
}

impl Document {
    /// The blocks alone, for a page that has the styles already.
    pub fn to_html_fragment(&self, language: Language) -> String {
        html! { @for it in &self.blocks { (block(it, language)) } }.into_string()
    }

    pub fn to_html(&self, title: &Message, subtitle: &Message, language: Language) -> String {
        let [title, subtitle] = &[title, subtitle].map(|it| it.text(language));
        // Some styles and scripts are needed only by a teacher's pages, so include them only if
        // used.
        let has_exhibits = self.blocks.iter().any(|it| matches!(it, Block::Exhibits(_)));
        let has_pairs = self.blocks.iter().any(|it| matches!(it, Block::Folded(_, it) if matches!(it.blocks[..], [Block::SideBySide(_)])));
        let page = html! {
            (DOCTYPE)
            html lang=(language) class="sakusen" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta http-equiv="Content-Security-Policy" content=(POLICY);
                    link rel="icon" href="data:,";
                    title { (harmless(title)) }
                    style {
                        (PreEscaped(STYLES))
                        @if has_exhibits { (PreEscaped(include_str!("exhibits.css"))) }
                        @if has_pairs { (PreEscaped(include_str!("copies.css"))) }
                    }
                }
                body {
                    header { p.brand { "作戦 Sakusen" } h1 { (harmless(title)) } p.subtitle { (harmless(subtitle)) } }
                    main {
                        @for section in self.blocks.chunk_by(|_, next| !matches!(next, Block::Heading(_))) {
                            section { @for it in section { (block(it, language)) } }
                        }
                    }
                    script { (PreEscaped(include_str!("page.js"))) }
                    script type="module" { (PreEscaped(bundled_modules(has_exhibits.then_some(include_str!("modules/exhibits.js"))))) }
                }
            }
        };
        page.into_string()
    }
}

fn block(block: &Block, language: Language) -> Markup {
    let words = |message: &Message| harmless(&message.text(language));
    html! {
        @match block {
            Block::Heading(text) => h2 { (with_code(&words(text))) },
            Block::Text(tone, text) => {
                p.good[*tone == Tone::Good].bad[*tone == Tone::Bad].aside[*tone == Tone::Aside] { (with_code(&words(text))) }
            }
            Block::Verbatim(text) | Block::Lines(text) => pre { @if text.as_verbatim().is_some() { (words(text)) } @else { (with_code(&words(text))) } },
            Block::Comment(label, text) => figure.comment { figcaption { (words(label)) } div { (harmless(text)) } },
            Block::Printed(caption, text) => details { summary { (words(caption)) } pre { (words(&Printout::in_words(text))) } },
            Block::Printout(view) => details {
                @let excerpt = view.excerpt(view.extent);
                summary { (words(&view.caption)) }
                pre { (words(&excerpt.text)) }
                @if excerpt.abridged.is_some() {
                    details {
                        summary { (words(&PrintoutText::All { lines: excerpt.lines }.into())) }
                        pre { (words(&view.excerpt(Extent::Whole).text)) }
                    }
                }
            },
            Block::Folded(caption, content) => details {
                summary { (words(caption)) }
                @for it in &content.blocks { (self::block(it, language)) }
            },
            Block::Fault(fault) => (diagnostic::render(&fault.diagnostic(), language)),
            Block::Warning(file, warning) => (diagnostic::render(&warning.diagnostic(file), language)),
            Block::Table(it) => (table::render(it, language)),
            Block::Board(it) => (board::diagram(it, language)),
            Block::Bars(it) => (bars(it, language)),
            Block::Replay(it) => (board::replay(it, language)),
            Block::Source(text, messages) => (source(text, messages, language)),
            Block::Exhibits(it) => (exhibits::render(it, language)),
            Block::SideBySide(scripts) => div.side-by-side { @for it in scripts { (marked_script(it)) } },
        }
    }
}

/// Shows what stands between backquotes as code.
fn with_code(text: &str) -> Markup {
    html! {
        @for span in code_spans(text) {
            @match span { Span::Code(it) => code { (it) }, Span::Prose(it) => (it) }
        }
    }
}

fn bars(bars: &Bars, language: Language) -> Markup {
    html! {
        figure.bars {
            figcaption {
                span { (bars.axis.text(language)) }
                @for (index, (name, _)) in bars.series.iter().enumerate() {
                    span { i.bar.second[index > 0] {} (harmless(&name.text(language))) }
                }
            }
            @for (label, counts) in bars.rows() {
                div.row {
                    b { (harmless(&label.text(language))) }
                    div {
                        @for (index, (count, share)) in counts.into_iter().enumerate() {
                            div { i.bar.second[index > 0] style=(format!("width:{:.1}%", 80.0 * share)) {} (grouped(count.into())) }
                        }
                    }
                }
            }
        }
    }
}

fn source(text: &str, messages: &[(usize, Message)], language: Language) -> Markup {
    let is_short = text.lines().count() <= MAX_SOURCE_LINES;
    let is_shown = |number: usize| {
        is_short || number <= 20 || messages.iter().any(|it| it.0.abs_diff(number) <= 8)
    };
    html! {
        div.source.scroll tabindex="0" {
            @for (line, number) in text.lines().zip(1..).filter(|&(_, number)| is_shown(number)) {
                @let here = || messages.iter().filter(move |it| it.0 == number);
                div.line.marked[here().next().is_some()] { b { (number) } code { (harmless(&clipped(line, 300))) } }
                @for (_, message) in here() { div.message { "▲ " (with_code(&harmless(&message.text(language)))) } }
            }
        }
        @if !is_short { p.aside { (Message::from(SourceNote::LongScript).text(language)) } }
    }
}

fn marked_script(MarkedScript { title, text, lines }: &MarkedScript) -> Markup {
    html! {
        div {
            h3 { (harmless(title)) }
            div.source {
                @for (line, number) in text.lines().zip(1..=MAX_SOURCE_LINES) {
                    div.line.marked[lines.contains(&number)] { b { (number) } code { (harmless(&clipped(line, 300))) } }
                }
                @if text.lines().count() > MAX_SOURCE_LINES { div.line { b { "…" } } }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_paired_backquotes_mark_code() {
        assert_eq!(with_code("a `<b>` c").into_string(), "a <code>&lt;b&gt;</code> c");
        assert_eq!(with_code("a `b").into_string(), "a `b");
    }

    #[test]
    fn users_text_stays_text() {
        let (mut document, evil) = (Document::default(), "</pre></script><img src=x>");
        let mut table = crate::report::Table::new([evil.to_owned()]);
        table.row([evil.to_owned()]);
        document.heading(evil.to_owned());
        document.printed(evil, evil);
        document.table(table);
        document.add(Block::Source(evil.to_owned(), vec![(1, Message::verbatim(evil))]));
        let page =
            document.to_html(&Message::verbatim(evil), &Message::verbatim(evil), Language::English);
        assert!(!page.contains("<img"));
        assert_eq!(page.matches("&lt;img src=x&gt;").count(), 10);
    }
}
