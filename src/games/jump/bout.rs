//! Seeded games of Jump from one seat.

use std::hash::Hasher;
use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHasher;
use serde::{Deserialize, Serialize};

use super::subtask::JumpTask;
use super::{Board, Cell, Colour, JumpOpponent, JumpPlay, JumpPlayer, JumpRecord, Position, Seat};
use crate::games::chance::{Role, Streams};
use crate::games::sampling::Scripts;
use crate::games::scheduler::{Json, json};
use crate::games::series::Series;
use crate::games::{Ending, GameMemory, Order, Outcome, Progress, Side};

/// An opening is this many random turns: several thousand lines, with the game still wide open.
const OPENING_TURNS: usize = 8;

/// All that settles a bout's games but the players.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct BoutSetup {
    pub seat: Seat,
    /// The position before any opening.
    pub start: Position,
    streams: [Streams; 2],
    openings: Option<Streams>,
    /// Whether a game's trace has its moves.
    traces_moves: bool,
}

#[derive(Clone, Copy)]
pub struct JumpBout<'a> {
    pub players: &'a [JumpPlayer; 2],
    pub setup: BoutSetup,
}

/// A number by which to tell games apart, and both sides' moves if they were asked for.
#[derive(Serialize, Deserialize)]
pub struct JumpTrace(pub u32, pub Vec<Cell>);

impl Series for JumpBout<'_> {
    type Trace = JumpTrace;

    fn scripts(&self) -> Scripts<'_> {
        self.players.each_ref().map(JumpPlayer::scripted)
    }

    #[inline]
    fn play(&self, number: u64, _: Progress) -> (Ending, JumpTrace) {
        let (mut fingerprint, mut moves) = (FxHasher::default(), Vec::new());
        let ending = self.play_out(number, |position, cell| {
            fingerprint.write_u64(position.board().key());
            if self.setup.traces_moves {
                moves.push(cell);
            }
        });
        (ending, JumpTrace(fingerprint.finish() as u32, moves))
    }

    fn task(&self, numbers: Range<u64>) -> Json {
        json(&JumpTask::Games(self.setup, numbers))
    }
}

impl<'a> JumpBout<'a> {
    pub fn new(players: &'a [JumpPlayer; 2], seat: Seat, seed: u64, test: &str) -> JumpBout<'a> {
        let streams = [Role::Player, Role::Opponent].map(|role| Streams::new(seed, test, role));
        JumpBout {
            players,
            setup: BoutSetup {
                seat,
                start: seat.start(),
                streams,
                openings: None,
                traces_moves: false,
            },
        }
    }

    /// Games of the same number on the same width then share an opening, whichever side starts.
    pub fn with_openings(mut self, seed: u64) -> JumpBout<'a> {
        let width = self.setup.seat.width.to_string();
        self.setup.openings = Some(Streams::new(seed, &width, Role::Openings));
        self
    }

    pub fn starting_on(mut self, board: Option<Board>) -> JumpBout<'a> {
        self.setup.start = board.map_or(self.setup.start, |it| self.setup.seat.start_on(it));
        self
    }

    pub fn tracing_moves(mut self, traces_moves: bool) -> JumpBout<'a> {
        self.setup.traces_moves = traces_moves;
        self
    }

    fn start(&self, number: u64) -> Position {
        let Some(openings) = self.setup.openings else { return self.setup.start };
        let mut stream = openings.game(number);
        let mut position = Position::start(self.setup.seat.width, Colour::Black);
        for _ in 0..OPENING_TURNS {
            position = position.after(JumpOpponent::Random.choose(position, &mut stream));
        }
        if self.setup.seat.order == Order::First { position } else { position.mirrored() }
    }

    /// Plays one game, telling `observe` of each move before it is made.
    #[inline]
    pub fn play_out(&self, number: u64, mut observe: impl FnMut(Position, Cell)) -> Ending {
        let mut streams = self.setup.streams.map(|streams| streams.game(number));
        let (mut position, mut memory) =
            (self.start(number), [GameMemory::default(), GameMemory::default()]);
        loop {
            if let Some(winner) = position.winner() {
                return Ending::played(Outcome::won_by(winner.side()));
            }
            position = position.settled();
            let side = position.to_move().side();
            let memory = &mut memory[side as usize];
            match self.players[side as usize].choose(position, &mut streams[side as usize], memory)
            {
                Err(fault) if memory.is_blank() => return Ending::forfeit(side, fault),
                Err(fault) => {
                    return Ending::forfeit(
                        side,
                        Rc::new(Rc::unwrap_or_clone(fault).irreproducible()),
                    );
                }
                Ok(cell) => {
                    observe(position, cell);
                    position = position.after(cell);
                }
            }
        }
    }

    /// Plays one game and writes it down, calling `after_each` for every move.
    pub fn record(&self, number: u64, mut after_each: impl FnMut(Side)) -> (JumpRecord, Ending) {
        let mut moves = Vec::new();
        let ending = self.play_out(number, |position, cell| {
            moves.push(cell);
            after_each(position.to_move().side());
        });
        let start = self.start(number);
        let names = self.players.each_ref().map(JumpPlayer::name);
        let play = JumpPlay { start: start.board(), moves };
        (JumpRecord::ended(names, start.to_move().side(), play, &ending), ending)
    }

    /// The first game that A loses among the first `games`.
    pub fn first_loss(&self, games: u64) -> Option<JumpRecord> {
        (0..games).map(|number| self.record(number, |_| ()).0).find(JumpRecord::is_loss)
    }
}
