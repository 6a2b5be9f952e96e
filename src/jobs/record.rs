//! The record of any game, and its file: small, versioned TOML.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::board_games::{Solver, with_game};
use super::positions::MoveSequence;
use super::worker_state::{Job, WorkerState};
use crate::games::board::{Board, BoardPlay, BoardRules, Colour, Diagram, Line, Move, RulesFile};
use crate::games::numeron::NumeronPlay;
use crate::games::record::{FORMAT, GameRecord};
use crate::games::{Failure, GameFamily, Progress, jump};
use crate::language::{Language, Message, Result, messages, to_json};
use crate::storage::versioned::{TomlError, VersionedToml};
use crate::text::{clipped, harmless_line};

pub type Record = GameRecord<Play>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Play {
    Board(BoardPlay),
    Numeron(NumeronPlay),
}

impl From<BoardPlay> for Play {
    fn from(play: BoardPlay) -> Play {
        Play::Board(play)
    }
}

impl From<NumeronPlay> for Play {
    fn from(play: NumeronPlay) -> Play {
        Play::Numeron(play)
    }
}

/// A record in the form used in files and in commands' JSON. After it is read, its moves must still
/// be checked against the rules.
pub type WrittenRecord = GameRecord<WrittenPlay>;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub enum WrittenPlay {
    Board(WrittenMoves),
    Numeron(NumeronPlay),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WrittenMoves {
    /// `jump`, or the name of a rules file.
    game: String,
    start: Board,
    /// Both sides' moves, in the cells of the real board (not flipped for white), without passes.
    moves: Vec<Move>,
    /// The text of the rules file, so that the record still opens if the file changes or is gone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rules: Option<String>,
}

messages! {
    enum RecordFile in "record-" { Heading }
    enum RecordError in "record-" {
        BadStart,
        BadMove,
        BadDigits,
        BadTurn,
        UnknownGame { name: String },
    }
}

impl Record {
    /// The turns, if this is a game on a board.
    pub fn line(&self) -> Option<&Line> {
        match &self.play {
            Play::Board(play) => Some(&play.line),
            Play::Numeron(_) => None,
        }
    }

    /// The same game with sides A and B swapped. A board is flipped to the other side's view.
    pub fn swapped(self) -> Record {
        self.swapped_by(|play| match play {
            Play::Board(play) => play.swapped().into(),
            Play::Numeron(play) => play.swapped().into(),
        })
    }

    /// The record for JSON output, which leaves out the text of the rules file.
    pub fn written(self) -> WrittenRecord {
        self.written_with(|_| None)
    }

    fn written_with(self, text: fn(&RulesFile) -> Option<String>) -> WrittenRecord {
        self.map(|play| match play {
            Play::Board(BoardPlay { rules, line, .. }) => WrittenPlay::Board(WrittenMoves {
                game: rules.name().to_owned(),
                start: line.start().board,
                moves: line.moves(),
                rules: rules.file().and_then(text),
            }),
            Play::Numeron(play) => WrittenPlay::Numeron(play),
        })
    }

    /// The text of a record file. `language` is used for the comment at its top, and for the reason
    /// of a forfeit.
    pub fn to_toml(&self, language: Language) -> String {
        let written = self.clone().written_with(|file| Some(file.text.to_string()));
        let body = toml::to_string(&to_json(&written, language)).expect("a record has a TOML form");
        format!("# {}\n{body}", Message::from(RecordFile::Heading).text(language))
    }
}

impl WrittenRecord {
    /// Parses the text of a record file. `path` is used only in error messages.
    pub fn parse(text: &str, path: &Path) -> Result<WrittenRecord> {
        let mut record = unchecked(text).map_err(|flaw| with_form(flaw).shown(text, path))?;
        let cleaned = |text: &str| harmless_line(&clipped(text, 500));
        (record.a, record.b) = (cleaned(&record.a), cleaned(&record.b));
        if let Some(forfeit) = &mut record.forfeit {
            forfeit.reason = cleaned(forfeit.reason.as_verbatim().unwrap_or_default()).into();
        }
        if let WrittenPlay::Board(play) = &mut record.play {
            play.game = cleaned(&play.game);
        }
        Ok(record)
    }
}

/// Checks a record's moves against its rules.
impl Job for WrittenRecord {
    type Output = Record;

    fn run(self, state: &mut WorkerState, _: Progress) -> Result<Record, Failure> {
        let WrittenMoves { game, start, moves, rules } = match self.play.clone() {
            WrittenPlay::Board(written) => written,
            WrittenPlay::Numeron(play) => {
                play.check()?;
                return Ok(self.map(|_| play.into()));
            }
        };
        let rules = match rules {
            Some(text) => BoardRules::File(RulesFile { name: game, text: text.into() }),
            None if game == BoardRules::Jump.name() => BoardRules::Jump,
            None => return Err(RecordError::UnknownGame { name: game }.into()),
        };
        let start = Diagram { board: start, to_move: Colour::of(self.first) };
        let sequence = MoveSequence { rules, start, moves };
        let play = with_game!(state, state.game(&sequence.request(Solver::Unneeded))?, |game| {
            Ok(BoardPlay::new(game, sequence.line(game)?.0))
        })?;
        let record = self.map(|_| play);
        record.check()?;
        Ok(record.widened())
    }

    fn is_harmless(&self) -> bool {
        !matches!(self.play, WrittenPlay::Board(WrittenMoves { rules: Some(_), .. }))
    }
}

/// Parses a record without checking its moves. The moves are deserialised separately from the rest,
/// because serde loses the line numbers of flattened fields, and errors need them.
fn unchecked(text: &str) -> Result<WrittenRecord, TomlError> {
    #[derive(Deserialize)]
    struct WhichGame {
        game: String,
    }

    #[derive(Deserialize)]
    struct JumpStart {
        #[serde(rename = "start")]
        _start: jump::Board,
    }

    let file = VersionedToml::parse(text, FORMAT)?;
    let play = match GameFamily::from_keyword(&file.get::<WhichGame>()?.game)
        .unwrap_or(GameFamily::Board)
    {
        GameFamily::Board => {
            let written: WrittenMoves = file.get()?;
            // Jump's start needs no rules file, so it is checked here, where an error has its line.
            if written.rules.is_none() && written.game == BoardRules::Jump.name() {
                file.get::<JumpStart>()?;
            }
            WrittenPlay::Board(written)
        }
        GameFamily::Numeron => WrittenPlay::Numeron(file.get()?),
    };
    Ok(file.get::<GameRecord<WhichGame>>()?.map(|_| play))
}

/// For a key whose value has a special syntax, replaces the parser's error with a message that
/// describes that syntax.
fn with_form(flaw: TomlError) -> TomlError {
    let cause = match flaw.keys.last().map(String::as_str) {
        Some("start") => RecordError::BadStart,
        Some("moves") => RecordError::BadMove,
        Some("a_secret" | "b_secret" | "guess") => RecordError::BadDigits,
        Some("a_turns" | "b_turns") => RecordError::BadTurn,
        _ => return flaw,
    };
    TomlError { cause: cause.into(), ..flaw }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Format 1 as released. It must open in every later version.
    const JUMP: &str = "format = 1\na = 'a.rhai'\nb = 'expert'\nfirst = 'b'\nresult = 'loss'\n\
                        game = 'jump'\nstart = '222100011/220020111'\nmoves = [13, 3, 12]\n";
    const NUMERON: &str = "format = 1\na = 'a'\nb = 'b'\nfirst = 'a'\nresult = 'win'\n\
                           game = 'numeron'\nb_secret = '0124'\nb_turns = []\n\
                           a_turns = [{ guess = '0124', hit = 4, miss = 0 }]\n\
                           forfeit = { verdict = 'illegal_move', reason = 'no' }\n";

    fn parsed(text: &str) -> Result<Record> {
        let written = WrittenRecord::parse(text, Path::new("a.toml"))?;
        written.run(&mut WorkerState::default(), &|_| ()).map_err(|it| it.explanation())
    }

    #[test]
    fn format_1_opens_and_survives_a_round_trip() {
        for text in [JUMP, NUMERON] {
            let record = parsed(text).unwrap();
            assert_eq!(parsed(&record.to_toml(Language::Japanese)).unwrap(), record);
            assert_eq!(
                parsed(&record.clone().swapped().to_toml(Language::Japanese)).unwrap().swapped(),
                record
            );
        }
    }

    #[test]
    fn a_wrong_record_is_refused_with_its_cause() {
        for (text, cause) in [
            (JUMP.replace("format = 1", "format = 2"), "upgrade"),
            (JUMP.replace("format = 1", "format = 0"), "no such format"),
            (JUMP.replace("'jump'", "'chess'"), "holds no `rules`"),
            (JUMP.replace("2221", "221"), "111000222/111000222"),
            (JUMP.replace("13, 3", "13, '3'"), "a.toml:8:14"),
            (JUMP.replace("first = 'b'", ""), "`first` is missing"),
            (NUMERON.replace("t = '0124'", "t = 1234"), "four different digits"),
            (NUMERON.replace("hit = 4", "hit = 5"), "`hit` and `miss`"),
            (JUMP.replace("13, 3", "13, 200"), "move 2"),
            (JUMP.replace(", 12]", "]"), "end before"),
            (JUMP.replace("'loss'", "'win'"), "`result`"),
            (NUMERON.replace("b_secret = '0124'", "b_secret = '0125'"), "does not fit"),
        ] {
            let error = parsed(&text).unwrap_err().text(Language::English);
            assert!(error.contains(cause), "{error}");
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn a_changed_move_is_refused_unless_the_game_still_ends_as_recorded(
            moves in prop::collection::vec(prop::sample::select(vec![3, 12, 13, 17, 40]), 0..5),
        ) {
            let text = JUMP.replace("[13, 3, 12]", &format!("{moves:?}"));
            prop_assert_eq!(parsed(&text).is_ok(), moves == [13, 3, 12]);
        }

        #[test]
        fn a_damaged_record_is_refused_or_saved_again_unchanged(
            text in prop::sample::select(vec![JUMP, NUMERON]),
            at in 0..100usize,
            damage in "[0-9]|\\PC{0,3}",
        ) {
            let text = [&text[..at], &damage, &text[at + 1..]].concat();
            if let Ok(record) = parsed(&text) {
                prop_assert_eq!(parsed(&record.to_toml(Language::Japanese)), Ok(record));
            }
        }
    }
}
