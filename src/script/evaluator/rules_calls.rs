//! Calls a rules file's functions without converting to and from Rhai's values, since solving a
//! game takes millions of calls.
//!
//! Each method runs within a call that the meter has just begun. It gives `None` if the call fails
//! or returns anything unusual. The attempt is then taken back, and the caller repeats it with
//! [`Evaluator::call`], which can explain the failure.

use std::rc::Rc;

use rhai::{INT, Position};

use super::machine::Machine;
use super::value::Value;
use super::{EntryPoint, Evaluator};
use crate::games::Outcome;
use crate::games::board::{Board, Move};
use crate::games::rules::MoveList;
use crate::script::helpers::values::outcome_named;
use crate::script::host::Host;

impl Evaluator {
    #[inline]
    pub fn result(&self, host: &Host, entry: EntryPoint, board: &Board) -> Option<Option<Outcome>> {
        self.call_on_board(host, entry, board, None, |value| match value {
            Value::Unit => Some(None),
            _ => outcome_named(value.text()?).map(Some),
        })
    }

    #[inline]
    pub fn legal_moves(&self, host: &Host, entry: EntryPoint, board: &Board) -> Option<MoveList> {
        self.call_on_board(host, entry, board, None, |value| {
            let mut moves = MoveList::new();
            for item in value.as_slice()? {
                moves.push(item.as_move(board)?);
            }
            moves.sort_unstable();
            moves.is_sorted_by(|a, b| a < b).then_some(moves)
        })
    }

    #[inline]
    pub fn play(
        &self,
        host: &Host,
        entry: EntryPoint,
        board: &Board,
        played: Move,
    ) -> Option<Board> {
        self.call_on_board(host, entry, board, Some(played), |value| {
            let numbers = value.as_slice()?.iter().map(|cell| cell.int().unwrap_or(-1));
            Board::from_numbers(numbers, board.width()).filter(|it| it.has_the_size_of(board))
        })
    }

    #[inline]
    fn call_on_board<T>(
        &self,
        host: &Host,
        entry: EntryPoint,
        board: &Board,
        played: Option<Move>,
        read: impl FnOnce(&Value) -> Option<T>,
    ) -> Option<T> {
        let (function, start) = (self.runnable(entry)?, host.meter.mark());
        let cells = filled(self.spare_board.take(), board);
        // Keep a second `Rc` for reuse, except in `play`. `play` usually changes its board and
        // returns it, and changing a shared array would copy it.
        let kept = played.is_none().then(|| cells.clone());
        let returned = {
            let scratch = &mut *self.scratch.borrow_mut();
            let mut machine = Machine::new(self, host, scratch);
            machine.pass(0, Value::Array(cells));
            machine.pass(1, Value::Int(board.width().cells() as INT));
            if let Some(played) = played {
                machine.pass(2, Value::from_move(played));
            }
            machine.invoke(function, None, 0, Position::NONE).ok()
        };
        let answer = returned.as_ref().and_then(read).filter(|_| !host.meter.is_out_of_memory());
        match (&answer, returned) {
            (None, _) => host.meter.rewind(start),
            (_, Some(Value::Array(cells))) if kept.is_none() => self.spare_board.set(Some(cells)),
            _ => self.spare_board.set(kept),
        }
        answer
    }
}

/// The board as an array. It reuses `spare` if that has the right size and is not shared.
#[inline]
fn filled(mut spare: Option<Rc<Vec<Value>>>, board: &Board) -> Rc<Vec<Value>> {
    let values = board.numbers().map(|number| Value::Int(number.into()));
    let fits = |cells: &Vec<Value>| [cells.len(), cells.capacity()] == [board.cell_count(); 2];
    match spare.as_mut().and_then(Rc::get_mut).filter(|it| fits(it)) {
        Some(cells) => cells.iter_mut().zip(values).for_each(|(cell, value)| cell.set(value)),
        None => return Rc::new(values.collect()),
    }
    spare.expect("it was just filled")
}
