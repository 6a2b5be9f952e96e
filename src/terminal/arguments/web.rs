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
    /// Whoever double-clicks cannot name an assignment, so the folder's own is used.
    #[arg(skip)]
    pub is_from_desktop: bool,
}
