//! The flags of the commands for improving a strategy, and the requests that they make.

use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::flags::{AssignmentArg, GameArg, JobsArg, SeatArgs, SeedArg, SetArg, colour, positive};
use crate::app::explain::ExplainRequest;
use crate::app::score::ScoreRequest;
use crate::app::tune::TuneRequest;
use crate::games::board::{Colour, Opponent};
use crate::games::chance::Stream;
use crate::language::{Message, ensure, messages};
use crate::script::settings::Variation;
use crate::storage::files::has_ending;

messages! {
    enum TuneUsage in "app-tune-" { TwoScripts }
}

#[derive(Clone, Args)]
pub struct ScoreArgs {
    #[arg(value_name = "SCRIPT")]
    pub scripts: Vec<PathBuf>,
    #[arg(long)]
    pub solutions: bool,
    #[command(flatten)]
    pub set: SetArg,
    #[command(flatten)]
    pub seed: SeedArg,
    #[command(flatten)]
    pub game: GameArg,
    #[command(flatten)]
    pub conditions: AssignmentArg,
    #[command(flatten)]
    pub jobs: JobsArg,
}

impl ScoreArgs {
    pub fn request(&self) -> ScoreRequest {
        ScoreRequest {
            scripts: self.scripts.iter().cloned().map(Into::into).collect(),
            solutions: self.solutions,
            settings: self.set.set.clone(),
            game: self.game.game.clone(),
            seed: self.seed.seed,
            assignment: self.conditions.assignment.clone(),
        }
    }
}

#[derive(Clone, Args)]
pub struct TuneArgs {
    pub script: Option<PathBuf>,
    #[arg(long, required = true, num_args = 1.., value_name = "NAME=VALUES", value_parser = after_vary)]
    pub vary: Vec<AfterVary>,
    #[arg(long, value_name = "PLAYER")]
    pub against: Option<PathBuf>,
    #[arg(long, value_parser = positive(), value_name = "N")]
    pub games: Option<u64>,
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

/// `--vary` takes every word up to the next flag, and the script may be among them.
#[derive(Clone)]
pub enum AfterVary {
    Variation(Variation),
    Script(PathBuf),
}

fn after_vary(word: &str) -> Result<AfterVary, Message> {
    match has_ending(word.as_ref(), "rhai") {
        true => Ok(AfterVary::Script(word.into())),
        false => word.parse().map(AfterVary::Variation),
    }
}

impl TuneArgs {
    pub fn request(&self) -> Result<TuneRequest, Message> {
        let (mut script, mut variations) = (self.script.clone(), Vec::new());
        for word in self.vary.iter().cloned() {
            match word {
                AfterVary::Variation(variation) => variations.push(variation),
                AfterVary::Script(path) => {
                    ensure!(script.replace(path).is_none(), TuneUsage::TwoScripts);
                }
            }
        }
        Ok(TuneRequest {
            script: script.map(Into::into),
            variations,
            against: self.against.clone().map(Into::into),
            games: self.games,
            width: self.seats.width,
            order: self.seats.order(),
            seed: self.seed.seed,
            game: self.game.game.clone(),
            assignment: self.conditions.assignment.clone(),
        })
    }
}

#[derive(Clone, Args)]
pub struct ExplainArgs {
    pub script: Option<PathBuf>,
    #[arg(long)]
    pub position: Option<String>,
    #[arg(long, conflicts_with = "position", value_name = "0123:12,...")]
    pub history: Option<String>,
    #[arg(long, default_value = "black", value_parser = colour(), conflicts_with = "history")]
    pub to_move: Colour,
    #[arg(long, default_value = "expert", value_parser = opponent(), conflicts_with = "history")]
    pub against: Opponent,
    #[arg(long, value_name = "STREAM")]
    pub chance: Option<Stream>,
    #[command(flatten)]
    pub set: SetArg,
    #[command(flatten)]
    pub game: GameArg,
    #[command(flatten)]
    pub conditions: AssignmentArg,
}

fn opponent() -> impl TypedValueParser<Value = Opponent> {
    let names = PossibleValuesParser::new(Opponent::ALL.map(Opponent::name));
    names.map(|name| name.parse().expect("it is one of the names"))
}

impl ExplainArgs {
    pub fn request(&self) -> ExplainRequest {
        ExplainRequest {
            script: self.script.clone().map(Into::into),
            position: self.position.clone(),
            history: self.history.clone(),
            to_move: Some(self.to_move),
            against: Some(self.against),
            chance: self.chance,
            settings: self.set.set.clone(),
            game: self.game.game.clone(),
            assignment: self.conditions.assignment.clone(),
        }
    }
}
