//! Seeded games from one seat.

use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHasher;
use serde::{Deserialize, Serialize};

use super::{
    BoardGame, BoardPlay, BoardPlayer, BoardRecord, Colour, Diagram, Line, Move, Opponent,
    PositionNumber, Seat,
};
use crate::games::chance::{Role, Stream, Streams};
use crate::games::sampling::Scripts;
use crate::games::scheduler::{Json, json};
use crate::games::series::Series;
use crate::games::{Ending, GameMemory, Order, Progress, Side};

/// The number of random turns in an opening. This gives several thousand different openings, and is
/// too few to decide the game.
const OPENING_TURNS: usize = 8;
/// On a board of at most this many cells, a full opening would decide the game, so the short one is
/// used.
const SMALL_BOARD: usize = 16;
const SHORT_OPENING_TURNS: usize = 2;

/// Everything except the players that determines the games of a series.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct SeriesSetup {
    pub seat: Seat,
    streams: [Streams; 2],
    openings: Option<Streams>,
    /// Whether each game's `BoardTrace` lists its moves.
    traces_moves: bool,
}

/// The part of a job that an assistant does.
#[derive(Serialize, Deserialize)]
pub enum BoardTask {
    Games(SeriesSetup, Range<u64>),
    /// Asks side A's script for its move in each of these positions.
    Moves(Vec<PositionNumber>),
}

pub struct BoardSeries<'a, G: BoardGame> {
    pub game: &'a G,
    pub players: &'a [BoardPlayer<G>; 2],
    pub setup: SeriesSetup,
    /// The position before any opening.
    pub start: G::Position,
}

/// A hash of one game, for counting different games; and both sides' moves as [`Move::key`]s, if
/// `traces_moves` is set.
#[derive(Serialize, Deserialize)]
pub struct BoardTrace(pub u32, pub Vec<u16>);

impl<G: BoardGame> Series for BoardSeries<'_, G> {
    type Trace = BoardTrace;

    fn scripts(&self) -> Scripts<'_> {
        self.players.each_ref().map(BoardPlayer::scripted)
    }

    #[inline]
    fn play(&self, number: u64, _: Progress) -> (Ending, BoardTrace) {
        let (mut fingerprint, mut moves) = (FxHasher::default(), Vec::new());
        let start = self.start_of(number);
        if self.setup.openings.is_some() {
            self.game.diagram(&start).hash(&mut fingerprint);
        }
        let ending = self.play_from(start, &mut self.streams(number), |_, played| {
            fingerprint.write_u16(played.key());
            if self.setup.traces_moves {
                moves.push(played.key());
            }
        });
        (ending, BoardTrace(fingerprint.finish() as u32, moves))
    }

    fn task(&self, numbers: Range<u64>) -> Json {
        json(&BoardTask::Games(self.setup, numbers))
    }
}

impl SeriesSetup {
    pub fn new(seat: Seat, seed: u64, test: &str) -> SeriesSetup {
        let streams = [Role::Player, Role::Opponent].map(|role| Streams::new(seed, test, role));
        SeriesSetup { seat, streams, openings: None, traces_moves: false }
    }

    /// Starts each game from a random opening. Games with the same number and width get the same
    /// opening, whichever side moves first.
    pub fn with_openings(self, seed: u64) -> SeriesSetup {
        let openings = Streams::new(seed, &self.seat.width.to_string(), Role::Openings);
        SeriesSetup { openings: Some(openings), ..self }
    }

    pub fn tracing_moves(self, traces_moves: bool) -> SeriesSetup {
        SeriesSetup { traces_moves, ..self }
    }
}

impl<'a, G: BoardGame> BoardSeries<'a, G> {
    pub fn new(game: &'a G, players: &'a [BoardPlayer<G>; 2], setup: SeriesSetup) -> Self {
        BoardSeries { game, players, setup, start: setup.seat.position(game) }
    }

    fn start_of(&self, number: u64) -> G::Position {
        let Some(openings) = self.setup.openings else { return self.start.clone() };
        let (game, mut stream) = (self.game, openings.game(number));
        let board = game.start(self.setup.seat.width);
        let mut position = game.position(Diagram { board, to_move: Colour::Black });
        let turns =
            if board.cell_count() > SMALL_BOARD { OPENING_TURNS } else { SHORT_OPENING_TURNS };
        for _ in 0..turns {
            let can_move = game.result(&position).is_none() && game.moves(&position).len() > 0;
            let played = can_move.then(|| Opponent::Random.choose(game, &position, &mut stream));
            let next = played.map(|it| game.after(&position, Some(it)));
            match next.filter(|next| game.result(next).is_none()) {
                Some(next) => position = next,
                None => break,
            }
        }
        match self.setup.seat.order {
            Order::First => position,
            Order::Second => game.position(game.diagram(&position).swapped(game.perspective())),
        }
    }

    /// Plays one game, telling `observe` of each move and whose it is.
    pub fn play_out(&self, number: u64, observe: impl FnMut(Side, Move)) -> Ending {
        self.play_from(self.start_of(number), &mut self.streams(number), observe)
    }

    #[inline]
    fn streams(&self, number: u64) -> [Stream; 2] {
        self.setup.streams.map(|it| it.game(number))
    }

    #[inline]
    fn play_from(
        &self,
        mut position: G::Position,
        streams: &mut [Stream; 2],
        mut observe: impl FnMut(Side, Move),
    ) -> Ending {
        let game = self.game;
        let mut memories = [GameMemory::default(), GameMemory::default()];
        loop {
            if let Some(result) = game.result(&position) {
                return Ending::played(result);
            }
            if game.moves(&position).len() == 0 {
                position = game.after(&position, None);
                continue;
            }
            let side = game.to_move(&position).side();
            let (stream, memory) = (&mut streams[side as usize], &mut memories[side as usize]);
            match self.players[side as usize].choose(game, &position, stream, memory) {
                Err(fault) if memory.is_blank() => return Ending::forfeit(side, fault),
                Err(fault) => {
                    let fault = Rc::unwrap_or_clone(fault).irreproducible();
                    return Ending::forfeit(side, Rc::new(fault));
                }
                Ok(played) => {
                    observe(side, played);
                    position = game.after(&position, Some(played));
                }
            }
        }
    }

    /// Plays one game and writes it down, calling `after_each` for every move.
    pub fn record(&self, number: u64, mut after_each: impl FnMut(Side)) -> (BoardRecord, Ending) {
        let (mut moves, mut streams) = (Vec::new(), self.streams(number));
        let ending = self.play_from(self.start_of(number), &mut streams, |side, played| {
            moves.push(played);
            after_each(side);
        });
        let line = Line::of(self.game, self.start_of(number), &moves);
        let (names, first) = (self.players.each_ref().map(BoardPlayer::name), line.start().to_move);
        let play = BoardPlay::new(self.game, line);
        let mut record = BoardRecord::ended(names, first.side(), play, &ending);
        for (side, index) in [(Side::A, 0), (Side::B, 1)] {
            if self.players[index].script().is_some() {
                record.note_chance(side, self.streams(number)[index], streams[index]);
            }
        }
        (record, ending)
    }

    /// The first game that A loses among the first `games`.
    pub fn first_loss(&self, games: u64) -> Option<BoardRecord> {
        (0..games).map(|number| self.record(number, |_| ()).0).find(BoardRecord::is_loss)
    }
}
