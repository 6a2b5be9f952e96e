//! Where a line of a script has gone after a save.

use crate::script::Source;

/// The number that a line of `old` has in `new`. A line that was itself changed keeps its distance
/// from the last unchanged line above it.
pub fn moved_line(old: &Source, new: &Source, line: usize) -> usize {
    let [old, new] = [old, new].map(|it| Vec::from_iter(it.text.split('\n').map(str::trim)));
    let index = line.clamp(1, old.len()) - 1;
    let same_start = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
    let same_end = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
    if index < same_start {
        return index + 1;
    }
    if old.len() - index <= same_end {
        return new.len() - (old.len() - index) + 1;
    }
    // The line lies between edits. Find the nearest line at or above it that occurs exactly once in
    // both versions, and assume that the two lines have moved by the same amount.
    let only = |lines: &[&str], text: &str| {
        let mut places = (0..lines.len()).filter(|&at| lines[at] == text);
        places.next().filter(|_| places.next().is_none())
    };
    let moved = |above: usize| {
        only(&old, old[above]).and(only(&new, old[above])).map(|to| to + index - above)
    };
    let near = (same_start.max(index.saturating_sub(LOOKED_ABOVE))..=index).rev().find_map(moved);
    near.unwrap_or(index).min(new.len() - 1) + 1
}

/// How many lines to search upwards for an unchanged line. This keeps large scripts quick.
const LOOKED_ABOVE: usize = 200;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_followed_through_edits_above_below_and_in_it() {
        let source = |text: &str| Source::new("a", &text.replace(' ', "\n"));
        for (new, moved) in [
            ("a b } c } d", [2, 3, 5]),
            ("x x a b } c } d", [4, 5, 7]),
            ("b } c } d", [1, 2, 4]),
            ("a B } c } d x", [2, 3, 5]),
            ("x a b } x c } d x", [3, 4, 7]),
            ("a", [1, 1, 1]),
        ] {
            let found =
                [2, 3, 5].map(|line| moved_line(&source("a b } c } d"), &source(new), line));
            assert_eq!(found, moved, "{new}");
        }
    }
}
