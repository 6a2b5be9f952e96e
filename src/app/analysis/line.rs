//! The questions of an analysis board: what each move of a line is worth, and what a player would
//! do at its end. A request holds the whole line, so nothing is kept between them.

use serde::Deserialize;

use crate::app::{Activity, App};
use crate::games::board::analysis::AnalysedTurn;
use crate::games::board::{Colour, Diagram, Line, Move, Opponent, Route, Width};
use crate::games::chance::{Role, Stream, Streams};
use crate::games::{Failure, Fault};
use crate::jobs::PlayerSpec;
use crate::jobs::board_games::{Solver, parse_position};
use crate::jobs::positions::{AnalyseLine, MoveSequence};
use crate::jobs::turns::{AskMove, Reply};
use crate::language::Message;
use crate::script::lexer;

/// A game so far, on the app's default board game.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LineRequest {
    /// Without one, the usual start on `width`.
    pub start: Option<String>,
    /// Without one, the game's least width.
    pub width: Option<Width>,
    pub first: Colour,
    /// Passes are left out.
    pub moves: Vec<Move>,
}

pub struct LineReply {
    pub choice: Result<Route, Fault>,
    pub printed: String,
    /// Whether the player is a script that used chance or has `this`, and so may choose otherwise
    /// in another game.
    pub varies: bool,
}

impl LineRequest {
    /// Solves the game, unless that has been done. Gives the reason if it is too large.
    pub fn solve(&self, app: &mut App) -> Result<Option<Message>, Failure> {
        let line = self.sequence(app)?;
        app.prepare(&line.request(Solver::Preferred))
    }

    /// Each turn, and then the line's end. They have values if `solver` asks for them and the game
    /// can be solved, and then chances if there is an opponent.
    pub fn turns(
        &self,
        solver: Solver,
        opponent: Option<Opponent>,
        app: &mut App,
    ) -> Result<Vec<AnalysedTurn>, Failure> {
        let line = self.sequence(app)?;
        app.prepare(&line.request(solver))?;
        app.job(Activity::Thinking, &AnalyseLine { line, solver, opponent })
    }

    /// Asks a player at the line's end, after that side's earlier turns. Its random numbers depend
    /// on the seed and the turn alone, so undoing a move and playing it again gets the same reply.
    pub fn ask(&self, player: PlayerSpec, seed: u64, app: &mut App) -> Result<LineReply, Failure> {
        let game = self.sequence(app)?;
        let (line, _) = app.job(Activity::Thinking, &game)?;
        let earlier = Self::own_turns(&line).map(|turn| Self::stream(seed, turn)).collect();
        let stream = Self::stream(seed, line.plies.len());
        let has_this = |text| lexer::code(text).any(|token| token.text == "this");
        let has_this = player.as_script().map(|(source, _)| has_this(&source.text));
        let job = AskMove { player, game, stream, earlier };
        app.prepare(&job.request())?;
        let Reply { choice, stream: after, printed, .. } = app.job(Activity::Thinking, &job)?;
        Ok(LineReply { choice, printed, varies: has_this.is_some_and(|it| it || after != stream) })
    }

    /// The earlier turns, counted from 0, on which the side that is now to move was asked.
    pub fn own_turns(line: &Line) -> impl Iterator<Item = usize> {
        (0..line.plies.len()).filter(|&turn| {
            let ply = &line.plies[turn];
            ply.route.is_some() && ply.position.to_move == line.end.to_move
        })
    }

    pub fn stream(seed: u64, turn: usize) -> Stream {
        Streams::new(seed, "analysis", Role::Player).game(turn as u64)
    }

    pub fn followed(&self, app: &mut App) -> Result<Line, Failure> {
        let game = self.sequence(app)?;
        Ok(app.job(Activity::Thinking, &game)?.0)
    }

    pub(super) fn sequence(&self, app: &mut App) -> Result<MoveSequence, Failure> {
        let info = app.default_board_game()?;
        let start = match &self.start {
            Some(text) => parse_position(&info, text, self.first)?,
            None => Diagram { board: info.start(self.width)?, to_move: self.first },
        };
        Ok(MoveSequence { rules: info.rules, start, moves: self.moves.clone() })
    }
}
