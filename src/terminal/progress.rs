//! Shows how far a job has got, and how long it has left.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::width::error_width;
use crate::app::{Activity, Observer, Stage};
use crate::language::{Language, Message, messages};
use crate::text::wrapped;

const TICK: Duration = Duration::from_millis(100);
const BAR_DELAY: Duration = Duration::from_millis(300);
const BAR_STEPS: u64 = 10_000;
/// No progress line or time estimate is shown before this, since an earlier estimate is unreliable.
const FIRST_ESTIMATE: Duration = Duration::from_secs(1);
/// The gap between progress lines grows as a job goes on, up to this maximum.
const LONGEST_SILENCE: Duration = Duration::from_secs(30);
/// If a job has run for `TIME_TO_JUDGE` and its estimated time left is above this, the user is told
/// of a quicker alternative, if there is one.
const VERY_LONG: Duration = Duration::from_secs(600);
const TIME_TO_JUDGE: Duration = Duration::from_secs(5);

messages! {
    enum ProgressNote in "progress-" {
        Elapsed { time: Message },
        Left { percent: u64, time: Message },
        Line { activity: Activity, state: Message },
        Stoppable { state: Message },
        LongSweep { time: Message },
        LongRefute { time: Message },
        LongExact { time: Message },
        Seconds { count: u64 },
        Minutes { count: u64 },
        Hours { count: u64 },
        Days { count: u64 },
    }
}

type PrintLine = Arc<dyn Fn(&str) + Send + Sync>;

/// The observer that terminals use.
#[derive(Clone)]
pub struct ProgressDisplay {
    language: Language,
    /// The function that prints progress as lines. If `None`, a bar is drawn on standard error.
    print_line: Option<PrintLine>,
}

impl ProgressDisplay {
    /// A bar if standard error is a terminal that can redraw one, and occasional lines if not.
    pub fn on_standard_error(language: Language) -> ProgressDisplay {
        use std::io::Write;
        match indicatif::ProgressDrawTarget::stderr().is_hidden() {
            true => Self::in_lines(language, |it| drop(writeln!(std::io::stderr(), "{it}"))),
            false => ProgressDisplay { language, print_line: None },
        }
    }

    /// Shows progress as occasional lines. `print` receives each line without a newline, and is
    /// called from another thread.
    pub fn in_lines(language: Language, print: impl Fn(&str) + Send + Sync + 'static) -> Self {
        ProgressDisplay { language, print_line: Some(Arc::new(print)) }
    }

    /// Updates the display until the stage ends. This runs on its own thread, since a job may go a
    /// long time without reporting.
    fn follow(self, activity: Activity, share: &Mutex<f64>, has_ended: impl Fn() -> bool) {
        let words = |note: ProgressNote| Message::from(note).text(self.language);
        let (started, mut bar) = (Instant::now(), None);
        let (mut next_line, mut has_warned) = (FIRST_ESTIMATE, false);
        while !has_ended() {
            let now = ProgressReading {
                elapsed: started.elapsed(),
                share: share.lock().map_or(0.0, |it| *it),
            };
            let warning = now.warning(activity).filter(|_| !has_warned).map(words);
            has_warned |= warning.is_some();
            if let Some(print) = &self.print_line {
                if now.elapsed >= next_line {
                    next_line = now.elapsed + (2 * now.elapsed).min(LONGEST_SILENCE);
                    print(&words(ProgressNote::Line { activity, state: now.state() }));
                }
                warning.inspect(|warning| print(warning));
            } else if now.elapsed >= BAR_DELAY {
                let bar = bar.get_or_insert_with(|| new_bar(activity, self.language));
                bar.set_position((now.share * BAR_STEPS as f64) as u64);
                bar.set_message(words(ProgressNote::Stoppable { state: now.state() }));
                warning.inspect(|warning| bar.println(wrapped(warning, error_width())));
            }
        }
        bar.inspect(ProgressBar::finish_and_clear);
    }
}

fn new_bar(activity: Activity, language: Language) -> ProgressBar {
    // The bar is ASCII, because terminals differ on whether block characters are one or two cells
    // wide.
    let style = ProgressStyle::with_template("{prefix} [{bar:20}] {wide_msg}");
    ProgressBar::new(BAR_STEPS)
        .with_style(style.expect("the template is valid").progress_chars("=> "))
        .with_prefix(Message::from(activity).text(language))
}

impl Observer for ProgressDisplay {
    fn begin(&self, activity: Activity) -> Box<dyn Stage> {
        let (display, share) = (self.clone(), Arc::new(Mutex::new(0.0)));
        let ((end, ended), seen) = (mpsc::channel(), share.clone());
        let has_ended = move || ended.recv_timeout(TICK) != Err(RecvTimeoutError::Timeout);
        // If the thread cannot be started, the command runs without showing progress.
        let thread =
            std::thread::Builder::new().spawn(move || display.follow(activity, &seen, has_ended));
        Box::new(ShownStage { share, end, thread: thread.ok() })
    }
}

struct ShownStage {
    share: Arc<Mutex<f64>>,
    end: mpsc::Sender<()>,
    thread: Option<JoinHandle<()>>,
}

impl Stage for ShownStage {
    fn set(&self, share: f64) {
        self.share.lock().map(|mut it| *it = share.clamp(0.0, 1.0)).ok();
    }
}

impl Drop for ShownStage {
    /// Waits until the bar is gone, so that it cannot mix with the answer.
    fn drop(&mut self) {
        self.end.send(()).ok();
        self.thread.take().map(JoinHandle::join);
    }
}

/// How far a job has got at one moment.
#[derive(Clone, Copy)]
struct ProgressReading {
    elapsed: Duration,
    share: f64,
}

impl ProgressReading {
    fn left(self) -> Option<Duration> {
        let seconds = self.elapsed.as_secs_f64() * (1.0 - self.share) / self.share;
        // Below 1% done, wait longer before estimating: loading and the first calls, which fill
        // caches, are not typical of a long job.
        let wait = if self.share < 0.01 { TIME_TO_JUDGE } else { FIRST_ESTIMATE };
        Duration::try_from_secs_f64(seconds).ok().filter(|_| self.elapsed >= wait)
    }

    fn state(self) -> Message {
        let percent = (100.0 * self.share) as u64;
        Message::from(match self.left() {
            Some(left) => ProgressNote::Left { percent, time: rounded(left) },
            None => ProgressNote::Elapsed { time: rounded(self.elapsed) },
        })
    }

    /// Advice on a quicker way to do a very long job, if there is one.
    fn warning(self, activity: Activity) -> Option<ProgressNote> {
        let left = self.left().filter(|&left| left > VERY_LONG && self.elapsed >= TIME_TO_JUDGE)?;
        match activity {
            Activity::Sweeping => Some(ProgressNote::LongSweep { time: rounded(left) }),
            Activity::Refuting => Some(ProgressNote::LongRefute { time: rounded(left) }),
            Activity::FollowingEveryLine => Some(ProgressNote::LongExact { time: rounded(left) }),
            _ => None,
        }
    }
}

/// Formats a duration, rounded to the largest unit of which it has at least two.
fn rounded(time: Duration) -> Message {
    let count = |unit: f64| (time.as_secs_f64() / unit).round().max(1.0) as u64;
    Message::from(match time.as_secs() {
        0..120 => ProgressNote::Seconds { count: count(1.0) },
        120..7200 => ProgressNote::Minutes { count: count(60.0) },
        7200..172_800 => ProgressNote::Hours { count: count(3600.0) },
        _ => ProgressNote::Days { count: count(86_400.0) },
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(seconds: u64, share: f64) -> ProgressReading {
        ProgressReading { elapsed: Duration::from_secs(seconds), share }
    }

    #[test]
    fn the_time_left_follows_from_the_share_that_is_done() {
        let states = [after(3, 0.0), after(10, 0.25), after(60, 0.1), after(6, 4e-6)];
        assert_eq!(
            states.map(|it| it.state().text(Language::English)),
            [
                "3 s so far",
                "25%, about 30 s left",
                "10%, about 9 min left",
                "0%, about 17 days left"
            ]
        );
        assert_eq!(after(10, 0.25).state().text(Language::Japanese), "25%、残り約 30 秒");
    }

    #[test]
    fn only_a_very_long_job_with_a_quicker_way_is_pointed_out() {
        assert!(after(6, 0.001).warning(Activity::Sweeping).is_some());
        assert!(after(6, 0.001).warning(Activity::Grading).is_none());
        assert!(after(6, 0.1).warning(Activity::Sweeping).is_none());
        assert!(after(2, 0.001).warning(Activity::Sweeping).is_none(), "too early to tell");
    }

    #[test]
    fn a_stage_that_reports_nothing_still_prints_a_line() {
        let (sender, lines) = mpsc::channel();
        let print = move |line: &str| drop(sender.send(line.to_owned()));
        let _stage = ProgressDisplay::in_lines(Language::English, print).begin(Activity::Loading);
        let line = lines.recv().unwrap();
        assert!(line.starts_with("loading: ") && line.ends_with(" s so far"), "{line}");
    }
}
