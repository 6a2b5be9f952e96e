//! Boards, moves and results as a script holds them.

use rhai::{Array, Dynamic, INT};
use smallvec::{SmallVec, smallvec};

use crate::games::Outcome;
use crate::games::board::{Board, Cell, Colour, Move, Width};
use crate::script::diagnostics::{CallError, refuse};
use crate::script::meter::RhaiResult;

pub fn board_value(numbers: impl Iterator<Item = u8>) -> Array {
    numbers.map(|number| Dynamic::from_int(number.into())).collect()
}

#[inline]
pub fn plain_board(cells: &Array, width: Width) -> Option<Board> {
    Board::from_numbers(cells.iter().map(|cell| cell.as_int().unwrap_or(-1)), width)
}

pub fn cell_number(cell: Cell) -> INT {
    cell.index() as INT
}

pub fn move_value(Move { cell, to }: Move) -> Dynamic {
    match to {
        None => cell_number(cell).into(),
        Some(to) => Dynamic::from_array([cell, to].map(|it| cell_number(it).into()).into()),
    }
}

/// `None` unless it is an integer or an array of two.
#[inline]
pub fn move_numbers(value: &Dynamic) -> Option<SmallVec<[INT; 2]>> {
    if let Ok(number) = value.as_int() {
        return Some(smallvec![number]);
    }
    match &value.as_array_ref().ok()?[..] {
        [from, to] => Some(smallvec![from.as_int().ok()?, to.as_int().ok()?]),
        _ => None,
    }
}

/// `None` unless it has the form of a move on this board.
#[inline]
pub fn move_of(value: &Dynamic, board: &Board) -> Option<Move> {
    Move::of_numbers(&move_numbers(value)?, board)
}

/// As a rules file's `result` gives it.
pub fn outcome_value(outcome: Option<Outcome>) -> Dynamic {
    outcome.map_or(Dynamic::UNIT, |it| outcome_name(it).into())
}

#[inline]
pub fn outcome_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "win",
        Outcome::Draw => "draw",
        Outcome::Loss => "loss",
    }
}

#[inline]
pub fn outcome_named(word: &str) -> Option<Outcome> {
    [Outcome::Loss, Outcome::Draw, Outcome::Win].into_iter().find(|&it| outcome_name(it) == word)
}

pub fn side(player: INT) -> RhaiResult<Colour> {
    Colour::from_number(player).ok_or_else(|| refuse(|| CallError::BadPlayer { number: player }))
}
