//! The systems that a download can come from.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::language::{Message, messages};

/// A way of naming students' files. Of two that fit a download equally well, the earlier wins.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Layout {
    Moodle,
    Blackboard,
    Brightspace,
    Canvas,
    Manaba,
    ManabaSwapped,
    Sakai,
    Teams,
    Github,
    Gradescope,
    #[default]
    Plain,
}

/// The systems whose ids a gradebook file can use.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Lms {
    Canvas,
    Moodle,
    Manaba,
}

messages! {
    enum LayoutName in "layout-" { Manaba, ManabaSwapped, Plain }
}

impl Layout {
    pub(super) fn lms(self) -> Option<Lms> {
        match self {
            Layout::Canvas => Some(Lms::Canvas),
            Layout::Moodle => Some(Lms::Moodle),
            Layout::Manaba | Layout::ManabaSwapped => Some(Lms::Manaba),
            _ => None,
        }
    }
}

impl From<Layout> for Message {
    fn from(layout: Layout) -> Message {
        match layout {
            Layout::Moodle => Message::verbatim("Moodle"),
            Layout::Blackboard => Message::verbatim("Blackboard"),
            Layout::Brightspace => Message::verbatim("Brightspace"),
            Layout::Canvas => Message::verbatim("Canvas"),
            Layout::Manaba => LayoutName::Manaba.into(),
            Layout::ManabaSwapped => LayoutName::ManabaSwapped.into(),
            Layout::Sakai => Message::verbatim("Sakai"),
            Layout::Teams => Message::verbatim("Teams"),
            Layout::Github => Message::verbatim("GitHub Classroom"),
            Layout::Gradescope => Message::verbatim("Gradescope"),
            Layout::Plain => LayoutName::Plain.into(),
        }
    }
}
