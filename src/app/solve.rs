//! `solve`: the value of a position on a board, and of each move.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::json::serialize_as;
use super::{Activity, App, Command, CommandAnswer, GameChoice};
use crate::games::board::{Board, Colour, SolvedMove, SolvedPosition, Value};
use crate::games::{Failure, GameFamily};
use crate::jobs::board_games::parse_position;
use crate::jobs::positions::Solve;
use crate::language::{ensure, messages};
use crate::report::{self, Document};

messages! {
    pub(super) enum BoardsOnly in "app-" { OnlyOnABoard }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SolveRequest {
    pub position: String,
    /// Defaults to black.
    pub to_move: Option<Colour>,
    pub game: Option<GameChoice>,
    pub assignment: Option<PathBuf>,
}

pub struct SolveAnswer {
    pub position: SolvedPosition,
}

impl Command for SolveRequest {
    type Answer = SolveAnswer;

    fn run(&self, app: &mut App) -> Result<SolveAnswer, Failure> {
        ensure!(self.game != Some(GameFamily::Numeron.into()), BoardsOnly::OnlyOnABoard);
        let rules = app.conditions(self.assignment.as_deref(), self.game.as_ref())?.rules;
        let position = parse_position(
            &app.game_info(&rules)?,
            &self.position,
            self.to_move.unwrap_or(Colour::Black),
        )?;
        Ok(SolveAnswer { position: app.solve(&Solve { rules, position })? })
    }
}

impl App {
    pub fn solve(&mut self, job: &Solve) -> Result<SolvedPosition, Failure> {
        self.prepare(&job.request())?;
        self.job(Activity::Thinking, job)
    }
}

impl CommandAnswer for SolveAnswer {
    fn into_document(self) -> Document {
        report::board::solved(&self.position)
    }
}

#[derive(Serialize)]
struct SolveJson<'a> {
    position: Board,
    to_move: Colour,
    #[serde(flatten)]
    value: Value,
    moves: &'a [SolvedMove],
}

serialize_as!(SolveAnswer => SolveJson);

impl<'a> From<&'a SolveAnswer> for SolveJson<'a> {
    fn from(SolveAnswer { position }: &'a SolveAnswer) -> Self {
        let SolvedPosition { diagram, value, moves, .. } = position;
        SolveJson { position: diagram.board, to_move: diagram.to_move, value: *value, moves }
    }
}
