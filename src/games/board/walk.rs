//! Exact odds: the chance of every position, carried forward from the start.

use super::arrivals::{Arrival, Arrivals};
use super::series::BoardSeries;
use super::subtask::MovesAhead;
use super::{Move, SolvedGame, WalkSize};
use crate::games::chance::Stream;
use crate::games::sampling::{Inexact, WalkBudget};
use crate::games::scheduler::Scheduler;
use crate::games::{Ending, GameMemory, Player, Progress, Results, Side, Tally};

/// How many positions the walk takes at a time, for work that is too slow to do for each.
const BATCH: usize = 64;

/// A move that side A makes in a position. `weight` is the share of games in which that happens.
#[derive(Clone, Copy)]
pub struct Decision<Position> {
    pub position: Position,
    pub played: Move,
    pub weight: f64,
}

pub struct Walk {
    pub results: Results,
    /// The number of positions reached in which side A has to choose a move.
    pub positions: u64,
}

pub fn walk<G: SolvedGame>(
    series: &BoardSeries<G>,
    budget: Option<u64>,
    scheduler: &Scheduler,
    progress: Progress,
    mut observe: impl FnMut(Decision<G::Position>),
) -> Result<Walk, Inexact> {
    let BoardSeries { game, players, start, .. } = *series;
    let mut allowance = WalkBudget::new(budget, players[0].scripted());
    let (mut tally, mut positions, size) = (Tally::default(), 0, game.walk_size(&start));
    let usual = size.positions_against(players[1].builtin());
    let mut ahead = MovesAhead::new(game, players[0].script(), scheduler);
    // Every move raises the stage, so a stage is complete once the earlier ones are done.
    let mut waiting = Arrivals::new(size.last_stage);
    let start = game.skipping_a_pass(start);
    waiting.add(game.stage(&start), game.number(&start), 1.0);
    for stage in 0..=size.last_stage {
        let arrivals = waiting.take(stage);
        ahead.expect(arrivals.iter().map(|it| game.numbered(it.position)));
        for (index, &Arrival { position, weight }) in arrivals.iter().enumerate() {
            if let Some(script) = players[0].script().filter(|_| index % BATCH == 0) {
                let next = &arrivals[index..arrivals.len().min(index + BATCH)];
                script.prefetch_moves(next);
            }
            // Computing the progress is slow compared with one step, so after the first positions
            // it is reported only now and then.
            if positions < 4096 || index % BATCH == 0 {
                report(progress, size, positions, usual, stage);
            }
            let position = game.numbered(position);
            if let Some(result) = game.result(&position) {
                tally.add(&Ending::played(result), weight);
                continue;
            }
            let side = game.to_move(&position).side();
            positions += u64::from(side == Side::A);
            let mut advance = |played: Move, weight: f64| {
                if side == Side::A {
                    observe(Decision { position, played, weight });
                }
                let next = game.skipping_a_pass(game.after(&position, Some(played)));
                waiting.add(game.stage(&next), game.number(&next), weight);
            };
            match &players[side as usize] {
                Player::Builtin(opponent) => {
                    let odds = opponent.odds(game, &position);
                    odds.for_each(|(played, chance)| advance(played, weight * chance));
                }
                Player::Script(script) => {
                    if side == Side::A {
                        ahead.reach(&position);
                    }
                    let (mut stream, mut memory) = (Stream::default(), GameMemory::default());
                    let reply = script.choose_move(game, &position, &mut stream, &mut memory);
                    allowance.admit(&**script, &reply, stream != Stream::default())?;
                    if !memory.is_blank() {
                        return Err(Inexact::Remembers(script.name().to_owned()));
                    }
                    match reply {
                        Ok(played) => advance(played, weight),
                        Err(fault) => tally.add(&Ending::forfeit(side, fault), weight),
                    }
                }
            }
        }
    }
    Ok(Walk { results: tally.results(None, None), positions })
}

/// If this were inlined, the compiler would do its divisions at every step.
#[inline(never)]
fn report(progress: Progress, size: WalkSize, positions: u64, usual: u64, stage: usize) {
    progress(size.share_done(positions, usual, stage as f64));
}
