//! The shortest way to beat a deterministic script, or the proof that there is none.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::subtask::MovesAhead;
use super::{BoardPlay, BoardPlayer, BoardRecord, Colour, Line, Move, Seat, SolvedGame};
use crate::games::chance::Stream;
use crate::games::record::Forfeit;
use crate::games::scheduler::Scheduler;
use crate::games::{Failure, Fault, GameMemory, Outcome, Progress};
use crate::language::{bail, ensure, messages};

/// The name that side B is given in the record of a game that beats the script.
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
    /// The script's result from this seat, if both sides played their best.
    pub best_result: Option<Outcome>,
    /// A shortest game that the opponent wins.
    pub defeat: Option<BoardRecord>,
    /// Whether the opponent can reach a draw.
    pub can_draw: bool,
    /// A shortest game that ends in a fault, and the fault.
    pub fault: Option<(BoardRecord, Fault)>,
    /// The number of positions in which the script was asked to move.
    pub positions: u64,
    pub faulting_positions: u64,
    /// False if a call had to be killed, which ends the search.
    pub complete: bool,
}

/// Searches breadth first, turn by turn. It follows the move that the script chooses, and every
/// move that the opponent could make.
pub fn refute<G: SolvedGame>(
    game: &G,
    player: &BoardPlayer<G>,
    seat: Seat,
    scheduler: &Scheduler,
    progress: Progress,
) -> Result<Refutation, Failure> {
    let name = || player.name().to_owned();
    let Some(script) = player.script() else { bail!(RefuteError::Builtin { player: name() }) };
    let start = seat.position(game);
    let mut found = Refutation {
        seat,
        best_result: game.best_result(&start),
        defeat: None,
        can_draw: false,
        fault: None,
        positions: 0,
        faulting_positions: 0,
        complete: true,
    };
    let mut came_from: FxHashMap<G::Position, (G::Position, Option<Move>)> = FxHashMap::default();
    let (mut queue, size) = (VecDeque::from([start]), game.walk_size(&start));
    // Positions at the same turn can be at different stages, so the progress is estimated from a
    // running mean of the stage.
    let mut stage = 0.0;
    let (mut ahead, mut left_in_turn) = (MovesAhead::new(game, Some(script), scheduler), 0);
    while let Some(position) = queue.pop_front().filter(|_| found.complete) {
        if left_in_turn == 0 {
            left_in_turn = 1 + queue.len();
            ahead.expect([position].into_iter().chain(queue.iter().copied()));
        }
        left_in_turn -= 1;
        stage += (game.stage(&position) as f64 - stage) / 256.0;
        progress(size.share_done(found.positions, size.usual_positions, stage));
        let lost_game = || {
            let steps =
                std::iter::successors(came_from.get(&position), |step| came_from.get(&step.0));
            let mut moves: Vec<Move> = steps.filter_map(|step| step.1).collect();
            moves.reverse();
            let play = BoardPlay::new(game, Line::of(game, start, &moves));
            BoardRecord::new([script.name(), REFUTER], seat.order.starter(), play, Outcome::Loss)
        };
        let turns: Vec<Option<Move>> = match (game.result(&position), game.to_move(&position)) {
            (Some(Outcome::Loss), _) => {
                found.defeat = found.defeat.or_else(|| Some(lost_game()));
                continue;
            }
            (Some(result), _) => {
                found.can_draw |= result == Outcome::Draw;
                continue;
            }
            _ if game.moves(&position).len() == 0 => vec![None],
            (None, Colour::White) => game.moves(&position).map(Some).collect(),
            (None, Colour::Black) => {
                ahead.reach(&position);
                let (mut stream, mut memory) = (Stream::default(), GameMemory::default());
                let reply = script.choose_move(game, &position, &mut stream, &mut memory);
                ensure!(stream == Stream::default(), RefuteError::Chance { player: name() });
                ensure!(memory.is_blank(), RefuteError::Remembers { player: name() });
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
        for played in turns {
            let next = game.after(&position, played);
            if let Entry::Vacant(entry) = came_from.entry(next) {
                entry.insert((position, played));
                queue.push_back(next);
            }
        }
    }
    Ok(found)
}
