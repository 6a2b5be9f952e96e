//! Other workers that do a part of one job.
//!
//! The job itself still goes through its steps one by one, in order. For some steps it finds the
//! outcome ready, because an assistant has done the same pure work ahead. So what a job gives,
//! early stops included, does not depend on how many assistants there are.

use std::collections::VecDeque;
use std::ops::Range;
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::Game;

/// A lot this long makes the cost of sending it negligible, and wastes little at an early stop.
const LOT_TIME: Duration = Duration::from_millis(8);
/// Less work than this is done sooner than it is sent.
const WORTH_SENDING: Duration = Duration::from_micros(400);
/// How many lots each assistant holds, so that it never waits for the next.
const LOTS_AHEAD: usize = 3;

pub type Json = Box<RawValue>;

pub fn json(data: &impl Serialize) -> Json {
    to_raw_value(data).expect("plain data has a JSON form")
}

/// Work for an assistant, in the terms of its game.
#[derive(Clone, Serialize, Deserialize)]
pub struct Errand {
    pub game: Game,
    pub players: Json,
    /// `None` only has the players loaded.
    pub task: Option<Json>,
    /// For each side, whether the job still wants what it prints.
    pub keeps_printed: [bool; 2],
}

/// An errand that has been sent to one assistant.
#[derive(Clone, Copy, PartialEq)]
pub struct Ticket {
    pub assistant: usize,
    pub number: u64,
}

/// How an assistant stood when its answer was wanted.
#[derive(Clone, Copy, PartialEq)]
pub enum Lead {
    /// It had to be waited for.
    Behind,
    Level,
    /// It had finished all that it was given.
    Idle,
}

pub trait Assistants {
    /// Those that have loaded these players, after waiting up to `patience`. The others begin to.
    fn ready(&self, loading: &Errand, patience: Duration) -> Vec<usize>;

    fn send(&self, assistant: usize, errand: Errand) -> Ticket;

    /// Waits for the answer. There is none if the assistant failed or died.
    fn collect(&self, ticket: Ticket) -> (Option<Json>, Lead);
}

/// The assistants for games between two players. The default has none.
#[derive(Default)]
pub struct Crew<'a>(Option<(&'a dyn Assistants, Errand)>);

impl<'a> Crew<'a> {
    pub fn new(assistants: &'a dyn Assistants, game: Game, players: &impl Serialize) -> Crew<'a> {
        let loading =
            Errand { game, players: json(players), task: None, keeps_printed: [false; 2] };
        Crew(Some((assistants, loading)))
    }

    /// Whether the job may use more than one core.
    pub fn has_cores(&self) -> bool {
        self.0.is_some()
    }

    /// Whether there is an assistant to share with now.
    pub fn is_ready(&self) -> bool {
        !self.ready(Duration::ZERO).is_empty()
    }

    fn ready(&self, patience: Duration) -> Vec<usize> {
        self.0.as_ref().map_or(Vec::new(), |(all, loading)| all.ready(loading, patience))
    }
}

enum Lot {
    Own(u64),
    Sent(u64, Ticket),
}

/// Deals runs of numbered steps to the job itself and to its assistants, in turn.
pub struct Dealer<'a, Answer> {
    crew: &'a Crew<'a>,
    /// Goes into the errands that are sent from now on.
    pub keeps_printed: [bool; 2],
    undealt: Range<u64>,
    lots: VecDeque<Lot>,
    /// Of the lot in hand: the steps left, and their answers if an assistant did them.
    left: u64,
    answers: std::vec::IntoIter<Answer>,
    /// When the lot in hand was begun, and its size, if it is the job's own.
    timing: Option<(Instant, u64)>,
    step_time: Duration,
    lot_size: u64,
    /// The job's share beside one assistant's, and the part of a step that it is still owed.
    own_share: f64,
    owed: f64,
}

impl<'a, Answer: DeserializeOwned> Dealer<'a, Answer> {
    pub fn new(crew: &'a Crew<'a>) -> Self {
        Dealer {
            crew,
            keeps_printed: [false; 2],
            undealt: 0..0,
            lots: VecDeque::new(),
            left: 0,
            answers: Vec::new().into_iter(),
            timing: None,
            step_time: Duration::ZERO,
            lot_size: 1,
            own_share: 1.0,
            owed: 0.0,
        }
    }

    /// Begins a run of this many steps. They should take about as long as the last run's.
    pub fn begin(&mut self, steps: u64) {
        self.stop_timing();
        self.lots.clear();
        (self.undealt, self.left) = (0..steps, 0);
    }

    /// The next step's answer, or `None` if the caller must do that step itself. `task` describes
    /// a range of steps for an assistant, who answers with a list.
    #[inline]
    pub fn next(&mut self, task: impl Fn(Range<u64>) -> Json) -> Option<Answer> {
        let (assistants, loading) = self.crew.0.as_ref()?;
        if self.left == 0 {
            self.stop_timing();
            self.deal(*assistants, loading, &task);
            self.take_up(*assistants);
        }
        self.left -= 1;
        self.answers.next()
    }

    fn stop_timing(&mut self) {
        if let Some((begun, size)) = self.timing.take() {
            self.step_time = begun.elapsed().div_f64(size as f64);
            let fitting = LOT_TIME.div_duration_f64(self.step_time) as u64;
            self.lot_size = fitting.clamp(1, 4 * self.lot_size);
        }
    }

    fn deal(&mut self, all: &dyn Assistants, loading: &Errand, task: &dyn Fn(Range<u64>) -> Json) {
        let left = |undealt: &Range<u64>| undealt.end - undealt.start;
        let is_worth_it =
            self.step_time.as_secs_f64() * left(&self.undealt) as f64 > WORTH_SENDING.as_secs_f64();
        // Before a slow step, an assistant that is still loading is worth a wait.
        let ready = if is_worth_it { self.crew.ready(self.step_time / 4) } else { Vec::new() };
        let is_sent = |lot: &&Lot| matches!(lot, Lot::Sent(..));
        while !self.undealt.is_empty()
            && (self.lots.is_empty()
                || self.lots.iter().filter(is_sent).count() < LOTS_AHEAD * ready.len())
        {
            let share = if ready.is_empty() { 1.0 } else { self.own_share };
            let even = left(&self.undealt) as f64 / (ready.len() as f64 + share);
            let size = self.lot_size.min(even.ceil() as u64);
            self.owed += share * size as f64;
            let own = self.cut(self.owed as u64);
            self.owed = self.owed.fract();
            self.lots.extend((!own.is_empty()).then(|| Lot::Own(left(&own))));
            for &assistant in &ready {
                let steps = self.cut(size);
                if !steps.is_empty() {
                    let (task, keeps_printed) = (Some(task(steps.clone())), self.keeps_printed);
                    let errand = Errand { task, keeps_printed, ..loading.clone() };
                    self.lots.push_back(Lot::Sent(left(&steps), all.send(assistant, errand)));
                }
            }
        }
    }

    fn cut(&mut self, size: u64) -> Range<u64> {
        let start = self.undealt.start;
        self.undealt.start = self.undealt.end.min(start + size);
        start..self.undealt.start
    }

    fn take_up(&mut self, assistants: &dyn Assistants) {
        let mut answers = Vec::new();
        match self.lots.pop_front().expect("no more steps are taken than were begun") {
            Lot::Own(size) => (self.left, self.timing) = (size, Some((Instant::now(), size))),
            Lot::Sent(size, ticket) => {
                let (answer, lead) = assistants.collect(ticket);
                answers =
                    answer.and_then(|it| serde_json::from_str(it.get()).ok()).unwrap_or(answers);
                let change = match lead {
                    Lead::Behind => 1.05,
                    Lead::Level => 1.0,
                    Lead::Idle => 0.95,
                };
                (self.left, self.own_share) = (size, (self.own_share * change).clamp(0.25, 4.0));
            }
        }
        self.answers = answers.into_iter();
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    /// Two assistants who square numbers. The second answers only a part of each errand.
    #[derive(Default)]
    struct Squarers(RefCell<Vec<Range<u64>>>);

    impl Assistants for Squarers {
        fn ready(&self, _: &Errand, _: Duration) -> Vec<usize> {
            vec![0, 1]
        }

        fn send(&self, assistant: usize, errand: Errand) -> Ticket {
            let mut sent = self.0.borrow_mut();
            sent.push(serde_json::from_str(errand.task.unwrap().get()).unwrap());
            Ticket { assistant, number: sent.len() as u64 - 1 }
        }

        fn collect(&self, ticket: Ticket) -> (Option<Json>, Lead) {
            let steps = self.0.borrow()[ticket.number as usize].clone();
            let answered = steps.take(if ticket.assistant == 0 { usize::MAX } else { 1 });
            (Some(json(&answered.map(|it| it * it).collect::<Vec<_>>())), Lead::Idle)
        }
    }

    #[test]
    fn each_step_gets_its_own_answer_or_none() {
        let assistants = Squarers::default();
        let crew = Crew::new(&assistants, Game::Jump, &());
        let (mut dealer, mut answered) = (Dealer::<u64>::new(&crew), 0);
        for steps in [60, 0, 1, 7, 100] {
            dealer.begin(steps);
            for step in 0..steps {
                match dealer.next(|steps| json(&steps)) {
                    Some(answer) => {
                        assert_eq!(answer, step * step);
                        answered += 1;
                    }
                    None => std::thread::sleep(WORTH_SENDING),
                }
            }
        }
        assert!((20..160).contains(&answered), "{answered}");
    }
}
