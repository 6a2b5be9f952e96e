//! A round robin, and the standings that come of it.

use std::fs::File;
use std::io::Write;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result, ensure};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::pool;
use super::store::Store;
use crate::arena::matches::{Match, Report};
use crate::arena::rating::{Pairing, ratings};
use crate::arena::stats::Interval;
use crate::arena::{Entrant, FaultShare};
use crate::digest;
use crate::game::Game;
use crate::script::{Fault, Verdict};
use crate::worker::jobs::Inspect;
use crate::worker::{JobError, Worker};

pub struct Tournament {
    pub game: Game,
    /// Each with the name that it is listed under.
    pub entrants: Vec<(String, Result<Entrant, Fault>)>,
    /// For each pair.
    pub games: u64,
    pub seed: u64,
}

#[derive(Serialize)]
pub struct Standing {
    pub rank: usize,
    pub player: String,
    pub rating: f64,
    pub interval: Interval,
    /// Wins and half of the draws, as a share of the games.
    pub score: f64,
    #[serde(flatten)]
    pub record: Counts,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Counts {
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
    /// Part of the losses.
    pub forfeits: u64,
}

impl Counts {
    fn add(&mut self, more: Counts) {
        self.wins += more.wins;
        self.draws += more.draws;
        self.losses += more.losses;
        self.forfeits += more.forfeits;
    }

    fn games(self) -> f64 {
        (self.wins + self.draws + self.losses) as f64
    }

    fn points(self) -> f64 {
        self.wins as f64 + self.draws as f64 / 2.0
    }
}

/// A player that could not take part.
#[derive(Serialize)]
pub struct Absentee {
    pub player: String,
    pub verdict: Verdict,
    pub message: String,
}

#[derive(Serialize)]
pub struct Standings {
    pub format: u32,
    pub version: &'static str,
    pub game: Game,
    pub seed: u64,
    pub games_per_pair: u64,
    pub standings: Vec<Standing>,
    /// Each player's score against each other, both in the order of `standings`.
    pub crosstable: Vec<Vec<Option<f64>>>,
    pub absent: Vec<Absentee>,
    /// How many pairs met a time limit. The next run plays them again.
    pub pairs_to_retry: usize,
}

/// How a pair fared, from each side.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Meeting {
    counts: [Counts; 2],
    retry: bool,
}

impl Tournament {
    pub fn play(
        self,
        store: &Store,
        worker: &Worker,
        jobs: usize,
        progress: &(dyn Fn(f64) + Sync),
    ) -> Result<Standings> {
        let admitted = pool::map(self.entrants.len(), jobs, worker, |index, worker| {
            Ok(match &self.entrants[index].1 {
                Ok(entrant) => admit(entrant, self.game, worker)?.map(|()| entrant),
                Err(fault) => Err(fault.clone()),
            })
        })?;
        let (mut players, mut absent) = (Vec::new(), Vec::new());
        for ((name, _), entrant) in self.entrants.iter().zip(admitted) {
            match entrant {
                Ok(entrant) => players.push((name, entrant, digest::word_of(entrant))),
                Err(fault) => absent.push(Absentee {
                    player: name.clone(),
                    verdict: fault.verdict(),
                    message: fault.to_string(),
                }),
            }
        }
        ensure!(
            players.len() >= 2,
            "a tournament of {} needs two players that can play it, and there are {}",
            self.game,
            players.len()
        );

        let pairs: Vec<[usize; 2]> =
            (0..players.len()).flat_map(|a| (a + 1..players.len()).map(move |b| [a, b])).collect();
        let (journal, done) = (Journal::open(store)?, AtomicUsize::new(0));
        let meetings = pool::map(pairs.len(), jobs, worker, |index, worker| {
            let pair = pairs[index].map(|player| &players[player]);
            let key = store.key(&(self.game, self.games, self.seed, pair.map(|player| player.2)));
            let meeting = match journal.earlier.get(&key) {
                Some(meeting) if !meeting.retry => *meeting,
                _ => journal.add(&key, self.meet(pair.map(|player| player.1.clone()), worker)?)?,
            };
            progress((done.fetch_add(1, Ordering::Relaxed) + 1) as f64 / pairs.len() as f64);
            Ok(meeting)
        })?;
        let names: Vec<&String> = players.iter().map(|player| player.0).collect();
        let (standings, crosstable) = rank(&names, &pairs, &meetings);
        Ok(Standings {
            format: 1,
            version: env!("CARGO_PKG_VERSION"),
            game: self.game,
            seed: self.seed,
            games_per_pair: self.games,
            standings,
            crosstable,
            absent,
            pairs_to_retry: meetings.iter().filter(|meeting| meeting.retry).count(),
        })
    }

    fn meet(&self, players: [Entrant; 2], worker: &mut Worker) -> Result<Meeting> {
        let plain = Match::new(players, self.game, Some(self.games), self.seed);
        let job = Match { openings: true, in_tournament: true, ..plain };
        let Report { rows, .. } = worker.run(&job, &|_| ())?;
        let mut meeting = Meeting { counts: Default::default(), retry: false };
        for row in &rows {
            let (results, played) = (&row.results, row.results.games.unwrap_or(0));
            let count = |share: f64| (share * played as f64).round() as u64;
            let faults = [&results.faults, &results.opponent_faults];
            let mut lost = [count(results.loss), count(results.win)];
            let mut forfeited =
                faults.map(|faults| faults.iter().map(|it| count(it.share)).sum::<u64>());
            // The side that made the games stop forfeits the rest of them.
            let [a, b] = faults.map(|faults| {
                let at_a_limit = faults.iter().filter(|it| it.example.verdict().is_limit());
                (
                    faults.iter().any(|it| it.example.was_killed()),
                    at_a_limit.map(|it| count(it.share)).sum::<u64>(),
                )
            });
            let culprit = usize::from(b > a);
            let unplayed = self.games / rows.len() as u64 - played;
            lost[culprit] += unplayed;
            forfeited[culprit] += unplayed;
            for (side, counts) in meeting.counts.iter_mut().enumerate() {
                counts.add(Counts {
                    wins: lost[1 - side],
                    draws: count(results.draw),
                    losses: lost[side],
                    forfeits: forfeited[side],
                });
            }
            meeting.retry |= faults
                .into_iter()
                .flatten()
                .any(|it: &FaultShare| it.example.verdict() == Verdict::TimeLimit);
        }
        Ok(meeting)
    }
}

fn admit(entrant: &Entrant, game: Game, worker: &mut Worker) -> Result<Result<(), Fault>> {
    let Entrant::Script(source, rules) = entrant else { return Ok(Ok(())) };
    match worker.run(&Inspect(source.clone(), (**rules).clone()), &|_| ()) {
        Ok(inspection) => Ok(inspection.require(game)),
        Err(JobError::Script(fault)) => Ok(Err(super::score::reproducible(&fault))),
        Err(error) => Err(error.into()),
    }
}

fn rank(
    names: &[&String],
    pairs: &[[usize; 2]],
    meetings: &[Meeting],
) -> (Vec<Standing>, Vec<Vec<Option<f64>>>) {
    let mut totals = vec![Counts::default(); names.len()];
    let mut table = vec![vec![None; names.len()]; names.len()];
    let mut pairings = Vec::new();
    for (&players, Meeting { counts, .. }) in pairs.iter().zip(meetings) {
        for side in 0..2 {
            totals[players[side]].add(counts[side]);
            table[players[side]][players[1 - side]] =
                Some(counts[side].points() / counts[side].games());
        }
        pairings.push(Pairing { players, games: counts[0].games(), points: counts[0].points() });
    }
    let ratings = ratings(names.len(), &pairings);
    // Everyone plays the same games, so the order of the points is that of the ratings.
    let mut order: Vec<usize> = (0..names.len()).collect();
    order.sort_by(|&a, &b| totals[b].points().total_cmp(&totals[a].points()));
    let standing = |&player: &usize| {
        let (rating, record) = (ratings[player], totals[player]);
        Standing {
            rank: 1 + totals.iter().filter(|other| other.points() > record.points()).count(),
            player: names[player].clone(),
            rating: rating.elo.round(),
            interval: [rating.elo - rating.radius, rating.elo + rating.radius].map(f64::round),
            score: record.points() / record.games(),
            record,
        }
    };
    let crosstable =
        order.iter().map(|&row| order.iter().map(|&column| table[row][column]).collect());
    (order.iter().map(standing).collect(), crosstable.collect())
}

/// Finished pairs, a line each: a file for each would be too many. A line that a kill cut short
/// does not parse, and its pair is played again.
struct Journal {
    earlier: FxHashMap<String, Meeting>,
    file: Mutex<File>,
    failure: String,
}

impl Journal {
    fn open(store: &Store) -> Result<Journal> {
        let path = store.state_path("pairs");
        let text = std::fs::read_to_string(&path).unwrap_or_default();
        let earlier = text.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
        let failure = format!("cannot write {}", path.display());
        let file = File::options()
            .create(true)
            .append(true)
            .open(&path)
            .with_context(|| failure.clone())?;
        Ok(Journal { earlier, file: Mutex::new(file), failure })
    }

    fn add(&self, key: &str, meeting: Meeting) -> Result<Meeting> {
        let line = format!("\n{}", serde_json::to_string(&(key, meeting))?);
        let mut file = self.file.lock().expect("no thread panics while writing");
        file.write_all(line.as_bytes()).with_context(|| self.failure.clone())?;
        Ok(meeting)
    }
}
