//! The commands and their flags. The command line and the REPL parse the same definitions.
//!
//! The definitions contain no help text, so parsing a valid command line loads no message
//! catalogue. Each command and flag has its help in [`topics`].

mod debugging;
mod examples;
mod flags;
mod help;
mod improving;
mod students;
#[cfg(not(target_family = "wasm"))]
mod teachers;
mod topics;
mod usage;
mod web;

use std::ffi::OsString;

use clap::{Parser, Subcommand};

use crate::language::Language;
use crate::storage::files::has_ending;
use debugging::CallArgs;
pub use debugging::TraceArgs;
pub use flags::{AssignmentArg, OutputArgs};
pub use help::definition;
use improving::{ExplainArgs, ScoreArgs, TuneArgs};
pub use students::ReplArgs;
use students::{
    CheckArgs, CompareArgs, InitArgs, MatchArgs, PlayArgs, RefuteArgs, ReplayArgs, ReviewArgs,
    RulesArgs, SolveArgs, SweepArgs,
};
#[cfg(not(target_family = "wasm"))]
use teachers::{AutogradeArgs, ExportArgs, GradeArgs, GradescopeArgs, TournamentArgs};
pub use usage::Unparsed;
pub use web::WebArgs;

/// Parses the words after the program's name. Help and errors are in `language`, unless the words
/// include `--lang`.
pub fn parse(
    words: impl IntoIterator<Item = impl Into<OsString>>,
    language: Language,
) -> Result<CommandLine, Unparsed> {
    let words: Vec<OsString> =
        ["sakusen".into()].into_iter().chain(words.into_iter().map(Into::into)).collect();
    CommandLine::try_parse_from(&words).map_err(|error| Unparsed::new(error, &words, language))
}

#[derive(Parser)]
#[command(name = "sakusen", bin_name = "sakusen", version, max_term_width = 100)]
pub struct CommandLine {
    #[command(subcommand)]
    pub command: Option<CommandArgs>,
    #[command(flatten)]
    pub output: OutputArgs,
}

#[derive(Clone, Subcommand)]
pub enum CommandArgs {
    Repl(ReplArgs),
    Web(WebArgs),
    Init(InitArgs),
    Check(CheckArgs),
    Play(PlayArgs),
    Match(MatchArgs),
    Sweep(SweepArgs),
    Score(ScoreArgs),
    Tune(TuneArgs),
    Explain(ExplainArgs),
    Trace(TraceArgs),
    Debug(CallArgs),
    Profile(CallArgs),
    Solve(SolveArgs),
    Review(ReviewArgs),
    Replay(ReplayArgs),
    Refute(RefuteArgs),
    Compare(CompareArgs),
    Rules(RulesArgs),
    #[cfg(not(target_family = "wasm"))]
    Grade(GradeArgs),
    #[cfg(not(target_family = "wasm"))]
    Tournament(TournamentArgs),
    #[cfg(not(target_family = "wasm"))]
    Export(ExportArgs),
    #[cfg(not(target_family = "wasm"))]
    Gradescope(GradescopeArgs),
    #[cfg(not(target_family = "wasm"))]
    Autograde(AutogradeArgs),
    #[cfg(not(target_family = "wasm"))]
    Completions {
        shell: clap_complete::Shell,
    },
}

impl CommandArgs {
    /// The `--jobs` of a command that shares one script's work among workers.
    pub fn jobs(&self) -> Option<usize> {
        let given = match self {
            CommandArgs::Match(args) => &args.jobs,
            CommandArgs::Sweep(args) => &args.jobs,
            CommandArgs::Score(args) => &args.jobs,
            CommandArgs::Tune(args) => &args.jobs,
            CommandArgs::Review(args) => &args.jobs,
            CommandArgs::Refute(args) => &args.jobs,
            CommandArgs::Compare(args) => &args.jobs,
            _ => return None,
        };
        given.jobs.map(usize::from)
    }

    /// Whether the command accepts `--game` and `--assignment`, and was given neither.
    pub fn names_no_game(&self) -> bool {
        let (game, conditions) = match self {
            CommandArgs::Match(args) => (&args.game, &args.conditions),
            CommandArgs::Score(args) => (&args.game, &args.conditions),
            CommandArgs::Tune(args) => (&args.game, &args.conditions),
            CommandArgs::Explain(args) => (&args.game, &args.conditions),
            CommandArgs::Solve(args) => (&args.game, &args.conditions),
            // A record names its own game.
            CommandArgs::Review(args) if !args.subjects.iter().any(|it| has_ending(it, "toml")) => {
                (&args.game, &args.conditions)
            }
            CommandArgs::Refute(args) => (&args.game, &args.conditions),
            CommandArgs::Compare(args) => (&args.game, &args.conditions),
            _ => return false,
        };
        game.game.is_none() && conditions.assignment.is_none()
    }

    /// Whether it waits for the person's input.
    pub fn asks_questions(&self) -> bool {
        match self {
            CommandArgs::Review(args) => args.quiz,
            CommandArgs::Replay(args) => args.step,
            CommandArgs::Solve(args) => args.reads_lines(),
            command => matches!(
                command,
                CommandArgs::Play(_) | CommandArgs::Web(_) | CommandArgs::Debug(_)
            ),
        }
    }
}
