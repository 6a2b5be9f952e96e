//! A solved position.

use super::game::route;
use crate::games::jump::{Colour, Position, Value};
use crate::language::messages;
use crate::report::{Document, Table, Tone, cells};

messages! {
    enum SolvedAccount in "solved-" {
        Over { winner: NamedStone },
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

pub fn solved(position: Position) -> Document {
    let (side, value) = (named(position.to_move()), position.value());
    let tone = if value.is_win() { Tone::Good } else { Tone::Bad };
    let mut document = Document::default();
    document.board(position.board());
    match position.winner() {
        Some(winner) => document.text(SolvedAccount::Over { winner: named(winner) }),
        None if position.moves().is_empty() => {
            document.say(tone, SolvedAccount::MustPass { side, value })
        }
        None => {
            document.say(tone, SolvedAccount::ToMove { side, value });
            document.table(move_values(position));
        }
    }
    document
}

pub fn move_values(position: Position) -> Table {
    let mut table =
        Table::new(cells![SolvedAccount::MoveColumn, SolvedAccount::ValueColumn, String::new()]);
    for solved in position.solved_moves() {
        let best = (solved.value == position.value()).then_some(SolvedAccount::Best);
        table.row(cells![route((solved.from, solved.to)), solved.value, best]);
    }
    table
}
