//! `submission_<n>/`, with the students' names only in `submission_metadata.yml`.

use jiff::civil::DateTime;
use rustc_hash::FxHashMap;
use yaml_rust2::parser::{Event, Parser};

use super::{
    Layout, LayoutEvidence, LayoutReading, MetadataFile, Siblings, UploadLabel, is_digits,
    time_of_digits,
};
use crate::classroom::intake::Owner;
use crate::classroom::intake::names::tidy;
use crate::language::{Message, Result};

pub(super) const METADATA: MetadataFile =
    ("submission_metadata.yml", &[Layout::Gradescope], read_metadata);

pub(super) fn read(siblings: Siblings) -> LayoutReading {
    let labels = siblings.each(|node| {
        let is_submission = node.name.strip_prefix("submission_").is_some_and(is_digits);
        (is_submission && node.is_folder()).then(|| {
            let mut label = UploadLabel::new(Layout::Gradescope, &node.name, None);
            label.hand_in.owner.is_ambiguous = true;
            label
        })
    });
    let has_metadata = siblings.nodes.iter().any(|it| it.name == METADATA.0);
    LayoutReading::new(
        labels,
        if has_metadata { LayoutEvidence::Certain } else { LayoutEvidence::Against },
    )
}

#[derive(Default)]
struct Submission {
    /// Each submitter's fields, such as `name` and `sid`.
    submitters: Vec<FxHashMap<String, String>>,
    created_at: Option<DateTime>,
}

fn read_metadata(bytes: &[u8], labels: &mut [&mut UploadLabel]) -> Result<()> {
    let submissions = submissions(&String::from_utf8_lossy(bytes))?;
    for label in labels {
        let Some(submission) = submissions.get(&label.hand_in.owner.name) else { continue };
        let mut owners = submission.submitters.iter().filter_map(|values| {
            let value = |key: &str| values.get(key).filter(|it| !["", "~"].contains(&it.as_str()));
            let id = value("sid").or(value("email"));
            Some(Owner::new(Layout::Gradescope, value("name").or(id)?, id.map(String::as_str)))
        });
        if let Some(owner) = owners.next() {
            (label.hand_in.owner, label.partners) = (owner, owners.collect());
        }
        label.hand_in.times.extend(submission.created_at);
    }
    Ok(())
}

/// Reads the metadata file, giving the submissions by folder name. It uses the parser's events
/// instead of building the document, which may be large, and whose aliases could expand without
/// limit.
fn submissions(text: &str) -> Result<FxHashMap<String, Submission>> {
    let mut all = FxHashMap::<String, Submission>::default();
    // For each collection that is open: whether it is a mapping, and the key whose value is next.
    let mut open: Vec<(bool, Option<String>)> = Vec::new();
    let mut parser = Parser::new_from_str(text.trim_start_matches('\u{feff}'));
    loop {
        let (event, _) = parser.next_token().map_err(Message::verbatim)?;
        if let (Event::Scalar(text, ..), Some((true, key @ None))) = (&event, open.last_mut()) {
            // Ruby writes its symbols with a colon in front.
            *key = Some(text.trim_start_matches(':').to_owned());
            continue;
        }
        let keys: Vec<Option<&str>> = open.iter().take(5).map(|it| it.1.as_deref()).collect();
        match (&event, &keys[..]) {
            (Event::MappingStart(..), &[Some(folder), Some("submitters"), None]) => {
                all.entry(folder.into()).or_default().submitters.push(FxHashMap::default());
            }
            (Event::Scalar(text, ..), &[Some(folder), Some("submitters"), None, Some(key)]) => {
                let submitter = all.get_mut(folder).and_then(|it| it.submitters.last_mut());
                submitter.into_iter().for_each(|it| _ = it.insert(key.into(), tidy(text.trim())));
            }
            (Event::Scalar(text, ..), &[Some(folder), Some("created_at")]) => {
                all.entry(folder.into()).or_default().created_at = time_of_digits(text);
            }
            _ => {}
        }
        match event {
            Event::StreamEnd => return Ok(all),
            Event::MappingStart(..) => open.push((true, None)),
            Event::SequenceStart(..) => open.push((false, None)),
            Event::MappingEnd | Event::SequenceEnd | Event::Scalar(..) | Event::Alias(_) => {
                open.pop_if(|_| matches!(event, Event::MappingEnd | Event::SequenceEnd));
                open.last_mut().into_iter().for_each(|it| it.1 = None);
            }
            _ => {}
        }
    }
}
