//! Exact odds: the chance of every position, carried forward from the start.

use rustc_hash::FxHashMap;

use super::series::BoardSeries;
use super::subtask::MovesAhead;
use super::{Move, SolvedGame};
use crate::games::chance::Stream;
use crate::games::sampling::{Inexact, WalkBudget};
use crate::games::scheduler::Scheduler;
use crate::games::{Ending, GameMemory, Player, Progress, Results, Side, Tally};

/// A move of side A, and how often a game comes to it.
#[derive(Clone, Copy)]
pub struct Decision<Position> {
    pub position: Position,
    pub played: Move,
    pub weight: f64,
}

pub struct Walk {
    pub results: Results,
    /// How many positions side A can be asked about.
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
    let mut stages = vec![FxHashMap::<u64, f64>::default(); size.last_stage + 1];
    let start = game.skipping_a_pass(start);
    stages[game.stage(&start)].insert(game.key(&start), 1.0);
    for stage in 0..stages.len() {
        let mut arrivals = Vec::from_iter(std::mem::take(&mut stages[stage]));
        // A fixed order of addition gives the same last bit on every machine.
        arrivals.sort_unstable_by_key(|&(key, _)| key);
        ahead.expect(arrivals.iter().map(|&(key, _)| game.position_of_key(key)));
        for (index, (key, weight)) in arrivals.into_iter().enumerate() {
            // Working out the share would be a good part of a quick step.
            if positions < 4096 || index % 64 == 0 {
                progress(size.share_done(positions, usual, stage as f64));
            }
            let position = game.position_of_key(key);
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
                *stages[game.stage(&next)].entry(game.key(&next)).or_insert(0.0) += weight;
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
