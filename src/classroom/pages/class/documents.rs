//! The students' reports and pictures: copies that are safe to open, and a table that links them.

use maud::{DOCTYPE, html};

use crate::classroom::intake::names::{ending, few_names, stem};
use crate::classroom::students::{self, Student};
use crate::classroom::submission::Submission;
use crate::desktop::files::safe_name;
use crate::language::{Message, messages};
use crate::report::{Document, Table, Tone, cells};
use crate::storage::encoding::decode;

/// The folder for the copies, inside the output folder.
pub const FOLDER: &str = "documents";
/// The most documents linked for one student, whose repository may hold hundreds of pictures.
const MOST_LINKED: usize = 12;
/// Files that a browser shows, or hands to a program, without running anything in them.
const OPENED_AS_THEY_ARE: [&str; 17] = [
    "pdf", "doc", "docx", "odt", "rtf", "pages", "ppt", "pptx", "odp", "xlsx", "ods", "png", "jpg",
    "jpeg", "gif", "heic", "webp",
];
const SHOWN_AS_TEXT: [&str; 4] = ["txt", "md", "tex", "ipynb"];

messages! {
    enum DocumentsText in "documents-" {
        Heading,
        Missing { count: usize, students: Message },
        None,
        NotKept { files: Message },
    }

    enum DocumentsColumn in "documents-column-" { Student, Script, Documents }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Opened {
    AsItIs,
    /// In a frame that runs no script and loads nothing.
    Framed,
    AsText,
}

/// A document that a teacher would want to read.
pub struct LinkedDocument<'a> {
    pub document: &'a students::Document,
    opened: Opened,
}

impl<'a> LinkedDocument<'a> {
    pub fn all_of(student: &'a Student) -> Vec<LinkedDocument<'a>> {
        let readable = |document: &'a students::Document| {
            let opened = match &*ending(&document.own_name).to_ascii_lowercase() {
                "html" | "htm" => Opened::Framed,
                it if OPENED_AS_THEY_ARE.contains(&it) => Opened::AsItIs,
                it if SHOWN_AS_TEXT.contains(&it) => Opened::AsText,
                _ => return None,
            };
            Some(LinkedDocument { document, opened })
        };
        let mut all: Vec<LinkedDocument> = student.documents.iter().filter_map(readable).collect();
        all.sort_by_key(|it| it.document.file.matches('/').count());
        all.truncate(MOST_LINKED);
        all
    }

    /// The path of the document's copy, relative to the output folder. `None` if it was not kept.
    pub fn path(&self) -> Option<String> {
        let (name, (digest, _)) = (&self.document.own_name, self.document.contents.as_ref()?);
        let ending = match self.opened {
            Opened::AsItIs => ending(name).to_ascii_lowercase(),
            Opened::Framed => "html".into(),
            Opened::AsText => "txt".into(),
        };
        Some(format!("{FOLDER}/{}-{:.10}.{ending}", safe_name(stem(name)), digest.0))
    }

    pub fn copy_of(&self, bytes: Vec<u8>) -> Vec<u8> {
        const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
        let text = || decode(&bytes).unwrap_or_default();
        match self.opened {
            Opened::AsItIs => bytes,
            // Without a byte order mark, a browser reads a local file in a legacy encoding.
            Opened::AsText => format!("\u{feff}{}", text()).into_bytes(),
            Opened::Framed => html! {
                (DOCTYPE)
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { (self.document.own_name) }
                iframe sandbox title=(self.document.own_name) srcdoc=(text())
                    style="position:fixed;inset:0;width:100%;height:100%;border:0" {}
            }
            .into_string()
            .into_bytes(),
        }
    }
}

/// The table of students' documents. If a report `is_asked_for`, it also lists who has none.
pub fn documents<'a>(
    class: impl Iterator<Item = (&'a Student, &'a Submission)>,
    is_asked_for: bool,
) -> Document {
    use DocumentsColumn::*;
    let (mut table, mut missing) = (Table::new([Student, Script, Documents]), Vec::new());
    for (student, submission) in class.filter(|it| !it.1.excused) {
        let all = LinkedDocument::all_of(student);
        if all.is_empty() && !is_asked_for {
            continue;
        }
        missing.extend(all.is_empty().then(|| submission.label()));
        let not_kept =
            few_names(all.iter().filter(|it| it.path().is_none()).map(|it| &it.document.file));
        let remark = match (all.is_empty(), not_kept.is_empty()) {
            (true, _) => Some(DocumentsText::None),
            (_, false) => Some(DocumentsText::NotKept { files: not_kept }),
            _ => None,
        };
        table.row(cells![submission.label(), submission.file.clone(), remark]);
        table.links.push(submission.feedback.clone());
        table.attachments.push(
            all.iter().filter_map(|it| Some((it.document.own_name.clone(), it.path()?))).collect(),
        );
    }
    let mut document = Document::default();
    if !table.rows.is_empty() {
        document.heading(DocumentsText::Heading);
        if !missing.is_empty() {
            document.say(
                Tone::Bad,
                DocumentsText::Missing {
                    count: missing.len(),
                    students: few_names(missing.iter()),
                },
            );
        }
        document.table(table);
    }
    document
}
