//! What holds for everything that a person reads: its Japanese is whole, and it fits the terminal.

#[path = "../common/mod.rs"]
mod common;
mod japanese;
mod prose;
mod texts;
mod tour;
#[cfg(unix)]
mod widths;

#[track_caller]
fn assert_none(problems: impl IntoIterator<Item = String>) {
    let problems = Vec::from_iter(problems.into_iter().collect::<std::collections::BTreeSet<_>>());
    assert!(problems.is_empty(), "{} problems:\n{}", problems.len(), problems.join("\n"));
}
