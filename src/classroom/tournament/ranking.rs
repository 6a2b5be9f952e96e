//! From every pair's result to standings and a crosstable.

use serde::Serialize;

use super::ExampleGame;
use super::pair_result::{GameCounts, PairResult};
use crate::games::statistics::Interval;
use crate::games::statistics::rating::{Pairing, ratings};

/// Each player's score against each other, both in the order of the standings.
pub type Crosstable = Vec<Vec<Option<f64>>>;

#[derive(Serialize)]
pub struct Standing {
    pub rank: usize,
    pub player: String,
    pub rating: f64,
    pub interval: Interval,
    /// Wins and half of the draws, as a share of the games.
    pub score: f64,
    #[serde(flatten)]
    pub record: GameCounts,
}

/// The details of a cell of the crosstable, from the view of its row's player.
#[derive(Clone, Default)]
pub struct HeadToHead {
    pub wins: u64,
    pub game: Option<ExampleGame>,
}

/// Ranks the players. Each of `pairs` is two indices into `names`, and has its item in `results`.
pub fn rank(
    names: &[&str],
    pairs: &[[usize; 2]],
    results: &[PairResult],
) -> (Vec<Standing>, Crosstable, Vec<Vec<HeadToHead>>) {
    let mut totals = vec![GameCounts::default(); names.len()];
    let mut table = vec![vec![None; names.len()]; names.len()];
    let mut details = vec![vec![HeadToHead::default(); names.len()]; names.len()];
    let mut pairings = Vec::new();
    for (&players, PairResult { counts, examples, .. }) in pairs.iter().zip(results) {
        for side in 0..2 {
            totals[players[side]].add(counts[side]);
            details[players[side]][players[1 - side]] =
                HeadToHead { wins: counts[side].wins, game: examples[side].clone() };
            table[players[side]][players[1 - side]] =
                Some(counts[side].points() / counts[side].games());
        }
        pairings.push(Pairing { players, games: counts[0].games(), points: counts[0].points() });
    }
    let ratings = ratings(names.len(), &pairings);
    // Everyone plays the same schedule, so sorting by points also sorts by rating.
    let mut order: Vec<usize> = (0..names.len()).collect();
    order.sort_by(|&a, &b| totals[b].points().total_cmp(&totals[a].points()));
    let standing = |&player: &usize| {
        let (rating, record) = (ratings[player], totals[player]);
        Standing {
            rank: 1 + totals.iter().filter(|other| other.points() > record.points()).count(),
            player: names[player].to_owned(),
            rating: rating.elo.round(),
            interval: [rating.elo - rating.radius, rating.elo + rating.radius].map(f64::round),
            score: record.points() / record.games(),
            record,
        }
    };
    let crosstable =
        order.iter().map(|&row| order.iter().map(|&column| table[row][column]).collect());
    let details = order.iter().map(|&row| {
        order.iter().map(|&column| std::mem::take(&mut details[row][column])).collect()
    });
    (order.iter().map(standing).collect(), crosstable.collect(), details.collect())
}
