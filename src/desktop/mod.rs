//! The desktop host: worker processes, threads, files on disk, clocks, and watching for saves.

mod cache;
mod environment;
pub mod files;
pub mod invocation;
pub mod lock;
pub mod replacing;
pub mod resume;
pub mod store;
mod watcher;
pub mod worker;

use std::sync::Arc;

use crate::app::App;
pub use environment::{Desktop, default_jobs, language};
pub use files::Disk;
use worker::{Launcher, ProcessPool};

/// An app on this machine, whose workers are found by [`Launcher::find`].
pub fn app() -> App {
    app_with(Launcher::find())
}

pub fn app_with(launcher: Launcher) -> App {
    App::new(Box::new(ProcessPool::new(launcher)), Arc::new(Disk), Arc::new(Desktop))
}
