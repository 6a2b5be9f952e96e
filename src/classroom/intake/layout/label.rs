//! What a system's name for an entry tells: whose it is, and which version.

use crate::classroom::intake::tree::FileNode;
use crate::classroom::intake::{HandIn, Layout, Owner};

/// What the system says of an entry.
#[derive(Clone)]
pub struct UploadLabel {
    /// The hand-in, with `place` and `files` not yet filled in.
    pub hand_in: HandIn,
    /// The other students who share this hand-in.
    pub partners: Vec<Owner>,
    /// What the student called the file, if the system has renamed it.
    pub own_name: Option<String>,
}

/// A file or folder that a student handed in, and which has not been read yet.
pub struct Upload {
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
}
