//! The scripts that are compared, and the pairs that match.

use super::archive::EarlierClass;
use super::profile::{self, Profile};
use super::rare_choices::RareChoices;
use super::similar::{Provenance, Similar};
use crate::classroom::students::Student;
use crate::games::{GameFamily, Limits};
use crate::language::Message;
use crate::script::Source;

/// A script, and where it comes from.
pub(super) struct ComparedScript<'a> {
    pub(super) owner: ScriptOwner<'a>,
    pub(super) profile: Profile,
}

#[derive(Clone, Copy)]
pub(super) enum ScriptOwner<'a> {
    /// A student of this class, and their index in it.
    Classmate(usize, &'a Student),
    Shipped(&'a str, &'a str),
    Solution(&'a Source),
    Archived(&'a EarlierClass, &'a Student),
}

/// Two similar scripts, by their indices. The first is always a classmate's.
#[derive(Clone)]
pub(super) struct MatchingPair {
    pub(super) pair: [usize; 2],
    pub(super) share: f64,
    pub(super) rare_choices: Option<RareChoices>,
}

impl ComparedScript<'_> {
    pub(super) fn game(&self) -> GameFamily {
        self.profile.slot.game
    }

    pub(super) fn row(&self) -> Option<usize> {
        if let ScriptOwner::Classmate(row, _) = self.owner { Some(row) } else { None }
    }

    pub(super) fn superseded(&self) -> Option<String> {
        self.profile
            .upload
            .as_ref()
            .filter(|_| self.profile.is_superseded)
            .map(|it| it.shown.clone())
    }

    pub(super) fn as_similar(&self, share: f64, rare_choices: Option<RareChoices>) -> Similar {
        let (student, id, from, archive) = match self.owner {
            ScriptOwner::Classmate(_, it) => {
                (&*it.name, it.id.clone(), Provenance::Classmate, None)
            }
            ScriptOwner::Shipped(name, _) => (name, None, Provenance::Shipped, None),
            ScriptOwner::Solution(it) => (&*it.name, None, Provenance::Solution, None),
            ScriptOwner::Archived(archive, it) => {
                (&*it.name, it.id.clone(), Provenance::Archive, Some(archive.name.clone()))
            }
        };
        let superseded = self.superseded();
        Similar { student: student.to_owned(), id, from, archive, share, rare_choices, superseded }
    }

    pub(super) fn described(&self) -> Message {
        self.as_similar(0.0, None).described()
    }

    pub(super) fn source(&self, limits: &Limits) -> Option<Source> {
        match self.owner {
            ScriptOwner::Shipped(name, text) => Some(Source::new(name, text)),
            ScriptOwner::Solution(source) => Some(source.clone()),
            _ => profile::source_of(self.profile.upload.as_ref()?, limits),
        }
    }
}
