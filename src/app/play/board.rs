//! A person's game on a board, as black.

use super::{PlayOpponent, PlayProblem};
use crate::app::{Activity, App};
use crate::games::board::{
    BoardPlay, BoardRules, Colour, Diagram, GameInfo, Line, Move, Route, Situation, SolvedPosition,
};
use crate::games::chance::Stream;
use crate::games::{Failure, Outcome};
use crate::jobs::board_games::obstacle;
use crate::jobs::positions::{MoveSequence, Solve};
use crate::jobs::record::Record;
use crate::jobs::turns::{AskMove, Reply};
use crate::language::{Message, ensure, messages};

messages! {
    enum MoveError in "app-play-" {
        CannotMove { cell: i64, cause: Message },
        NotAMove { moves: Message },
        WhichMove { moves: Message },
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardTurn {
    Person,
    Opponent,
    /// This colour has no move.
    Pass(Colour),
    Over,
}

pub struct LiveBoardGame {
    opponent: PlayOpponent,
    info: GameInfo,
    game: MoveSequence,
    /// The turns so far, including any forced passes after the last move.
    line: Line,
    next: Situation,
    /// How many of the line's turns the person has been told of.
    turns_told: usize,
    /// The opponent's random stream before each of its moves. Undo restores the stream, so the
    /// person cannot get a different reply by undoing and repeating a move.
    streams: Vec<Stream>,
}

/// The one move among `moves` that a person who typed these numbers means, or why there is none.
pub fn typed_move(
    rules: &BoardRules,
    position: Diagram,
    moves: &[Route],
    numbers: &[i64],
) -> Result<Route, Message> {
    let listed = |moves: &[Route]| Message::list(moves.iter().map(Message::verbatim));
    match Vec::from_iter(moves.iter().copied().filter(|it| it.fits(numbers)))[..] {
        [route] => Ok(route),
        [] => Err(match (numbers, obstacle(rules, &position.board, numbers[0])) {
            (&[cell], Some(cause)) => MoveError::CannotMove { cell, cause }.into(),
            _ => MoveError::NotAMove { moves: listed(moves) }.into(),
        }),
        ref several => Err(MoveError::WhichMove { moves: listed(several) }.into()),
    }
}

impl LiveBoardGame {
    pub(super) fn new(
        opponent: PlayOpponent,
        info: GameInfo,
        start: Diagram,
        app: &mut App,
    ) -> Result<LiveBoardGame, Failure> {
        let game = MoveSequence::at(&info.rules, start);
        let (line, next) = app.job(Activity::Loading, &game)?;
        Ok(LiveBoardGame { opponent, info, game, line, next, turns_told: 0, streams: Vec::new() })
    }

    pub fn opponent(&self) -> &str {
        self.opponent.player.name()
    }

    pub fn info(&self) -> &GameInfo {
        &self.info
    }

    pub fn situation(&self) -> &Situation {
        &self.next
    }

    pub fn turn(&self) -> BoardTurn {
        match (self.line.plies.get(self.turns_told), self.next.position.to_move) {
            (Some(pass), _) => BoardTurn::Pass(pass.position.to_move),
            _ if self.next.result.is_some() || self.opponent.forfeit.is_some() => BoardTurn::Over,
            (None, Colour::Black) => BoardTurn::Person,
            (None, Colour::White) => BoardTurn::Opponent,
        }
    }

    pub fn pass(&mut self) -> Result<(), Failure> {
        ensure!(matches!(self.turn(), BoardTurn::Pass(_)), PlayProblem::OutOfTurn);
        self.turns_told += 1;
        Ok(())
    }

    /// Makes the move that the person typed as one or two cell numbers. If they do not identify a
    /// legal move, the error says why.
    pub fn person_moves(&mut self, numbers: &[i64], app: &mut App) -> Result<(), Failure> {
        ensure!(self.turn() == BoardTurn::Person, PlayProblem::OutOfTurn);
        let route = typed_move(&self.info.rules, self.next.position, &self.next.moves, numbers)?;
        self.advance(route.played, app)
    }

    pub fn opponent_moves(&mut self, app: &mut App) -> Result<Reply<Route>, Failure> {
        ensure!(self.turn() == BoardTurn::Opponent, PlayProblem::OutOfTurn);
        let (game, earlier) = (self.game.clone(), self.streams.clone());
        self.streams.push(self.opponent.stream);
        let reply = self.opponent.consult(app, |player, stream| AskMove {
            player,
            game,
            stream,
            earlier,
        })?;
        if let Ok(route) = reply.choice {
            self.advance(route.played, app)?;
        }
        Ok(reply)
    }

    /// The value of each move that can be made now.
    pub fn hint(&self, app: &mut App) -> Result<SolvedPosition, Failure> {
        app.solve(&Solve { rules: self.info.rules.clone(), position: self.next.position })
    }

    /// Takes back the person's last move and every later move. Returns false if they have not
    /// moved.
    pub fn undo(&mut self, app: &mut App) -> Result<bool, Failure> {
        let movers =
            self.line.plies.iter().filter(|it| it.route.is_some()).map(|it| it.position.to_move);
        let movers = Vec::from_iter(movers);
        let Some(kept) = movers.iter().rposition(|&it| it == Colour::Black) else {
            return Ok(false);
        };
        let replies = movers[..kept].iter().filter(|&&it| it == Colour::White).count();
        self.opponent.stream = self.streams.get(replies).copied().unwrap_or(self.opponent.stream);
        self.opponent.forfeit = None;
        self.streams.truncate(replies);
        self.game.moves.truncate(kept);
        (self.line, self.next) = app.job(Activity::Loading, &self.game)?;
        self.turns_told = self.line.plies.len();
        Ok(true)
    }

    /// `None` until the game is over.
    pub fn record(&self) -> Option<Record> {
        let GameInfo { rules, perspective, .. } = self.info.clone();
        let play = BoardPlay { rules, perspective, line: self.line.clone() };
        let (first, outcome) =
            (self.game.start.to_move.side(), self.line.result.unwrap_or(Outcome::Win));
        (self.turn() == BoardTurn::Over).then(|| self.opponent.record(first, play.into(), outcome))
    }

    fn advance(&mut self, played: Move, app: &mut App) -> Result<(), Failure> {
        self.game.moves.push(played);
        (self.line, self.next) = app.job(Activity::Loading, &self.game)?;
        self.turns_told += 1;
        Ok(())
    }
}
