//! `solve`: the value of a Jump position, and of each move.

use serde::{Deserialize, Serialize};

use super::json::serialize_as;
use super::{App, Command, CommandAnswer};
use crate::games::Failure;
use crate::games::jump::{Board, Colour, Position, SolvedMove, Value};
use crate::language::Message;
use crate::report::{self, Document};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SolveRequest {
    pub position: String,
    /// Black unless told.
    pub to_move: Option<Colour>,
}

pub struct SolveAnswer {
    pub position: Position,
}

impl Command for SolveRequest {
    type Answer = SolveAnswer;

    fn run(&self, _: &mut App) -> Result<SolveAnswer, Failure> {
        let position = Position::parse(&self.position, self.to_move.unwrap_or(Colour::Black));
        Ok(SolveAnswer { position: position.map_err(Message::from)? })
    }
}

impl CommandAnswer for SolveAnswer {
    fn into_document(self) -> Document {
        report::jump::solved(self.position)
    }
}

#[derive(Serialize)]
struct SolveJson {
    position: Board,
    to_move: Colour,
    #[serde(flatten)]
    value: Value,
    moves: Vec<SolvedMove>,
}

serialize_as!(SolveAnswer => SolveJson);

impl From<&SolveAnswer> for SolveJson {
    fn from(&SolveAnswer { position }: &SolveAnswer) -> Self {
        let (value, moves) = (position.value(), position.solved_moves());
        SolveJson { position: position.board(), to_move: position.to_move(), value, moves }
    }
}
