//! Lets assistants run a script on positions that an exact walk is about to reach.

use std::ops::Range;

use super::series::BoardTask;
use super::{BoardScript, Colour, Move, PositionNumber, SolvedGame};
use crate::games::chance::Stream;
use crate::games::scheduler::{Batches, Json, Scheduler, json};
use crate::games::{GameFamily, GameMemory, Remembered};

/// A [`Remembered`] move as a tuple: the move's key, whether the call printed, and its operations.
/// Field names would make up most of the JSON.
type SharedMove = (Option<u16>, u8, u32);

/// An assistant's answer to [`BoardTask::Moves`].
pub fn answer_moves<G: SolvedGame>(
    game: &G,
    script: &dyn BoardScript<G>,
    positions: Vec<PositionNumber>,
) -> Json {
    let answer = |number| -> Option<SharedMove> {
        let position = game.numbered(number);
        script
            .choose_move(game, &position, &mut Stream::default(), &mut GameMemory::default())
            .ok();
        let Remembered { value, printed, operations } = script.recall_move(game, &position)?;
        Some((value.map(Move::key), printed.into(), operations))
    };
    // Stop at the first answer that cannot be cached. The walk gives up at that call, so later
    // answers would be wasted.
    json(&positions.into_iter().map_while(answer).collect::<Vec<_>>())
}

/// Has assistants answer some of the questions that side A's script is about to be asked.
pub struct MovesAhead<'a, G: SolvedGame> {
    game: &'a G,
    script: Option<&'a dyn BoardScript<G>>,
    scheduler: &'a Scheduler<'a>,
    batches: Batches<'a, SharedMove>,
    /// The coming positions for which the script has no cached answer, in order. `reached` counts
    /// those that the caller has come to.
    unknown: Vec<G::Position>,
    reached: usize,
}

impl<'a, G: SolvedGame> MovesAhead<'a, G> {
    pub fn new(
        game: &'a G,
        script: Option<&'a dyn BoardScript<G>>,
        scheduler: &'a Scheduler<'a>,
    ) -> Self {
        let script = script.filter(|it| !it.mentions_this(GameFamily::Board));
        let batches = Batches::new(scheduler);
        MovesAhead { game, script, scheduler, batches, unknown: Vec::new(), reached: 0 }
    }

    /// Announces the positions that the caller will visit next, in order and without duplicates.
    pub fn expect(&mut self, positions: impl Iterator<Item = G::Position>) {
        (self.reached, self.unknown) = (0, Vec::new());
        let Some(script) = self.script.filter(|_| self.scheduler.is_ready()) else { return };
        let game = self.game;
        self.unknown.extend(positions.filter(|it| {
            game.to_move(it) == Colour::Black
                && game.result(it).is_none()
                && game.moves(it).len() > 0
                && script.recall_move(game, it).is_none()
        }));
        self.batches.begin(self.unknown.len() as u64);
    }

    /// Call this just before the script is asked about `position`.
    #[inline]
    pub fn reach(&mut self, position: &G::Position) {
        let is_next = self.unknown.get(self.reached) == Some(position);
        let Some(script) = self.script.filter(|_| is_next) else { return };
        self.reached += 1;
        let task = |steps: Range<u64>| {
            let positions = &self.unknown[steps.start as usize..steps.end as usize];
            json(&BoardTask::Moves(positions.iter().map(|it| self.game.number(it)).collect()))
        };
        if let Some((key, printed, operations)) = self.batches.next(task) {
            let (value, printed) = (key.map(Move::from_key), printed != 0);
            script.learn_move(self.game, position, Remembered { value, printed, operations });
        }
    }
}
