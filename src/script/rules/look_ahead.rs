//! Lets a strategy's helpers, such as `moves` and `after_move`, call the rules file on boards that
//! the strategy has made up while looking ahead.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::script::{Caller, RulesScript};
use crate::games::board::{Board, BoardRules, Colour, Diagram, GameInfo, Move, Width};
use crate::games::rules::{KnownMoves, MoveList, Rules};
use crate::games::{Fault, Outcome};
use crate::guard;
use crate::script::diagnostics::{CallError, refuse};
use crate::script::evaluator::EvaluatorChoice;
use crate::script::helpers::{Charge, GameHelpers, RulesHelpers};
use crate::script::meter::RhaiResult;

/// The size of the cache of legal moves, small enough to stay in the processor's cache. A search
/// asks about the same board again either soon or never.
const MOST_BOARDS_KEPT: usize = 1700;
/// The most `Step`s that are recorded in one call. This many take a few megabytes.
const MOST_STEPS_KEPT: usize = 50_000;

/// One use of the `after_move` helper during the strategy's current call.
struct Step {
    before: Board,
    side: Colour,
    /// The move, as `side` sees the board.
    played: Move,
    after: Board,
}

pub struct LookAhead {
    rules: RulesScript,
    /// The board's width in the game that is being played.
    width: Cell<Option<Width>>,
    /// The width of the last board from `start_board` or `parse_board`. Outside a game, it tells
    /// apart widths whose boards have the same number of cells.
    last_made: Cell<Option<Width>>,
    /// A cache of each board's legal moves, and of the operations that finding them cost. A
    /// strategy is charged those operations every time, so the cache never changes its count.
    known_moves: RefCell<FxHashMap<Board, KnownMoves>>,
    /// The same for the board that the running call was given, if the game's table has it.
    given_moves: RefCell<Option<(Board, KnownMoves)>>,
    steps: RefCell<Vec<Step>>,
    /// The last board on which the rules failed in the running call.
    failed_on: Cell<Option<Board>>,
}

/// The helpers for a strategy in this game. For a game from a rules file, also the `LookAhead` that
/// those helpers call.
pub fn helpers_for(
    rules: &BoardRules,
    choice: EvaluatorChoice,
) -> Result<(GameHelpers, Option<Rc<LookAhead>>), Fault> {
    let Some(file) = rules.file() else { return Ok((GameHelpers::Jump, None)) };
    let look_ahead = Rc::new(LookAhead::new(RulesScript::load(file, choice)?));
    Ok((GameHelpers::Rules(look_ahead.clone()), Some(look_ahead)))
}

impl LookAhead {
    fn new(rules: RulesScript) -> LookAhead {
        let (width, last_made, known_moves, given_moves, steps, failed_on) = Default::default();
        LookAhead { rules, width, last_made, known_moves, given_moves, steps, failed_on }
    }

    pub fn begin_call(&self, board: &Board, moves: Option<KnownMoves>) {
        self.given_moves.replace(moves.map(|it| (*board, it)));
        self.width.set(Some(board.width()));
        self.steps.borrow_mut().clear();
        self.failed_on.set(None);
    }

    /// If the rules failed in the last call, the moves by which the strategy got there from the
    /// board that it was given.
    pub fn take_failed_line(&self, given: &Board) -> Option<Vec<(Colour, Move)>> {
        let (mut board, mut line) = (self.failed_on.take()?, Vec::new());
        for step in self.steps.borrow().iter().rev() {
            if board != *given && step.after == board {
                line.push((step.side, step.played));
                board = step.before;
            }
        }
        line.reverse();
        (board == *given).then_some(line)
    }

    /// Asks the rules. If they fail, their operations are charged to the strategy at once.
    fn ask<T>(
        &self,
        board: &Board,
        charge: Charge,
        question: impl FnOnce(&RulesScript) -> Result<T, Fault>,
    ) -> RhaiResult<T> {
        let answer = question(&self.rules).map_err(|fault| {
            self.failed_on.set(Some(*board));
            let cause = || CallError::RulesFailed {
                board: board.to_string(),
                cause: fault.summary().clone(),
            };
            let error = refuse(cause);
            guard::unmetered(|| drop(fault));
            error
        });
        if answer.is_err() {
            charge(self.rules.operations())?;
        }
        answer
    }

    /// Passes the legal moves, as the side to move sees them, to `read`. Also gives the operations
    /// that finding them costs, which the caller may charge.
    fn legal_moves<T>(
        &self,
        at: Diagram,
        charge: Charge,
        read: impl FnOnce(&MoveList) -> T,
    ) -> RhaiResult<(T, u64)> {
        let view = at.movers_view(self.info().perspective);
        if let Some((given, known)) = &*self.given_moves.borrow()
            && *given == view
        {
            return Ok((read(&known.moves), known.operations));
        }
        if let Some(known) = self.known_moves.borrow().get(&view) {
            return Ok((read(&known.moves), known.operations));
        }
        let mut spent_in_vain = 0;
        let moves = self.ask(&at.board, charge, |rules| {
            rules.legal_moves_for(Caller::Strategy, &view).or_else(|fault| {
                // Play never asks for the moves of a finished position, so the rules need not
                // expect that, and the strategy must not be blamed if they fail there.
                spent_in_vain = rules.operations();
                let result = rules.result_for(Caller::Strategy, &view);
                let is_finished = matches!(result, Ok(Some(_)));
                guard::unmetered(|| drop(result));
                if !is_finished {
                    return Err(fault);
                }
                guard::unmetered(|| drop(fault));
                Ok(MoveList::new())
            })
        });
        let moves = moves.or_else(|error| charge(spent_in_vain).and(Err(error)))?;
        let found = (read(&moves), spent_in_vain + self.rules.operations());
        guard::unmetered(|| {
            let mut known = self.known_moves.borrow_mut();
            if known.len() == MOST_BOARDS_KEPT {
                known.clear();
            }
            known.insert(view, KnownMoves { moves, operations: found.1 });
        });
        Ok(found)
    }

    /// Converts a move between the real board and the view of the side to move, in
    /// either direction.
    fn as_seen_by(&self, at: &Diagram, played: Move) -> Move {
        match at.to_move {
            Colour::Black => played,
            Colour::White => at.board.other_view_of(played, self.info().perspective),
        }
    }
}

impl RulesHelpers for LookAhead {
    fn info(&self) -> &GameInfo {
        self.rules.info()
    }

    fn width_of(&self, cells: usize) -> Option<Width> {
        let mut fitting =
            self.info().starts.iter().filter(|it| it.cell_count() == cells).map(Board::width);
        match (fitting.clone().count(), self.width.get().or(self.last_made.get())) {
            (1, _) => fitting.next(),
            (_, known) => fitting.find(|&width| Some(width) == known),
        }
    }

    fn note_made(&self, board: &Board) {
        self.last_made.set(Some(board.width()));
    }

    fn moves(&self, at: Diagram, charge: Charge) -> RhaiResult<MoveList> {
        let real = |moves: &MoveList| moves.iter().map(|&it| self.as_seen_by(&at, it)).collect();
        let (mut moves, operations): (MoveList, _) = self.legal_moves(at, charge, real)?;
        charge(operations)?;
        moves.sort_unstable();
        Ok(moves)
    }

    /// The strategy is charged only for `play`. Checking that the move is legal is
    /// free, as in Jump.
    fn after(&self, at: Diagram, played: Move, charge: Charge) -> RhaiResult<Option<Board>> {
        let (perspective, played) = (self.info().perspective, self.as_seen_by(&at, played));
        if !self.legal_moves(at, charge, |moves| moves.contains(&played))?.0 {
            return Ok(None);
        }
        let play = |rules: &RulesScript| {
            rules.play_for(Caller::Strategy, &at.movers_view(perspective), played)
        };
        let after =
            Diagram { board: self.ask(&at.board, charge, play)?, ..at }.movers_view(perspective);
        charge(self.rules.operations())?;
        let mut steps = self.steps.borrow_mut();
        if steps.len() < MOST_STEPS_KEPT {
            guard::unmetered(|| {
                steps.push(Step { before: at.board, side: at.to_move, played, after })
            });
        }
        Ok(Some(after))
    }

    fn outcome(&self, at: Diagram, charge: Charge) -> RhaiResult<Option<Outcome>> {
        let view = at.movers_view(self.info().perspective);
        let outcome =
            self.ask(&at.board, charge, |rules| rules.result_for(Caller::Strategy, &view))?;
        charge(self.rules.operations()).map(|()| outcome)
    }
}
