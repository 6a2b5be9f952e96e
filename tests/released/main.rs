//! What the release at commit c388349 promised: its files, JSON, flags and Rust items.
//!
//! Each row of `cases.tsv` is a command line, run with `--json` in a copy of `inputs/`; a `;` in
//! its input ends a line. `written/CASE/` holds what the released binary printed (`output.json`,
//! with the spaces taken out) and the files that it wrote (byte for byte). `record.py` made them.
//!
//! Never record with a later build, or edit `inputs/`: a difference here is a broken promise. If a
//! released result was wrong, exempt that key in `comparison.rs`, with the reason.

#[path = "../common/mod.rs"]
mod common;

mod cases;
mod class;
mod comparison;
mod flags;
mod library;
