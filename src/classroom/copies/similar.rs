//! What the results say of a script that resembles another.

use serde::Serialize;

use super::rare_choices::RareChoices;
use crate::language::{Message, messages};
use crate::text::with_id;

messages! {
    pub(super) enum SimilarNote in "copy-" {
        Similar { names: Message, more: usize },
        Superseded { name: Message, file: String },
        Solution { file: String },
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Provenance {
    Classmate,
    Shipped,
    Solution,
    Archive,
}

/// A flagged script, as a submission in `results.json` lists it.
#[derive(Clone, Debug, Serialize)]
pub struct Similar {
    /// The other student's name, or the file name of a shipped script or a solution.
    pub student: String,
    pub id: Option<String>,
    pub from: Provenance,
    /// The name of the earlier year's class that the script is from, if any.
    pub archive: Option<String>,
    pub share: f64,
    pub rare_choices: Option<RareChoices>,
    /// Set if either student's compared file is not the one that was graded for them. It is that
    /// file's path.
    pub superseded: Option<String>,
}

impl Similar {
    pub(super) fn described(&self) -> Message {
        let folder =
            self.archive.as_deref().or((self.from == Provenance::Shipped).then_some("scripts"));
        let name =
            folder.map_or(self.student.clone(), |folder| format!("{folder}/{}", self.student));
        let name = match self.from {
            Provenance::Solution => SimilarNote::Solution { file: name }.into(),
            _ => with_id(&name, self.id.as_deref()).into(),
        };
        match self.superseded.clone() {
            Some(file) => SimilarNote::Superseded { name, file }.into(),
            None => name,
        }
    }
}
