//! `results.json`: the same inputs give the same bytes, in every language.

use std::io::Write;

use serde::Serialize;

use super::graded::Graded;
use super::intake::PassedOver;
use super::reference::ReferenceScore;
use super::run::ClassRun;
use super::submission::Submission;
use crate::language::{Language, to_json};
use crate::scoring::score::TestResult;

pub const FILE: &str = "results.json";
const FORMAT: u32 = 1;

#[derive(Serialize)]
struct ResultsFile<'a> {
    format: u32,
    version: &'static str,
    assignment_hash: &'a str,
    /// The seed that the class was graded with, if the assignment has no seed of its own.
    class_seed: Option<u64>,
    title: &'a str,
    submissions: Vec<SubmissionInStore<'a>>,
    passed_over: &'a [PassedOver],
    shipped_scripts: &'a [ReferenceScore],
}

/// A submission whose tests are loaded from the store only while it is serialised, to save memory.
struct SubmissionInStore<'a>(&'a Graded, &'a ClassRun<'a>);

#[derive(Serialize)]
struct SubmissionWithTests<'a> {
    #[serde(flatten)]
    submission: &'a Submission,
    tests: Vec<TestResult>,
}

impl Serialize for SubmissionInStore<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let SubmissionInStore(graded, run) = self;
        let tests =
            graded.marks(run.store, run.assignment).map_err(serde::ser::Error::custom)?.tests;
        let whole = SubmissionWithTests { submission: &graded.submission, tests };
        to_json(&whole, Language::English).serialize(serializer)
    }
}

pub fn write(
    writer: &mut dyn Write,
    run: &ClassRun,
    all: &[Graded],
    shipped: &[ReferenceScore],
    passed_over: &[PassedOver],
) -> std::io::Result<()> {
    let results = ResultsFile {
        format: FORMAT,
        version: env!("CARGO_PKG_VERSION"),
        assignment_hash: &run.record.assignment_hash,
        class_seed: run.record.seed.filter(|_| !run.assignment.has_own_seed()),
        title: &run.assignment.title,
        submissions: all.iter().map(|graded| SubmissionInStore(graded, run)).collect(),
        passed_over,
        shipped_scripts: shipped,
    };
    serde_json::to_writer_pretty(&mut *writer, &results)?;
    writeln!(writer)
}
