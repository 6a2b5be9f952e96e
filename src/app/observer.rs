//! How a front is told what a command is doing.

use crate::language::messages;

messages! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum Activity in "activity-" {
        Loading,
        Solving,
        Checking,
        Playing,
        FollowingEveryLine,
        Sweeping,
        Refuting,
        Reviewing,
        ReviewingSamples,
        Thinking,
        Tracing,
        Comparing,
        Grading,
        GradingShipped,
    }
}

pub trait Observer: Send + Sync {
    /// Starts a stage of work, which lasts until the returned value is dropped.
    fn begin(&self, activity: Activity) -> Box<dyn Stage>;
}

/// One stretch of a command's work.
pub trait Stage: Send + Sync {
    /// Reports the share of the work that is done, from 0 to 1. Some stages never call this.
    fn set(&self, share: f64);
}

/// For a front that shows no progress.
pub struct Unobserved;

impl Observer for Unobserved {
    fn begin(&self, _: Activity) -> Box<dyn Stage> {
        Box::new(Unobserved)
    }
}

impl Stage for Unobserved {
    fn set(&self, _: f64) {}
}
