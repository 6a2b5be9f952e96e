//! Computes the value of every position in a table, working back from the finished ones, and checks
//! that every game ends.

use super::broken;
use super::source::{MAX_TURNS, Rules};
use super::table::{PASS, Table};
use crate::games::Fault;
use crate::games::board::Value;

/// Markers in `heights` during the depth-first search. `UNSEEN` is a position that has not been
/// entered, and `OPEN` is one on the current path.
const UNSEEN: u16 = u16::MAX;
const OPEN: u16 = u16::MAX - 1;

/// Fills in the ranks of the unfinished positions, and all the heights.
pub fn fill_values(table: &mut Table, rules: &dyn Rules) -> Result<(), Fault> {
    let perspective = rules.info().perspective;
    let explain = |table: &Table, fault, root, turns: &[usize]| {
        table.way(root, turns, perspective).explain(fault, perspective)
    };
    let must_pass = |number: u32| table.moves[table.turns(number)] == [PASS];
    let is_stuck = |&it: &u32| must_pass(it) && must_pass(table.targets[table.turns(it).start]);
    if let Some(number) = (0..table.positions() as u32).find(is_stuck) {
        let (root, turns) = table.turns_to(number);
        return Err(explain(table, broken::deadlock(rules), root, &turns));
    }

    table.heights = vec![UNSEEN; table.positions()];
    for root in 0..table.roots.len().min(table.positions()) as u32 {
        // The search's current path: each position on it, with the index of the turn that is being
        // followed from there.
        let mut path = vec![(root, table.turns(root).start)];
        let turns = |path: &[(u32, usize)]| Vec::from_iter(path.iter().map(|it| it.1));
        while let Some(&(number, turn)) = path.last() {
            table.heights[number as usize] = OPEN;
            if turn == table.turns(number).end {
                close(table, number);
                path.pop();
                continue;
            }
            let (next, depth) = (table.targets[turn], path.len());
            match table.heights[next as usize] {
                OPEN => {
                    let mut way = turns(&path);
                    let first = path.iter().position(|it| it.0 == next).expect("it is open");
                    // A cycle of an odd number of turns ends with the colours swapped, so the real
                    // position repeats only after going round twice.
                    if (depth - first) % 2 == 1 {
                        way.extend_from_within(first..);
                    }
                    return Err(explain(
                        table,
                        broken::repetition(rules, way.len() - first),
                        root,
                        &way,
                    ));
                }
                UNSEEN if depth <= MAX_TURNS => path.push((next, table.turns(next).start)),
                height if depth + usize::from(height) <= MAX_TURNS => path[depth - 1].1 += 1,
                _ => return Err(explain(table, broken::too_long(rules), root, &turns(&path))),
            }
        }
    }
    Ok(())
}

/// Computes the value and the height of a position whose successors all have theirs.
fn close(table: &mut Table, number: u32) {
    let next = table.targets[table.turns(number)].iter().map(|&it| it as usize);
    let worst_for_the_other = next.clone().map(|it| table.ranks[it]).min();
    table.heights[number as usize] = next.map(|it| table.heights[it] + 1).max().unwrap_or(0);
    if let Some(rank) = worst_for_the_other {
        table.ranks[number as usize] = Value::from_rank(rank).a_turn_earlier().rank();
    }
}
