//! The messages between the module and the page's JavaScript. `page/engine/protocol.d.ts` has their
//! types for the other side.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::guard::{CallId, Cause, KilledCall};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = sakusenHost, js_name = post)]
    fn post_json(json: &str);

    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    pub fn milliseconds_since_epoch() -> f64;

    /// A clock that never goes back.
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub fn milliseconds() -> f64;
}

pub fn post(message: &impl Serialize) {
    post_json(&serde_json::to_string(message).expect("a message has a JSON form"));
}

/// The page numbers its requests upwards from 1, and the coordinator its own downwards from -1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RequestId(pub i32);

/// Counts the jobs of one request.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct JobNumber(pub usize);

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToCoordinator {
    Start {
        request: RequestId,
        name: String,
        params: Value,
    },
    /// The page no longer wants a reply.
    Cancel {
        request: RequestId,
    },
    /// As Ctrl-C: the request gets no more jobs, and says how far it got.
    Interrupt {
        request: RequestId,
    },
    JobProgress {
        request: RequestId,
        number: JobNumber,
        share: f64,
    },
    JobEnded {
        request: RequestId,
        number: JobNumber,
        end: JobEnd,
    },
    /// `None` removes the file.
    Write {
        path: String,
        text: Option<String>,
    },
    Language {
        locale: String,
    },
}

/// Jobs and their outputs travel as text, since JavaScript would round their 64-bit numbers.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum JobEnd {
    Done { output: String },
    OutOfMemory,
    KeepsDying,
    Bug { cause: String },
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromCoordinator<'a> {
    /// `kind` is `progress`, `partial`, `output`, `answer` or `failure`.
    Reply {
        request: RequestId,
        kind: &'a str,
        data: &'a Value,
    },
    Job {
        request: RequestId,
        number: JobNumber,
        queue: Queue,
        job: &'a str,
    },
    /// The request's remaining jobs are not needed.
    Ended {
        request: RequestId,
    },
    News {
        news: Value,
    },
    Written {
        path: String,
        text: Option<String>,
    },
}

/// Where a job must run.
#[derive(Clone, Copy, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Queue {
    /// On any worker. One that has just run a job of the same `kind` may have useful caches.
    Pool { kind: &'static str },
    /// On the worker that keeps Jump's tables of best chances, which are slow to make again.
    Chances,
    /// On the worker that holds the prompt's variables. A new `generation` needs a new worker.
    Prompt { generation: u32 },
    /// The "job" is a question for the user, and its output is their answer, or `null`.
    Question,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromWorker<'a> {
    /// The call that is now running. Unless `is_exact`, later calls may start unannounced.
    Running {
        call: Option<String>,
        allowed_ms: u64,
        is_exact: bool,
    },
    Progress {
        share: f64,
    },
    Done {
        output: &'a str,
        is_bloated: bool,
    },
    Killed {
        killed: KilledCallText,
    },
    OutOfMemory,
    Bug {
        cause: String,
    },
}

/// A [`KilledCall`] whose id is in decimal text.
#[derive(Serialize, Deserialize)]
pub struct KilledCallText {
    call: String,
    cause: Cause,
    safe_operations: Option<u64>,
}

impl From<KilledCall> for KilledCallText {
    fn from(KilledCall { call, cause, safe_operations }: KilledCall) -> KilledCallText {
        KilledCallText { call: call.0.to_string(), cause, safe_operations }
    }
}

impl KilledCallText {
    pub fn parse(self) -> Result<KilledCall, std::num::ParseIntError> {
        let KilledCallText { call, cause, safe_operations } = self;
        Ok(KilledCall { call: CallId(call.parse()?), cause, safe_operations })
    }
}
