//! A request that has not ended: when to attempt it again, and what the page has been told so far.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use serde_json::Value;

use super::attempt::JobLog;
use super::protocol::{FromCoordinator, JobEnd, JobNumber, RequestId, milliseconds, post};
use crate::language::Language;
use crate::storage::locked;
use crate::storage::memory::Contents;
use crate::workbench::loader::ScriptsSnapshot;
use crate::workbench::observer::PageObserver;

/// An attempt repeats all the work of the last, so a request with many jobs waits this many times as
/// long as its last attempt took. That keeps the coordinator's share of the processor small.
const PAUSE_PER_ATTEMPT: f64 = 8.0;
/// The least time between attempts that can only move a progress bar.
const PROGRESS_PAUSE_MS: f64 = 150.0;

pub struct Request {
    pub id: RequestId,
    pub name: String,
    pub params: Value,
    pub log: JobLog,
    /// The files and the scripts when the request came.
    pub files: Contents,
    pub scripts: ScriptsSnapshot,
    /// When to attempt it, by [`milliseconds`]. `None` if nothing has happened since the last attempt.
    pub due_at: Option<f64>,
    /// The earliest time for another attempt, while jobs are still running.
    rested_at: f64,
    /// The latest message of each kind: in this attempt, and as the page knows it.
    told: Arc<Mutex<BTreeMap<&'static str, Value>>>,
    sent: BTreeMap<&'static str, Value>,
    /// How many bytes of the prompt's output the page has.
    pub output_sent: usize,
}

impl Request {
    pub fn new(
        id: RequestId,
        language: Language,
        files: Contents,
        scripts: ScriptsSnapshot,
    ) -> Request {
        Request {
            id,
            name: String::new(),
            params: Value::Null,
            log: JobLog::new(id, language),
            files,
            scripts,
            due_at: Some(0.0),
            rested_at: 0.0,
            told: Arc::default(),
            sent: BTreeMap::new(),
            output_sent: 0,
        }
    }

    pub fn note_progress(&mut self, number: JobNumber, share: f64) {
        self.log.note_progress(number, share);
        self.make_due(self.rested_at + PROGRESS_PAUSE_MS);
    }

    pub fn note_end(&mut self, number: JobNumber, end: JobEnd) {
        self.log.note_end(number, end);
        self.make_due(if self.log.is_waiting() { self.rested_at } else { 0.0 });
    }

    pub fn interrupt(&mut self) {
        self.log.is_interrupted = true;
        self.make_due(0.0);
    }

    fn make_due(&mut self, time: f64) {
        self.due_at = Some(self.due_at.map_or(time, |it| it.min(time)));
    }

    /// An observer that keeps only the latest message of each kind, since an attempt repeats the
    /// messages of the last.
    pub fn observer(&self) -> PageObserver {
        let told = Arc::clone(&self.told);
        let send = move |kind, data| _ = locked(&told).insert(kind, data);
        PageObserver { send: Arc::new(send), language: self.log.language }
    }

    /// Tells the page what is new, after an attempt that began at `started_at` and must be repeated.
    pub fn suspend(&mut self, started_at: f64) {
        for (kind, data) in std::mem::take(&mut *locked(&self.told)) {
            if self.sent.get(kind) != Some(&data) {
                self.reply(kind, &data);
                self.sent.insert(kind, data);
            }
        }
        let now = milliseconds();
        (self.due_at, self.rested_at) = (None, now + PAUSE_PER_ATTEMPT * (now - started_at));
    }

    pub fn reply(&self, kind: &str, data: &Value) {
        post(&FromCoordinator::Reply { request: self.id, kind, data });
    }
}

impl Drop for Request {
    fn drop(&mut self) {
        post(&FromCoordinator::Ended { request: self.id });
    }
}
