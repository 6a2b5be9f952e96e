//! Users' programs match on the `code` of a fault or a warning, so none may be renamed.

use crate::language::Declared;

/// The prefixes of the messages that are the summary of a script's fault or warning.
const SUMMARIES: [&str; 9] = [
    "call-",
    "habit-",
    "limit-",
    "name-",
    "returned-",
    "runtime-",
    "source-",
    "syntax-",
    "warning-",
];

/// A new code is added to the file. A line is never changed, and goes only with its warning.
#[test]
fn the_codes_of_faults_and_warnings_stay() {
    let pinned: Vec<&str> = include_str!("codes.txt").lines().collect();
    let is_summaries = |it: &&Declared| {
        it.codes.iter().any(|code| pinned.contains(code))
            && SUMMARIES.iter().any(|prefix| it.codes[0].starts_with(prefix))
    };
    let enums = inventory::iter::<Declared>.into_iter().filter(is_summaries);
    let mut declared: Vec<&str> = enums.flat_map(|it| it.codes).copied().collect();
    declared.sort_unstable();
    let gone: Vec<_> = pinned.iter().filter(|code| !declared.contains(code)).collect();
    let new: Vec<_> = declared.iter().filter(|code| !pinned.contains(code)).collect();
    assert!(gone.is_empty() && new.is_empty(), "gone: {gone:?}\nnot in codes.txt: {new:?}");
}
