//! Fast versions of the helpers that a strategy calls most in a game from a rules file.

use std::cell::Cell;

use super::Machine;
use crate::games::board::{Board, Colour, Diagram, Move};
use crate::script::evaluator::library::Asking;
use crate::script::evaluator::value::Value;
use crate::script::helpers::GameHelpers;
use crate::script::helpers::values::{cell_number, outcome_name};

impl Machine<'_> {
    /// `None`, with nothing counted, if the arguments are unusual or the rules fail.
    pub(super) fn ask_the_rules(
        &mut self,
        asking: Asking,
        object: &Value,
        arguments: &[Value],
    ) -> Option<Value> {
        let GameHelpers::Rules(rules) = &self.host.game else { return None };
        let cells = object.as_slice()?;
        let numbers = cells.iter().map(|cell| cell.int().unwrap_or(-1));
        let board = Board::from_numbers(numbers, rules.width_of(cells.len())?)?;
        let at = |to_move| Diagram { board, to_move };
        let side = |player: &Value| Colour::from_number(player.int()?);
        let cost = Cell::new(1);
        let charge = &|operations| {
            cost.update(|cost| cost + operations);
            Ok(())
        };
        let result = match (asking, arguments) {
            (Asking::Movable(side), [Value::Int(cell)]) => {
                let moves = rules.moves(at(side), charge).ok()?;
                Value::truth(moves.iter().any(|played| cell_number(played.cell) == *cell))
            }
            (Asking::Moves, [player]) => {
                let moves = rules.moves(at(side(player)?), charge).ok()?;
                Value::array(moves.iter().copied().map(Value::from_move).collect())
            }
            (Asking::AfterMove, [played, player @ ..]) => {
                let played: Move = played.as_move(&board)?;
                let owner = board.stone(played.cell).unwrap_or(Colour::Black);
                let mover = player.first().map_or(Some(owner), side)?;
                Value::integers(rules.after(at(mover), played, charge).ok()??.numbers())
            }
            (Asking::Outcome, [player]) => match rules.outcome(at(side(player)?), charge).ok()? {
                Some(outcome) => Value::Text(self.evaluator.key(outcome_name(outcome))),
                None => Value::Unit,
            },
            _ => return None,
        };
        self.afford(cost.get()).map(|()| result)
    }
}
