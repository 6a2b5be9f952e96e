//! `sakusen web`: serves the workbench over HTTP, to a browser on the same machine.
//!
//! Each request runs on a thread of its own with its own `App`, so it waits for no other, and it is
//! interrupted when the page stops listening.
//!
//! A debug build reads the page's files from the folder in `SAKUSEN_PAGE_FILES`, which stands for
//! `src/`, so that a change to them needs no build.

mod access;
mod address;
mod calls;
mod files;
mod folder;
mod host;
mod opening;
mod scripts;
mod server;
mod shared;

pub use host::WebHost;
