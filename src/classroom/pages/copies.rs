//! Similar scripts, for the teacher alone.

use crate::classroom::copies::{Cluster, RareChoices, SimilarPair};
use crate::language::{Language, Message, messages};
use crate::report::Block;
use crate::report::Document;
use crate::report::MarkedScript;
use crate::report::Table;
use crate::report::cells;

/// The folder, inside the output folder, for the similar pairs that the class's page omits.
pub const FOLDER: &str = "similar";

messages! {
    enum CopiesText in "copies-" {
        Heading,
        HowToRead,
        Cluster { number: usize, count: usize, members: Message },
        Pair { a: Message, b: Message, share: String },
        RareChoices { same: usize, questions: usize },
        More { count: usize },
        Student,
        With,
    }
}

/// A page of one student's similar pairs that the class's page omits.
pub struct PairsPage {
    pub student: String,
    /// The page's path, relative to the output folder.
    pub path: String,
    /// The other script of each pair.
    pub others: Vec<Message>,
}

pub fn clusters(clusters: &[Cluster], pages: &[PairsPage], language: Language) -> Document {
    let mut document = Document::default();
    if !clusters.is_empty() {
        document.heading(CopiesText::Heading);
        document.aside(CopiesText::HowToRead);
    }
    for (Cluster { members, pairs }, number) in clusters.iter().zip(1..) {
        let (count, members) = (members.len(), Message::list(members.iter().cloned()));
        document.text(CopiesText::Cluster { number, count, members });
        pairs.iter().for_each(|pair| add_pair(pair, &mut document, language));
    }
    if !pages.is_empty() {
        let mut table = Table::new([CopiesText::Student, CopiesText::With]);
        for page in pages {
            table.row(cells![page.student.clone(), Message::list(page.others.iter().cloned())]);
            table.links.push(page.path.clone());
        }
        let (mut folded, count) =
            (Document::default(), pages.iter().map(|it| it.others.len()).sum());
        folded.table(table);
        document.folded(CopiesText::More { count }, folded);
    }
    document
}

pub fn pairs_page(student: &str, pairs: &[SimilarPair], language: Language) -> String {
    let mut document = Document::default();
    document.aside(CopiesText::HowToRead);
    pairs.iter().for_each(|pair| add_pair(pair, &mut document, language));
    document.to_html(&Message::verbatim(student), &CopiesText::Heading.into(), language)
}

fn add_pair(
    SimilarPair { names, share, rare_choices, scripts }: &SimilarPair,
    document: &mut Document,
    language: Language,
) {
    let ([a, b], share) = (names.clone(), format!("{:.0}%", share * 100.0));
    let rare = rare_choices
        .map(|RareChoices { same, questions }| CopiesText::RareChoices { same, questions });
    let caption = Message::sentences([Some(CopiesText::Pair { a, b, share }), rare]);
    let Some(scripts) = scripts else { return document.aside(caption) };
    let side = |side: usize| {
        let (source, lines) = scripts[side].clone();
        MarkedScript { title: names[side].text(language), text: source.text, lines }
    };
    document.folded(caption, Document { blocks: vec![Block::SideBySide([0, 1].map(side))] });
}
