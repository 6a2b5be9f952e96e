//! Doubts: the questions that the teacher must answer before a student's grade can be uploaded.

use serde::Serialize;
use serde::ser::SerializeStruct;

use crate::language::{Message, Phrase, messages};

messages! {
    /// Each variant's message says what is unclear, and its `.help` says what the teacher can do.
    /// The teacher's list of things to decide follows the order of the variants.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
    pub enum DoubtKind in "decide-" {
        WhichAssignment,
        WhichLogin,
        WhichNumber,
        MoodleGroups,
        NotInWorksheet,
        WhoseWork,
        NotInLms,
        MayHaveWork,
        StrayWork,
        BesideTeam,
        MayBeInGroup,
        WhichFile,
        Unopened,
        NotKept,
        Draft,
        Lateness,
        GraderFailed,
        TimeLimit,
        RulesFailed,
        Unmarked,
        StaleMark,
        ExcusedInLms,
        GradedInLms,
        NoId,
    }
}

impl DoubtKind {
    /// Whether it is unclear whose work this is, or whether it is all of theirs. Such a row has no
    /// score, although its tests may.
    pub fn withholds_the_score(self) -> bool {
        use DoubtKind::*;
        matches!(
            self,
            WhichAssignment | WhichLogin | WhichNumber | WhoseWork | MayHaveWork | MayBeInGroup
        )
    }

    /// Whether the doubt remains even if the teacher sets the total, because the grade could still
    /// reach the wrong person, or be meant for other work.
    pub fn outlasts_a_total(self) -> bool {
        use DoubtKind::*;
        matches!(self, WhichLogin | WhichNumber | MoodleGroups | NotInWorksheet | StaleMark)
    }

    pub fn about(self, detail: impl Into<Message>) -> Doubt {
        Doubt { kind: self, detail: detail.into() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Doubt {
    pub kind: DoubtKind,
    /// Details of this particular case, or empty if `kind` says enough. A student may read them, so
    /// they hold no advice for the teacher.
    pub detail: Message,
}

impl Doubt {
    pub fn described(&self) -> Message {
        if self.detail.is_empty() { self.kind.into() } else { self.detail.clone() }
    }
}

impl From<DoubtKind> for Doubt {
    fn from(kind: DoubtKind) -> Doubt {
        kind.about(Message::default())
    }
}

impl Serialize for Doubt {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Doubt", 3)?;
        object.serialize_field("code", self.kind.code())?;
        object.serialize_field("message", &self.described())?;
        object.serialize_field("advice", &Message::from(self.kind).advice())?;
        object.end()
    }
}
