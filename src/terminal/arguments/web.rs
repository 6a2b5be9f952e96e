//! The flags of `web`.

use std::path::PathBuf;

use clap::Args;

use super::flags::{AssignmentArg, GameArg};

#[derive(Clone, Args)]
pub struct WebArgs {
    #[arg(value_name = "SCRIPT")]
    pub scripts: Vec<PathBuf>,
    #[arg(long, value_name = "N")]
    pub port: Option<u16>,
    #[arg(long)]
    pub no_open: bool,
    #[command(flatten)]
    pub game: GameArg,
    #[command(flatten)]
    pub conditions: AssignmentArg,
    /// Whether the program was started from Windows' Explorer. No assignment can be named there, so
    /// the one in the folder is used.
    #[arg(skip)]
    pub is_from_desktop: bool,
}
