//! The questions of an analysis board: what each move of a line is worth, and what a player would
//! do at its end. A request holds the whole line, so nothing is kept between them.

use serde::Deserialize;

use crate::app::{Activity, App};
use crate::games::chance::{Role, Streams};
use crate::games::jump::analysis::{AnalysedTurn, analyse};
use crate::games::jump::{Cell, Colour, JumpOpponent, Line, Position, Width};
use crate::games::{Failure, Fault};
use crate::jobs::PlayerSpec;
use crate::jobs::turns::{AskMove, Reply};
use crate::language::{Result, ensure, messages};
use crate::script::lexer;

messages! {
    enum AnalysisProblem in "analysis-" { GameOver }
}

/// A game of Jump so far.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LineRequest {
    /// Without one, the usual start on `width`.
    pub start: Option<String>,
    /// 9 unless told.
    pub width: Option<Width>,
    pub first: Colour,
    /// Passes are left out.
    pub moves: Vec<Cell>,
}

pub struct LineReply {
    pub choice: Result<Cell, Fault>,
    pub printed: String,
    /// Whether the player is a script that used chance or has `this`, and so may choose otherwise
    /// in another game.
    pub varies: bool,
}

impl LineRequest {
    pub fn analyse(&self, opponent: Option<JumpOpponent>) -> Result<Vec<AnalysedTurn>> {
        Ok(analyse(&self.line()?, opponent))
    }

    /// Asks a player at the line's end, after that side's earlier turns. Its chance depends on the
    /// seed and the turn alone, so going back cannot fish for another reply.
    pub fn ask(&self, player: PlayerSpec, seed: u64, app: &mut App) -> Result<LineReply, Failure> {
        let Line { plies, end } = self.line()?;
        ensure!(end.winner().is_none(), AnalysisProblem::GameOver);
        let streams = Streams::new(seed, "analysis", Role::Player);
        let own_turns = (plies.iter().zip(0..))
            .filter(|(ply, _)| ply.from.is_some() && ply.position.to_move() == end.to_move());
        let earlier = own_turns.map(|(ply, turn)| (ply.position, streams.game(turn))).collect();
        let stream = streams.game(plies.len() as u64);
        let has_this = |text| lexer::code(text).any(|token| token.text == "this");
        let has_this = player.as_script().map(|(source, _)| has_this(&source.text));
        let job = AskMove { player, position: end, stream, earlier };
        let Reply { choice, stream: after, printed } = app.job(Activity::Thinking, &job)?;
        Ok(LineReply { choice, printed, varies: has_this.is_some_and(|it| it || after != stream) })
    }

    pub(super) fn line(&self) -> Result<Line> {
        let start = match &self.start {
            Some(text) => Position::parse(text, self.first)?,
            None => Position::start(self.width.unwrap_or(Width::Nine), self.first),
        };
        Line::new(start, &self.moves)
    }
}
