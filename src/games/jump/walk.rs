//! Jump's exact odds: the chance of every position, carried forward from the start.

use super::bout::JumpBout;
use super::forecast::{share_done, usual_positions};
use super::subtask::MovesAhead;
use super::{Cell, Position};
use crate::games::chance::Stream;
use crate::games::sampling::{Inexact, WalkBudget};
use crate::games::scheduler::Scheduler;
use crate::games::{Ending, GameMemory, Outcome, Player, Progress, Results, Side, Tally};

/// A move of side A, and how often a game comes to it.
#[derive(Clone, Copy)]
pub struct Decision {
    pub position: Position,
    pub cell: Cell,
    pub weight: f64,
}

pub struct Walk {
    pub results: Results,
    /// How many positions side A can be asked about.
    pub positions: u64,
}

pub fn walk(
    bout: &JumpBout,
    budget: Option<u64>,
    scheduler: &Scheduler,
    progress: Progress,
    mut observe: impl FnMut(Decision),
) -> Result<Walk, Inexact> {
    let mut allowance = WalkBudget::new(budget, bout.players[0].scripted());
    let (mut tally, mut positions) = (Tally::default(), 0);
    let usual = usual_positions(&bout.players[1], bout.setup.seat.width);
    let mut ahead = MovesAhead::new(bout.players[0].script(), scheduler);
    // Every move raises the stage, so a stage is complete once the earlier ones are done.
    let last_stage = bout.setup.seat.width.last_stage();
    let mut stages: Vec<Vec<(Position, f64)>> = vec![Vec::new(); last_stage + 1];
    stages[bout.setup.start.stage()].push((bout.setup.start.settled(), 1.0));
    for stage in 0..=last_stage {
        let mut arrivals = std::mem::take(&mut stages[stage]);
        // A fixed order of addition gives the same last bit on every machine.
        arrivals.sort_by_key(|(position, _)| (position.board().key(), position.to_move()));
        let merged = || arrivals.chunk_by(|a, b| a.0 == b.0);
        ahead.expect(merged().map(|same| same[0].0));
        for same in merged() {
            let (position, weight) = (same[0].0, same.iter().map(|arrival| arrival.1).sum());
            progress(share_done(positions, usual, stage as f64, bout.setup.seat.width));
            if let Some(winner) = position.winner() {
                tally.add(&Ending::played(Outcome::won_by(winner.side())), weight);
                continue;
            }
            let side = position.to_move().side();
            positions += u64::from(side == Side::A);
            let mut advance = |cell: Cell, weight: f64| {
                if side == Side::A {
                    observe(Decision { position, cell, weight });
                }
                let length = position.landing(cell).index().abs_diff(cell.index());
                stages[stage + length].push((position.after(cell).settled(), weight));
            };
            match &bout.players[side as usize] {
                Player::Builtin(opponent) => {
                    opponent
                        .odds(position)
                        .for_each(|(cell, chance)| advance(cell, weight * chance));
                }
                player @ Player::Script(script) => {
                    if side == Side::A {
                        ahead.reach(position.board());
                    }
                    let (mut stream, mut memory) = (Stream::default(), GameMemory::default());
                    let reply = player.choose(position, &mut stream, &mut memory);
                    allowance.admit(&**script, &reply, stream != Stream::default())?;
                    if !memory.is_blank() {
                        return Err(Inexact::Remembers(script.name().to_owned()));
                    }
                    match reply {
                        Ok(cell) => advance(cell, weight),
                        Err(fault) => tally.add(&Ending::forfeit(side, fault), weight),
                    }
                }
            }
        }
    }
    Ok(Walk { results: tally.results(None, None), positions })
}
