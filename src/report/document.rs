//! The blocks that a report is made of. They hold unescaped text, which each renderer must escape
//! for its own format.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::diagram::{Diagram, Slides};
use super::html::Exhibits;
use super::printout::{Extent, PrintoutView};
use super::{Table, player_name};
use crate::games::board::Board;
use crate::games::{Fault, Printout, Warning};
use crate::language::{Message, messages};

messages! {
    enum Caption in "caption-" { Printed { who: Message } }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
    Aside,
}

pub enum Block {
    Heading(Message),
    Text(Tone, Message),
    /// Preformatted text, whose line breaks are kept.
    Verbatim(Message),
    /// Lines that line up in columns, and so are never wrapped.
    Lines(Message),
    /// What a person wrote, under a label that says who. Its lines and spaces are kept.
    Comment(Message, String),
    /// What a script printed, under a caption.
    Printed(Message, String),
    /// What a script printed over many calls, grouped by call.
    Printout(PrintoutView),
    /// A page shows only the caption until it is clicked. Elsewhere the caption is a heading.
    Folded(Message, Document),
    Fault(Fault),
    /// The name of a script's file, and a warning about that script.
    Warning(String, Warning),
    Table(Table),
    Board(Diagram),
    Bars(Bars),
    /// A game to step through. Only a page can show it.
    Replay(Slides),
    /// A script's text, with messages attached to some line numbers. Shown only in HTML.
    Source(String, Vec<(usize, Message)>),
    /// Two scripts next to each other, with some lines marked. Shown only in HTML.
    SideBySide([MarkedScript; 2]),
    /// The games behind the tournament crosstable that follows. Shown only in HTML.
    Exhibits(Exhibits),
}

pub struct MarkedScript {
    pub title: String,
    pub text: Arc<str>,
    /// The numbers of the lines to mark, counted from 1.
    pub lines: BTreeSet<usize>,
}

/// A bar chart of one or more series over the same labels.
pub struct Bars {
    pub axis: Message,
    pub labels: Vec<Message>,
    pub series: Vec<(Message, Vec<u32>)>,
}

impl Bars {
    /// For each label, every series' count and that count as a fraction of the chart's largest
    /// count.
    pub fn rows(&self) -> impl Iterator<Item = (&Message, Vec<(u32, f64)>)> {
        let longest = self.series.iter().flat_map(|(_, counts)| counts).fold(1, |a, &b| a.max(b));
        self.labels.iter().enumerate().map(move |(row, label)| {
            let counts =
                self.series.iter().map(|(_, counts)| counts.get(row).copied().unwrap_or(0));
            (label, counts.map(|count| (count, f64::from(count) / f64::from(longest))).collect())
        })
    }
}

#[derive(Default)]
pub struct Document {
    pub blocks: Vec<Block>,
}

impl Document {
    pub fn printout(&mut self, who: &str, printout: &Printout) {
        self.printout_under(Caption::Printed { who: player_name(who) }, printout);
    }

    /// As `printout`, but shows the last lines instead of the first, since they lead up to the
    /// fault.
    pub fn printout_before_a_fault(&mut self, who: &str, printout: &Printout) {
        let caption = Caption::Printed { who: player_name(who) };
        self.add_printout(caption.into(), printout, Extent::LastScreenful);
    }

    pub fn printout_under(&mut self, caption: impl Into<Message>, printout: &Printout) {
        self.add_printout(caption.into(), printout, Extent::FirstScreenful);
    }

    fn add_printout(&mut self, caption: Message, printout: &Printout, extent: Extent) {
        if !printout.is_empty() {
            self.add(Block::Printout(PrintoutView { caption, printout: printout.clone(), extent }));
        }
    }

    /// Shows all that scripts printed, instead of a screenful.
    pub fn show_all_printed(&mut self) {
        for block in &mut self.blocks {
            match block {
                Block::Printout(view) => view.extent = Extent::Whole,
                Block::Folded(_, content) => content.show_all_printed(),
                _ => {}
            }
        }
    }

    pub fn add(&mut self, block: Block) {
        self.blocks.push(block);
    }

    pub fn heading(&mut self, text: impl Into<Message>) {
        self.add(Block::Heading(text.into()));
    }

    pub fn say(&mut self, tone: Tone, text: impl Into<Message>) {
        self.add(Block::Text(tone, text.into()));
    }

    pub fn text(&mut self, text: impl Into<Message>) {
        self.say(Tone::Plain, text);
    }

    pub fn aside(&mut self, text: impl Into<Message>) {
        self.say(Tone::Aside, text);
    }

    pub fn table(&mut self, table: Table) {
        self.add(Block::Table(table.without_empty_columns()));
    }

    pub fn board(&mut self, board: Board) {
        self.add(Block::Board(Diagram::unmarked(board)));
    }

    pub fn printed(&mut self, who: &str, text: &str) {
        self.printed_under(Caption::Printed { who: player_name(who) }, text);
    }

    /// Adds nothing if nothing was printed.
    pub fn printed_under(&mut self, caption: impl Into<Message>, text: &str) {
        if !text.is_empty() {
            self.add(Block::Printed(caption.into(), text.to_owned()));
        }
    }

    pub fn folded(&mut self, caption: impl Into<Message>, content: Document) {
        self.add(Block::Folded(caption.into(), content));
    }

    pub fn append(&mut self, other: Document) {
        self.blocks.extend(other.blocks);
    }
}
