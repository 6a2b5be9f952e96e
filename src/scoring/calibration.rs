//! Uses a game's survey (the scores of some simple strategies) to set each test's scale, and to
//! judge whether the game makes a good exercise.

use serde::Serialize;

use crate::games::Order;
use crate::games::board::Opponent;
use crate::games::rules::Baseline;
use crate::jobs::survey::{Pairing, WidthSurvey};

/// If a test's `none` and `full` were closer than this, its score would mostly reflect luck.
const LEAST_RANGE: f64 = 0.05;
/// A strategy whose score is within this of the best possible counts as being as good as the best.
const NEARLY_BEST: f64 = 0.03;
/// If the best possible score against `expert` is below this, the seat is reported as hopeless.
const HARDLY_ANY: f64 = 0.15;
/// Where the best possible is unknown, `full` lies at least this share of the way from `none` to 1.
const ASSUMED_REACH: f64 = 0.7;

/// The results that earn no points and all of a test's points, to four decimal places.
#[derive(Clone, Copy, Serialize)]
pub struct Scale {
    pub none: f64,
    pub full: f64,
}

/// The better score of the two trivial strategies: a random move, and the first legal move. For a
/// sampled score the upper end of its interval is used, since a class plays with another seed.
fn thoughtless(pairing: &Pairing) -> f64 {
    let score = |baseline| {
        let results = pairing.results(baseline);
        results.interval(results.score())[1]
    };
    score(Baseline::Random).max(score(Baseline::Lowest))
}

impl Scale {
    /// `None` if a good strategy scores too little more than a trivial one in this pairing.
    pub fn of(pairing: &Pairing) -> Option<Scale> {
        // The 1e-6 keeps floating-point noise from rounding an exact result such as 0.5 up or down.
        let none = (thoughtless(pairing) * 1e4 - 1e-6).ceil().max(0.0) / 1e4;
        let assumed = none + ASSUMED_REACH * (1.0 - none);
        let look_ahead = pairing.results(Baseline::LookAhead);
        let best = pairing.best.unwrap_or(look_ahead.interval(look_ahead.score())[0].max(assumed));
        let full = (best * 1e4 + 1e-6).floor() / 1e4;
        (full - none >= LEAST_RANGE).then_some(Scale { none: none + 0.0, full })
    }
}

/// Why a game, on one width, may make a poor exercise.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(tag = "kind", content = "seat", rename_all = "snake_case")]
pub enum Concern {
    /// A trivial strategy scores about as much as the best one.
    SkillIsUseless,
    /// The simple `Baseline::LookAhead` strategy scores about as much as the best one.
    LookAheadSuffices,
    /// From this seat, even the best strategy nearly always loses to `expert`.
    Hopeless(Order),
}

impl Concern {
    pub fn all_of(survey: &WidthSurvey) -> Vec<Concern> {
        let pairings = || survey.pairings.iter();
        let is_nearly_best = |it: &Pairing| {
            it.results(Baseline::LookAhead).score() >= it.best.unwrap_or(1.0) - NEARLY_BEST
        };
        let trivial = if pairings().all(|it| Scale::of(it).is_none()) {
            Some(Concern::SkillIsUseless)
        } else {
            pairings().all(is_nearly_best).then_some(Concern::LookAheadSuffices)
        };
        let hopeless = pairings()
            .filter(|it| it.opponent == Opponent::Expert && it.best < Some(HARDLY_ANY))
            .map(|it| Concern::Hopeless(it.seat.order));
        trivial.into_iter().chain(hopeless).collect()
    }
}
