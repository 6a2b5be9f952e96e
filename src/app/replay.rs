//! `replay`: a saved game, turn by turn.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::json::{PlyJson, plies, serialize_as};
use super::{App, Command, CommandAnswer, records};
use crate::games::Failure;
use crate::jobs::record::{Record, WrittenRecord};
use crate::language::messages;
use crate::report::{self, Document};

messages! {
    enum ReplayProblem in "app-replay-" { NoRecord }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ReplayRequest {
    /// The record file to replay. Defaults to the last lost game.
    pub record: Option<PathBuf>,
}

pub struct ReplayAnswer {
    pub record: Record,
}

#[derive(Serialize)]
struct ReplayJson {
    record: WrittenRecord,
    /// The turns of a board game. Null for Numeron.
    turns: Option<Vec<PlyJson>>,
}

serialize_as!(ReplayAnswer => ReplayJson);

impl From<&ReplayAnswer> for ReplayJson {
    fn from(ReplayAnswer { record }: &ReplayAnswer) -> ReplayJson {
        ReplayJson {
            turns: record.line().map(|line| plies(&line.plies)),
            record: record.clone().written(),
        }
    }
}

impl Command for ReplayRequest {
    type Answer = ReplayAnswer;

    fn run(&self, app: &mut App) -> Result<ReplayAnswer, Failure> {
        Ok(ReplayAnswer::of(match &self.record {
            Some(path) => records::read(path, app)?,
            None => app.last_loss.clone().ok_or(ReplayProblem::NoRecord)?,
        }))
    }
}

impl ReplayAnswer {
    pub fn of(record: Record) -> ReplayAnswer {
        ReplayAnswer { record }
    }

    /// The document in pieces, for a front that shows a turn at a time.
    pub fn steps(&self) -> Vec<Document> {
        report::games::steps(&self.record, &Default::default())
    }
}

impl CommandAnswer for ReplayAnswer {
    fn into_document(self) -> Document {
        let mut document = Document::default();
        self.steps().into_iter().for_each(|step| document.append(step));
        document
    }
}
