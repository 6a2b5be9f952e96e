//! The flags of the commands that students use, and the requests that they make.

use std::path::PathBuf;

use clap::{Args, ValueEnum, ValueHint};

use super::flags::{
    AssignmentArg, GameArg, JobsArg, SeatArgs, SeedArg, SetArg, StartArg, colour, game, output,
    positive, secret, side, width,
};
use crate::app::GameChoice;
use crate::app::check::CheckRequest;
use crate::app::compare::CompareRequest;
use crate::app::init::InitRequest;
use crate::app::matches::{MatchRequest, USUAL_GAMES};
use crate::app::play::PlayRequest;
use crate::app::refute::RefuteRequest;
use crate::app::replay::ReplayRequest;
use crate::app::review::ReviewRequest;
use crate::app::rules::RulesRequest;
use crate::app::solve::SolveRequest;
use crate::app::sweep::SweepRequest;
use crate::games::Side;
use crate::games::board::{Colour, Width};
use crate::games::chance::Stream;
use crate::games::numeron::Code;

#[derive(Clone, Default, Args)]
pub struct ReplArgs {
    #[arg(value_name = "SCRIPT")]
    pub scripts: Vec<PathBuf>,
    #[command(flatten)]
    pub conditions: AssignmentArg,
    #[command(flatten)]
    pub game: GameArg,
}

#[derive(Clone, Args)]
pub struct InitArgs {
    #[arg(default_value = ".", value_hint = ValueHint::DirPath)]
    pub dir: PathBuf,
    #[arg(long, value_name = "NAME|FILE", conflicts_with = "assignment")]
    pub rules: Option<PathBuf>,
    #[command(flatten)]
    pub conditions: AssignmentArg,
}

impl InitArgs {
    pub fn request(&self) -> InitRequest {
        InitRequest {
            folder: self.dir.clone(),
            assignment: self.conditions.assignment.clone(),
            rules: self.rules.clone(),
        }
    }
}

#[derive(Clone, Args)]
pub struct CheckArgs {
    pub script: Option<PathBuf>,
    #[arg(long, group = "question")]
    pub position: Option<String>,
    #[arg(long, group = "question", value_name = "0123:12,...")]
    pub history: Option<String>,
    #[arg(long, group = "question")]
    pub set_answer: bool,
    #[arg(long, requires = "question", value_name = "STREAM")]
    pub chance: Option<Stream>,
    #[command(flatten)]
    pub set: SetArg,
    #[command(flatten)]
    pub game: GameArg,
    #[command(flatten)]
    pub conditions: AssignmentArg,
}

impl CheckArgs {
    pub fn request(&self) -> CheckRequest {
        CheckRequest {
            script: self.script.clone().map(Into::into),
            position: self.position.clone(),
            history: self.history.clone(),
            set_answer: self.set_answer,
            chance: self.chance,
            settings: self.set.set.clone(),
            game: self.game.game.clone(),
            assignment: self.conditions.assignment.clone(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Starter {
    #[value(aliases = ["a", "me"])]
    You,
    #[value(alias = "b")]
    Opponent,
}

#[derive(Clone, Args)]
pub struct PlayArgs {
    #[arg(value_parser = game(), value_name = "jump|numeron|FILE")]
    pub game: GameChoice,
    pub player: Option<PathBuf>,
    #[arg(long, value_parser = width())]
    pub width: Option<Width>,
    #[command(flatten)]
    pub start: StartArg,
    #[arg(long, default_value = "you")]
    pub first: Starter,
    #[arg(long, value_name = "FILE", value_parser = output())]
    pub save: Option<PathBuf>,
    #[command(flatten)]
    pub seed: SeedArg,
}

impl PlayArgs {
    pub fn request(&self) -> PlayRequest {
        PlayRequest {
            game: self.game.clone(),
            player: self.player.clone().map(Into::into),
            width: self.width,
            start: self.start.start.clone(),
            first: Some(if self.first == Starter::You { Side::A } else { Side::B }),
            save: self.save.clone(),
            seed: self.seed.seed,
        }
    }
}

#[derive(Clone, Args)]
pub struct MatchArgs {
    #[arg(value_name = "PLAYER", num_args = 0..=2)]
    pub players: Vec<PathBuf>,
    #[arg(long, conflicts_with_all = ["openings", "replay"])]
    pub exact: bool,
    #[arg(long, default_value_t = USUAL_GAMES, value_parser = positive(), value_name = "N")]
    pub games: u64,
    #[arg(long, conflicts_with = "start")]
    pub openings: bool,
    #[command(flatten)]
    pub start: StartArg,
    #[command(flatten)]
    pub set: SetArg,
    #[arg(long, value_parser = positive(), value_name = "N", requires = "seed")]
    pub replay: Option<u64>,
    #[arg(long, value_name = "DIR")]
    pub save: Option<PathBuf>,
    #[command(flatten)]
    pub seats: SeatArgs,
    #[command(flatten)]
    pub seed: SeedArg,
    #[command(flatten)]
    pub game: GameArg,
    #[command(flatten)]
    pub conditions: AssignmentArg,
    #[command(flatten)]
    pub jobs: JobsArg,
}

impl MatchArgs {
    pub fn request(&self) -> MatchRequest {
        MatchRequest {
            players: self.players.iter().cloned().map(Into::into).collect(),
            exact: self.exact,
            games: Some(self.games),
            openings: self.openings,
            start: self.start.start.clone(),
            settings: self.set.set.clone(),
            width: self.seats.width,
            order: self.seats.order(),
            save: self.save.clone(),
            seed: self.seed.seed,
            game: self.game.game.clone(),
            assignment: self.conditions.assignment.clone(),
        }
    }
}

#[derive(Clone, Args)]
pub struct SweepArgs {
    pub player: Option<PathBuf>,
    #[command(flatten)]
    pub set: SetArg,
    #[command(flatten)]
    pub seed: SeedArg,
    #[command(flatten)]
    pub conditions: AssignmentArg,
    #[command(flatten)]
    pub jobs: JobsArg,
}

impl SweepArgs {
    pub fn request(&self) -> SweepRequest {
        SweepRequest {
            settings: self.set.set.clone(),
            player: self.player.clone().map(Into::into),
            seed: self.seed.seed,
            assignment: self.conditions.assignment.clone(),
        }
    }
}

#[derive(Clone, Args)]
pub struct SolveArgs {
    pub position: String,
    #[arg(long, default_value = "black", value_parser = colour())]
    pub to_move: Colour,
    #[command(flatten)]
    pub game: GameArg,
    #[command(flatten)]
    pub conditions: AssignmentArg,
}

impl SolveArgs {
    pub fn reads_lines(&self) -> bool {
        self.position == "-"
    }

    pub fn request(&self) -> SolveRequest {
        SolveRequest {
            position: self.position.clone(),
            to_move: Some(self.to_move),
            game: self.game.game.clone(),
            assignment: self.conditions.assignment.clone(),
        }
    }
}

#[derive(Clone, Args)]
pub struct ReviewArgs {
    #[arg(value_name = "RECORD|PLAYER", num_args = 0..=2)]
    pub subjects: Vec<PathBuf>,
    #[arg(long, default_value = "a", value_parser = side())]
    pub side: Side,
    #[arg(long, value_parser = secret)]
    pub secret: Option<Code>,
    #[arg(long, value_parser = positive(), value_name = "N", conflicts_with = "secret")]
    pub games: Option<u64>,
    #[arg(long, value_name = "FILE", value_parser = output())]
    pub markdown: Option<PathBuf>,
    #[arg(long, value_name = "FILE", value_parser = output())]
    pub html: Option<PathBuf>,
    #[arg(long, conflicts_with = "secret")]
    pub quiz: bool,
    #[command(flatten)]
    pub seats: SeatArgs,
    #[command(flatten)]
    pub seed: SeedArg,
    #[command(flatten)]
    pub game: GameArg,
    #[command(flatten)]
    pub conditions: AssignmentArg,
    #[command(flatten)]
    pub jobs: JobsArg,
}

impl ReviewArgs {
    pub fn request(&self) -> ReviewRequest {
        ReviewRequest {
            subjects: self.subjects.clone(),
            side: Some(self.side),
            secret: self.secret,
            games: self.games,
            markdown: self.markdown.clone(),
            html: self.html.clone(),
            width: self.seats.width,
            order: self.seats.order(),
            seed: self.seed.seed,
            game: self.game.game.clone(),
            assignment: self.conditions.assignment.clone(),
        }
    }
}

#[derive(Clone, Args)]
pub struct ReplayArgs {
    pub record: Option<PathBuf>,
    #[arg(long)]
    pub step: bool,
}

impl ReplayArgs {
    pub fn request(&self) -> ReplayRequest {
        ReplayRequest { record: self.record.clone() }
    }
}

#[derive(Clone, Args)]
pub struct RefuteArgs {
    pub script: Option<PathBuf>,
    #[arg(long, value_name = "DIR")]
    pub save: Option<PathBuf>,
    #[command(flatten)]
    pub seats: SeatArgs,
    #[command(flatten)]
    pub game: GameArg,
    #[command(flatten)]
    pub conditions: AssignmentArg,
    #[command(flatten)]
    pub jobs: JobsArg,
}

impl RefuteArgs {
    pub fn request(&self) -> RefuteRequest {
        RefuteRequest {
            script: self.script.clone().map(Into::into),
            width: self.seats.width,
            order: self.seats.order(),
            save: self.save.clone(),
            game: self.game.game.clone(),
            assignment: self.conditions.assignment.clone(),
        }
    }
}

#[derive(Clone, Args)]
pub struct CompareArgs {
    #[arg(value_name = "PLAYER", num_args = 0..=2)]
    pub players: Vec<PathBuf>,
    #[command(flatten)]
    pub seed: SeedArg,
    #[command(flatten)]
    pub game: GameArg,
    #[command(flatten)]
    pub conditions: AssignmentArg,
    #[command(flatten)]
    pub jobs: JobsArg,
}

impl CompareArgs {
    pub fn request(&self) -> CompareRequest {
        CompareRequest {
            players: self.players.iter().cloned().map(Into::into).collect(),
            seed: self.seed.seed,
            game: self.game.game.clone(),
            assignment: self.conditions.assignment.clone(),
        }
    }
}

#[derive(Clone, Args)]
pub struct RulesArgs {
    pub file: Option<PathBuf>,
    #[arg(long, value_parser = width())]
    pub width: Option<Width>,
}

impl RulesArgs {
    pub fn request(&self) -> RulesRequest {
        RulesRequest { file: self.file.clone(), width: self.width }
    }
}
