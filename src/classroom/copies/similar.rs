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
    /// A shipped script or a solution goes by its file's name.
    pub student: String,
    pub id: Option<String>,
    pub from: Provenance,
    /// The name of its archive, if it is in one.
    pub archive: Option<String>,
    pub share: f64,
    pub rare_choices: Option<RareChoices>,
    /// The file of either student that was compared, if it is not the one that counts.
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
