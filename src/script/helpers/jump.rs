//! Jump's helpers. Each takes its board by reference, so that Rhai does not copy it.

use rhai::{Array, Dynamic, INT};

use super::Registry;
use crate::games::jump::{Board, Cell, Colour, Width};
use crate::script::diagnostics::{CallError, described, refuse};
use crate::script::meter::RhaiResult;

pub fn board_value(board: Board) -> Array {
    board.numbers().map(|number| Dynamic::from_int(number.into())).collect()
}

#[inline]
fn board_of(array: &Array) -> RhaiResult<Board> {
    Board::from_numbers(array.iter().map(|cell| cell.as_int().unwrap_or(-1)))
        .ok_or_else(|| refuse(|| not_a_board(array)))
}

#[cold]
fn not_a_board(array: &Array) -> CallError {
    match array.iter().position(|cell| !matches!(cell.as_int(), Ok(0..=2))) {
        Some(cell) if [18, 20].contains(&array.len()) => {
            CallError::BadCell { number: cell as INT, value: described(&array[cell]) }
        }
        _ => CallError::BadBoardLength { number: array.len() as INT },
    }
}

fn side(player: INT) -> RhaiResult<Colour> {
    Colour::from_number(player).ok_or_else(|| refuse(|| CallError::BadPlayer { number: player }))
}

fn number(cell: Cell) -> INT {
    cell.index() as INT
}

pub(super) fn register(registry: &mut Registry) {
    for (name, side) in [("player1_movable", Colour::Black), ("player2_movable", Colour::White)] {
        registry.add(name, move |board: &mut Array, cell: INT| -> RhaiResult<bool> {
            let board = board_of(board)?;
            Ok(board.cell(cell).is_some_and(|cell| board.movable(side).contains(cell)))
        });
    }
    registry.add("moves", |board: &mut Array, player: INT| -> RhaiResult<Array> {
        Ok(board_of(board)?.movable(side(player)?).map(|cell| number(cell).into()).collect())
    });
    registry.add("landing", |board: &mut Array, cell: INT| -> RhaiResult<INT> {
        let board = board_of(board)?;
        Ok(board.cell(cell).and_then(|cell| board.landing(cell)).map_or(-1, number))
    });
    registry.add("after_move", |board: &mut Array, cell: INT| -> RhaiResult<Array> {
        let board = board_of(board)?;
        let after = board.cell(cell).and_then(|cell| board.after(cell)).ok_or_else(|| {
            refuse(|| CallError::CannotMove {
                number: cell,
                board: board.to_string(),
                cause: board.obstacle(cell).into(),
            })
        })?;
        Ok(board_value(after))
    });
    registry.add("progress", |board: &mut Array, player: INT| -> RhaiResult<INT> {
        Ok(board_of(board)?.progress(side(player)?))
    });
    registry.add("winner", |board: &mut Array| -> RhaiResult<INT> {
        Ok(board_of(board)?.winner().map_or(0, |side| side.number().into()))
    });
    registry.add("start_board", |width: INT| -> RhaiResult<Array> {
        let width =
            Width::of(width).ok_or_else(|| refuse(|| CallError::BadWidth { number: width }))?;
        Ok(board_value(Board::start(width)))
    });
    registry.add("parse_board", |text: &str| -> RhaiResult<Array> {
        let board = crate::text::clipped(text, 100).parse::<Board>();
        board
            .map(board_value)
            .map_err(|error| refuse(|| CallError::BadPosition { cause: error.into() }))
    });
    registry.add("board_text", |board: &mut Array| -> RhaiResult<String> {
        Ok(board_of(board)?.to_string())
    });
    registry
        .add("show", |board: &mut Array| -> RhaiResult<String> { Ok(board_of(board)?.drawing()) });
}
