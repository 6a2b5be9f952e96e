//! The workbench: a page's views, and the requests that they make of the application layer. It has
//! two hosts: `sakusen web`, and the page that holds the core as WebAssembly.
//!
//! **To add a request**, write `fn name(call: &mut PageCall, params: Params) -> Result<Reply, Failure>`,
//! give it a line in [`requests`], and have `reply_types.rs` write the page's types again. The
//! `Message`s of its reply arrive as words. `Params` never holds a path: a player is a `String` for
//! [`PageCall::player`](call::PageCall::player), and a record is one for `PageCall::record`. The
//! browser host runs a request again whenever one of its jobs ends, so it must pass on
//! `Failure::Interrupted`, and ask for the same jobs each time.
//!
//! **To add a view**, write a module in `page/` that exports a `View` (see `page/router.js`), and list
//! it in `page/views.js`. A style sheet is linked in each host's `index.html`. Its words are declared
//! with [`words::page_words`], listed in [`words`], and said with `say` of `page/words.js`. It makes
//! its requests in a `jobSlot` of `page/job.js`, which reaches the host through `page/transport.js`.

pub mod assignment;
pub mod call;
mod failures;
mod host;
pub mod loader;
mod marks;
pub mod news;
pub mod observer;
mod one_file_words;
#[cfg(test)]
mod reply_types;
pub mod requests;
mod view_words;
mod words;

pub use host::{FileKind, Host, HostError};
