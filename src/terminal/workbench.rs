//! `web`: opens the workbench, and tells its address.

use std::sync::Arc;

use serde_json::json;

use super::arguments::{OutputArgs, WebArgs};
use super::console::{Console, explain};
use crate::app::{App, FailureJson, Status};
use crate::games::Failure;
use crate::language::{Message, messages, to_json};

messages! {
    #[allow(dead_code, reason = "each host says only some of these")]
    pub enum WorkbenchNote in "workbench-" { UntilCtrlC, UntilQuit, AlreadyRunning, IsThisPage }
}

pub struct Opened {
    pub url: String,
    /// Whether another program was serving this folder already, and goes on doing so.
    pub is_elsewhere: bool,
    pub notes: Vec<Message>,
}

/// A function that starts the workbench on its own threads, and returns its address. Fronts may not
/// import one another, so `program.rs` supplies this function.
pub type Opener = Arc<dyn Fn(&App, &WebArgs) -> Result<Opened, Failure> + Send + Sync>;

/// Opens the workbench and prints its address. Returns true if this process serves it, and false if
/// another process already does.
pub fn open(
    opener: &Opener,
    args: &WebArgs,
    output: OutputArgs,
    app: &App,
    console: &mut dyn Console,
) -> Result<bool, Status> {
    let language = app.language();
    let Opened { url, is_elsewhere, mut notes } = opener(app, args).map_err(|failure| {
        console.write_error(&explain(&failure, language));
        if output.json {
            console.say(&to_json(&FailureJson::from(&failure), language).to_string());
        }
        Status::of(&failure)
    })?;
    if output.json {
        console.say(&json!({ "url": url }).to_string());
    } else {
        console.say(&url);
        let how_long = match (is_elsewhere, app.in_repl) {
            (true, _) => WorkbenchNote::AlreadyRunning,
            (false, true) => WorkbenchNote::UntilQuit,
            (false, false) => WorkbenchNote::UntilCtrlC,
        };
        notes.insert(0, how_long.into());
    }
    notes.iter().for_each(|note| console.tell_aside(&note.text(language)));
    Ok(!is_elsewhere)
}
