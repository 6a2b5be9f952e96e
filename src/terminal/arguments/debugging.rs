//! The flags of the commands that look inside a call, and the requests that they make.

use std::path::PathBuf;

use clap::Args;

use super::flags::{AssignmentArg, GameArg, SetArg, colour, positive, side, whole_number};
use crate::app::debugging::{CallChoice, ProfileRequest, TraceRequest};
use crate::games::Side;
use crate::games::board::Colour;
use crate::games::chance::Stream;

/// By default, `trace` lists this many steps as text, and `STEPS_IN_JSON` steps as JSON.
const STEPS_FOR_A_PERSON: u64 = 60;
const STEPS_IN_JSON: u64 = 1000;

#[derive(Clone, Args)]
pub struct CallArgs {
    pub script: Option<PathBuf>,
    #[arg(long, group = "which")]
    pub position: Option<String>,
    #[arg(long, value_parser = colour(), requires = "position")]
    pub to_move: Option<Colour>,
    #[arg(long, group = "which", value_name = "0123:12,...")]
    pub history: Option<String>,
    #[arg(long, group = "which")]
    pub set_answer: bool,
    #[arg(long, value_name = "RHAI", conflicts_with_all = ["history", "set_answer", "turn", "test"])]
    pub call: Option<String>,
    #[arg(long, group = "which", value_parser = positive(), value_name = "N")]
    pub turn: Option<u64>,
    #[arg(long, requires = "turn", value_name = "FILE")]
    pub record: Option<PathBuf>,
    #[arg(long, requires = "turn", value_parser = side())]
    pub side: Option<Side>,
    #[arg(long, group = "which", value_name = "NAME|N")]
    pub test: Option<String>,
    #[arg(long, value_name = "STREAM", conflicts_with_all = ["turn", "test"])]
    pub chance: Option<Stream>,
    #[command(flatten)]
    pub set: SetArg,
    #[command(flatten)]
    pub game: GameArg,
    #[command(flatten)]
    pub conditions: AssignmentArg,
}

impl CallArgs {
    pub fn choice(&self) -> CallChoice {
        CallChoice {
            script: self.script.clone().map(Into::into),
            position: self.position.clone(),
            to_move: self.to_move,
            history: self.history.clone(),
            set_answer: self.set_answer,
            call: self.call.clone(),
            chance: self.chance,
            turn: self.turn.map(|it| it as usize),
            record: self.record.clone(),
            side: self.side,
            test: self.test.clone(),
            recorded: None,
            settings: self.set.set.clone(),
            game: self.game.game.clone(),
            assignment: self.conditions.assignment.clone(),
        }
    }

    pub fn profile_request(&self) -> ProfileRequest {
        ProfileRequest { call: self.choice() }
    }
}

#[derive(Clone, Args)]
pub struct TraceArgs {
    #[command(flatten)]
    pub call: CallArgs,
    #[arg(long, default_value = "1", value_parser = positive(), value_name = "N")]
    pub from: u64,
    #[arg(long, value_parser = whole_number(0, u64::MAX), value_name = "N")]
    pub steps: Option<u64>,
}

impl TraceArgs {
    pub fn request(&self, is_json: bool) -> TraceRequest {
        let usual = if is_json { STEPS_IN_JSON } else { STEPS_FOR_A_PERSON };
        TraceRequest {
            call: self.call.choice(),
            from: self.from,
            steps: self.steps.unwrap_or(usual),
        }
    }
}
