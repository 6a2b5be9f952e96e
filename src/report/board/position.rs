//! A solved position.

use crate::games::Outcome;
use crate::games::board::{Colour, SolvedPosition, Value};
use crate::language::messages;
use crate::report::{Document, Table, Tone, cells};

messages! {
    enum SolvedAccount in "solved-" {
        Over { winner: NamedStone },
        Drawn,
        MustPass { side: NamedStone, value: Value },
        ToMove { side: NamedStone, value: Value },
        MoveColumn,
        ValueColumn,
        Best,
    }

    enum NamedStone in "named-stone-" { Black, White }
}

fn named(colour: Colour) -> NamedStone {
    if colour == Colour::Black { NamedStone::Black } else { NamedStone::White }
}

pub fn solved(position: &SolvedPosition) -> Document {
    let (side, value) = (named(position.diagram.to_move), position.value);
    let tone = match value.outcome() {
        Outcome::Win => Tone::Good,
        Outcome::Draw => Tone::Plain,
        Outcome::Loss => Tone::Bad,
    };
    let mut document = Document::default();
    document.board(position.diagram.board);
    match position.result {
        Some(Outcome::Win) => document.text(SolvedAccount::Over { winner: NamedStone::Black }),
        Some(Outcome::Loss) => document.text(SolvedAccount::Over { winner: NamedStone::White }),
        Some(Outcome::Draw) => document.text(SolvedAccount::Drawn),
        None if position.moves.is_empty() => {
            document.say(tone, SolvedAccount::MustPass { side, value })
        }
        None => {
            document.say(tone, SolvedAccount::ToMove { side, value });
            document.table(move_values(position));
        }
    }
    document
}

pub fn move_values(position: &SolvedPosition) -> Table {
    let mut table =
        Table::new(cells![SolvedAccount::MoveColumn, SolvedAccount::ValueColumn, String::new()]);
    for solved in &position.moves {
        let best = (solved.value == position.value).then_some(SolvedAccount::Best);
        table.row(cells![solved.route.to_string(), solved.value, best]);
    }
    table
}
