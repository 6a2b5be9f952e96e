//! The shortest way to beat a deterministic Jump script, or the proof that there is none.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::forecast::{share_done, usual_positions};
use super::subtask::MovesAhead;
use super::{
    Cell, Colour, JumpOpponent, JumpPlay, JumpPlayer, JumpRecord, JumpScript, Ply, Position, Seat,
};
use crate::games::chance::Stream;
use crate::games::record::Forfeit;
use crate::games::scheduler::Scheduler;
use crate::games::{Failure, Fault, GameMemory, Outcome, Progress};
use crate::language::{bail, ensure, messages};

/// Side B's name in the record of a refutation.
pub const REFUTER: &str = "the refuter";

messages! {
    enum RefuteError in "refute-" {
        Chance { player: String },
        Remembers { player: String },
        Builtin { player: String },
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Refutation {
    pub seat: Seat,
    /// A shortest game in which the opponent gets home first.
    pub defeat: Option<JumpRecord>,
    /// A shortest game that ends in a fault, and the fault.
    pub fault: Option<(JumpRecord, Fault)>,
    /// The positions in which the script was asked.
    pub positions: u64,
    pub faulting_positions: u64,
    /// False if a call had to be killed, which ends the search.
    pub complete: bool,
}

pub fn refute(
    player: &JumpPlayer,
    seat: Seat,
    scheduler: &Scheduler,
    progress: Progress,
) -> Result<Refutation, Failure> {
    let Some(script) = player.script() else {
        bail!(RefuteError::Builtin { player: player.name().to_owned() })
    };
    search(script, seat, scheduler, progress)
}

/// Breadth first over turns, with the script's one move and all of the opponent's.
fn search(
    script: &dyn JumpScript,
    seat: Seat,
    scheduler: &Scheduler,
    progress: Progress,
) -> Result<Refutation, Failure> {
    let mut found = Refutation {
        seat,
        defeat: None,
        fault: None,
        positions: 0,
        faulting_positions: 0,
        complete: true,
    };
    let mut came_from: FxHashMap<Position, (Position, Option<Cell>)> = FxHashMap::default();
    let mut queue = VecDeque::from([seat.start()]);
    let usual = usual_positions(&JumpPlayer::Builtin(JumpOpponent::Random), seat.width);
    // The positions of one turn are at different stages, so this is a running mean.
    let mut stage = 0.0;
    let (mut ahead, mut left_in_turn) = (MovesAhead::new(Some(script), scheduler), 0);
    while let Some(position) = queue.pop_front().filter(|_| found.complete) {
        if left_in_turn == 0 {
            left_in_turn = 1 + queue.len();
            ahead.expect([position].into_iter().chain(queue.iter().copied()));
        }
        left_in_turn -= 1;
        stage += (position.stage() as f64 - stage) / 256.0;
        progress(share_done(found.positions, usual, stage, seat.width));
        let lost_game = || {
            let steps =
                std::iter::successors(came_from.get(&position), |step| came_from.get(&step.0));
            let mut moves: Vec<Cell> = steps.filter_map(|step| step.1).collect();
            moves.reverse();
            let play = JumpPlay { start: seat.start().board(), moves };
            JumpRecord::new([script.name(), REFUTER], seat.order.starter(), play, Outcome::Loss)
        };
        let turns: Vec<Option<Cell>> = match (position.winner(), position.to_move()) {
            (Some(Colour::White), _) => {
                found.defeat = found.defeat.or_else(|| Some(lost_game()));
                continue;
            }
            (Some(Colour::Black), _) => continue,
            _ if position.moves().is_empty() => vec![None],
            (None, Colour::White) => position.moves().map(Some).collect(),
            (None, Colour::Black) => {
                ahead.reach(position.board());
                let (mut stream, mut memory) = (Stream::default(), GameMemory::default());
                let reply = script.choose_move_with(position.board(), &mut stream, &mut memory);
                if stream != Stream::default() {
                    bail!(RefuteError::Chance { player: script.name().to_owned() });
                }
                ensure!(
                    memory.is_blank(),
                    RefuteError::Remembers { player: script.name().to_owned() }
                );
                found.positions += 1;
                if let Err(fault) = &reply {
                    found.faulting_positions += 1;
                    found.complete = !fault.was_killed();
                    let forfeited = || {
                        let mut record = lost_game();
                        record.forfeit = Some(Forfeit::by(fault));
                        Some((record, (**fault).clone()))
                    };
                    found.fault = found.fault.or_else(forfeited);
                }
                reply.ok().map(Some).into_iter().collect()
            }
        };
        for from in turns {
            let next = Ply { position, from }.after();
            if let Entry::Vacant(entry) = came_from.entry(next) {
                entry.insert((position, from));
                queue.push_back(next);
            }
        }
    }
    Ok(found)
}
