//! A match on a board, seat by seat.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::series::{BoardSeries, SeriesSetup};
use super::walk::walk;
use super::{BoardGame, BoardPlay, BoardPlayer, BoardRecord, BoardRules, Seat, SolvedGame};
use crate::games::example_games::ExampleGames;
use crate::games::matches::{FEW_GAMES, MatchResults, Schedule, SeatResults};
use crate::games::sampling::Plan;
use crate::games::scheduler::Scheduler;
use crate::games::series::sample;
use crate::games::{Ending, Failure, Outcome, Progress, Side, part, stretch};

/// The options that a match has only in board games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoardOptions {
    pub rules: BoardRules,
    pub seats: Vec<Seat>,
    /// Whether games start from seeded openings.
    pub openings: bool,
    /// If set, only the seat with this index is played. It gets the same games as in the whole
    /// match.
    pub part: Option<usize>,
}

impl BoardOptions {
    pub fn new(rules: BoardRules, seats: Vec<Seat>) -> BoardOptions {
        BoardOptions { rules, seats, openings: false, part: None }
    }

    /// The seats that are to be played, each with its index.
    pub fn played_seats(&self) -> Vec<(usize, Seat)> {
        let is_played = |&(index, _): &(usize, Seat)| self.part.is_none_or(|part| part == index);
        self.seats.iter().copied().enumerate().filter(is_played).collect()
    }
}

pub struct BoardMatch<'a, G: BoardGame> {
    pub game: &'a G,
    pub players: &'a [BoardPlayer<G>; 2],
    pub schedule: Schedule,
    pub options: &'a BoardOptions,
}

type Report = MatchResults<Seat, BoardPlay>;
type Row = SeatResults<Seat, BoardPlay>;

impl<G: SolvedGame> BoardMatch<'_, G> {
    /// Follows every line of play.
    pub fn exact(&self, scheduler: &Scheduler, progress: Progress) -> Result<Report, Failure> {
        let seats = self.options.played_seats();
        let size =
            |seat: &Seat| self.game.walk_size(&seat.position(self.game)).usual_positions as f64;
        let (all, mut done) = (seats.iter().map(|it| size(&it.1)).sum::<f64>().max(1.0), 0.0);
        let mut rows = Vec::new();
        for (_, seat) in &seats {
            let progress = &stretch(progress, done / all..(done + size(seat)) / all);
            let walk = walk(&self.series(*seat), None, scheduler, progress, |_| ())?;
            rows.push((
                SeatResults {
                    positions: Some(walk.positions),
                    ..Row::new(Some(*seat), walk.results)
                },
                None,
            ));
            done += size(seat);
        }
        Ok(self.report(rows, 0))
    }
}

impl<G: BoardGame> BoardMatch<'_, G> {
    fn series(&self, seat: Seat) -> BoardSeries<'_, G> {
        let seed = self.schedule.seed;
        let setup = SeriesSetup::new(seat, seed, &seat.stream_name());
        let setup = if self.options.openings { setup.with_openings(seed) } else { setup };
        BoardSeries::new(self.game, self.players, setup)
    }

    /// Plays this many games over all seats.
    pub fn sample(&self, games: u64, scheduler: &Scheduler, progress: Progress) -> Report {
        let (all_seats, seats) = (&self.options.seats, self.options.played_seats());
        let (mut rows, mut variety, mut examples) =
            (Vec::new(), FxHashSet::default(), ExampleGames::empty());
        for (step, &(index, seat)) in seats.iter().enumerate() {
            // Games go to the seats in rotation, so the earlier seats get any that are left over.
            let games = games.saturating_sub(index as u64).div_ceil(all_seats.len() as u64);
            let mut plan = Plan::of_games(games);
            if self.schedule.in_tournament {
                plan.max_killed = 1;
            }
            let (progress, mut first_loss) = (&part(progress, step, seats.len()), None);
            let results =
                sample(&self.series(seat), plan, scheduler, progress, |number, ending, trace| {
                    if variety.len() <= FEW_GAMES {
                        variety.insert((index, trace.0));
                    }
                    if self.schedule.in_tournament {
                        examples.offer((number, index), ending);
                    }
                    first_loss = first_loss.or((ending.outcome == Outcome::Loss).then_some(number));
                });
            rows.push((Row::new(Some(seat), results), first_loss));
        }
        let report = self.report(rows, variety.len());
        let record =
            |(number, index): (u64, usize)| self.series(all_seats[index]).record(number, |_| ()).0;
        MatchResults { examples: examples.records(record), ..report }
    }

    /// Builds the match's results. Each row comes with the number of its first lost game, if that
    /// is known.
    fn report(&self, rows: Vec<(Row, Option<u64>)>, different_games: usize) -> Report {
        // Take the printed text first, since finding a lost game runs the scripts again.
        let printed = self.players.each_ref().map(BoardPlayer::take_printed);
        let complete = |((mut row, first_loss), (index, seat)): ((Row, _), (usize, Seat))| {
            if !self.schedule.in_tournament {
                let (series, seats) = (self.series(seat), self.options.seats.len() as u64);
                let record = |round| series.record(round, |_| ()).0;
                let lost = self.schedule.lost_game(&row.results, first_loss, record);
                row.lost = lost.map(|(round, record)| (round * seats + index as u64 + 1, record));
                row.best_result = (!self.options.openings)
                    .then(|| self.game.best_result(&series.start))
                    .flatten();
            }
            (row.results.games != Some(0)).then_some(row)
        };
        let rows = rows.into_iter().zip(self.options.played_seats()).filter_map(complete).collect();
        MatchResults::new(rows, different_games, printed)
    }

    /// Plays only game `number` of the match. Games count from 1, and go to the seats in rotation.
    pub fn record(&self, number: u64, after_each: impl FnMut(Side)) -> (BoardRecord, Ending) {
        let seats = &self.options.seats;
        let (round, index) = ((number - 1) / seats.len() as u64, (number - 1) % seats.len() as u64);
        self.series(seats[index as usize]).record(round, after_each)
    }
}
