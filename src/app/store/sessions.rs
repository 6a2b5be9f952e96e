//! Which scripts were loaded, and under which assignment, so that the next start can carry on.

use serde::{Deserialize, Serialize};

const MAX_SESSIONS: usize = 8;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct WorkSession {
    /// A built-in one's name, or a file.
    pub assignment: Option<String>,
    /// As `--game` named it, if it did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
    /// The one in use is last.
    pub scripts: Vec<String>,
}

/// One for each assignment and game, the latest last.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct RecentSessions(Vec<WorkSession>);

impl RecentSessions {
    pub fn latest_first(&self) -> impl Iterator<Item = &WorkSession> {
        self.0.iter().rev()
    }

    pub fn remember(&mut self, session: &WorkSession) {
        if self.0.is_empty() && *session == WorkSession::default() {
            return;
        }
        self.0.retain(|it| (&it.assignment, &it.game) != (&session.assignment, &session.game));
        self.0.push(session.clone());
        self.0.drain(..self.0.len().saturating_sub(MAX_SESSIONS));
    }

    /// As `remember`, but an assignment that is being worked on stays the latest. Trying a script
    /// at the prompt does not mean that the student has left it.
    pub fn remember_from_prompt(&mut self, session: &WorkSession) {
        let current = self.0.last().filter(|it| it.assignment.is_some()).cloned();
        self.remember(session);
        if let (Some(current), None) = (current, &session.assignment) {
            self.remember(&current);
        }
    }
}
