//! A document as Markdown, for a student's report.

use super::{Block, Document, Table, terminal_table};
use crate::games::Printout;
use crate::language::{Language, Message};
use crate::text::{Span, code_spans, harmless, harmless_line, joined};

impl Document {
    pub fn to_markdown(&self, title: &Message, language: Language) -> String {
        format!("# {}\n\n{}\n", escaped(&title.text(language)), blocks(self, language))
    }
}

fn blocks(document: &Document, language: Language) -> String {
    joined(document.blocks.iter().filter_map(|block| render(block, language)), "\n\n")
}

fn render(block: &Block, language: Language) -> Option<String> {
    Some(match block {
        Block::Heading(text) => format!("## {}", escaped(&text.text(language))),
        Block::Text(_, text) => escaped(&text.text(language)),
        Block::Verbatim(text) | Block::Lines(text) => fenced(&text.text(language)),
        Block::Printed(caption, text) | Block::Comment(caption, text) => {
            let text = Printout::in_words(text).text(language);
            format!("{}:\n\n{}", escaped(&caption.text(language)), fenced(&text))
        }
        Block::Printout(view) => {
            let (caption, excerpt) =
                (escaped(&view.caption.text(language)), view.excerpt(view.extent));
            let notice = excerpt.abridged.map(|it| format!("\n\n{}", escaped(&it.text(language))));
            format!(
                "{caption}:\n\n{}{}",
                fenced(&excerpt.text.text(language)),
                notice.unwrap_or_default()
            )
        }
        Block::Folded(caption, content) => {
            format!("### {}\n\n{}", escaped(&caption.text(language)), blocks(content, language))
        }
        Block::Fault(fault) => fenced(&fault.render(language)),
        Block::Warning(file, warning) => fenced(&warning.render(file, language)),
        Block::Table(it) => table(it, language),
        Block::Board(diagram) => fenced(&diagram.board.picture().text(language)),
        Block::Bars(bars) => fenced(&terminal_table::bars(bars, language, None)),
        Block::Replay(_) | Block::Source(..) | Block::SideBySide(_) | Block::Exhibits(_) => {
            return None;
        }
    })
}

fn escaped(text: &str) -> String {
    let escape = |c: char| match c {
        '<' => "&lt;".to_owned(),
        '&' => "&amp;".to_owned(),
        '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '#' | '~' | '$' => format!("\\{c}"),
        _ => c.to_string(),
    };
    let span = |span| match span {
        // Keep a code span only if it is safe. Even inside one, a `|` would end a table's cell, and
        // a `<` would start HTML in a viewer that treats the backquotes as plain text.
        Span::Code(code) if !code.contains(['`', '|', '<', '\\']) => format!("`{code}`"),
        Span::Code(text) | Span::Prose(text) => text.chars().map(escape).collect(),
    };
    code_spans(&harmless_line(text)).map(span).collect()
}

/// The fence is longer than any run of backticks inside it.
fn fenced(text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(3.max(longest + 1));
    format!("{fence}text\n{}\n{fence}", harmless(text.trim_end()))
}

fn table(table: &Table, language: Language) -> String {
    let line = |cells: &Vec<Message>| {
        format!("| {} |", joined(cells.iter().map(|cell| escaped(&cell.text(language))), " | "))
    };
    let rule =
        (0..table.header.len()).map(|column| if table.is_numeric(column) { "---:" } else { "---" });
    let head = [line(&table.header), format!("| {} |", joined(rule, " | "))];
    joined(head.into_iter().chain(table.rows.iter().map(line)), "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn users_text_stays_text() {
        let mut document = Document::default();
        document.printed("[a](b)", "```\n# no");
        let expected = "# &lt;b>\n\n\\[a\\](b) printed:\n\n````text\n```\n# no\n````\n";
        assert_eq!(document.to_markdown(&Message::verbatim("<b>"), Language::English), expected);
    }
}
