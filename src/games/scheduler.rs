//! Lets one job hand parts of its work to other workers, its assistants.
//!
//! The job itself still goes through its steps one by one, in order. For some steps it finds the
//! outcome ready, because an assistant has done the same pure work ahead. So what a job gives,
//! early stops included, does not depend on how many assistants there are.

use std::collections::VecDeque;
use std::ops::Range;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

/// The time that one batch should take. It is long enough to make the cost of sending negligible,
/// and short enough to waste little when a job stops early.
const BATCH_TIME: Duration = Duration::from_millis(8);
/// Work that would take less time than this is not sent to an assistant: doing it here is quicker.
const WORTH_SENDING: Duration = Duration::from_micros(400);
/// How many batches are queued for each assistant, so that it never waits for the next.
const BATCHES_AHEAD: usize = 3;

pub type Json = Box<RawValue>;

pub fn json(data: &impl Serialize) -> Json {
    to_raw_value(data).expect("plain data has a JSON form")
}

/// Work for an assistant. Each family of games defines what the JSON holds.
#[derive(Clone, Serialize, Deserialize)]
pub struct Subtask {
    /// The game and the players.
    pub setup: Json,
    /// What to do. `None` asks the assistant only to load `setup`.
    pub task: Option<Json>,
    /// For each side, whether the assistant should send back what that side's script prints.
    pub keeps_printed: [bool; 2],
}

/// A subtask that has been sent to one assistant.
#[derive(Clone, Copy, PartialEq)]
pub struct Ticket {
    pub assistant: usize,
    pub number: u64,
}

/// Whether an assistant was keeping up when its answer was wanted.
#[derive(Clone, Copy, PartialEq)]
pub enum Backlog {
    /// The job had to wait for the answer.
    Behind,
    Level,
    /// The assistant had already finished every subtask that it was given.
    Idle,
}

/// The cores that a host lends to one job. Each has an assistant: a worker that runs subtasks.
pub trait SpareCores {
    fn count(&self) -> usize;

    /// The time since some fixed moment. It is used only to choose the size of batches, and never
    /// affects a result.
    fn now(&self) -> Duration;

    /// Runs `background` on another core while `work` runs on this one, and waits for both.
    fn alongside(&self, background: &(dyn Fn() + Sync), work: &mut dyn FnMut());

    /// The assistants that have loaded the setup of `loading`, after waiting up to `timeout`. The
    /// others are told to load it.
    fn ready(&self, loading: &Subtask, timeout: Duration) -> Vec<usize>;

    fn send(&self, assistant: usize, subtask: Subtask) -> Ticket;

    /// Waits for the answer. There is none if the assistant failed or died.
    fn collect(&self, ticket: Ticket) -> (Option<Json>, Backlog);
}

/// For a host that runs each job on one core.
pub struct NoSpareCores;

impl SpareCores for NoSpareCores {
    fn count(&self) -> usize {
        0
    }

    fn now(&self) -> Duration {
        Duration::ZERO
    }

    fn alongside(&self, _: &(dyn Fn() + Sync), work: &mut dyn FnMut()) {
        work();
    }

    fn ready(&self, _: &Subtask, _: Duration) -> Vec<usize> {
        Vec::new()
    }

    fn send(&self, _: usize, _: Subtask) -> Ticket {
        unreachable!("no assistant is ever ready")
    }

    fn collect(&self, _: Ticket) -> (Option<Json>, Backlog) {
        unreachable!("nothing is ever sent")
    }
}

/// Shares the work of one job with its assistants. The default scheduler has no assistants.
#[derive(Default)]
pub struct Scheduler<'a>(Option<(&'a dyn SpareCores, Subtask)>);

impl<'a> Scheduler<'a> {
    /// `setup` is what an assistant must load before it can do any subtask.
    pub fn new(cores: &'a dyn SpareCores, setup: &impl Serialize) -> Scheduler<'a> {
        let loading = || Subtask { setup: json(setup), task: None, keeps_printed: [false; 2] };
        Scheduler((cores.count() > 0).then(|| (cores, loading())))
    }

    /// Runs `work`. If a core is spare, `background` runs on it at the same time, and is waited
    /// for. Otherwise `background` is skipped, so it must only compute in advance what `work` can
    /// also compute itself.
    pub fn alongside<T>(&self, background: &(dyn Fn() + Sync), work: impl FnOnce() -> T) -> T {
        let Some((cores, _)) = self.0 else { return work() };
        let (mut work, mut output) = (Some(work), None);
        cores.alongside(background, &mut || output = work.take().map(|work| work()));
        output.expect("the host runs the work once")
    }

    fn now(&self) -> Duration {
        self.0.as_ref().map_or(Duration::ZERO, |(cores, _)| cores.now())
    }

    /// Whether any assistant is ready to take work now.
    pub fn is_ready(&self) -> bool {
        !self.ready(Duration::ZERO).is_empty()
    }

    fn ready(&self, timeout: Duration) -> Vec<usize> {
        self.0.as_ref().map_or(Vec::new(), |(all, loading)| all.ready(loading, timeout))
    }
}

enum Batch {
    Own(u64),
    Sent(u64, Ticket),
}

/// Divides a sequence of numbered steps into batches, and assigns them in turn to the job itself
/// and to its assistants.
pub struct Batches<'a, Answer> {
    scheduler: &'a Scheduler<'a>,
    /// For each side, whether the subtasks that are sent from now on should return what it prints.
    pub keeps_printed: [bool; 2],
    unassigned: Range<u64>,
    batches: VecDeque<Batch>,
    /// How many steps are left in the current batch. If an assistant did the batch, `answers` holds
    /// their results.
    left: u64,
    answers: std::vec::IntoIter<Answer>,
    /// When the current batch was begun, and its size, if the job does that batch itself.
    timing: Option<(Duration, u64)>,
    step_time: Duration,
    batch_size: u64,
    /// How many steps the job does itself for each step that it sends to one assistant.
    own_share: f64,
    /// The fraction of a step that was rounded off the job's last batch, and goes into its next.
    owed: f64,
}

impl<'a, Answer: DeserializeOwned> Batches<'a, Answer> {
    pub fn new(scheduler: &'a Scheduler<'a>) -> Self {
        Batches {
            scheduler,
            keeps_printed: [false; 2],
            unassigned: 0..0,
            batches: VecDeque::new(),
            left: 0,
            answers: Vec::new().into_iter(),
            timing: None,
            step_time: Duration::ZERO,
            batch_size: 1,
            own_share: 1.0,
            owed: 0.0,
        }
    }

    /// Begins a new sequence of `steps` steps. Batch sizes carry over, so a step should take about
    /// as long as in the previous sequence.
    pub fn begin(&mut self, steps: u64) {
        self.stop_timing();
        self.batches.clear();
        (self.unassigned, self.left) = (0..steps, 0);
    }

    /// The next step's answer, or `None` if the caller must do that step itself. `task` describes
    /// a range of steps for an assistant, who answers with a list.
    #[inline]
    pub fn next(&mut self, task: impl Fn(Range<u64>) -> Json) -> Option<Answer> {
        let (assistants, loading) = self.scheduler.0.as_ref()?;
        if self.left == 0 {
            self.stop_timing();
            self.assign(*assistants, loading, &task);
            self.take_next(*assistants);
        }
        self.left -= 1;
        self.answers.next()
    }

    fn stop_timing(&mut self) {
        if let Some((begun, size)) = self.timing.take() {
            self.step_time = (self.scheduler.now() - begun).div_f64(size as f64);
            let fitting = BATCH_TIME.div_duration_f64(self.step_time) as u64;
            self.batch_size = fitting.clamp(1, 4 * self.batch_size);
        }
    }

    fn assign(
        &mut self,
        all: &dyn SpareCores,
        loading: &Subtask,
        task: &dyn Fn(Range<u64>) -> Json,
    ) {
        let left = |unassigned: &Range<u64>| unassigned.end - unassigned.start;
        let is_worth_it = self.step_time.as_secs_f64() * left(&self.unassigned) as f64
            > WORTH_SENDING.as_secs_f64();
        // If steps are slow, it pays to wait a little for an assistant that is still loading.
        let ready = if is_worth_it { self.scheduler.ready(self.step_time / 4) } else { Vec::new() };
        let is_sent = |batch: &&Batch| matches!(batch, Batch::Sent(..));
        while !self.unassigned.is_empty()
            && (self.batches.is_empty()
                || self.batches.iter().filter(is_sent).count() < BATCHES_AHEAD * ready.len())
        {
            let share = if ready.is_empty() { 1.0 } else { self.own_share };
            let even = left(&self.unassigned) as f64 / (ready.len() as f64 + share);
            let size = self.batch_size.min(even.ceil() as u64);
            self.owed += share * size as f64;
            let own = self.cut(self.owed as u64);
            self.owed = self.owed.fract();
            self.batches.extend((!own.is_empty()).then(|| Batch::Own(left(&own))));
            for &assistant in &ready {
                let steps = self.cut(size);
                if !steps.is_empty() {
                    let (task, keeps_printed) = (Some(task(steps.clone())), self.keeps_printed);
                    let subtask = Subtask { task, keeps_printed, ..loading.clone() };
                    self.batches.push_back(Batch::Sent(left(&steps), all.send(assistant, subtask)));
                }
            }
        }
    }

    fn cut(&mut self, size: u64) -> Range<u64> {
        let start = self.unassigned.start;
        self.unassigned.start = self.unassigned.end.min(start + size);
        start..self.unassigned.start
    }

    fn take_next(&mut self, assistants: &dyn SpareCores) {
        let mut answers = Vec::new();
        match self.batches.pop_front().expect("no more steps are taken than were begun") {
            Batch::Own(size) => (self.left, self.timing) = (size, Some((assistants.now(), size))),
            Batch::Sent(size, ticket) => {
                let (answer, backlog) = assistants.collect(ticket);
                answers =
                    answer.and_then(|it| serde_json::from_str(it.get()).ok()).unwrap_or(answers);
                let change = match backlog {
                    Backlog::Behind => 1.05,
                    Backlog::Level => 1.0,
                    Backlog::Idle => 0.95,
                };
                (self.left, self.own_share) = (size, (self.own_share * change).clamp(0.25, 4.0));
            }
        }
        self.answers = answers.into_iter();
    }
}

#[cfg(test)]
mod tests {
    use std::cell::{Cell, RefCell};

    use super::*;

    /// Two mock assistants that square numbers. The second answers only the first step of each
    /// subtask.
    #[derive(Default)]
    struct Squarers(RefCell<Vec<Range<u64>>>, Cell<Duration>);

    impl SpareCores for Squarers {
        fn count(&self) -> usize {
            2
        }

        fn now(&self) -> Duration {
            self.1.get()
        }

        fn alongside(&self, background: &(dyn Fn() + Sync), work: &mut dyn FnMut()) {
            background();
            work();
        }

        fn ready(&self, _: &Subtask, _: Duration) -> Vec<usize> {
            vec![0, 1]
        }

        fn send(&self, assistant: usize, subtask: Subtask) -> Ticket {
            let mut sent = self.0.borrow_mut();
            sent.push(serde_json::from_str(subtask.task.unwrap().get()).unwrap());
            Ticket { assistant, number: sent.len() as u64 - 1 }
        }

        fn collect(&self, ticket: Ticket) -> (Option<Json>, Backlog) {
            let steps = self.0.borrow()[ticket.number as usize].clone();
            let answered = steps.take(if ticket.assistant == 0 { usize::MAX } else { 1 });
            (Some(json(&answered.map(|it| it * it).collect::<Vec<_>>())), Backlog::Idle)
        }
    }

    #[test]
    fn each_step_gets_its_own_answer_or_none() {
        let assistants = Squarers::default();
        let scheduler = Scheduler::new(&assistants, &());
        let (mut batches, mut answered) = (Batches::<u64>::new(&scheduler), 0);
        for steps in [60, 0, 1, 7, 100] {
            batches.begin(steps);
            for step in 0..steps {
                match batches.next(|steps| json(&steps)) {
                    Some(answer) => {
                        assert_eq!(answer, step * step);
                        answered += 1;
                    }
                    None => assistants.1.update(|time| time + WORTH_SENDING),
                }
            }
        }
        assert!((20..160).contains(&answered), "{answered}");
    }
}
