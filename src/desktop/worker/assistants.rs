//! The spare cores of one job: further processes that a worker starts to run its subtasks.
//!
//! No result depends on them. If one fails or dies, the job does that part itself, so that any
//! fault in it is found and reported as on one core.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use super::process::{Launcher, Process};
use super::protocol::{Request, Signal};
use crate::games::scheduler::{Backlog, Json, SpareCores, Subtask, Ticket};
use crate::guard;

/// No further worker process is started until the first has worked for this long, so that small
/// jobs do not pay for starting one.
pub(super) const START_DELAY: Duration = Duration::from_millis(40);
/// How long an assistant gets to finish subtasks that are no longer wanted, before it is ended.
const TIME_TO_FINISH: Duration = Duration::from_millis(40);

pub struct AssistantPool {
    created: Instant,
    slots: RefCell<Vec<AssistantSlot>>,
}

#[derive(Default)]
enum AssistantSlot {
    #[default]
    Vacant,
    Filled(AssistantProcess),
    /// The assistant died or could not start, and is not replaced for the rest of the job.
    Failed,
}

struct AssistantProcess {
    process: Process,
    sent: u64,
    received: u64,
    /// The latest answers, each with its subtask's number.
    answers: VecDeque<(u64, Option<Json>)>,
    /// The setup (players and game, as JSON) that the assistant was last told to load, and the
    /// number of the subtask that told it.
    loading: Option<(String, u64)>,
}

impl AssistantPool {
    pub fn new() -> AssistantPool {
        AssistantPool { created: Instant::now(), slots: RefCell::default() }
    }

    pub fn begin_job(&self, assistants: usize) {
        let mut slots = self.slots.borrow_mut();
        slots.retain(|slot| matches!(slot, AssistantSlot::Filled(_)));
        slots.resize_with(assistants, AssistantSlot::default);
    }

    /// Ends the assistants that are still busy with subtasks whose answers are no longer wanted.
    pub fn end_job(&self) {
        let deadline = Instant::now() + TIME_TO_FINISH;
        for slot in self.slots.borrow_mut().iter_mut() {
            if let AssistantSlot::Filled(assistant) = slot {
                assistant.answers.clear();
                let is_only_loading =
                    assistant.loading.as_ref().is_some_and(|it| it.1 + 1 == assistant.sent);
                if !is_only_loading
                    && assistant.receive(assistant.sent, Some(deadline)) != Some(true)
                {
                    *slot = AssistantSlot::Vacant;
                }
            }
        }
    }
}

impl AssistantProcess {
    fn start() -> Option<AssistantProcess> {
        let process = Launcher::at(std::env::current_exe().ok()?).start().ok()?;
        Some(AssistantProcess {
            process,
            sent: 0,
            received: 0,
            answers: VecDeque::new(),
            loading: None,
        })
    }

    fn send(&mut self, subtask: Subtask) -> u64 {
        let job = Box::new(subtask.into());
        self.process.send(&Request::Run {
            job,
            killed_calls: Vec::new(),
            tracing: false,
            assistants: 0,
        });
        self.sent += 1;
        self.sent - 1
    }

    /// Waits until `count` answers have been received in total, and returns whether that happened
    /// by the deadline. Returns `None` if the assistant has died or failed.
    fn receive(&mut self, count: u64, deadline: Option<Instant>) -> Option<bool> {
        while self.received < count {
            let timeout = deadline.map_or(Duration::MAX, |it| it - Instant::now());
            match self.process.messages.recv_timeout(timeout) {
                Ok(Signal::Hello(_) | Signal::Progress(_)) => {}
                Ok(Signal::Done { output: Ok(answer), .. }) => {
                    let answer = Some(answer).filter(|it| it.get() != "null");
                    self.answers.push_back((self.received, answer));
                    self.received += 1;
                }
                Err(RecvTimeoutError::Timeout) => return Some(false),
                Ok(_) | Err(RecvTimeoutError::Disconnected) => return None,
            }
        }
        Some(true)
    }

    fn is_ready(&mut self, loading: &Subtask, deadline: Instant) -> Option<bool> {
        let number = match &self.loading {
            Some((loaded, number)) if loaded == loading.setup.get() => *number,
            _ => {
                let number = self.send(loading.clone());
                self.loading = Some((loading.setup.get().to_owned(), number));
                number
            }
        };
        self.receive(number + 1, Some(deadline))
    }

    fn collect(&mut self, number: u64) -> Option<(Json, Backlog)> {
        let backlog = match self.receive(self.sent, Some(Instant::now()))? {
            true => Backlog::Idle,
            false if self.received > number => Backlog::Level,
            false => Backlog::Behind,
        };
        self.receive(number + 1, None)?;
        self.answers.retain(|&(kept, _)| kept >= number);
        Some((self.answers.pop_front()?.1?, backlog))
    }
}

impl SpareCores for AssistantPool {
    fn count(&self) -> usize {
        self.slots.borrow().len()
    }

    fn now(&self) -> Duration {
        self.created.elapsed()
    }

    fn alongside(&self, background: &(dyn Fn() + Sync), work: &mut dyn FnMut()) {
        std::thread::scope(|scope| {
            // If the system refuses a thread, `work` does everything itself.
            std::thread::Builder::new().spawn_scoped(scope, background).ok();
            work();
        });
    }

    fn ready(&self, loading: &Subtask, timeout: Duration) -> Vec<usize> {
        if guard::cpu_time() < START_DELAY {
            return Vec::new();
        }
        let (mut slots, deadline) = (self.slots.borrow_mut(), Instant::now() + timeout);
        for slot in slots.iter_mut().filter(|slot| matches!(slot, AssistantSlot::Vacant)) {
            *slot = AssistantProcess::start().map_or(AssistantSlot::Failed, AssistantSlot::Filled);
        }
        let count = slots.len();
        let mut is_ready = |index: usize| {
            let AssistantSlot::Filled(assistant) = &mut slots[index] else { return false };
            assistant.is_ready(loading, deadline).unwrap_or_else(|| {
                slots[index] = AssistantSlot::Failed;
                false
            })
        };
        (0..count).filter(|&index| is_ready(index)).collect()
    }

    fn send(&self, assistant: usize, subtask: Subtask) -> Ticket {
        let number = match &mut self.slots.borrow_mut()[assistant] {
            AssistantSlot::Filled(it) => it.send(subtask),
            AssistantSlot::Vacant | AssistantSlot::Failed => 0,
        };
        Ticket { assistant, number }
    }

    fn collect(&self, ticket: Ticket) -> (Option<Json>, Backlog) {
        let slot = &mut self.slots.borrow_mut()[ticket.assistant];
        let AssistantSlot::Filled(assistant) = slot else { return (None, Backlog::Level) };
        match assistant.collect(ticket.number) {
            Some((answer, backlog)) => (Some(answer), backlog),
            None => {
                *slot = AssistantSlot::Failed;
                (None, Backlog::Level)
            }
        }
    }
}
