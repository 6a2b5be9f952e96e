//! What a request tells the page: its progress and partial replies, and then how it ended.

use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

use serde::Serialize;
use serde_json::Value;

use crate::app::{Activity, Observer, Stage};
use crate::language::{Language, Message, to_json};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Progress {
    activity: Message,
    /// The share of the work that is done, from 0 to 1. `None` until it is known.
    share: Option<f64>,
}

/// Sends the page a message of some kind, such as `progress`.
pub type Sender = Arc<dyn Fn(&'static str, Value) + Send + Sync>;

#[derive(Clone)]
pub struct PageObserver {
    pub send: Sender,
    pub language: Language,
}

impl PageObserver {
    pub fn tell(&self, kind: &'static str, data: &impl Serialize) {
        (self.send)(kind, to_json(data, self.language));
    }

    fn tell_progress(&self, activity: Activity, share: Option<f64>) {
        self.tell("progress", &Progress { activity: activity.into(), share });
    }
}

impl Observer for PageObserver {
    fn begin(&self, activity: Activity) -> Box<dyn Stage> {
        self.tell_progress(activity, None);
        Box::new(PageStage { page: self.clone(), activity, percent: AtomicU8::new(0) })
    }
}

struct PageStage {
    page: PageObserver,
    activity: Activity,
    /// The highest percentage sent so far, so that the bar never goes back.
    percent: AtomicU8,
}

impl Stage for PageStage {
    fn set(&self, share: f64) {
        let percent = (100.0 * share) as u8;
        if self.percent.fetch_max(percent, Ordering::Relaxed) < percent {
            self.page.tell_progress(self.activity, Some(share));
        }
    }
}
