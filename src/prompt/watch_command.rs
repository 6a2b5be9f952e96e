//! `:watch` and `:unwatch`.

use std::path::Path;

use super::state::ReplState;
use super::watch::{Watch, WatchNote};
use super::words;
use crate::games::Failure;
use crate::language::{Language, ensure};
use crate::storage::files::has_ending;
use crate::terminal::arguments::CommandArgs;
use crate::terminal::console::Console;

impl ReplState {
    pub fn start_watching(
        &mut self,
        mut words: Vec<String>,
        language: Option<Language>,
        console: &mut dyn Console,
    ) -> Result<(), Failure> {
        words[0] = words::command_of(&words[0]).to_owned();
        let Some((mut command, mut output)) = self.parse(&words, console)? else { return Ok(()) };
        ensure!(!command.asks_questions(), WatchNote::AsksQuestions);
        self.fill_in_boards(&mut command)?;
        // Follow the scripts that the command names, since the user is likely to edit them.
        let named = words.iter().map(Path::new).filter(|it| has_ending(it, "rhai"));
        named.for_each(|path| self.scripts.follow(path));
        if let CommandArgs::Score(args) = &command
            && args.scripts.is_empty()
        {
            let loaded = self.app.loaded.last().map(|it| it.path.as_path());
            let files = self.app.exercise_files(args.conditions.assignment.as_deref(), loaded)?;
            files.iter().for_each(|path| self.scripts.follow_exercise(path));
        }
        ensure!(!self.scripts.is_empty(), WatchNote::NoScript);
        output.lang = language;
        self.watch = Some(Watch::new(command, output, self.app.environment.fresh_seed()));
        self.say(WatchNote::Started, console);
        self.is_ready(console);
        Ok(())
    }

    pub fn stop_watching(&mut self, console: &mut dyn Console) {
        let was_watching = self.watch.take().is_some();
        self.say(if was_watching { WatchNote::Ended } else { WatchNote::Nothing }, console);
    }
}
