//! Writes and reads a table as bytes, for a cache on this machine. A table that cannot be read is
//! computed again.

use std::io::{self, Read, Write};

use bytemuck::Pod;

use super::solved::TooLarge;
use super::table::{MAX_MOVES, MAX_POSITIONS, Table};
use crate::games::board::{Board, RulesFile};
use crate::storage::digest;

/// The version of the cache's format. Raise it when the layout or the meaning of a table changes.
const FORMAT: u32 = 2;

/// The cache key for the table that is expanded from `roots`. It changes with the rules' text and
/// with the program's version.
pub fn table_digest(file: &RulesFile, roots: &[Board]) -> String {
    digest::hex_of(&(FORMAT, env!("CARGO_PKG_VERSION"), &file.text, roots))
}

/// Writes a table, or the finding that the game is too large. That finding is worth caching too,
/// since reaching it can take as long as solving a game.
pub fn write_table(table: Result<&Table, TooLarge>, writer: &mut dyn Write) -> io::Result<()> {
    let header: [u64; 3] = match table {
        Ok(table) => [0, table.positions() as u64, table.moves.len() as u64],
        Err(TooLarge::Estimated(estimate)) => [1, estimate, 0],
        Err(TooLarge::Positions) => [2, 0, 0],
        Err(TooLarge::Moves) => [3, 0, 0],
    };
    let mut parts: Vec<&[u8]> = vec![bytemuck::cast_slice(&header)];
    if let Ok(Table { boards, first_turns, moves, targets, costs, ranks, heights, .. }) = table {
        parts.extend::<[&[u8]; _]>([
            bytemuck::cast_slice(boards),
            bytemuck::cast_slice(first_turns),
            bytemuck::cast_slice(moves),
            bytemuck::cast_slice(targets),
            bytemuck::cast_slice(costs),
            bytemuck::cast_slice(ranks),
            bytemuck::cast_slice(heights),
        ]);
    }
    let mut checksum = crc32fast::Hasher::new();
    for part in parts {
        checksum.update(part);
        writer.write_all(part)?;
    }
    writer.write_all(&checksum.finalize().to_ne_bytes())
}

/// `None` if the bytes are cut short or damaged.
pub fn read_table(roots: &[Board], reader: &mut dyn Read) -> Option<Result<Table, TooLarge>> {
    let mut input = Input { reader, checksum: crc32fast::Hasher::new() };
    let found = match input.numbers::<u64>(3)?[..] {
        [0, positions, moves] if positions <= MAX_POSITIONS as u64 && moves <= MAX_MOVES as u64 => {
            let (positions, moves) = (positions as usize, moves as usize);
            Ok(Table {
                boards: input.numbers(positions * roots[0].words().len())?,
                first_turns: input.numbers(positions + 1)?,
                moves: input.numbers(moves)?,
                targets: input.numbers(moves)?,
                costs: input.numbers(positions)?,
                ranks: input.numbers(positions)?,
                heights: input.numbers(positions)?,
                ..Table::empty(roots.to_vec())
            })
        }
        [1, estimate, _] => Err(TooLarge::Estimated(estimate)),
        [2, ..] => Err(TooLarge::Positions),
        [3, ..] => Err(TooLarge::Moves),
        _ => return None,
    };
    let checksum = input.checksum.clone().finalize();
    (input.numbers::<u32>(1)? == [checksum]).then_some(found)
}

struct Input<'a> {
    reader: &'a mut dyn Read,
    checksum: crc32fast::Hasher,
}

impl Input<'_> {
    fn numbers<T: Pod>(&mut self, count: usize) -> Option<Vec<T>> {
        let mut numbers: Vec<T> = bytemuck::zeroed_vec(count);
        self.reader.read_exact(bytemuck::cast_slice_mut(&mut numbers)).ok()?;
        self.checksum.update(bytemuck::cast_slice(&numbers));
        Some(numbers)
    }
}
