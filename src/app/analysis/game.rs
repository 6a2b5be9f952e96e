//! The board game that the workbench is about, and the games that were played in it.

use std::path::Path;

use serde::Serialize;

use crate::app::App;
use crate::app::store::notebook::KeptLine;
use crate::games::Failure;
use crate::games::board::{BoardRules, Colour, GameInfo};
use crate::games::chance::Stream;
use crate::jobs::record::Record;
use crate::language::Language;

/// A game to open on the analysis board.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayedGame {
    line: KeptLine,
    black: String,
    white: String,
    /// Each side's random stream at the start of the game. `None` unless that side is a script that
    /// used random numbers.
    black_chance: Option<Stream>,
    white_chance: Option<Stream>,
}

impl PlayedGame {
    /// Converts the record of a board game. Returns `None` for a game of Numeron.
    pub fn of(record: &Record) -> Option<PlayedGame> {
        let line = record.line()?;
        let (start, first) = (line.start().board.to_string(), Colour::of(record.first));
        let line = KeptLine { start, first, moves: line.moves() };
        Some(PlayedGame {
            line,
            black: record.a.clone(),
            white: record.b.clone(),
            black_chance: record.a_chance,
            white_chance: record.b_chance,
        })
    }
}

impl App {
    pub fn default_board_game(&mut self) -> Result<GameInfo, Failure> {
        self.game_info(&self.conditions(None, None)?.rules)
    }
}

/// The key that identifies the game of a pinned or reported position: `None` for Jump, or else the
/// rules file's name and the game's title. The key leaves out the file's text and folder, so pins
/// still match after the rules are edited or moved.
pub fn game_key(info: &GameInfo) -> Option<String> {
    Some(format!("{}: {}", file_name(&info.rules)?, info.title.text(Language::English)))
}

/// Whether two sets of rules count as one game: they have the same file name or the same text.
pub fn is_same_game(a: &BoardRules, b: &BoardRules) -> bool {
    file_name(a) == file_name(b) || a.file().zip(b.file()).is_some_and(|(a, b)| a.text == b.text)
}

fn file_name(rules: &BoardRules) -> Option<&str> {
    Path::new(&rules.file()?.name).file_name()?.to_str()
}
