//! Users' programs match on the `code` of a fault or a warning, so none may be renamed.

use crate::language::Declared;

/// The prefixes of the messages in `script` that are never a fault's or a warning's summary.
const NOT_CODES: &[&str] = &[
    "advice-",
    "debug-expression-",
    "instead-of-",
    "meaning-",
    "other-format-",
    "printed-by-",
    "reference-",
    "repl-help-",
    "repl-rhai-",
    "setting-",
    "stray-",
    "term-",
    "topic-",
    "type-",
];

/// Add each new code to `codes.txt`. Never change a line there, and remove one only when its
/// warning is removed.
#[test]
fn the_codes_of_faults_and_warnings_stay() {
    let pinned: Vec<&str> = include_str!("codes.txt").lines().collect();
    let is_summary = |it: &&Declared| {
        it.module.starts_with("sakusen::script") && !NOT_CODES.contains(&it.prefix)
    };
    let enums = inventory::iter::<Declared>.into_iter().filter(is_summary);
    let mut declared: Vec<&str> = enums.flat_map(|it| it.codes).copied().collect();
    declared.sort_unstable();
    let gone: Vec<_> = pinned.iter().filter(|code| !declared.contains(code)).collect();
    let new: Vec<_> = declared.iter().filter(|code| !pinned.contains(code)).collect();
    assert!(gone.is_empty(), "no longer declared: {gone:?}");
    assert!(new.is_empty(), "add these to codes.txt, or their prefix to NOT_CODES: {new:?}");
}
