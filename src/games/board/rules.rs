//! Which board game is meant.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum BoardRules {
    #[default]
    Jump,
    File(RulesFile),
}

/// A game that a teacher has written in Rhai.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RulesFile {
    /// The file's name, as given to `--game` or in an assignment.
    pub name: String,
    pub text: Arc<str>,
}

impl BoardRules {
    /// The game's name, as given to `--game`.
    pub fn name(&self) -> &str {
        self.file().map_or("jump", |file| &file.name)
    }

    pub fn is_jump(&self) -> bool {
        self.file().is_none()
    }

    pub fn file(&self) -> Option<&RulesFile> {
        match self {
            BoardRules::Jump => None,
            BoardRules::File(file) => Some(file),
        }
    }
}
