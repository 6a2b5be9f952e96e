//! A line that starts with a colon.

use std::path::{Path, PathBuf};

use super::state::{NextStep, ReplState};
use super::{help, words};
use crate::app::App;
use crate::games::{Failure, GameFamily};
use crate::language::{Language, Message, Result, bail, did_you_mean, ensure, messages};
use crate::terminal::arguments::{self, CommandArgs, OutputArgs, Unparsed};
use crate::terminal::console::Console;
use crate::terminal::{execute, explain, workbench};

messages! {
    enum CommandNote in "repl-" {
        NoSuchCommand { name: String, near: Message },
        NameTheScript,
        NotLoaded,
        Unloaded { paths: Message },
        GameIs { game: Message },
        LanguageIs,
        NoSuchLanguage { name: String },
    }
}

impl ReplState {
    /// Runs one `:command`. A `--lang` flag applies to this command only, including its errors.
    pub fn command(&mut self, line: &str, console: &mut dyn Console) -> Result<NextStep, Failure> {
        let mut words = words::split(line)?;
        let Some(language) = take_language(&mut words)? else {
            return self.dispatch(&words, None, console);
        };
        let usual = self.app.given_language.replace(language);
        let flow = self.dispatch(&words, Some(language), console).unwrap_or_else(|failure| {
            console.write_error(&explain(&failure, language));
            NextStep::GoOn
        });
        self.app.given_language = usual;
        Ok(flow)
    }

    fn dispatch(
        &mut self,
        words: &[String],
        language: Option<Language>,
        console: &mut dyn Console,
    ) -> Result<NextStep, Failure> {
        let (name, rest) =
            words.split_first().map_or(("help", &[][..]), |(name, rest)| (name.as_str(), rest));
        let first = rest.first().map(String::as_str);
        match (name, first) {
            _ if words::QUIT.contains(&name) => return Ok(NextStep::Quit),
            (_, Some("--help" | "-h")) if help::is_own_command(name) => {
                self.show_help(Some(name), console)?;
            }
            ("help" | "h" | "?", topic) => self.show_help(topic, console)?,
            ("lang", name) => {
                let chosen = name.map(language_named).transpose()?;
                self.app.given_language = chosen.or(self.app.given_language);
                self.say(CommandNote::LanguageIs, console);
            }
            ("load" | "l", None) => bail!(CommandNote::NameTheScript),
            ("load" | "l", _) => self.load(&paths(rest, &self.app), console),
            ("unload", _) => {
                let gone = self.scripts.unload(&paths(rest, &self.app), &mut self.app);
                ensure!(!gone.is_empty(), CommandNote::NotLoaded);
                self.say(CommandNote::Unloaded { paths: Message::list(gone) }, console);
            }
            ("game", _) => self.choose_game(rest, console)?,
            ("history", _) => self.history(rest, console)?,
            ("unwatch", _) | ("watch", None) => self.stop_watching(console),
            ("watch", _) => self.start_watching(words::expanded(rest), language, console)?,
            _ => {
                if let Some((mut command, output)) = self.parse(&words::expanded(words), console)?
                    && self.is_ready(console)
                {
                    self.fill_in_boards(&mut command)?;
                    match &command {
                        CommandArgs::Web(args) => {
                            _ = workbench::open(&self.workbench, args, output, &self.app, console);
                        }
                        _ => {
                            execute(&command, output, &mut self.app, console);
                        }
                    }
                }
            }
        }
        Ok(NextStep::GoOn)
    }

    /// `:game`: makes the named game the default, if one is named, and says what the default game
    /// is.
    fn choose_game(&mut self, words: &[String], console: &mut dyn Console) -> Result<(), Failure> {
        if !words.is_empty() {
            let name = PathBuf::from(words::resolved(&words.join(" ")));
            let before = self.app.default_game.replace(name.into());
            self.scripts
                .follow_game(&mut self.app)
                .inspect_err(|_| self.app.default_game = before)?;
        }
        let game = match self.app.family_of(None) {
            Some(GameFamily::Numeron) => GameFamily::Numeron.into(),
            Some(GameFamily::Board) | None => {
                self.app.game_info(&self.scripts.conditions().rules)?.title
            }
        };
        self.say(CommandNote::GameIs { game }, console);
        self.is_ready(console);
        Ok(())
    }

    fn show_help(&self, topic: Option<&str>, console: &mut dyn Console) -> Result<()> {
        console.show(&help::topic(topic, self.app.language())?, self.app.language());
        Ok(())
    }

    /// Parses a command that the REPL shares with the command line. Returns `None` if help or a
    /// usage error was shown instead.
    pub fn parse(
        &self,
        words: &[String],
        console: &mut dyn Console,
    ) -> Result<Option<(CommandArgs, OutputArgs)>> {
        match arguments::parse(words, self.app.language()) {
            Ok(line) => Ok(line.command.map(|command| (command, line.output))),
            Err(Unparsed { unknown_command: Some(name), .. }) => {
                let near = did_you_mean(&name, help::command_names().iter().map(String::as_str));
                bail!(CommandNote::NoSuchCommand { name, near })
            }
            Err(unparsed) => {
                console.tell(&help::as_typed_here(&unparsed));
                Ok(None)
            }
        }
    }
}

/// Treats the words as one path with spaces if such a file exists, and otherwise as separate paths.
fn paths(words: &[String], app: &App) -> Vec<PathBuf> {
    let whole = words::resolved(&words.join(" "));
    let paths =
        if app.files.is_file(Path::new(&whole)) { vec![whole] } else { words::expanded(words) };
    paths.into_iter().map(PathBuf::from).collect()
}

/// Takes `--lang ja` or `--lang=ja` out of the words.
fn take_language(words: &mut Vec<String>) -> Result<Option<Language>> {
    let is_flag = |word: &String| word.split('=').next() == Some("--lang");
    let Some(at) = words.iter().position(is_flag) else { return Ok(None) };
    let name = match words.remove(at).split_once('=') {
        Some((_, name)) => name.to_owned(),
        None if at < words.len() => words.remove(at),
        None => String::new(),
    };
    language_named(&name).map(Some)
}

fn language_named(name: &str) -> Result<Language> {
    let unknown = |_| CommandNote::NoSuchLanguage { name: name.to_owned() }.into();
    crate::text::typed(name).parse().map_err(unknown)
}
