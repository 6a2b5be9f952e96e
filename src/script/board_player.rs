//! A script as a player on a board. The script always sees the board as if it played black.

use std::rc::Rc;

use rhai::Dynamic;

use super::diagnostics;
use super::evaluator::Arguments;
use super::loaded::{KeyedArguments, Script};
use crate::games::board::{self, Arrival, Board, BoardGame, BoardScript, Colour, Move, SolvedGame};
use crate::games::chance::{Stream, mix};
use crate::games::jump::{self, BoardIndex, Jump};
use crate::games::rules::{KnownMoves, SolvedRules, UnsolvedRules};
use crate::games::{Fault, GameMemory, Remembered};

type Position<G> = <G as BoardGame>::Position;

impl BoardScript<Jump> for Script {
    #[inline]
    fn choose_move(
        &self,
        _: &Jump,
        position: &jump::Position,
        stream: &mut Stream,
        memory: &mut GameMemory,
    ) -> Result<Move, Rc<Fault>> {
        let is_black = position.to_move() == Colour::Black;
        let board = if is_black { position.board() } else { position.board().mirrored() };
        let brief = || board::brief_context(board.plain());
        let cell = self.ask(
            &self.jump_moves,
            &BoardIndex::of(board),
            stream,
            memory,
            brief,
            |stream, memory| {
                let question =
                    KeyedArguments { key: board.key(), arguments: Arguments::Jump(board) };
                let judge = |value: &Dynamic| diagnostics::legal_jump_move(value, board);
                self.run(
                    &self.jump_moves,
                    question,
                    stream,
                    memory,
                    || board::context(board.plain()),
                    judge,
                )
            },
        )?;
        Ok(if is_black { cell } else { jump::mirrored(cell, board.width()) }.into())
    }

    fn recall_move(&self, _: &Jump, position: &jump::Position) -> Option<Remembered<Move>> {
        Some(self.jump_moves.answers.recall(&BoardIndex::of(position.board()))?.map(Move::from))
    }

    fn prefetch_moves(&self, arrivals: &[Arrival]) {
        let first = BoardIndex::default();
        self.jump_moves.answers.prefetch(arrivals.iter().map(|arrival| {
            let position = Jump.numbered(arrival.position);
            let is_asked = position.to_move() == Colour::Black;
            std::hint::select_unpredictable(is_asked, BoardIndex::of(position.board()), first)
        }));
    }

    fn learn_move(&self, _: &Jump, position: &jump::Position, answer: Remembered<Move>) {
        self.jump_moves.answers.learn(BoardIndex::of(position.board()), answer.map(|it| it.cell));
    }
}

impl Script {
    /// `view` is the position's board, as the side to move sees it.
    fn choose_under_rules<G: BoardGame>(
        &self,
        game: &G,
        position: &G::Position,
        view: &Board,
        known_moves: impl Fn() -> Option<KnownMoves>,
        stream: &mut Stream,
        memory: &mut GameMemory,
    ) -> Result<Move, Rc<Fault>> {
        let turned = |played| match game.to_move(position) {
            Colour::Black => played,
            Colour::White => view.other_view_of(played, game.perspective()),
        };
        let run = |stream: &mut _, memory: &mut _| {
            self.look_ahead.iter().for_each(|it| it.begin_call(view, known_moves()));
            let key =
                view.words().iter().fold(view.width().cells() as u64, |key, word| mix(key) ^ word);
            let question = KeyedArguments { key, arguments: Arguments::Plain(view) };
            let judge = |value: &Dynamic| {
                diagnostics::legal_move(value, view, game.moves(position).map(turned))
            };
            self.run(&self.moves, question, stream, memory, || board::context(*view), judge)
        };
        self.ask(&self.moves, view, stream, memory, || board::brief_context(*view), run).map(turned)
    }
}

impl BoardScript<SolvedRules> for Script {
    fn choose_move(
        &self,
        game: &SolvedRules,
        position: &Position<SolvedRules>,
        stream: &mut Stream,
        memory: &mut GameMemory,
    ) -> Result<Move, Rc<Fault>> {
        let known_moves = || game.known_moves(position);
        self.choose_under_rules(game, position, &game.view(position), known_moves, stream, memory)
    }

    fn recall_move(
        &self,
        game: &SolvedRules,
        position: &Position<SolvedRules>,
    ) -> Option<Remembered<Move>> {
        self.moves.answers.recall(&game.view(position))
    }

    fn learn_move(
        &self,
        game: &SolvedRules,
        position: &Position<SolvedRules>,
        answer: Remembered<Move>,
    ) {
        self.moves.answers.learn(game.view(position), answer);
    }
}

impl BoardScript<UnsolvedRules> for Script {
    fn choose_move(
        &self,
        game: &UnsolvedRules,
        turn: &Position<UnsolvedRules>,
        stream: &mut Stream,
        memory: &mut GameMemory,
    ) -> Result<Move, Rc<Fault>> {
        let reply = self.choose_under_rules(game, turn, &turn.view, || None, stream, memory);
        // An unsolved game's rules have not been checked in every position. If they failed while
        // the script looked ahead, replay those moves: if real play can reach that position, the
        // fault is in the rules and not in the script.
        if let Some(line) = self.look_ahead.as_ref().and_then(|it| it.take_failed_line(&turn.view))
        {
            let real = |side| {
                if side == Colour::Black { game.to_move(turn) } else { game.to_move(turn).other() }
            };
            game.try_line(
                turn,
                &Vec::from_iter(line.into_iter().map(|(side, it)| (real(side), it))),
            );
        }
        reply
    }

    fn recall_move(
        &self,
        _: &UnsolvedRules,
        turn: &Position<UnsolvedRules>,
    ) -> Option<Remembered<Move>> {
        self.moves.answers.recall(&turn.view)
    }

    fn learn_move(
        &self,
        _: &UnsolvedRules,
        turn: &Position<UnsolvedRules>,
        answer: Remembered<Move>,
    ) {
        self.moves.answers.learn(turn.view, answer);
    }
}
