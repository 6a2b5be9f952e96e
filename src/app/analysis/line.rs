//! Requests from the workbench's analysis board: what each move in a sequence is worth, and what a
//! player would do next. Each request holds all the moves, so no state is kept between requests.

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
    /// The starting board. Defaults to the game's own start for `width`.
    pub start: Option<String>,
    /// Defaults to the game's smallest width.
    pub width: Option<Width>,
    pub first: Colour,
    /// Both sides' moves in order, without passes.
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

    /// Describes each turn, and then the final position. Values are included if `solver` asks for
    /// them and the game can be solved. Chances are included too if `opponent` is given.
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

    /// Asks a player for its move in the final position, after replaying its earlier turns if it
    /// uses `this`. Its random numbers depend only on the seed and the turn number, so undoing a
    /// move and playing it again gets the same reply.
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

    /// The indices of the earlier turns on which the side that is now to move made a move.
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
