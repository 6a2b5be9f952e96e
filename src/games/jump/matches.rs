//! A match of Jump, by width and seat.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::bout::JumpBout;
use super::forecast::shares;
use super::walk::walk;
use super::{Board, Colour, JumpPlay, JumpPlayer, JumpRecord, Seat, Width};
use crate::games::matches::{FEW_GAMES, MatchResults, Schedule, SeatResults};
use crate::games::sampling::Plan;
use crate::games::scheduler::Scheduler;
use crate::games::series::sample;
use crate::games::showcase::Showcase;
use crate::games::{Ending, Failure, Order, Outcome, Progress, Side, part, stretch};

/// What only a match of Jump can be told.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct JumpOptions {
    /// `None` for both.
    pub width: Option<Width>,
    /// Whether games start from seeded openings.
    pub openings: bool,
    /// Where games start otherwise, if not at the usual start. It is not finished.
    pub start: Option<Board>,
    /// Plays only this one of the match's seats, counting from 0, as the whole match would.
    pub part: Option<usize>,
}

impl JumpOptions {
    pub fn seats(self, order: Option<Order>) -> Vec<Seat> {
        Seat::matching(self.start.map(Board::width).or(self.width), order)
    }

    /// Whether best play wins from this seat.
    pub fn is_won(self, seat: Seat) -> bool {
        let Some(board) = self.start else { return seat.is_won() };
        let start = seat.start_on(board);
        start.value().is_win() == (start.to_move() == Colour::Black)
    }
}

pub struct JumpMatch<'a> {
    pub players: &'a [JumpPlayer; 2],
    pub schedule: Schedule,
    pub options: JumpOptions,
}

impl JumpMatch<'_> {
    fn seats(&self) -> Vec<Seat> {
        self.options.seats(self.schedule.order)
    }

    fn plan(&self, games: u64) -> Plan {
        let plan = Plan::of_games(games);
        if self.schedule.in_tournament { Plan { max_killed: 1, ..plan } } else { plan }
    }

    fn bout(&self, seat: Seat) -> JumpBout<'_> {
        let bout = JumpBout::new(self.players, seat, self.schedule.seed, &seat.stream_name());
        let bout = bout.starting_on(self.options.start);
        if self.options.openings { bout.with_openings(self.schedule.seed) } else { bout }
    }

    pub fn play(
        &self,
        scheduler: &Scheduler,
        progress: Progress,
    ) -> Result<MatchResults<Seat, JumpPlay>, Failure> {
        let (seats, mut variety) = (self.seats(), FxHashSet::default());
        let played: Vec<usize> = (0..seats.len())
            .filter(|&it| self.options.part.is_none_or(|part| part == it))
            .collect();
        let spans = shares(played.iter().map(|&index| seats[index].width));
        let (mut rows, mut first_losses, mut showcase) =
            (Vec::new(), Vec::new(), Showcase::empty());
        for (step, &index) in played.iter().enumerate() {
            let seat = seats[index];
            let (of_a_walk, of_games) =
                (stretch(progress, spans[step].clone()), part(progress, step, played.len()));
            let bout = self.bout(seat);
            let mut first_loss = None;
            let (results, positions) = match self.schedule.games {
                None => walk(&bout, None, scheduler, &of_a_walk, |_| ())
                    .map(|it| (it.results, Some(it.positions)))?,
                Some(games) => {
                    // The seats take turns, so the earlier ones get the odd games.
                    let plan =
                        self.plan(games.saturating_sub(index as u64).div_ceil(seats.len() as u64));
                    let results =
                        sample(&bout, plan, scheduler, &of_games, |number, ending, trace| {
                            if variety.len() <= FEW_GAMES {
                                variety.insert((index, trace.0));
                            }
                            if self.schedule.in_tournament {
                                showcase.offer((number, index), ending);
                            }
                            first_loss =
                                first_loss.or((ending.outcome == Outcome::Loss).then_some(number));
                        });
                    (results, None)
                }
            };
            first_losses.push(first_loss);
            rows.push(SeatResults {
                seat: Some(seat),
                results,
                positions,
                lost: None,
                overspender: None,
            });
        }
        let printed = self.players.each_ref().map(JumpPlayer::take_printed);
        for ((&index, row), first_loss) in
            played.iter().zip(&mut rows).zip(first_losses).filter(|_| !self.schedule.in_tournament)
        {
            let bout = self.bout(seats[index]);
            let record = |round| bout.record(round, |_| ()).0;
            let lost = self.schedule.lost_game(&row.results, first_loss, record);
            row.lost =
                lost.map(|(round, record)| (round * seats.len() as u64 + index as u64 + 1, record));
        }
        rows.retain(|row| row.results.games != Some(0));
        let showcase =
            showcase.records(|(number, seat)| self.bout(seats[seat]).record(number, |_| ()).0);
        Ok(MatchResults { showcase, ..MatchResults::new(rows, variety.len(), printed) })
    }

    /// Plays game `number` alone. Games count from 1, and go round the seats.
    pub fn record(&self, number: u64, after_each: impl FnMut(Side)) -> (JumpRecord, Ending) {
        let seats = self.seats();
        let (round, index) = ((number - 1) / seats.len() as u64, (number - 1) % seats.len() as u64);
        self.bout(seats[index as usize]).record(round, after_each)
    }
}
