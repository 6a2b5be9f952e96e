//! How games ended, one at a time and added up.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::statistics::{Interval, wilson};
use super::{Fault, Side, Verdict};
use crate::language::messages;

/// A game's result for one side. That is side A, unless stated otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Outcome {
    Win,
    Draw,
    Loss,
}

impl Outcome {
    pub fn won_by(side: Side) -> Outcome {
        if side == Side::A { Outcome::Win } else { Outcome::Loss }
    }

    pub fn reversed(self) -> Outcome {
        match self {
            Outcome::Win => Outcome::Loss,
            Outcome::Draw => Outcome::Draw,
            Outcome::Loss => Outcome::Win,
        }
    }

    pub fn points(self) -> f64 {
        match self {
            Outcome::Win => 1.0,
            Outcome::Draw => 0.5,
            Outcome::Loss => 0.0,
        }
    }
}

#[derive(Clone)]
pub struct Ending {
    pub outcome: Outcome,
    /// The loser's fault, if the game was lost by a fault.
    pub fault: Option<Rc<Fault>>,
}

impl Ending {
    pub fn played(outcome: Outcome) -> Ending {
        Ending { outcome, fault: None }
    }

    pub fn forfeit(by: Side, fault: Rc<Fault>) -> Ending {
        Ending { outcome: Outcome::won_by(by.other()), fault: Some(fault) }
    }
}

/// How a result was found. `Display` gives the keyword.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Method {
    /// By following every line of play.
    Exact,
    /// By playing games.
    Sampled,
}

messages! {
    /// Why fewer games were played than planned.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    pub enum EarlyStop in "stop-" {
        Budget,
        Limits,
        Killed,
        /// The whole test passed its limit on CPU time.
        Time,
    }
}

/// The games that were lost to one kind of fault.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FaultShare {
    pub share: f64,
    /// One fault of this kind: the likeliest, or the first if several are equally likely.
    pub example: Fault,
}

/// Side A's results, as fractions.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Results {
    /// `None` if the results are exact.
    pub games: Option<u64>,
    pub win: f64,
    pub draw: f64,
    pub loss: f64,
    /// Side A's faults by kind, the most frequent first.
    pub faults: Vec<FaultShare>,
    pub opponent_faults: Vec<FaultShare>,
    pub stopped: Option<EarlyStop>,
}

impl Results {
    /// The results of a script that loses every game to this fault.
    pub fn lost_to(fault: Fault) -> Results {
        let mut tally = Tally::default();
        tally.add(&Ending::forfeit(Side::A, Rc::new(fault)), 1.0);
        tally.results(None, None)
    }

    pub fn method(&self) -> Method {
        if self.games.is_some() { Method::Sampled } else { Method::Exact }
    }

    /// The part of `loss` that came from A's faults.
    pub fn forfeit(&self) -> f64 {
        self.faults.iter().fold(0.0, |sum, fault| sum + fault.share).min(self.loss)
    }

    /// Wins, and half of the draws.
    pub fn score(&self) -> f64 {
        self.win + self.draw / 2.0
    }

    /// The 95% confidence interval of `share`, which is one of these results' fractions, such as
    /// `win`. For exact results the interval has no width.
    pub fn interval(&self, share: f64) -> Interval {
        self.games.map_or([share; 2], |games| wilson(share, games))
    }

    pub fn verdict(&self) -> Verdict {
        self.faults.first().map_or(Verdict::Ok, |fault| fault.example.verdict())
    }

    /// Combines several seats' results. A sampled seat is weighted by its number of games, and an
    /// exact seat has the weight 1.
    pub fn pooled<'a>(parts: impl IntoIterator<Item = &'a Results>) -> Results {
        let (mut tally, mut games, mut stopped) = (Tally::default(), None, None);
        for part in parts {
            let weight = part.games.unwrap_or(1) as f64;
            // Round to a whole number of games, so that floating-point error does not build up in
            // the pooled shares.
            let scaled = |share: f64| match part.games {
                Some(_) => (share * weight).round(),
                None => share,
            };
            for (sum, share) in tally.weights.iter_mut().zip([part.win, part.draw, part.loss]) {
                *sum += scaled(share);
            }
            for (log, faults) in tally.faults.iter_mut().zip([&part.faults, &part.opponent_faults])
            {
                faults
                    .iter()
                    .for_each(|it| note(log, scaled(it.share), &Rc::new(it.example.clone())));
            }
            games = part.games.map(|more| games.unwrap_or(0) + more).or(games);
            stopped = stopped.or(part.stopped);
        }
        tally.results(games, stopped)
    }
}

struct Logged {
    weight: f64,
    example: Rc<Fault>,
    example_weight: f64,
}

type FaultLog = BTreeMap<Verdict, Logged>;

/// Adds up how games ended. A game that was played has the weight 1, and a line of play in an exact
/// walk has its probability as its weight.
#[derive(Default)]
pub struct Tally {
    /// The total weight of each [`Outcome`], indexed by it.
    weights: [f64; 3],
    /// The faults of each [`Side`], indexed by it.
    faults: [FaultLog; 2],
}

impl Tally {
    #[inline]
    pub fn add(&mut self, ending: &Ending, weight: f64) {
        self.weights[ending.outcome as usize] += weight;
        if let Some(fault) = &ending.fault {
            let culprit = if ending.outcome == Outcome::Loss { Side::A } else { Side::B };
            note(&mut self.faults[culprit as usize], weight, fault);
        }
    }

    pub fn results(self, games: Option<u64>, stopped: Option<EarlyStop>) -> Results {
        let total = self.weights.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        let [win, draw, loss] = self.weights.map(|weight| weight / total);
        let [faults, opponent_faults] = self.faults.map(|log| {
            let share = |it: Logged| FaultShare {
                share: it.weight / total,
                example: (*it.example).clone(),
            };
            let mut shares: Vec<FaultShare> = log.into_values().map(share).collect();
            shares.sort_by(|a, b| b.share.total_cmp(&a.share));
            shares
        });
        Results { games, win, draw, loss, faults, opponent_faults, stopped }
    }
}

fn note(log: &mut FaultLog, weight: f64, fault: &Rc<Fault>) {
    let first = || Logged { weight: 0.0, example: fault.clone(), example_weight: weight };
    let logged = log.entry(fault.verdict()).or_insert_with(first);
    logged.weight += weight;
    if weight > logged.example_weight {
        (logged.example, logged.example_weight) = (fault.clone(), weight);
    }
}
