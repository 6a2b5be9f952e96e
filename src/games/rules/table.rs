//! Every position that can be reached from some boards, numbered, with its turns and its value.

use std::hash::BuildHasher;
use std::ops::Range;
use std::sync::OnceLock;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::broken::Way;
use crate::games::board::{Board, Colour, Diagram, Move, Perspective};

pub const MAX_POSITIONS: usize = 5_000_000;
/// The most moves that a table may hold, over all its positions. Each takes six bytes.
pub const MAX_MOVES: usize = 50_000_000;
/// The value that stands for a pass in a list of [`Move::key`]s.
pub const PASS: u16 = u16::MAX;
/// The cost of a position's moves if the game is over there, or if the cost is too large to store.
pub const COST_UNKNOWN: u16 = u16::MAX;

/// Each position is stored as the board that the side to move sees, so one entry serves both a
/// position with black to move and its counterpart with white to move.
pub struct Table {
    /// The boards from which the table was expanded: a starting board as black sees it, and perhaps
    /// also as white sees it. They are the first positions in the table.
    pub(super) roots: Vec<Board>,
    /// Each position's [`Board::words`].
    pub(super) boards: Vec<u64>,
    /// For each position, the index in `moves` and `targets` of its first turn. One more entry
    /// marks the end of the last position's turns.
    pub(super) first_turns: Vec<u32>,
    /// The keys of each position's moves, in ascending order. A finished position has none.
    /// `targets` holds the number of the position that each move leads to.
    pub(super) moves: Vec<u16>,
    pub(super) targets: Vec<u32>,
    /// For each position, the operations that `legal_moves` used, or [`COST_UNKNOWN`].
    pub(super) costs: Vec<u16>,
    /// Each position's [`Value::rank`](crate::games::board::Value::rank).
    pub(super) ranks: Vec<i16>,
    /// For each position, the number of turns in the longest game that goes on from it.
    pub(super) heights: Vec<u16>,
    /// Finds a board's number. It is built on first use: play follows `targets` from number to
    /// number, so most jobs never need it.
    pub(super) index: OnceLock<HashTable<u32>>,
}

#[inline]
pub(super) fn hash_of(words: &[u64]) -> u64 {
    FxBuildHasher.hash_one(words)
}

impl Table {
    pub(super) fn empty(roots: Vec<Board>) -> Table {
        Table {
            roots,
            boards: Vec::new(),
            first_turns: Vec::new(),
            moves: Vec::new(),
            targets: Vec::new(),
            costs: Vec::new(),
            ranks: Vec::new(),
            heights: Vec::new(),
            index: OnceLock::new(),
        }
    }

    pub fn positions(&self) -> usize {
        self.boards.len() / self.roots[0].words().len()
    }

    /// The number of turns in the table's longest game.
    pub fn longest_game(&self) -> usize {
        self.heights.iter().take(self.roots.len()).max().map_or(0, |&height| height.into())
    }

    #[inline]
    pub(super) fn words(&self, number: u32) -> &[u64] {
        let length = self.roots[0].words().len();
        &self.boards[number as usize * length..][..length]
    }

    #[inline]
    pub(super) fn board(&self, number: u32) -> Board {
        self.roots[0].with_words(self.words(number))
    }

    /// The indexes in `moves` and `targets` of a position's turns.
    #[inline]
    pub(super) fn turns(&self, number: u32) -> Range<usize> {
        self.first_turns[number as usize] as usize..self.first_turns[number as usize + 1] as usize
    }

    /// A position's legal moves in ascending order, as the side to move sees them.
    #[inline]
    pub(super) fn moves_at(&self, number: u32) -> impl Iterator<Item = Move> {
        let keys = self.moves[self.turns(number)].iter().filter(|&&key| key != PASS);
        keys.map(|&key| Move::from_key(key))
    }

    pub fn number_of(&self, board: &Board) -> Option<u32> {
        board.has_the_size_of(&self.roots[0]).then_some(())?;
        let is_it = |&number: &u32| self.words(number) == board.words();
        let roots = 0..self.roots.len().min(self.positions()) as u32;
        roots.into_iter().find(is_it).or_else(|| {
            let index = self.index.get_or_init(|| {
                let mut index = HashTable::with_capacity(self.positions());
                let hash = |&number: &u32| hash_of(self.words(number));
                (0..self.positions() as u32)
                    .for_each(|it| _ = index.insert_unique(hash(&it), it, hash));
                index
            });
            index.find(hash_of(board.words()), is_it).copied()
        })
    }

    /// A shortest way to a position: the root that it starts from, and its turns as indexes in
    /// `moves`.
    pub(super) fn turns_to(&self, mut number: u32) -> (u32, Vec<usize>) {
        let mut turns = Vec::new();
        // Positions were numbered breadth first, so the first turn in `targets` that leads to a
        // position is on a shortest way to it.
        while number as usize >= self.roots.len()
            || self.board(number) != self.roots[number as usize]
        {
            let turn = self.targets.iter().position(|&it| it == number).expect("it was reached");
            number = self.first_turns.partition_point(|&first| first as usize <= turn) as u32 - 1;
            turns.push(turn);
        }
        turns.reverse();
        (number, turns)
    }

    /// Converts turns, given as indexes in `moves`, into real moves and boards. Root 0 is the start
    /// with black to move, and root 1 is the same start with white to move.
    pub(super) fn way(&self, root: u32, turns: &[usize], perspective: Perspective) -> Way {
        let first = if root == 0 { Colour::Black } else { Colour::White };
        let (start, mut to_move) = (Diagram { board: self.roots[0], to_move: first }, first);
        let real = |&turn: &usize| {
            let seen = Some(self.moves[turn]).filter(|&key| key != PASS).map(Move::from_key);
            to_move = to_move.other();
            match to_move.other() {
                Colour::Black => seen,
                Colour::White => seen.map(|it| start.board.other_view_of(it, perspective)),
            }
        };
        let moves = turns.iter().map(real).collect();
        let view = self.board(turns.last().map_or(root, |&turn| self.targets[turn]));
        let board = Diagram { board: view, to_move }.movers_view(perspective);
        Way { start, turns: moves, end: Diagram { board, to_move } }
    }
}
