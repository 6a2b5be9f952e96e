//! A run of turns, passes included, with the board at each.

use serde::{Deserialize, Serialize};

use super::{BoardGame, Colour, Diagram, Move, MoveSet, Perspective, Route, SolvedGame};
use crate::games::Outcome;
use crate::language::{Result, ensure, messages};

messages! {
    enum LineError in "line-" {
        AfterTheEnd { number: usize },
        Illegal { number: usize, side: Colour, cell: String, board: String },
    }
}

/// One turn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ply {
    /// The position before the turn.
    pub position: Diagram,
    /// `None` for a pass.
    pub route: Option<Route>,
}

/// Turns that are known to be legal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub plies: Vec<Ply>,
    pub end: Diagram,
    /// Black's result, if the game is over at `end`.
    pub result: Option<Outcome>,
}

impl Line {
    /// The line made by playing `moves`, which must be legal, from `start`. Forced passes are
    /// inserted, also after the last move.
    pub fn of<G: BoardGame>(game: &G, start: G::Position, moves: &[Move]) -> Line {
        let mut moves = moves.iter().copied();
        Line::following(game, start, |_| moves.next()).0
    }

    /// As [`Line::of`], for moves that have yet to be checked. Also gives the last position.
    pub fn checked<G: BoardGame>(
        game: &G,
        start: G::Position,
        moves: &[Move],
    ) -> Result<(Line, G::Position)> {
        let mut played = 0;
        let (line, end) = Line::following(game, start, |position| {
            let next = moves.get(played).filter(|&&it| game.moves(position).contains(it))?;
            played += 1;
            Some(*next)
        });
        let (number, side, board) = (played + 1, line.end.to_move, line.end.board.into());
        let Some(refused) = moves.get(played) else { return Ok((line, end)) };
        ensure!(line.result.is_none(), LineError::AfterTheEnd { number });
        Err(LineError::Illegal { number, side, cell: refused.to_string(), board }.into())
    }

    /// Best play by both sides, to the end.
    pub fn best_from<G: SolvedGame>(game: &G, start: G::Position) -> Line {
        Line::following(game, start, |position| game.best_moves(position).next()).0
    }

    /// Goes on until the game is over, or `next` gives no move.
    fn following<G: BoardGame>(
        game: &G,
        mut position: G::Position,
        mut next: impl FnMut(&G::Position) -> Option<Move>,
    ) -> (Line, G::Position) {
        let (mut plies, mut diagram) = (Vec::new(), game.diagram(&position));
        while game.result(&position).is_none() {
            let must_pass = game.moves(&position).len() == 0;
            let played = if must_pass { None } else { next(&position) };
            if played.is_none() && !must_pass {
                break;
            }
            position = game.after(&position, played);
            let before = std::mem::replace(&mut diagram, game.diagram(&position));
            let route = played.map(|it| Route::between(before, it, &diagram.board));
            plies.push(Ply { position: before, route });
        }
        (Line { plies, end: diagram, result: game.result(&position) }, position)
    }

    pub fn start(&self) -> Diagram {
        self.plies.first().map_or(self.end, |ply| ply.position)
    }

    /// The line's moves, without its passes.
    pub fn moves(&self) -> Vec<Move> {
        self.plies.iter().filter_map(|ply| Some(ply.route?.played)).collect()
    }

    /// Each turn, with the position after it.
    pub fn turns(&self) -> impl Iterator<Item = (&Ply, Diagram)> {
        self.plies.iter().zip(self.plies.iter().skip(1).map(|it| it.position).chain([self.end]))
    }

    /// Each turn's position in the game, and the move made there.
    pub fn positions<G: BoardGame>(
        &self,
        game: &G,
    ) -> impl Iterator<Item = (G::Position, Option<Move>)> {
        let mut position = game.position(self.start());
        self.plies.iter().map(move |ply| {
            let played = ply.route.map(|it| it.played);
            let next = game.after(&position, played);
            (std::mem::replace(&mut position, next), played)
        })
    }

    /// The same game with the colours swapped.
    pub fn swapped(&self, perspective: Perspective) -> Line {
        let ply = |(ply, after): (&Ply, Diagram)| {
            let (position, after) = (ply.position.swapped(perspective), after.swapped(perspective));
            let played = ply.route.map(|it| after.board.other_view_of(it.played, perspective));
            Ply { position, route: played.map(|it| Route::between(position, it, &after.board)) }
        };
        Line {
            plies: self.turns().map(ply).collect(),
            end: self.end.swapped(perspective),
            result: self.result.map(Outcome::reversed),
        }
    }
}

/// A position with its legal moves, or with its result if the game is over.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Situation {
    pub position: Diagram,
    /// Black's result, if the game is over.
    pub result: Option<Outcome>,
    /// Empty if the side to move must pass, or if the game is over.
    pub moves: Vec<Route>,
}

impl Situation {
    pub fn of<G: BoardGame>(game: &G, position: &G::Position) -> Situation {
        let (diagram, result) = (game.diagram(position), game.result(position));
        let route = |played| {
            Route::between(
                diagram,
                played,
                &game.diagram(&game.after(position, Some(played))).board,
            )
        };
        let moves = result.is_none().then(|| game.moves(position).map(route).collect());
        Situation { position: diagram, result, moves: moves.unwrap_or_default() }
    }
}
