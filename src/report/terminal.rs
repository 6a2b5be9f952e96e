//! A document as text for a terminal. It always has colour codes, which the console strips if the
//! output does not support them.

use anstyle::{AnsiColor, Style};

use super::printout::{Excerpt, PrintoutText};
use super::terminal_table::{bars, table};
use super::{Block, Document, Tone};
use crate::games::Printout;
use crate::games::board::Board;
use crate::language::{Language, Message};
use crate::text::{harmless, wrapped};

pub fn paint(tone: Tone, text: &str) -> String {
    let style = match tone {
        Tone::Plain => Style::new(),
        Tone::Good => AnsiColor::Green.on_default(),
        Tone::Bad => AnsiColor::Red.on_default(),
        Tone::Aside => Style::new().dimmed(),
    };
    styled(style, text)
}

fn styled(style: Style, text: &str) -> String {
    format!("{style}{}{style:#}", harmless(text))
}

impl Document {
    /// Prose and tables are made to fit `width`, if there is one. What scripts printed is not.
    pub fn to_terminal(&self, language: Language, width: Option<usize>) -> String {
        let mut out = String::new();
        let mut previous: Option<&Block> = None;
        for block in &self.blocks {
            let Some(text) = render(block, language, width) else { continue };
            let hugs = matches!(
                (previous, block),
                (None, _)
                    | (
                        Some(Block::Text(..) | Block::Heading(_)),
                        Block::Text(..) | Block::Lines(_)
                    )
            );
            out += if hugs { "" } else { "\n" };
            out += text.trim_end_matches('\n');
            out += "\n";
            previous = Some(block);
        }
        out
    }
}

fn render(block: &Block, language: Language, width: Option<usize>) -> Option<String> {
    let prose = |text: &Message| wrapped(&text.text(language), width);
    let captioned = |caption: &Message, text: &Message| {
        let caption = wrapped(&format!("{}:", caption.text(language)), width);
        format!("{}\n{}", paint(Tone::Aside, &caption), harmless(&text.text(language)))
    };
    Some(match block {
        Block::Heading(text) => styled(Style::new().bold(), &prose(text)),
        Block::Text(tone, text) => paint(*tone, &prose(text)),
        // Text from a script or a file must be shown unchanged. Sakusen's own messages may be
        // wrapped.
        Block::Verbatim(text) if text.as_verbatim().is_some() => harmless(&text.text(language)),
        Block::Verbatim(text) => harmless(&prose(text)),
        Block::Lines(text) => harmless(&text.text(language)),
        Block::Comment(label, text) => captioned(label, &Message::verbatim(text)),
        Block::Printed(caption, text) => {
            captioned(caption, &Board::with_pictures(Printout::in_words(text).text(language)))
        }
        Block::Printout(view) => {
            let Excerpt { text, abridged, .. } = view.excerpt(view.extent);
            let notice = abridged.map(|it| Message::sentences([it, PrintoutText::Flag.into()]));
            let notice = notice.map(|it| paint(Tone::Aside, &prose(&it))).unwrap_or_default();
            format!("{}\n{notice}", captioned(&view.caption, &text))
        }
        Block::Folded(caption, content) => {
            let caption = styled(Style::new().bold(), &prose(caption));
            format!("{caption}\n\n{}", content.to_terminal(language, width))
        }
        Block::Fault(fault) => fault.diagnostic().to_terminal(language, width),
        Block::Warning(file, warning) => warning.diagnostic(file).to_terminal(language, width),
        Block::Table(it) => table(it, language, width),
        Block::Board(diagram) => diagram.board.picture().text(language),
        Block::Bars(it) => bars(it, language, width),
        Block::Replay(_) | Block::Source(..) | Block::SideBySide(_) | Block::Exhibits(_) => {
            return None;
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::Table;

    #[test]
    fn no_block_lets_a_control_sequence_through() {
        let (mut document, evil) = (Document::default(), "\x1b]0;title\x07");
        let mut table = Table::new([evil.to_owned()]);
        table.row([evil.to_owned()]);
        document.heading(evil.to_owned());
        document.text(evil.to_owned());
        document.printed(evil, evil);
        document.table(table);
        let text = document.to_terminal(Language::English, None);
        assert_eq!(text.matches("␛]0;title␇").count(), 6);
    }
}
