//! The best chance that any strategy has against one built-in opponent. A draw counts as half a win.

use std::hint::select_unpredictable;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError};

use smallvec::SmallVec;

use super::{BoardRules, Colour, Opponent, SolvedGame};

/// For each position that black does not win, the least share of a game that it must expect to
/// lose. That is negated once it is known, since zeroed memory costs nothing until it is touched.
type Risks = Arc<Vec<AtomicU64>>;

/// The game, the numbering of its positions, and the opponent.
type TableKey = (BoardRules, u64, Opponent);

/// The chances that have been worked out, kept for later questions. The first ones are slow.
pub struct ChanceTables {
    /// The latest last.
    tables: Mutex<Vec<(TableKey, Risks)>>,
    capacity: usize,
}

impl ChanceTables {
    /// Keeps up to `capacity` tables. One of Jump takes up to 70 MB.
    pub const fn new(capacity: usize) -> ChanceTables {
        ChanceTables { tables: Mutex::new(Vec::new()), capacity }
    }
}

impl Default for ChanceTables {
    fn default() -> ChanceTables {
        ChanceTables::new(1)
    }
}

/// Black's best chances against `opponent` as white, worked out as they are asked for. Threads may
/// share it: each chance has the same bits whichever finds it.
pub struct Chances<'a, G> {
    game: &'a G,
    opponent: Opponent,
    risks: Risks,
}

impl<'a, G: SolvedGame> Chances<'a, G> {
    /// For the games that go on from `start`.
    pub fn new(game: &'a G, opponent: Opponent, start: &G::Position, kept: &ChanceTables) -> Self {
        let (name, size) = game.unwon_table(start);
        let key = (game.rules(), name, opponent);
        let mut tables = kept.tables.lock().unwrap_or_else(PoisonError::into_inner);
        let known = tables.extract_if(.., |it| it.0 == key).last();
        let surplus = (tables.len() + 1).saturating_sub(kept.capacity);
        tables.drain(..surplus);
        let risks = known.map_or_else(|| Arc::new(bytemuck::zeroed_vec(size)), |it| it.1);
        tables.push((key, risks.clone()));
        Chances { game, opponent, risks }
    }

    /// The most that a side can expect, if the other plays as the opponent does.
    pub fn best(&self, side: Colour, position: &G::Position) -> f64 {
        1.0 - self.risk::<false>(&self.as_black(side, position))
    }

    /// For a second thread. It tries moves in the other order, so the two seldom do the same work.
    pub fn prepare(&self, side: Colour, position: &G::Position) {
        self.risk::<true>(&self.as_black(side, position));
    }

    fn as_black(&self, side: Colour, position: &G::Position) -> G::Position {
        if side == Colour::Black { *position } else { self.game.swapped(position) }
    }

    fn risk<const BACKWARDS: bool>(&self, position: &G::Position) -> f64 {
        self.risk_at::<BACKWARDS>(position, self.game.unwon_place(position))
    }

    /// As [`Risks`] has it. A position that black wins has no place, and no risk.
    #[inline(always)]
    fn stored(&self, place: Option<usize>) -> f64 {
        let stored = self.risks.get(place.unwrap_or(0)).map_or(0, |it| it.load(Relaxed));
        f64::from_bits(select_unpredictable(place.is_some(), stored, (-0.0_f64).to_bits()))
    }

    fn risk_at<const BACKWARDS: bool>(&self, position: &G::Position, place: Option<usize>) -> f64 {
        let stored = self.stored(place);
        let Some(place) = place.filter(|_| stored.is_sign_positive()) else { return -stored };
        // Positions that share a place would sum in different orders, so one stands for all.
        let risk = self.search::<BACKWARDS>(&self.game.canonical(position));
        self.risks[place].store((-risk).to_bits(), Relaxed);
        risk
    }

    #[inline(always)]
    fn search<const BACKWARDS: bool>(&self, position: &G::Position) -> f64 {
        let game = self.game;
        if let Some(result) = game.result(position) {
            return 1.0 - result.points();
        }
        let moves = game.moves(position);
        if moves.len() == 0 {
            return self.risk::<BACKWARDS>(&game.after(position, None));
        }
        let mut turns = SmallVec::<[Turn<G::Position>; 8]>::new();
        let mut add = |played, chance| {
            let after = game.after(position, Some(played));
            turns.push(Turn { after, chance, place: game.unwon_place(&after), stored: 0.0 });
        };
        let is_black = game.to_move(position) == Colour::Black;
        match is_black {
            true => moves.for_each(|played| add(played, 1.0)),
            false => self.opponent.odds(game, position).for_each(|(it, chance)| add(it, chance)),
        }
        // Most of the time is spent waiting for memory, so all the table's entries are read together.
        turns.iter_mut().for_each(|turn| turn.stored = self.stored(turn.place));
        let complete = |turn: &mut Turn<G::Position>| {
            if turn.stored.is_sign_positive() {
                turn.stored = -self.risk_at::<BACKWARDS>(&turn.after, turn.place);
            }
        };
        match BACKWARDS {
            true => turns.iter_mut().rev().for_each(complete),
            false => turns.iter_mut().for_each(complete),
        }
        if is_black {
            return turns.iter().fold(1.0, |least, turn| least.min(-turn.stored));
        }
        let (mut risk, mut whole) = (0.0, 0.0);
        for turn in &turns {
            risk += turn.chance * -turn.stored;
            whole += turn.chance;
        }
        // Rounded odds may not add up to 1, and a certain loss must leave a chance of just 0.
        risk / whole
    }
}

/// A move that is being weighed.
struct Turn<Position> {
    after: Position,
    /// That the opponent plays it.
    chance: f64,
    /// Of `after` in the table, and what stands there.
    place: Option<usize>,
    stored: f64,
}
