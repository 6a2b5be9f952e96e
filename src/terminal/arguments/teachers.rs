//! The flags of the commands that teachers use, and the requests that they make.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint};
use strum::VariantArray;

use super::flags::{AssignmentArg, GameArg, JobsArg, SeedArg, output, positive, width};
use crate::classroom::commands::autograde::AutogradeRequest;
use crate::classroom::commands::export::ExportRequest;
use crate::classroom::commands::grade::GradeRequest;
use crate::classroom::commands::gradescope::GradescopeRequest;
use crate::classroom::commands::tournament::TournamentRequest;
use crate::classroom::intake::Layout;
use crate::games::board::Width;
use crate::language::{Message, messages};
use crate::text::typed;

messages! {
    enum BadPoints in "usage-value-" { Points }
}

fn layout() -> impl TypedValueParser<Value = Layout> {
    let names = PossibleValuesParser::new(Layout::VARIANTS.iter().map(<&str>::from));
    names.map(|name| name.parse().expect("it is one of the names"))
}

fn points(text: &str) -> Result<f64, Message> {
    let points = typed(text).parse().ok().filter(|it: &f64| it.is_finite() && *it > 0.0);
    points.ok_or_else(|| BadPoints::Points.into())
}

#[derive(Clone, Args)]
pub struct GradeArgs {
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    #[arg(long, default_value = "grades", value_name = "DIR")]
    pub out: PathBuf,
    #[arg(long, value_name = "FILE")]
    pub roster: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pub marks: Option<PathBuf>,
    #[arg(long)]
    pub add: bool,
    #[arg(long)]
    pub late: bool,
    #[arg(long, value_name = "NAME")]
    pub folder: Option<String>,
    #[arg(long, value_name = "PATH")]
    pub archive: Vec<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pub moodle: Option<PathBuf>,
    #[arg(long, value_parser = points, value_name = "POINTS")]
    pub canvas_points: Option<f64>,
    #[arg(long, value_name = "STUDENT")]
    pub appeal: Vec<String>,
    #[arg(long)]
    pub no_shipped: bool,
    #[arg(long, value_parser = layout(), value_name = "NAME")]
    pub layout: Option<Layout>,
    #[command(flatten)]
    pub jobs: JobsArg,
    #[command(flatten)]
    pub conditions: AssignmentArg,
}

impl GradeArgs {
    pub fn request(&self) -> GradeRequest {
        GradeRequest {
            paths: self.paths.clone(),
            out: self.out.clone(),
            add: self.add,
            late: self.late,
            folder: self.folder.clone(),
            roster: self.roster.clone(),
            marks: self.marks.clone(),
            archive: self.archive.clone(),
            moodle: self.moodle.clone(),
            canvas_points: self.canvas_points,
            appeal: self.appeal.clone(),
            no_shipped: self.no_shipped,
            layout: self.layout,
            jobs: self.jobs.jobs.map(usize::from),
            assignment: self.conditions.assignment.clone(),
        }
    }
}

#[derive(Clone, Args)]
pub struct TournamentArgs {
    #[arg(value_name = "PATH|OPPONENT", required = true)]
    pub players: Vec<PathBuf>,
    #[arg(long, default_value = "100", value_parser = positive(), value_name = "N")]
    pub games: u64,
    #[arg(long, default_value = "tournament", value_name = "DIR")]
    pub out: PathBuf,
    #[arg(long)]
    pub aliases: bool,
    #[arg(long, value_name = "STUDENT")]
    pub exclude: Vec<String>,
    #[arg(long, value_name = "NAME")]
    pub folder: Option<String>,
    #[arg(long, value_name = "FILE")]
    pub roster: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pub marks: Option<PathBuf>,
    #[arg(long, value_parser = layout(), value_name = "NAME")]
    pub layout: Option<Layout>,
    #[command(flatten)]
    pub jobs: JobsArg,
    #[command(flatten)]
    pub seed: SeedArg,
    #[arg(long, value_parser = width())]
    pub width: Option<Width>,
    #[command(flatten)]
    pub game: GameArg,
    #[command(flatten)]
    pub conditions: AssignmentArg,
}

impl TournamentArgs {
    pub fn request(&self) -> TournamentRequest {
        TournamentRequest {
            players: self.players.clone(),
            games: self.games,
            aliases: self.aliases,
            exclude: self.exclude.clone(),
            folder: self.folder.clone(),
            roster: self.roster.clone(),
            marks: self.marks.clone(),
            out: self.out.clone(),
            layout: self.layout,
            jobs: self.jobs.jobs.map(usize::from),
            seed: self.seed.seed,
            width: self.width,
            game: self.game.game.clone(),
            assignment: self.conditions.assignment.clone(),
        }
    }
}

#[derive(Clone, Args)]
pub struct ExportArgs {
    pub assignment: PathBuf,
    #[arg(long, value_name = "FILE", value_parser = output())]
    pub out: Option<PathBuf>,
    #[arg(long, value_name = "PATH")]
    pub program: Vec<PathBuf>,
}

impl ExportArgs {
    pub fn request(&self) -> ExportRequest {
        ExportRequest {
            assignment: self.assignment.clone(),
            out: self.out.clone(),
            programs: self.program.clone(),
        }
    }
}

#[derive(Clone, Args)]
pub struct GradescopeArgs {
    pub assignment: PathBuf,
    #[arg(long, value_name = "PATH")]
    pub binary: Option<PathBuf>,
    #[arg(long, default_value = "autograder.zip", value_name = "FILE", value_parser = output())]
    pub out: PathBuf,
}

impl GradescopeArgs {
    pub fn request(&self) -> GradescopeRequest {
        GradescopeRequest {
            assignment: self.assignment.clone(),
            binary: self.binary.clone(),
            out: self.out.clone(),
        }
    }
}

#[derive(Clone, Args)]
pub struct AutogradeArgs {
    #[arg(value_hint = ValueHint::DirPath)]
    pub submission: PathBuf,
    #[arg(long, value_name = "FILE", value_parser = output())]
    pub results: PathBuf,
    #[command(flatten)]
    pub conditions: AssignmentArg,
}

impl AutogradeArgs {
    pub fn request(&self) -> AutogradeRequest {
        AutogradeRequest {
            submission: self.submission.clone(),
            results: self.results.clone(),
            assignment: self.conditions.assignment.clone(),
        }
    }
}
