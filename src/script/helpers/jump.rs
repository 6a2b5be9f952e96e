//! Jump's helpers. Each takes its board by reference, so that Rhai does not copy it.

use rhai::{Array, Dynamic, INT};

use super::registry::Registry;
use super::values::{board_value, cell_number, move_value, outcome_value, side};
use crate::games::Outcome;
use crate::games::jump::{Board, Colour, Obstacle, Width};
use crate::script::diagnostics::{CallError, described, refuse};
use crate::script::meter::RhaiResult;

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

/// The board after moving the stone on `cell`. If `player` is given, the stone must be
/// that player's.
fn after_move(board: &Array, cell: INT, player: Option<Colour>) -> RhaiResult<Array> {
    let board = board_of(board)?;
    let from = board.cell(cell);
    let is_theirs =
        |from| board.stone(from).is_none_or(|it| player.is_none_or(|player| player == it));
    let cause = || match from.is_none_or(is_theirs) {
        true => board.obstacle(cell),
        false => Obstacle::OpponentsStone,
    };
    let after =
        from.filter(|&it| is_theirs(it)).and_then(|it| board.after(it)).ok_or_else(|| {
            refuse(|| CallError::CannotMove {
                number: cell,
                board: board.to_string(),
                cause: cause().into(),
            })
        })?;
    Ok(board_value(after.numbers()))
}

pub(super) fn register(registry: &mut Registry) {
    for (name, side) in [("player1_movable", Colour::Black), ("player2_movable", Colour::White)] {
        registry.add(name, move |board: &mut Array, cell: INT| -> RhaiResult<bool> {
            let board = board_of(board)?;
            Ok(board.cell(cell).is_some_and(|cell| board.movable(side).has(cell)))
        });
    }
    registry.add("moves", |board: &mut Array, player: INT| -> RhaiResult<Array> {
        Ok(board_of(board)?.movable(side(player)?).map(move_value).collect())
    });
    registry.add("landing", |board: &mut Array, cell: INT| -> RhaiResult<INT> {
        let board = board_of(board)?;
        Ok(board.cell(cell).and_then(|cell| board.landing(cell)).map_or(-1, cell_number))
    });
    registry.add("after_move", |board: &mut Array, cell: INT| after_move(board, cell, None));
    registry.add("after_move", |board: &mut Array, cell: INT, player: INT| {
        after_move(board, cell, Some(side(player)?))
    });
    registry.add("outcome", |board: &mut Array, player: INT| -> RhaiResult<Dynamic> {
        let (winner, player) = (board_of(board)?.winner(), side(player)?);
        Ok(outcome_value(winner.map(|it| if it == player { Outcome::Win } else { Outcome::Loss })))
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
        Ok(board_value(Board::start(width).numbers()))
    });
    registry.add("parse_board", |text: &str| -> RhaiResult<Array> {
        let board = crate::text::clipped(text, 100).parse::<Board>();
        board
            .map(|it| board_value(it.numbers()))
            .map_err(|error| refuse(|| CallError::BadPosition { cause: error.into() }))
    });
    registry.add("board_text", |board: &mut Array| -> RhaiResult<String> {
        Ok(board_of(board)?.to_string())
    });
    registry.add("show", |board: &mut Array| -> RhaiResult<String> {
        Ok(board_of(board)?.plain().drawing())
    });
}
