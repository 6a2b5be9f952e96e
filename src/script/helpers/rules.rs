//! The helpers in a game from a rules file: those of a strategy, and the rules' own.

use std::cell::Cell;
use std::rc::Rc;

use rhai::{Array, Dynamic, INT};

use super::registry::Registry;
use super::values::{
    board_value, cell_number, move_of, move_value, outcome_value, plain_board, side,
};
use crate::games::Outcome;
use crate::games::board::{Board, Colour, Diagram, GameInfo, Move, Perspective, Width};
use crate::games::rules::MoveList;
use crate::language::Message;
use crate::script::diagnostics::{CallError, described, refuse};
use crate::script::meter::{Meter, RhaiResult};

/// Counts the rules' operations towards the strategy's call.
pub type Charge<'a> = &'a dyn Fn(u64) -> RhaiResult<()>;

/// What a strategy's helpers ask of the rules.
pub trait RulesHelpers {
    fn info(&self) -> &GameInfo;

    /// The width of a board with this many cells, if the game has such boards and it can be told.
    fn width_of(&self, cells: usize) -> Option<Width>;

    /// Notes a board that a helper has made from a width or from text.
    fn note_made(&self, board: &Board);

    fn moves(&self, at: Diagram, charge: Charge) -> RhaiResult<MoveList>;

    /// `None` if the move is not legal.
    fn after(&self, at: Diagram, played: Move, charge: Charge) -> RhaiResult<Option<Board>>;

    fn outcome(&self, at: Diagram, charge: Charge) -> RhaiResult<Option<Outcome>>;
}

/// What `other_view` needs to know.
#[derive(Clone, Copy)]
pub struct OtherView {
    /// How white sees the board. `None` until the top level has run.
    pub perspective: Option<Perspective>,
    /// The board's width in the running call.
    pub width: Width,
}

impl Default for OtherView {
    fn default() -> OtherView {
        OtherView { perspective: None, width: Width(1) }
    }
}

pub(super) fn register_for_rules(registry: &mut Registry, view: Rc<Cell<OtherView>>) {
    let board_of = |cells: &Array, view: OtherView| {
        let width = view
            .perspective
            .map(|_| view.width)
            .ok_or_else(|| refuse(|| CallError::ViewAtTopLevel))?;
        plain_board(cells, width).ok_or_else(|| refuse(|| not_a_board(cells, Message::default())))
    };
    let shown = view.clone();
    registry.add("other_view", move |cells: &mut Array| -> RhaiResult<Array> {
        let perspective = view.get().perspective.unwrap_or(Perspective::Same);
        Ok(board_value(board_of(cells, view.get())?.other_view(perspective).numbers()))
    });
    registry.add("show", move |cells: &mut Array| -> RhaiResult<String> {
        Ok(board_of(cells, shown.get())?.drawing())
    });
}

#[cold]
fn not_a_board(cells: &Array, sizes: Message) -> CallError {
    match cells.iter().position(|cell| !matches!(cell.as_int(), Ok(0..=3))) {
        Some(cell) => {
            CallError::BadRulesCell { number: cell as INT, value: described(&cells[cell]) }
        }
        None if sizes.is_empty() => CallError::NotWholeRows { number: cells.len() as INT },
        None => CallError::BadRulesBoardLength { number: cells.len() as INT, sizes },
    }
}

#[derive(Clone)]
struct Helpers {
    rules: Rc<dyn RulesHelpers>,
    meter: Rc<Meter>,
}

impl Helpers {
    fn charge(&self) -> impl Fn(u64) -> RhaiResult<()> {
        |operations| self.meter.charge(operations as usize)
    }

    fn board(&self, cells: &Array) -> RhaiResult<Board> {
        let width = self.rules.width_of(cells.len());
        width.and_then(|width| plain_board(cells, width)).ok_or_else(|| {
            let sizes = self.rules.info().starts.iter().map(Board::cell_count);
            refuse(|| match width.is_none() && sizes.clone().any(|it| it == cells.len()) {
                true => CallError::UnknownWidth { number: cells.len() as INT },
                false => not_a_board(cells, Message::list(sizes.clone().map(Message::verbatim))),
            })
        })
    }

    fn at(&self, cells: &Array, player: INT) -> RhaiResult<Diagram> {
        Ok(Diagram { board: self.board(cells)?, to_move: side(player)? })
    }

    /// If `player` is not given, the mover is the owner of the stone that moves, or else player 1.
    fn after_move(&self, cells: &Array, value: &Dynamic, player: Option<INT>) -> RhaiResult<Array> {
        let board = self.board(cells)?;
        let played = move_of(value, &board);
        let owner = played.and_then(|it| board.stone(it.cell)).unwrap_or(Colour::Black);
        let at = Diagram { board, to_move: player.map_or(Ok(owner), side)? };
        let after =
            played.map(|it| self.rules.after(at, it, &self.charge())).transpose()?.flatten();
        after.map(|it| board_value(it.numbers())).ok_or_else(|| {
            refuse(|| CallError::IllegalMove {
                value: described(value),
                player: at.to_move.number().into(),
                board: board.into(),
            })
        })
    }
}

pub(super) fn register_for_strategy(
    registry: &mut Registry,
    rules: Rc<dyn RulesHelpers>,
    meter: &Rc<Meter>,
) {
    let helpers = Helpers { rules, meter: meter.clone() };
    for (name, player) in [("player1_movable", 1), ("player2_movable", 2)] {
        let it = helpers.clone();
        registry.add(name, move |board: &mut Array, cell: INT| -> RhaiResult<bool> {
            let moves = it.rules.moves(it.at(board, player)?, &it.charge())?;
            Ok(moves.iter().any(|played| cell_number(played.cell) == cell))
        });
    }
    let it = helpers.clone();
    registry.add("moves", move |board: &mut Array, player: INT| -> RhaiResult<Array> {
        Ok(it
            .rules
            .moves(it.at(board, player)?, &it.charge())?
            .into_iter()
            .map(move_value)
            .collect())
    });
    let it = helpers.clone();
    registry.add("after_move", move |board: &mut Array, played: Dynamic| {
        it.after_move(board, &played, None)
    });
    let it = helpers.clone();
    registry.add("after_move", move |board: &mut Array, played: Dynamic, player: INT| {
        it.after_move(board, &played, Some(player))
    });
    let it = helpers.clone();
    registry.add("outcome", move |board: &mut Array, player: INT| -> RhaiResult<Dynamic> {
        it.rules.outcome(it.at(board, player)?, &it.charge()).map(outcome_value)
    });
    let it = helpers.clone();
    registry.add("start_board", move |width: INT| -> RhaiResult<Array> {
        let info = it.rules.info();
        let start =
            info.starts.iter().find(|it| it.width().cells() as INT == width).ok_or_else(|| {
                let widths = || Message::list(info.widths().map(Message::verbatim));
                refuse(|| CallError::BadRulesWidth { number: width, widths: widths() })
            })?;
        it.rules.note_made(start);
        Ok(board_value(start.numbers()))
    });
    let it = helpers.clone();
    registry.add("parse_board", move |text: &str| -> RhaiResult<Array> {
        let parsed = || it.rules.info().parse_board(&crate::text::clipped(text, 400));
        match crate::guard::unmetered(|| parsed().ok()).inspect(|board| it.rules.note_made(board)) {
            Some(board) => Ok(board_value(board.numbers())),
            None => {
                Err(refuse(|| CallError::BadPosition { cause: parsed().err().unwrap_or_default() }))
            }
        }
    });
    let it = helpers.clone();
    registry.add("board_text", move |board: &mut Array| it.board(board).map(String::from));
    registry.add("show", move |board: &mut Array| helpers.board(board).map(|it| it.drawing()));
}
