//! `web`: opens the workbench, and tells its address.

use serde_json::json;

use super::arguments::{OutputArgs, WebArgs};
use super::console::{Console, explain};
use crate::app::{App, FailureJson, Status};
use crate::contest::Failure;
use crate::language::{Message, messages, to_json};

messages! {
    enum WorkbenchNote in "workbench-" { UntilCtrlC, UntilQuit }
}

/// Has the workbench serve on threads of its own, and gives its address. The workbench is another
/// front, so the program's entry supplies this.
pub type Opener = Box<dyn FnMut(&App, &WebArgs) -> Result<String, Failure> + Send>;

pub fn open(
    opener: &mut Opener,
    args: &WebArgs,
    output: OutputArgs,
    app: &App,
    console: &mut dyn Console,
) -> Status {
    let language = app.language();
    match opener(app, args) {
        Ok(url) if output.json => console.say(&json!({ "url": url }).to_string()),
        Ok(url) => {
            let note =
                if app.in_repl { WorkbenchNote::UntilQuit } else { WorkbenchNote::UntilCtrlC };
            console.say(&url);
            console.tell_aside(&Message::from(note).text(language));
        }
        Err(failure) => {
            console.write_error(&explain(&failure, language));
            if output.json {
                console.say(&to_json(&FailureJson::from(&failure), language).to_string());
            }
            return Status::of(&failure);
        }
    }
    Status::Done
}
