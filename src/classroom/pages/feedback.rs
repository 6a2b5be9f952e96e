//! What is handed back to one student. It shows no hidden test, no seed and no teacher's script.

use rustc_hash::FxHashSet;

use super::{adjustments, points};
use crate::classroom::intake::PassedOverKind;
use crate::classroom::run::StudentResult;
use crate::classroom::students::FEEDBACK_MARK;
use crate::classroom::submission::Submission;
use crate::games::Verdict;
use crate::games::numeron::{Code, MAX_GUESSES, Tree};
use crate::language::{Language, Message, messages};
use crate::report::Block;
use crate::report::Document;
use crate::report::Table;
use crate::report::Tone;
use crate::report::board::review;
use crate::report::cells;
use crate::report::numeron::sweep;
use crate::report::score::{add_hint, full_points};
use crate::scoring::assignment::{Assignment, Measure};
use crate::scoring::score::TestResult;
use crate::script::Source;

/// Notepad does not wrap lines unless it is told to.
const TEXT_WIDTH: usize = 76;
const MOST_FILES_LISTED: usize = 20;

messages! {
    enum FeedbackColumn in "feedback-column-" { Test, Points, Result, FullPoints, Games, Verdict, File, Why }

    enum FeedbackText in "feedback-" {
        Subtitle { title: Message, points: Message },
        Scores,
        GraderFailed,
        Undecided,
        Excused,
        PassedOver,
        NotYourScript,
        Starter { file: String },
        Interval { low: String, high: String },
        Sampled { games: u64 },
        Exact,
        Account { test: Message, account: Message },
        HiddenTests { count: u64 },
        WhatWentWrong,
        StepsToDo,
        Histogram,
        YourScript,
        BestMean { mean: String, best: String },
        FaultAtLine { verdict: Message, summary: Message },
        WarningAtLine { summary: Message },
        PrintedOutput,
        PrintedIn { test: Message },
    }
}

/// The table of scores for a student. Hidden tests are only counted, not listed.
pub fn scores(tests: &[TestResult], assignment: &Assignment) -> Document {
    use FeedbackColumn as C;
    let mut document = Document::default();
    let mut table =
        Table::new([C::Test, C::Points, C::Result, C::Games, C::FullPoints, C::Verdict]);
    let (hidden, visible): (Vec<_>, Vec<_>) = tests.iter().partition(|test| test.hidden);
    let all_ok = visible.iter().all(|test| test.verdict == Verdict::Ok);
    for test in &visible {
        let sampled = test.games.map(|games| FeedbackText::Sampled { games });
        table.row(cells![
            assignment.title_of(&test.name),
            points(test.score, test.max_score),
            test.result.map(|result| test.measure.show(result)),
            sampled.or(test.result.map(|_| FeedbackText::Exact)),
            assignment.tests.iter().find(|it| it.name == test.name).map(full_points),
            (!all_ok).then_some(test.verdict),
        ]);
    }
    if !visible.is_empty() {
        document.table(table);
    }
    for test in
        visible.iter().filter(|test| test.stopped.is_some() || test.measure == Measure::Manual)
    {
        let account = test.summary().clone();
        document.aside(FeedbackText::Account { test: assignment.title_of(&test.name), account });
    }
    let count = hidden.len() as u64 + assignment.omitted_tests;
    if count > 0 {
        document.text(FeedbackText::HiddenTests { count });
    }
    document
}

/// For up to `most` visible tests that are not passed: what the script got wrong, and the hint.
pub fn steps_to_do(tests: &[TestResult], assignment: &Assignment, most: usize) -> Document {
    let unfinished = assignment.tests.iter().filter(|test| !test.hidden).filter_map(|test| {
        let result = tests.iter().find(|it| it.name == test.name && !it.passes(test))?;
        (test.hint.is_some() || result.difference.is_some()).then_some((test, result))
    });
    let mut document = Document::default();
    for (test, result) in unfinished.take(most) {
        if document.blocks.is_empty() {
            document.heading(FeedbackText::StepsToDo);
        }
        document.say(
            Tone::Bad,
            FeedbackText::Account { test: test.title(), account: result.summary().clone() },
        );
        document.blocks.extend(result.difference.clone().map(Block::Verbatim));
        test.hint.iter().for_each(|hint| add_hint(hint, &mut document));
    }
    document
}

pub struct StudentPage<'a> {
    pub assignment: &'a Assignment,
    pub result: StudentResult<'a>,
}

impl StudentPage<'_> {
    pub fn to_html(&self, language: Language) -> String {
        self.document().to_html(&self.result.submission.label().into(), &self.subtitle(), language)
    }

    /// The feedback as plain text, for Canvas, which returns it under the name of the student's
    /// script. It is written as Rhai comments and a final `throw`, so that anyone who runs it by
    /// mistake is told that it is not their script.
    pub fn to_text(&self, language: Language) -> String {
        let mut document = Document::default();
        document.text(FeedbackText::NotYourScript);
        document.heading(Message::lines([self.result.submission.label().into(), self.subtitle()]));
        document.append(self.document_without_sources());
        let text = document.to_terminal(language, Some(TEXT_WIDTH));
        let text = anstream::adapter::strip_str(&text).to_string();
        let comments: String =
            text.lines().map(|it| format!("// {it}").trim_end().to_owned() + "\r\n").collect();
        let warning = Message::from(FeedbackText::NotYourScript).text(language);
        format!("\u{feff}{FEEDBACK_MARK}\r\n{comments}throw \"{warning}\";\r\n")
    }

    fn subtitle(&self) -> Message {
        let Submission { score, max_score, .. } = *self.result.submission;
        FeedbackText::Subtitle { title: self.assignment.title(), points: points(score, max_score) }
            .into()
    }

    fn document(&self) -> Document {
        let (mut document, feedback) =
            (self.document_without_sources(), &self.result.marks.feedback);
        self.sources().into_iter().for_each(|source| self.add_source(&mut document, source));
        if !feedback.printed.is_empty() {
            document.heading(FeedbackText::PrintedOutput);
            for (test, text) in &feedback.printed {
                document.printout_under(
                    FeedbackText::PrintedIn { test: self.assignment.title_of(test) },
                    text,
                );
            }
        }
        document
    }

    fn document_without_sources(&self) -> Document {
        let StudentResult { submission, marks, .. } = self.result;
        let (mut document, feedback) = (Document::default(), &marks.feedback);
        self.add_scores(&mut document);
        document.append(adjustments::of_student(submission, &marks.tests, self.assignment));
        self.add_passed_over(&mut document);
        document.append(steps_to_do(&marks.tests, self.assignment, usize::MAX));
        if !feedback.faults.is_empty() || !feedback.warnings.is_empty() {
            document.heading(FeedbackText::WhatWentWrong);
            document.blocks.extend(feedback.faults.iter().cloned().map(Block::Fault));
            let warnings = feedback.warnings.iter().cloned();
            document.blocks.extend(warnings.map(|(file, it)| Block::Warning(file, it)));
        }
        if let Some((counts, unsolved)) = &feedback.histogram {
            document.heading(FeedbackText::Histogram);
            let guesses: f64 =
                counts.iter().zip(1..).map(|(&count, it)| f64::from(count * it)).sum();
            let solved = f64::from(counts.iter().sum::<u32>());
            let best = f64::from(Tree::optimal().total()) / Code::COUNT as f64;
            // A secret that was never found counts as `MAX_GUESSES`, as it does in the score.
            let mean = (guesses + (*unsolved * MAX_GUESSES) as f64) / (solved + *unsolved as f64);
            let [mean, best] = [mean, best].map(|it| Measure::Mean.show(it));
            document.text(FeedbackText::BestMean { mean, best });
            document.add(sweep::histogram(FeedbackText::YourScript, counts, *unsolved));
        }
        feedback.lost_game.iter().for_each(|game| document.append(review::game_review(game)));
        document
    }

    /// Lists the ungraded files that the student may have expected to be graded.
    fn add_passed_over(&self, document: &mut Document) {
        let files = self.result.passed_over.iter().filter(|it| it.kind <= PassedOverKind::Script);
        let mut table = Table::new([FeedbackColumn::File, FeedbackColumn::Why]);
        files
            .take(MOST_FILES_LISTED)
            .for_each(|it| table.row(cells![it.file.clone(), it.reason.clone()]));
        if !table.rows.is_empty() {
            document.heading(FeedbackText::PassedOver);
            document.table(table);
        }
    }

    fn add_scores(&self, document: &mut Document) {
        let Submission { score, verdict, undecided, excused, interval: [low, high], .. } =
            *self.result.submission;
        document.heading(FeedbackText::Scores);
        if verdict == Verdict::GraderError && score.is_none() {
            document.say(Tone::Bad, FeedbackText::GraderFailed);
        }
        if undecided {
            document.say(Tone::Bad, FeedbackText::Undecided);
        }
        if excused {
            document.text(FeedbackText::Excused);
        }
        for source in self.sources().into_iter().filter(|it| self.assignment.is_starter(&it.text)) {
            document.say(Tone::Bad, FeedbackText::Starter { file: source.name.clone() });
        }
        if score.is_some() && low < high {
            let [low, high] = [low, high].map(|end| format!("{end:.2}"));
            document.aside(FeedbackText::Interval { low, high });
        }
        document.append(scores(&self.result.marks.tests, self.assignment));
    }

    /// The student's graded scripts. One that is used for several slots is listed once.
    fn sources(&self) -> Vec<&Source> {
        let mut seen = FxHashSet::default();
        self.result
            .entries
            .iter()
            .flat_map(|it| &it.source)
            .filter(|it| seen.insert((&it.name, &it.text)))
            .collect()
    }

    fn add_source(&self, document: &mut Document, source: &Source) {
        let feedback = &self.result.marks.feedback;
        let faults = feedback.faults.iter().filter(|fault| fault.file() == source.name);
        let faults = faults.filter_map(|it| {
            let (verdict, summary) = (it.verdict().into(), it.summary().clone());
            Some((it.line()?, FeedbackText::FaultAtLine { verdict, summary }.into()))
        });
        let warnings = feedback.warnings.iter().filter(|(file, _)| *file == source.name);
        let warnings = warnings.map(|(_, it)| {
            (it.place.line, FeedbackText::WarningAtLine { summary: it.summary.clone() }.into())
        });
        document.heading(source.name.clone());
        document.add(Block::Source(source.text.to_string(), faults.chain(warnings).collect()));
    }
}
