//! Which values of a script's constants score best, and whether luck could explain the lead.

use serde::Serialize;
use serde_json::{Map, Value};

use super::assignment::Test;
use super::score::per_game;
use super::scorecard::Scorecard;
use crate::games::statistics::{Interval, combined, mean_and_radius};
use crate::games::{Fault, Method, Outcome, Verdict};
use crate::jobs::trial::Measurement;
use crate::script::settings::Setting;

/// A difference between scores that is smaller than this is treated as a rounding error.
const NEGLIGIBLE: f64 = 1e-12;

/// The result of one combination of values.
#[derive(Clone, Serialize)]
pub struct TunedRow {
    pub values: Map<String, Value>,
    pub score: f64,
    pub interval: Interval,
    pub method: Method,
    pub verdict: Verdict,
    /// Whether the best row's lead over this one could be luck.
    pub within_noise: bool,
    #[serde(skip)]
    pub settings: Vec<Setting>,
    #[serde(skip)]
    pub fault: Option<Fault>,
    #[serde(skip)]
    parts: Vec<ScorePart>,
}

/// What one test adds to a row's uncertainty, in the unit of its score.
#[derive(Clone)]
struct ScorePart {
    radius: f64,
    /// For a sampled test, each game's result converted to the unit of the score. Otherwise empty.
    games: Vec<f64>,
}

impl TunedRow {
    fn new(settings: &[Setting], card: &Scorecard, parts: Vec<ScorePart>) -> TunedRow {
        let is_sampled = card.tests.iter().any(|it| it.result.method == Method::Sampled);
        let fault = card.refusal.clone().or(card.tests.iter().find_map(|it| it.fault.clone()));
        TunedRow {
            values: settings.iter().map(|it| (it.name.clone(), it.value.clone())).collect(),
            score: card.score,
            interval: card.interval,
            method: if is_sampled { Method::Sampled } else { Method::Exact },
            verdict: fault.as_ref().map_or(Verdict::Ok, Fault::verdict),
            within_noise: false,
            settings: settings.to_vec(),
            fault,
            parts,
        }
    }

    /// A row scored in the assignment's points. `measured` has an item for each of the card's
    /// tests.
    pub fn of_points(
        settings: &[Setting],
        card: &Scorecard,
        measured: &[Option<Measurement>],
    ) -> TunedRow {
        let part = |(index, test): (usize, &Test)| {
            let [low, high] = card.tests[index].result.score_interval;
            let sampled = measured[index].as_ref().filter(|it| it.results.games.is_some());
            let games = sampled.map(|it| per_game(test.measure, it)).unwrap_or_default();
            let slope = test.points / (test.full - test.none);
            ScorePart {
                radius: (high - low) / 2.0,
                games: games.into_iter().map(|it| slope * it).collect(),
            }
        };
        TunedRow::new(settings, card, card.planned.iter().enumerate().map(part).collect())
    }

    /// A row scored as the share of games won, with every test weighted equally.
    pub fn of_wins(
        settings: &[Setting],
        card: &Scorecard,
        measured: &[Option<Measurement>],
    ) -> TunedRow {
        let (weight, mut score) = (1.0 / measured.len() as f64, 0.0);
        let (mut below, mut above, mut parts) = (Vec::new(), Vec::new(), Vec::new());
        for Measurement { results, outcomes, .. } in measured.iter().flatten() {
            let [low, high] = results.interval(results.win);
            score += weight * results.win;
            below.push(weight * (results.win - low));
            above.push(weight * (high - results.win));
            let games = outcomes.iter().map(|&it| weight * f64::from(it == Outcome::Win)).collect();
            parts.push(ScorePart { radius: weight * (high - low) / 2.0, games });
        }
        let interval = [score - combined(below), score + combined(above)];
        TunedRow { score, interval, ..TunedRow::new(settings, card, parts) }
    }

    pub fn ties_with(&self, other: &TunedRow) -> bool {
        (self.score - other.score).abs() < NEGLIGIBLE
    }

    /// The radius of the 95% interval of the difference between two rows' scores.
    fn noise_against(&self, other: &TunedRow) -> f64 {
        combined(self.parts.iter().zip(&other.parts).map(|(a, b)| {
            let apart = combined([a.radius, b.radius]);
            // Both rows' nth games used the same seeds, so pairing them cancels much of the luck.
            let differences: Vec<f64> = a.games.iter().zip(&b.games).map(|(a, b)| a - b).collect();
            // `mean_and_radius` expects values of about unit size, so the differences are divided
            // by the largest score of any game.
            let unit = a.games.iter().chain(&b.games).fold(0.0, |most, it| it.abs().max(most));
            if differences.is_empty() || unit == 0.0 {
                return apart;
            }
            let scaled: Vec<f64> = differences.iter().map(|it| it / unit).collect();
            apart.min(unit * mean_and_radius(&scaled).1)
        }))
    }
}

/// Returns the index of the first row with the highest score, and sets `within_noise` in each row.
pub fn settle(rows: &mut [TunedRow]) -> usize {
    let better = |best: usize, index: usize| {
        if rows[index].score > rows[best].score + NEGLIGIBLE { index } else { best }
    };
    let best = (0..rows.len()).fold(0, better);
    let leader = rows[best].clone();
    for (_, row) in rows.iter_mut().enumerate().filter(|&(index, _)| index != best) {
        let noise = leader.noise_against(row);
        row.within_noise = noise > 0.0 && leader.score - row.score <= noise;
    }
    best
}
