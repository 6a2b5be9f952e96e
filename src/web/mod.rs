//! The workbench: a page in the browser, as one more front on the application layer.
//!
//! **To add a request**, write `fn name(call: &mut WebCall, params: Params) -> Result<Reply, Failure>`,
//! give it a line in [`requests`], and have `reply_types.rs` write the page's types again. It runs on
//! a thread of its own with its own `App`, so it waits for no other, and it is interrupted when the
//! page stops listening. The `Message`s of its reply arrive as words. `Params` never holds a path: a
//! player is a `String` for [`WebCall::player`](call::WebCall::player), and a record is one for
//! `WebCall::record`.
//!
//! **To add a view**, write a module in `page/` that exports a `View` (see `page/router.js`), and list
//! it in `page/views.js`. A style sheet is linked in `page/index.html`. Its words are declared with
//! [`words::page_words`], listed in [`words`], and said with `say` of `page/words.js`. It makes its
//! requests in a `jobSlot` of `page/job.js`, which reaches the program through `page/transport.js`.
//!
//! A debug build reads the page's files from the folder in `SAKUSEN_PAGE_FILES`, which stands for
//! `src/`, so that a change to them needs no build.

mod access;
mod address;
mod assignment;
mod call;
mod failures;
mod files;
mod folder;
mod host;
mod news;
mod opening;
#[cfg(test)]
mod reply_types;
mod requests;
mod scripts;
mod server;
mod view_words;
mod words;
mod workbench;

pub use host::WebHost;
