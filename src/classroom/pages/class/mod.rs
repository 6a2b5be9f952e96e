//! A class's grades, for the teacher.

pub mod documents;
mod faults;
mod to_decide;

use super::copies::PairsPage;
use super::points;
use super::{adjustments, copies};
use crate::classroom::copies::Cluster;
use crate::classroom::graded::Graded;
use crate::classroom::intake::PassedOver;
use crate::classroom::reference::ReferenceScore;
use crate::classroom::students::Student;
use crate::classroom::submission::Submission;
use crate::language::{Language, Message, messages};
use crate::report::Bars;
use crate::report::Block;
use crate::report::Document;
use crate::report::Table;
use crate::report::Tone;
use crate::report::cells;
use crate::scoring::assignment::Assignment;

/// The most ungraded files that a terminal lists. The page lists them all.
const PASSED_OVER_SHOWN: usize = 20;
/// The most characters of a note that a terminal shows. A note may quote a script's own long text.
const NOTE_LENGTH: usize = 110;

messages! {
    enum ClassColumn in "class-column-" {
        Student, Id, Number, Score, Raw, Of, Interval, Verdict, Notes, Students, SuchAs, Script, File, Why, Test,
    }

    enum ClassText in "class-page-" {
        Summary { students: usize },
        SummaryWithMean { students: usize, mean: String, median: String },
        ToLookAt,
        Distribution,
        ShareOfPoints,
        Students,
        HowToUse,
        InHiddenTests { count: usize, tests: Message },
        Clusters { count: usize },
        ByTest,
        MeanOfClass,
        CommonFaults,
        Example { example: Message, count: usize },
        NoFaults,
        Shipped,
        PassedOver { count: usize },
        Routine { count: usize },
        MorePassedOver { count: usize },
    }
}

pub struct ClassReport<'a> {
    /// In the roster's order.
    pub rows: Vec<(&'a Student, &'a Graded)>,
    pub assignment: &'a Assignment,
    /// Warnings about the class as a whole.
    pub warnings: &'a [Message],
    pub shipped: &'a [ReferenceScore],
    pub clusters: &'a [Cluster],
    pub passed_over: &'a [PassedOver],
}

impl ClassReport<'_> {
    pub fn for_terminal(&self) -> Document {
        let mut document = Document::default();
        document.table(self.students(|notes| notes.bounded(NOTE_LENGTH)));
        let mut files: Vec<&PassedOver> = self.passed_over.iter().collect();
        files.sort_by_key(|it| it.kind);
        if !files.is_empty() {
            document.heading(ClassText::PassedOver { count: files.len() });
            document.table(reasons(files.iter().copied().take(PASSED_OVER_SHOWN)));
        }
        if files.len() > PASSED_OVER_SHOWN {
            document.aside(ClassText::MorePassedOver { count: files.len() - PASSED_OVER_SHOWN });
        }
        document
    }

    pub fn page(&self, further_pairs: &[PairsPage], language: Language) -> String {
        let mut document = self.to_decide();
        let warnings = self.warnings();
        if !warnings.blocks.is_empty() {
            document.heading(ClassText::ToLookAt);
            document.append(warnings);
        }
        document.heading(ClassText::Distribution);
        document.add(self.distribution());
        document.append(faults::common_faults(self.graded()));
        document.heading(ClassText::Students);
        document.aside(ClassText::HowToUse);
        let links = self.submissions().map(|it| it.feedback.clone()).collect();
        document.table(Table { links, sortable: true, ..self.students(|notes| notes) });
        let authors = self.rows.iter().map(|&(student, graded)| (student, &graded.submission));
        document.append(documents::documents(authors, !self.assignment.manual_tests.is_empty()));
        self.add_tests(&mut document);
        document.append(adjustments::of_class(self.submissions(), self.assignment));
        document.append(copies::clusters(self.clusters, further_pairs, language));
        self.add_shipped(&mut document);
        self.add_passed_over(&mut document);
        document.to_html(&self.assignment.title(), &self.summary(), language)
    }

    /// How many students there are, and the mean and the median of those with a score.
    pub fn summary(&self) -> Message {
        let mut scores: Vec<f64> = self.submissions().filter_map(|it| it.score).collect();
        scores.sort_by(f64::total_cmp);
        let (students, count) = (self.rows.len(), scores.len());
        if count < 2 {
            return ClassText::Summary { students }.into();
        }
        let mean = format!("{:.2}", scores.iter().sum::<f64>() / count as f64);
        let median = format!("{:.2}", (scores[(count - 1) / 2] + scores[count / 2]) / 2.0);
        ClassText::SummaryWithMean { students, mean, median }.into()
    }

    pub fn to_decide(&self) -> Document {
        to_decide::to_decide(self.submissions())
    }

    fn graded(&self) -> impl Iterator<Item = &Graded> {
        self.rows.iter().map(|it| it.1)
    }

    fn submissions(&self) -> impl Iterator<Item = &Submission> {
        self.graded().map(|it| &it.submission)
    }

    fn students(&self, shorten: impl Fn(Message) -> Message) -> Table {
        use ClassColumn as C;
        let mut table = Table::new([
            C::Student,
            C::Id,
            C::Number,
            C::Score,
            C::Of,
            C::Raw,
            C::Interval,
            C::Verdict,
            C::Notes,
        ]);
        for graded in self.graded() {
            let Submission { student, id, score, interval: [low, high], .. } = &graded.submission;
            table.row(cells![
                student.clone(),
                id.clone(),
                graded.submission.student_number.clone().filter(|it| Some(it) != id.as_ref()),
                score.map_or("-".to_owned(), |score| format!("{score:.2}")),
                graded.submission.max_score.to_string(),
                graded
                    .submission
                    .raw_score
                    .filter(|it| Some(it) != score.as_ref())
                    .map(|it| format!("{it:.2}")),
                (graded.submission.raw_score.is_some() && low < high)
                    .then(|| format!("{low:.2} - {high:.2}")),
                graded.submission.verdict,
                shorten(reason_and_notes(graded, self.assignment)),
            ]);
        }
        table
    }

    fn add_tests(&self, document: &mut Document) {
        let mut names: Vec<&String> = Vec::new();
        for (name, _) in self.graded().flat_map(|it| &it.test_scores) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        let score =
            |graded: &Graded, name: &String| graded.test_scores.iter().find(|it| it.0 == *name)?.1;
        let figure = |score: Option<f64>| {
            Message::from(score.map_or("-".to_owned(), |it| format!("{it:.2}")))
        };
        let header = cells![ClassColumn::Student]
            .into_iter()
            .chain(names.iter().map(|it| self.assignment.title_of(it)));
        let mut table = Table { sortable: true, long_headings: true, ..Table::new(header) };
        for graded in self.graded() {
            let scores = names.iter().map(|name| figure(score(graded, name)));
            table.row(cells![graded.submission.label()].into_iter().chain(scores));
            table.links.push(graded.submission.feedback.clone());
        }
        let mut means = Table::new(cells![ClassColumn::Test, ClassColumn::Score]);
        for name in &names {
            let scores: Vec<f64> = self.graded().filter_map(|it| score(it, name)).collect();
            let mean =
                (!scores.is_empty()).then(|| scores.iter().sum::<f64>() / scores.len() as f64);
            means.row(cells![self.assignment.title_of(name), figure(mean)]);
        }
        document.heading(ClassText::ByTest);
        document.table(table);
        let mut folded = Document::default();
        folded.table(means);
        document.folded(ClassText::MeanOfClass, folded);
    }

    pub fn warnings(&self) -> Document {
        let (mut document, count) = (Document::default(), self.clusters.len());
        let clusters = (count > 0).then(|| ClassText::Clusters { count }.into());
        self.warnings.iter().cloned().chain(clusters).for_each(|it| document.say(Tone::Bad, it));
        document
    }

    fn distribution(&self) -> Block {
        let mut counts = vec![0; 10];
        for it in self.submissions() {
            let tenth = it.score.map(|score| (10.0 * score / it.max_score) as usize);
            tenth.into_iter().for_each(|tenth| counts[9 - tenth.min(9)] += 1);
        }
        let label = |tenth: u32| format!("{}-{}%", 10 * tenth, 10 * tenth + 10).into();
        Block::Bars(Bars {
            axis: ClassText::ShareOfPoints.into(),
            labels: (0..10).rev().map(label).collect(),
            series: vec![(ClassColumn::Students.into(), counts)],
        })
    }

    pub fn add_shipped(&self, document: &mut Document) {
        if self.shipped.is_empty() {
            return;
        }
        let mut table = Table::new([ClassColumn::Script, ClassColumn::Score]);
        for it in self.shipped {
            table.row(cells![it.script.to_owned(), points(it.score, it.max_score)]);
        }
        document.heading(ClassText::Shipped);
        document.table(table);
    }

    fn add_passed_over(&self, document: &mut Document) {
        if self.passed_over.is_empty() {
            return;
        }
        let (routine, mut notable): (Vec<_>, Vec<_>) =
            self.passed_over.iter().partition(|it| it.is_routine());
        notable.sort_by_key(|it| it.kind);
        document.heading(ClassText::PassedOver { count: self.passed_over.len() });
        if !notable.is_empty() {
            document.table(reasons(notable));
        }
        if !routine.is_empty() {
            let (caption, mut folded) =
                (ClassText::Routine { count: routine.len() }, Document::default());
            folded.table(reasons(routine));
            document.folded(caption, folded);
        }
    }
}

fn reasons<'a>(files: impl IntoIterator<Item = &'a PassedOver>) -> Table {
    let mut table = Table::new([ClassColumn::File, ClassColumn::Why]);
    files.into_iter().for_each(|it| table.row(cells![it.file.clone(), it.reason.clone()]));
    table
}

fn reason_and_notes(Graded { submission, fault, .. }: &Graded, assignment: &Assignment) -> Message {
    let notes = submission.notes.iter().cloned();
    let Some(fault) = fault.as_ref().filter(|_| !submission.excused) else {
        return Message::clauses(notes);
    };
    // Skip the fault's summary if it is also one of the doubts, which the notes already list.
    let is_noted =
        submission.to_decide.iter().any(|it| it.described().code() == fault.summary.code());
    let reason = (!is_noted).then(|| fault.summary.clone());
    let tests = Message::list(fault.hidden_tests.iter().map(|it| assignment.title_of(it)));
    let count = fault.hidden_tests.len();
    let hidden = (count > 0).then(|| ClassText::InHiddenTests { count, tests }.into());
    Message::clauses(reason.into_iter().chain(hidden).chain(notes))
}
