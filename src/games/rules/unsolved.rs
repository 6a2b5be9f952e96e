//! A game that is played by asking its rules at every turn. It may be of any size.

use std::cell::RefCell;
use std::rc::Rc;

use super::broken::{self, Way};
use super::source::{MAX_TURNS, MoveList, Moves, Rules};
use crate::games::board::{
    Board, BoardGame, BoardRules, Colour, Diagram, Move, Opponent, Perspective, Width,
};
use crate::games::{Fault, Outcome};

/// After the rules have had a fault, every position counts as finished, so that any game in
/// progress ends at once. The caller must call [`UnsolvedRules::check`] after playing, and discard
/// the results if it fails.
pub struct UnsolvedRules {
    rules: Rc<dyn Rules>,
    fault: RefCell<Option<Fault>>,
}

/// A position, and how the game came to it.
pub struct Turn {
    diagram: Diagram,
    /// The board as the side to move sees it.
    pub view: Board,
    /// Black's result, if the game is over.
    result: Option<Outcome>,
    moves: MoveList,
    /// The position before, and the move that was made there.
    previous: Option<(Rc<Turn>, Option<Move>)>,
    number: usize,
}

impl Turn {
    /// This turn, and then each earlier one.
    fn backwards(&self) -> impl Iterator<Item = &Turn> {
        std::iter::successors(Some(self), |turn| turn.previous.as_ref().map(|it| &*it.0))
    }

    fn way(&self) -> Way {
        let mut turns: Vec<_> =
            self.backwards().filter_map(|it| Some(it.previous.as_ref()?.1)).collect();
        turns.reverse();
        let start = self.backwards().last().unwrap_or(self).diagram;
        Way { start, turns, end: self.diagram }
    }
}

impl UnsolvedRules {
    pub fn new(rules: Rc<dyn Rules>) -> UnsolvedRules {
        UnsolvedRules { rules, fault: RefCell::new(None) }
    }

    /// Fails if the rules have broken in any position so far.
    pub fn check(&self) -> Result<(), Fault> {
        self.fault.borrow().clone().map_or(Ok(()), Err)
    }

    /// Finds out whether the rules are to blame for a fault that a strategy met while looking ahead
    /// along `line`. It plays those moves, each as its mover sees it, and then tries every legal
    /// move. Any fault in the rules is recorded for `check`. An illegal move in `line` ends the
    /// attempt.
    pub fn try_line(&self, from: &Rc<Turn>, line: &[(Colour, Move)]) {
        let mut turn = from.clone();
        for &(side, seen) in line {
            turn = self.skipping_a_pass(turn);
            let played = self.as_seen_by(turn.diagram, seen);
            if turn.diagram.to_move != side || !turn.moves.contains(&played) {
                return;
            }
            turn = self.after(&turn, Some(played));
        }
        let turn = self.skipping_a_pass(turn);
        turn.moves.iter().for_each(|&played| drop(self.after(&turn, Some(played))));
    }

    /// Converts a move between the real board's cell numbers and those in the view of the side to
    /// move. The same conversion works in both directions.
    fn as_seen_by(&self, diagram: Diagram, played: Move) -> Move {
        match diagram.to_move {
            Colour::Black => played,
            Colour::White => diagram.board.other_view_of(played, self.perspective()),
        }
    }

    fn note_fault(&self, fault: Fault, turn: &Turn) {
        self.fault
            .borrow_mut()
            .get_or_insert_with(|| turn.way().explain(fault, self.perspective()));
    }

    fn arrive(&self, diagram: Diagram, previous: Option<(Rc<Turn>, Option<Move>)>) -> Rc<Turn> {
        let number = previous.as_ref().map_or(0, |it| it.0.number + 1);
        let (view, moves) = (diagram.movers_view(self.perspective()), MoveList::new());
        let mut turn = Turn { diagram, view, result: Some(Outcome::Draw), moves, previous, number };
        if self.fault.borrow().is_none() {
            match self.ask(&turn) {
                Ok(answers) => (turn.result, turn.moves) = answers,
                Err(fault) => self.note_fault(fault, &turn),
            }
        }
        Rc::new(turn)
    }

    fn ask(&self, turn: &Turn) -> Result<(Option<Outcome>, MoveList), Fault> {
        let rules = &*self.rules;
        if let Some(result) = rules.result(&turn.view)? {
            let for_black =
                if turn.diagram.to_move == Colour::Black { result } else { result.reversed() };
            return Ok((Some(for_black), MoveList::new()));
        }
        let mut moves = rules.legal_moves(&turn.view)?;
        if moves.is_empty() && matches!(turn.previous, Some((_, None))) {
            return Err(broken::deadlock(rules));
        }
        if let Some(earlier) = turn.backwards().skip(1).find(|it| it.diagram == turn.diagram) {
            return Err(broken::repetition(rules, turn.number - earlier.number));
        }
        if turn.number >= MAX_TURNS {
            return Err(broken::too_long(rules));
        }
        moves.iter_mut().for_each(|played| *played = self.as_seen_by(turn.diagram, *played));
        moves.sort_unstable();
        Ok((None, moves))
    }
}

impl BoardGame for UnsolvedRules {
    type Position = Rc<Turn>;
    type Moves = Moves;

    fn rules(&self) -> BoardRules {
        self.rules.info().rules.clone()
    }

    fn start(&self, width: Width) -> Board {
        self.rules.info().start(Some(width)).expect("the width was checked")
    }

    fn position(&self, diagram: Diagram) -> Rc<Turn> {
        self.arrive(diagram, None)
    }

    fn diagram(&self, turn: &Rc<Turn>) -> Diagram {
        turn.diagram
    }

    fn to_move(&self, turn: &Rc<Turn>) -> Colour {
        turn.diagram.to_move
    }

    fn result(&self, turn: &Rc<Turn>) -> Option<Outcome> {
        turn.result.or_else(|| self.fault.borrow().as_ref().map(|_| Outcome::Draw))
    }

    fn moves(&self, turn: &Rc<Turn>) -> Moves {
        turn.moves.clone().into_iter()
    }

    fn after(&self, turn: &Rc<Turn>, played: Option<Move>) -> Rc<Turn> {
        let play = |played| self.rules.play(&turn.view, self.as_seen_by(turn.diagram, played));
        let view = played.map_or(Ok(turn.view), play).unwrap_or_else(|fault| {
            self.note_fault(fault, turn);
            turn.view
        });
        let board = Diagram { board: view, ..turn.diagram }.movers_view(self.perspective());
        let diagram = Diagram { board, to_move: turn.diagram.to_move.other() };
        self.arrive(diagram, Some((turn.clone(), played)))
    }

    fn stage(&self, turn: &Rc<Turn>) -> usize {
        turn.number
    }

    fn perspective(&self) -> Perspective {
        self.rules.info().perspective
    }

    /// Every legal move, since `random` is the only built-in opponent that may play an unsolved
    /// game.
    fn preferred_moves(&self, _: Opponent, turn: &Rc<Turn>) -> Moves {
        self.moves(turn)
    }

    fn best_result(&self, _: &Rc<Turn>) -> Option<Outcome> {
        None
    }
}
