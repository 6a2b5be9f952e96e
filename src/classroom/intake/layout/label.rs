//! What a system's name for an entry tells: whose it is, and which version.

use serde::{Deserialize, Serialize};

use super::{Layout, blackboard, sakai, teams};
use crate::classroom::intake::tree::FileNode;
use crate::classroom::intake::{HandIn, Owner};

/// Which of a student's uploads came later. Only versions of one series can be compared.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct UploadVersion {
    pub series: UploadSeries,
    pub number: u64,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum UploadSeries {
    /// Uploads of a file of this name.
    File(String),
    /// Whole attempts at the assignment of this name.
    Assignment(String),
}

impl UploadVersion {
    pub(super) fn attempt(assignment: &str, number: u64) -> Self {
        Self { series: UploadSeries::Assignment(assignment.into()), number }
    }
}

/// What the system says of an entry.
#[derive(Clone)]
pub struct UploadLabel {
    /// All of the hand-in but its place and its files.
    pub hand_in: HandIn,
    /// Others whose hand-in it is too.
    pub partners: Vec<Owner>,
    /// What the student called the file, if the system has renamed it.
    pub own_name: Option<String>,
}

/// A file or folder that a student handed in, and which has not been read yet.
pub struct Delivery {
    pub node: FileNode,
    pub label: UploadLabel,
}

impl UploadLabel {
    pub fn of(owner: Owner) -> Self {
        Self { hand_in: HandIn { owner, ..HandIn::default() }, partners: vec![], own_name: None }
    }

    pub(super) fn new(layout: Layout, name: &str, id: Option<&str>) -> Self {
        let name = Some(name.trim()).filter(|name| !name.is_empty()).or(id).unwrap_or(name);
        Self::of(Owner::new(layout, name, id))
    }

    /// Takes apart the entry that bears this label.
    pub fn deliveries(self, node: FileNode) -> Vec<Delivery> {
        let node = match self.hand_in.owner.layout {
            Layout::Teams => return teams::versions(node, &self),
            Layout::Sakai => sakai::without_paperwork(node),
            Layout::Blackboard if self.own_name.is_none() => blackboard::as_receipt(node),
            _ => node,
        };
        vec![Delivery { node, label: self }]
    }
}
