//! The best chance that any strategy has against one built-in opponent. A draw counts as half a win.

use std::hint::select_unpredictable;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError};

use smallvec::SmallVec;

use super::{BoardRules, Colour, Opponent, SolvedGame};

/// A table of risks. A position's risk is 1 minus black's best chance there, and only positions
/// without a forced win for black have an entry. An entry holds the `f64` bits of the negated risk,
/// so that all-zero bits mean "not yet known": zeroed memory costs nothing until it is touched.
type Risks = Arc<Vec<AtomicU64>>;

/// The game, the numbering of its positions, and the opponent.
type TableKey = (BoardRules, u64, Opponent);

/// A cache of the tables of chances that have been worked out. The first look-ups in a new table
/// are slow, so tables are kept for reuse.
pub struct ChanceTables {
    /// The most recently used table is last.
    tables: Mutex<Vec<(TableKey, Risks)>>,
    capacity: usize,
}

impl ChanceTables {
    /// Keeps up to `capacity` tables. A table for Jump takes up to 70 MB.
    pub const fn new(capacity: usize) -> ChanceTables {
        ChanceTables { tables: Mutex::new(Vec::new()), capacity }
    }
}

impl Default for ChanceTables {
    fn default() -> ChanceTables {
        ChanceTables::new(1)
    }
}

/// Black's best chances when `opponent` plays white, computed on demand. Threads may share this
/// value: a chance comes out exactly the same whichever thread computes it.
pub struct Chances<'a, G> {
    game: &'a G,
    opponent: Opponent,
    risks: Risks,
}

impl<'a, G: SolvedGame> Chances<'a, G> {
    /// The chances in the positions that can follow `start`. A table in `kept` is reused if one
    /// fits.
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

    /// The highest expected score, from 0 to 1, that `side` can get if the other side plays as the
    /// built-in opponent does.
    pub fn best(&self, side: Colour, position: &G::Position) -> f64 {
        1.0 - self.risk::<false>(&self.as_black(side, position))
    }

    /// Fills the table from a second thread. It tries moves in the reverse order to `best`, so the
    /// two threads seldom do the same work.
    pub fn prepare(&self, side: Colour, position: &G::Position) {
        self.risk::<true>(&self.as_black(side, position));
    }

    fn as_black(&self, side: Colour, position: &G::Position) -> G::Position {
        if side == Colour::Black { *position } else { self.game.swapped(position) }
    }

    fn risk<const BACKWARDS: bool>(&self, position: &G::Position) -> f64 {
        self.risk_at::<BACKWARDS>(position, self.game.unwon_place(position))
    }

    /// The entry at `place` in [`Risks`]: the negated risk, or +0.0 if it is not yet known. A
    /// position that black wins has no place, and gives -0.0, a known risk of zero.
    #[inline(always)]
    fn stored(&self, place: Option<usize>) -> f64 {
        let stored = self.risks.get(place.unwrap_or(0)).map_or(0, |it| it.load(Relaxed));
        f64::from_bits(select_unpredictable(place.is_some(), stored, (-0.0_f64).to_bits()))
    }

    fn risk_at<const BACKWARDS: bool>(&self, position: &G::Position, place: Option<usize>) -> f64 {
        let stored = self.stored(place);
        let Some(place) = place.filter(|_| stored.is_sign_positive()) else { return -stored };
        // Positions that share a table entry would add up their moves in different orders and round
        // differently. So the same one of them is always searched.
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
        // Rounded odds may not add up to exactly 1. Dividing by their sum gives a certain loss a
        // risk of exactly 1.
        risk / whole
    }
}

/// A move that the search is evaluating.
struct Turn<Position> {
    after: Position,
    /// The probability that the opponent plays this move. It is 1 for black's moves.
    chance: f64,
    /// The index of `after` in the table of risks. `stored` is the entry at that index.
    place: Option<usize>,
    stored: f64,
}
