//! Faults and warnings as data, for an editor to mark in the text.

use serde::Serialize;

use crate::games::{Failure, Fault, ScriptCall, Warning};
use crate::language::{Diagnostic, Language, Severity};
use crate::script::{Mend, Source, mend};
use crate::text::harmless;

/// The marks in one version of a file.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FileMarks {
    file: String,
    /// That version, as it was read: with `\n` line ends and plain spaces. `None` if the file could
    /// not be read as a script.
    text: Option<String>,
    marks: Vec<Mark>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Mark {
    /// `None` if it is about the file as a whole.
    span: Option<Span>,
    severity: MarkSeverity,
    message: String,
    advice: Vec<String>,
    mend: Option<Edit>,
    /// The call that failed, for the debugger.
    call: Option<ScriptCall>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum MarkSeverity {
    Error,
    Warning,
}

/// A part of one line. Lines and columns count from 1. Columns and lengths count characters.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Span {
    line: usize,
    column: usize,
    length: usize,
}

/// Replaces `span` with `text`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Edit {
    span: Span,
    text: String,
}

impl FileMarks {
    /// For a version that loads.
    pub fn of_warnings(source: &Source, warnings: &[Warning], language: Language) -> FileMarks {
        let mark = |it: &Warning| Mark::new(it.diagnostic(&source.name), Some(source), language);
        FileMarks::new(&source.name, Some(source), warnings.iter().map(mark).collect())
    }

    /// For a version that does not load.
    pub fn of_failure(
        file: &str,
        source: Option<&Source>,
        failure: &Failure,
        language: Language,
    ) -> FileMarks {
        let mark = match failure {
            // This fault's advice asks whether the file was saved, which an editor does by itself.
            Failure::Script(fault) if fault.code() == Some("source-empty") => {
                Mark { advice: Vec::new(), ..Mark::new(fault.diagnostic(), None, language) }
            }
            Failure::Script(fault) | Failure::Rules(fault)
                if source.is_none_or(|it| it.name == fault.file()) =>
            {
                Mark::new(fault.diagnostic(), source, language)
            }
            // It has no place in this file.
            other => Mark {
                span: None,
                severity: MarkSeverity::Error,
                message: harmless(other.explanation().text(language).trim()),
                advice: Vec::new(),
                mend: None,
                call: None,
            },
        };
        FileMarks::new(file, source, vec![mark])
    }

    /// For a fault in a game or a test. `None` if the fault is in another file than `source`.
    pub fn of_fault(source: &Source, fault: &Fault, language: Language) -> Option<FileMarks> {
        (source.name == fault.file()).then(|| {
            let mark = Mark::new(fault.diagnostic(), Some(source), language);
            let call = fault.call().filter(|_| fault.has_state()).cloned();
            FileMarks::new(&source.name, Some(source), vec![Mark { call, ..mark }])
        })
    }

    fn new(file: &str, source: Option<&Source>, marks: Vec<Mark>) -> FileMarks {
        FileMarks { file: file.to_owned(), text: source.map(|it| it.text.to_string()), marks }
    }
}

impl Mark {
    fn new(mut diagnostic: Diagnostic, source: Option<&Source>, language: Language) -> Mark {
        // The notes draw boards and variables, which the debugger shows better.
        diagnostic.notes.clear();
        let mend = source.and_then(|it| Some(Edit::new(it, mend(it, &diagnostic)?)));
        let pointed_at = diagnostic.place.as_ref().map(|it| Span {
            line: it.line,
            column: it.column,
            length: it.excerpt[it.mark.clone()].chars().count(),
        });
        // A mend knows the whole of what is wrong, where the place has only its first word or sign.
        let replaced = mend.as_ref().map(|it| it.span).filter(|it| it.length > 0);
        Mark {
            span: replaced.or(pointed_at),
            severity: match diagnostic.severity {
                Severity::Warning => MarkSeverity::Warning,
                Severity::Error(_) | Severity::Unlabelled => MarkSeverity::Error,
            },
            message: harmless(diagnostic.title.text(language).trim()),
            advice: diagnostic.footnotes(language).into_iter().map(|it| it.1).collect(),
            mend,
            call: None,
        }
    }
}

impl Edit {
    fn new(source: &Source, Mend { bytes, text }: Mend) -> Edit {
        let before = &source.text[..bytes.start];
        let span = Span {
            line: before.matches('\n').count() + 1,
            column: before.chars().rev().take_while(|&c| c != '\n').count() + 1,
            length: source.text[bytes].chars().count(),
        };
        Edit { span, text }
    }
}
