//! Checks what the functions of a rules file return.

use rhai::Dynamic;

use crate::games::Outcome;
use crate::games::board::{Board, MAX_CELLS, Width};
use crate::games::rules::MoveList;
use crate::language::{Message, Result, bail, ensure, messages};
use crate::script::diagnostics::described;
use crate::script::helpers::values::{move_numbers, move_of, outcome_named, plain_board};

messages! {
    enum ReturnError in "rules-returned-" {
        NoBoard { function: String, found: Message },
        BadCell { function: String, cell: usize, found: Message },
        BadStartSize { cells: usize, width: usize, limit: usize },
        OtherSize { cells: usize, expected: usize },
        NoMoves { found: Message },
        NoMove { found: Message },
        OffTheBoard { found: Message, last: usize },
        Twice { played: String },
        NoResult { found: Message },
    }
}

pub fn start(value: &Dynamic, width: Width) -> Result<Board> {
    board(value, width).ok_or_else(|| {
        let wrong_size =
            |cells| ReturnError::BadStartSize { cells, width: width.cells(), limit: MAX_CELLS };
        not_a_board("start_board", value, wrong_size)
    })
}

#[inline]
pub fn next_board(value: &Dynamic, before: &Board) -> Result<Board> {
    board(value, before.width()).filter(|it| it.has_the_size_of(before)).ok_or_else(|| {
        not_a_board("play", value, |cells| ReturnError::OtherSize {
            cells,
            expected: before.cell_count(),
        })
    })
}

#[inline]
fn board(value: &Dynamic, width: Width) -> Option<Board> {
    plain_board(&*value.as_array_ref().ok()?, width)
}

#[cold]
fn not_a_board(
    function: &str,
    value: &Dynamic,
    wrong_size: impl Fn(usize) -> ReturnError,
) -> Message {
    let function = function.to_owned();
    let Ok(cells) = value.as_array_ref() else {
        return ReturnError::NoBoard { function, found: described(value) }.into();
    };
    match cells.iter().position(|it| !matches!(it.as_int(), Ok(0..=3))) {
        Some(cell) => {
            ReturnError::BadCell { function, cell, found: described(&cells[cell]) }.into()
        }
        None => wrong_size(cells.len()).into(),
    }
}

#[inline]
pub fn moves(value: &Dynamic, board: &Board) -> Result<MoveList> {
    let Ok(items) = value.as_array_ref() else {
        bail!(ReturnError::NoMoves { found: described(value) })
    };
    let mut moves = MoveList::new();
    for item in items.iter() {
        moves.push(move_of(item, board).ok_or_else(|| match move_numbers(item) {
            None => ReturnError::NoMove { found: described(item) },
            Some(_) => {
                ReturnError::OffTheBoard { found: described(item), last: board.cell_count() - 1 }
            }
        })?);
    }
    moves.sort_unstable();
    let repeated = moves.windows(2).find(|pair| pair[0] == pair[1]);
    ensure!(
        repeated.is_none(),
        ReturnError::Twice { played: repeated.map(|it| it[0].to_string()).unwrap_or_default() }
    );
    Ok(moves)
}

#[inline]
pub fn result(value: &Dynamic) -> Result<Option<Outcome>> {
    if value.is_unit() {
        return Ok(None);
    }
    match value.as_immutable_string_ref().ok().and_then(|word| outcome_named(&word)) {
        None => bail!(ReturnError::NoResult { found: described(value) }),
        outcome => Ok(outcome),
    }
}
