//! GitHub Classroom: `<assignment>-submissions/<assignment>-<login>/`, one repository for each
//! student. The tool Classroom 50 names the outer folder `<assignment>_submissions_<timestamp>`.

use super::{Layout, LayoutEvidence, LayoutReading, Siblings, UploadLabel};

pub(super) fn read(siblings: Siblings) -> LayoutReading {
    let folders = || siblings.nodes.iter().filter(|node| node.is_folder());
    let assignment = siblings.folder.and_then(|name| {
        name.strip_suffix("-submissions").or(name.rsplit_once("_submissions_").map(|it| it.0))
    });
    let named = (assignment.map(|it| format!("{it}-")))
        .filter(|start| folders().any(|it| it.name.starts_with(start)));
    let start = named.as_deref().or_else(|| shared_start(folders().map(|node| node.name.as_str())));
    let labels = siblings.each(|node| {
        let login =
            node.name.strip_prefix(start?).filter(|it| node.is_folder() && !it.is_empty())?;
        Some(UploadLabel::new(Layout::Github, login, Some(login)))
    });
    LayoutReading::new(
        labels,
        if named.is_some() { LayoutEvidence::Certain } else { LayoutEvidence::Against },
    )
}

/// The longest prefix ending in a hyphen that all the names share. `None` for fewer than two names.
fn shared_start<'a>(names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let names: Vec<_> = names.collect();
    let (first, last) = (*names.iter().min()?, *names.iter().max()?);
    let starts = first.rmatch_indices('-').map(|(at, _)| &first[..=at]);
    starts.into_iter().find(|start| first != last && last.starts_with(start))
}
