//! Which scripts were loaded, and under which assignment, so that the next start can carry on.

use serde::{Deserialize, Serialize};

const MAX_SESSIONS: usize = 8;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct WorkSession {
    /// The name of a built-in assignment, or the path of an assignment file.
    pub assignment: Option<String>,
    /// The value of `--game`, if one was given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
    /// The loaded scripts. The default player is last.
    pub scripts: Vec<String>,
}

/// One session for each pair of assignment and game. The most recent is last.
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

    /// As `remember`, except that a session without an assignment does not displace a latest
    /// session that has one. Trying a script in the REPL does not mean that the student has left
    /// the assignment.
    pub fn remember_from_prompt(&mut self, session: &WorkSession) {
        let current = self.0.last().filter(|it| it.assignment.is_some()).cloned();
        self.remember(session);
        if let (Some(current), None) = (current, &session.assignment) {
            self.remember(&current);
        }
    }
}
