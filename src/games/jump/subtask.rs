//! The parts of a job in Jump that an assistant can do.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::bout::{BoutSetup, JumpBout};
use super::{Board, Cell, Colour, JumpPlayer, JumpScript, Position};
use crate::games::chance::Stream;
use crate::games::scheduler::{Batches, Json, Scheduler, json};
use crate::games::series::play_as_assistant;
use crate::games::{GameFamily, Remembered};

#[derive(Serialize, Deserialize)]
pub enum JumpTask {
    Games(BoutSetup, Range<u64>),
    /// Side A's moves on the boards with these keys.
    Moves(Vec<u64>),
}

/// A [`Remembered`] move without the names of its fields.
type SharedMove = (Option<Cell>, u8, u32);

impl JumpTask {
    pub fn run(self, players: &[JumpPlayer; 2]) -> Json {
        match self {
            JumpTask::Games(setup, numbers) => {
                play_as_assistant(&JumpBout { players, setup }, numbers)
            }
            JumpTask::Moves(keys) => {
                let answer = |key| -> Option<SharedMove> {
                    let (script, board) = (players[0].script()?, Board::from_key(key)?);
                    script.choose_move(board, &mut Stream::default()).ok();
                    let Remembered { value, printed, operations } = script.recall_move(board)?;
                    Some((value, printed.into(), operations))
                };
                // The walk ends at a call that is not remembered, so the rest would be wasted.
                json(&keys.into_iter().map_while(answer).collect::<Vec<_>>())
            }
        }
    }
}

/// Has assistants answer some of the questions that side A's script is about to be asked.
pub struct MovesAhead<'a> {
    script: Option<&'a dyn JumpScript>,
    scheduler: &'a Scheduler<'a>,
    batches: Batches<'a, SharedMove>,
    /// The boards that the script has yet to see, in order, and how many have been reached.
    unknown: Vec<Board>,
    reached: usize,
}

impl<'a> MovesAhead<'a> {
    pub fn new(script: Option<&'a dyn JumpScript>, scheduler: &'a Scheduler<'a>) -> MovesAhead<'a> {
        MovesAhead {
            script,
            scheduler,
            batches: Batches::new(scheduler),
            unknown: Vec::new(),
            reached: 0,
        }
    }

    /// The different positions that come next, in order.
    pub fn expect(&mut self, positions: impl Iterator<Item = Position>) {
        (self.reached, self.unknown) = (0, Vec::new());
        let Some(script) = self
            .script
            .filter(|it| !it.mentions_this(GameFamily::Board) && self.scheduler.is_ready())
        else {
            return;
        };
        let is_asked = |it: &Position| {
            it.to_move() == Colour::Black && it.winner().is_none() && !it.moves().is_empty()
        };
        let boards = positions.filter(is_asked).map(Position::board);
        self.unknown.extend(boards.filter(|&board| script.recall_move(board).is_none()));
        self.batches.begin(self.unknown.len() as u64);
    }

    /// Call this just before the script is asked about `board`.
    #[inline]
    pub fn reach(&mut self, board: Board) {
        let Some(script) = self.script.filter(|_| self.unknown.get(self.reached) == Some(&board))
        else {
            return;
        };
        self.reached += 1;
        let task = |steps: Range<u64>| {
            let boards = &self.unknown[steps.start as usize..steps.end as usize];
            json(&JumpTask::Moves(boards.iter().map(|board| board.key()).collect()))
        };
        if let Some((value, printed, operations)) = self.batches.next(task) {
            script.learn_move(board, Remembered { value, printed: printed != 0, operations });
        }
    }
}
