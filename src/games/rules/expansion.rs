//! Asks the rules about every position that can be reached, breadth first.

use std::ops::Range;
use std::rc::Rc;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use serde::{Deserialize, Serialize};

use super::estimate::clear_excess;
use super::solved::TooLarge;
use super::source::Rules;
use super::table::{COST_UNKNOWN, MAX_MOVES, MAX_POSITIONS, PASS, Table, hash_of};
use super::unsolved::UnsolvedRules;
use super::values::fill_values;
use crate::games::board::{Board, Value};
use crate::games::scheduler::{Batches, Json, Scheduler, json};
use crate::games::{Fault, Progress};

/// The positions that an assistant is to expand.
#[derive(Serialize, Deserialize)]
pub struct ExpansionTask {
    /// Any board of the right size, used to unpack the words in `boards`.
    size: Board,
    boards: Vec<u64>,
}

/// What the rules say of one position, as bare numbers since there are millions of positions. If
/// the game is over, it is the rank of the position's value. Otherwise it holds, for each move or
/// pass, the move's key and then the words of the next board; and last, the operations that
/// `legal_moves` used.
type Expanded = Vec<u64>;

impl ExpansionTask {
    /// Expands the positions in order, and stops at the first fault. The job then expands that
    /// position itself, and reports the fault.
    pub fn run(&self, rules: &dyn Rules) -> Json {
        let one = |words| {
            let mut expanded = Expanded::new();
            expand_one(rules, &self.size.with_words(words), &mut expanded).ok().map(|()| expanded)
        };
        json(&self.boards.chunks(self.size.words().len()).map_while(one).collect::<Vec<_>>())
    }
}

fn expand_one(rules: &dyn Rules, board: &Board, expanded: &mut Expanded) -> Result<(), Fault> {
    if let Some(result) = rules.result(board)? {
        expanded.push(u64::from(Value::new(result, 0).rank().cast_unsigned()));
        return Ok(());
    }
    let (moves, perspective) = (rules.legal_moves(board)?, rules.info().perspective);
    let cost = rules.operations();
    let mut add = |key: u16, after: &Board| {
        expanded.push(key.into());
        expanded.extend_from_slice(after.other_view(perspective).words());
    };
    if moves.is_empty() {
        add(PASS, board);
    }
    for played in moves {
        add(played.key(), &rules.play(board, played)?);
    }
    expanded.push(cost);
    Ok(())
}

/// Builds the table of every position that can be reached from `roots`. Fails if the rules have a
/// fault in any of them.
pub fn expand(
    rules: &Rc<dyn Rules>,
    roots: Vec<Board>,
    scheduler: &Scheduler,
    progress: Progress,
) -> Result<Result<Table, TooLarge>, Fault> {
    let (game, size) = (UnsolvedRules::new(rules.clone()), roots[0]);
    let excess = clear_excess(&game, size);
    game.check()?;
    if let Some(estimate) = excess {
        return Ok(Err(TooLarge::Estimated(estimate)));
    }

    let (mut table, mut index) = (Table::empty(roots.clone()), HashTable::new());
    roots.iter().for_each(|root| _ = number(&mut table, &mut index, root.words()));
    table.first_turns.push(0);
    let (length, mut batches) = (size.words().len(), Batches::<Expanded>::new(scheduler));
    let (mut expanded, mut share_done) = (Expanded::new(), 0.0_f64);
    while table.ranks.len() < table.positions() {
        let frontier = table.boards[table.ranks.len() * length..].to_vec();
        let task = |steps: Range<u64>| {
            let boards =
                frontier[steps.start as usize * length..steps.end as usize * length].to_vec();
            json(&ExpansionTask { size, boards })
        };
        batches.begin((frontier.len() / length) as u64);
        for words in frontier.chunks(length) {
            if let Some(answer) = batches.next(task) {
                expanded = answer;
            } else {
                expanded.clear();
                expand_one(&**rules, &size.with_words(words), &mut expanded).map_err(|fault| {
                    let (root, turns) = table.turns_to(table.ranks.len() as u32);
                    let perspective = rules.info().perspective;
                    table.way(root, &turns, perspective).explain(fault, perspective)
                })?;
            }
            add(&mut table, &mut index, &expanded);
            if table.positions() > MAX_POSITIONS {
                return Ok(Err(TooLarge::Positions));
            }
            if table.moves.len() > MAX_MOVES {
                return Ok(Err(TooLarge::Moves));
            }
            if table.ranks.len() % 256 == 0 {
                // The total is unknown, so the progress assumes that each waiting position stands
                // for eight that are still to be expanded.
                let (done, waiting) = (table.ranks.len(), table.positions() - table.ranks.len());
                share_done = share_done.max(done as f64 / (done + 8 * waiting) as f64);
                progress(share_done);
            }
        }
    }
    drop(index);
    fill_values(&mut table, &**rules)?;
    Ok(Ok(table))
}

/// Adds the next position's turns, and any new positions that they lead to.
fn add(table: &mut Table, index: &mut HashTable<u32>, expanded: &[u64]) {
    let (&last, turns) = expanded.split_last().expect("it ends with a rank or a cost");
    let (rank, cost) = match turns {
        [] => ((last as u16).cast_signed(), COST_UNKNOWN),
        _ => (0, last.try_into().unwrap_or(COST_UNKNOWN)),
    };
    table.ranks.push(rank);
    table.costs.push(cost);
    for turn in turns.chunks_exact(1 + table.roots[0].words().len()) {
        let target = number(table, index, &turn[1..]);
        table.moves.push(turn[0] as u16);
        table.targets.push(target);
    }
    table.first_turns.push(table.moves.len() as u32);
}

/// The board's number in the table. A board that is not there yet is added.
#[inline]
fn number(table: &mut Table, index: &mut HashTable<u32>, words: &[u64]) -> u32 {
    let is_it = |&number: &u32| table.words(number).iter().eq(words);
    match index.entry(hash_of(words), is_it, |&number| hash_of(table.words(number))) {
        Entry::Occupied(known) => *known.get(),
        Entry::Vacant(place) => {
            let number = table.positions() as u32;
            table.boards.extend_from_slice(words);
            *place.insert(number).get()
        }
    }
}
