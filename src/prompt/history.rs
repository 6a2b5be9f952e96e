//! `:history`: the saved versions of the scripts, with their scores.

use std::path::PathBuf;

use super::state::ReplState;
use super::words;
use crate::app::CommandAnswer;
use crate::app::saves::VersionRequest;
use crate::games::Failure;
use crate::language::{bail, messages};
use crate::terminal::console::Console;
use crate::text::typed;

messages! {
    enum HistoryUsage in "saves-" { Usage }
}

impl ReplState {
    pub fn history(&mut self, words: &[String], console: &mut dyn Console) -> Result<(), Failure> {
        let (flags, others): (Vec<_>, Vec<_>) = words.iter().partition(|it| *it == "--write");
        let write = !flags.is_empty();
        let document = match others[..] {
            [] if !write => self.app.store.history.read().document(usize::MAX),
            [number, ref path @ ..] if path.len() <= usize::from(write) => {
                let number = typed(number).parse().map_err(|_| HistoryUsage::Usage)?;
                let path = path.first().map(|it| PathBuf::from(words::resolved(it)));
                self.app.run(&VersionRequest { number, write, path })?.into_document()
            }
            _ => bail!(HistoryUsage::Usage),
        };
        console.show(&document, self.app.language());
        Ok(())
    }
}
