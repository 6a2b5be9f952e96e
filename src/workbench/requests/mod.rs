//! Everything that the page can ask.

mod analysis;
pub mod board;
pub mod debug;
pub mod editor;
mod notebook;
mod score;
mod shell;
mod task;
mod versions;
mod workspace;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::call::{PageCall, RequestHandler};
use crate::games::Failure;
use crate::language::messages;

macro_rules! requests {
    ($($name:literal => $function:path,)*) => {
        pub fn find(name: &str) -> Option<RequestHandler> {
            match name {
                $($name => Some(|call, params| typed($function, call, params)),)*
                _ => None,
            }
        }

        #[cfg(test)]
        pub fn declare_replies(types: &mut super::reply_types::ReplyTypes) {
            $(types.add_request($name, $function);)*
        }
    };
}

requests! {
    "assess" => analysis::assess,
    "branch" => analysis::branch,
    "duel" => analysis::duel,
    "histogram" => analysis::histogram,
    "mistakes" => analysis::mistakes,
    "score" => score::score,
    "history" => versions::history,
    "all-versions" => versions::all,
    "score-version" => versions::score,
    "version" => versions::version,
    "secret" => analysis::secret,
    "notebook" => notebook::read,
    "change-notebook" => notebook::change,
    "browser-emptied" => notebook::browser_emptied,
    "write-up" => notebook::write_up,
    "board-solve" => board::solve,
    "board-line" => board::line,
    "board-move" => board::next_move,
    "board-record" => board::saved_game,
    "debug-step" => debug::step,
    "debug-profile" => debug::profile,
    "helpers" => editor::helpers,
    "task" => task::task,
    "shipped-tasks" => task::shipped_tasks,
    "shipped-rules" => task::shipped_rules,
    "decode" => workspace::decode,
    "merge-store" => workspace::merge_store,
    "keep-version" => workspace::keep_version,
    "thin-history" => workspace::thin_history,
    "hello" => shell::hello,
    "check" => shell::check,
    "files" => shell::files,
    "load" => shell::load,
    "unload" => shell::unload,
    "stop-loading" => shell::stop_loading,
    "write-starters" => shell::write_starters,
}

messages! {
    enum RequestError in "workbench-" { Malformed { cause: String } }
}

/// The parameters of a request that has none.
#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct NoParams {}

pub fn parse<Params: DeserializeOwned>(params: Value) -> Result<Params, Failure> {
    serde_json::from_value(params).map_err(malformed)
}

pub fn malformed(cause: impl ToString) -> Failure {
    RequestError::Malformed { cause: cause.to_string() }.into()
}

fn typed<Params: DeserializeOwned, Answer: Serialize>(
    function: impl FnOnce(&mut PageCall, Params) -> Result<Answer, Failure>,
    call: &mut PageCall,
    params: Value,
) -> Result<Value, Failure> {
    Ok(serde_json::to_value(function(call, parse(params)?)?).expect("an answer has a JSON form"))
}
