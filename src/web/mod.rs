//! The workbench: a page in the browser, as one more front on the application layer.
//!
//! **To add a request**, write `fn name(call: &mut Call, params: Params) -> Result<impl Serialize,
//! Failure>` and give it a line in [`requests`]. It runs on a thread of its own with its own `App`,
//! so it waits for no other, and it is interrupted when the page stops listening. The `Message`s of
//! its answer arrive as words. `Params` never holds a path: a player is a `String` for
//! [`WebCall::player`](call::WebCall::player), and a record is one for `WebCall::record`.
//!
//! **To add a view**, write a module in `page/` that exports a `View` (see `page/router.js`), list
//! it in `page/views.js`, and list its files in [`files`]. A style sheet is also linked in
//! `page/index.html`. Its words are declared with [`words::page_words`], listed in [`words`], and
//! said with `say` of `page/words.js`. It reaches the program only through `page/transport.js`.
//!
//! A debug build reads the page's files from the folder in `SAKUSEN_PAGE_FILES`, which stands for
//! `src/`, so that a change to them needs no build.

mod address;
mod call;
mod files;
mod folder;
mod gate;
mod opening;
mod requests;
mod scripts;
mod server;
mod study_words;
mod words;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::app::App;
use crate::app::store::Store;
use crate::language::Language;
use address::Address;
use folder::Folder;
pub use opening::WebHost;
use scripts::ServedScripts;

/// What all requests share.
struct Workbench {
    address: Address,
    folder: Arc<Folder>,
    scripts: ServedScripts,
    store: Store,
    /// The page's, until its reader chooses another.
    language: Mutex<Language>,
    /// Those that no request is using. Their workers are warm.
    idle_apps: Mutex<Vec<App>>,
}

impl Workbench {
    fn language(&self) -> Language {
        *locked(&self.language)
    }
}

/// A request that panics leaves nothing half changed, so the others go on.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
