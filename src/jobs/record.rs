//! The record of a game of either kind, and its file: small, versioned TOML.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::games::GameFamily;
use crate::games::jump::{JumpPlay, Line};
use crate::games::numeron::NumeronPlay;
use crate::games::record::{FORMAT, GameRecord};
use crate::language::{Language, Message, Result, messages, to_json};
use crate::storage::versioned::{TomlError, VersionedToml};
use crate::text::{clipped, harmless_line};

pub type Record = GameRecord<Play>;

/// Each game's moves write the `game` key themselves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, from = "TaggedPlay")]
pub enum Play {
    Jump(JumpPlay),
    Numeron(NumeronPlay),
}

#[derive(Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum TaggedPlay {
    Jump(JumpPlay),
    Numeron(NumeronPlay),
}

impl From<TaggedPlay> for Play {
    fn from(play: TaggedPlay) -> Play {
        match play {
            TaggedPlay::Jump(play) => play.into(),
            TaggedPlay::Numeron(play) => play.into(),
        }
    }
}

impl From<JumpPlay> for Play {
    fn from(play: JumpPlay) -> Play {
        Play::Jump(play)
    }
}

impl From<NumeronPlay> for Play {
    fn from(play: NumeronPlay) -> Play {
        Play::Numeron(play)
    }
}

messages! {
    enum RecordFile in "record-" { Heading }

    enum RecordError in "record-" {
        BadStart,
        BadDigits,
        BadTurn,
    }
}

impl Record {
    /// The turns, if this is a game of Jump.
    pub fn line(&self) -> Option<Line> {
        let Play::Jump(play) = &self.play else { return None };
        Some(self.clone().map(|_| play.clone()).line())
    }

    /// The same game with the sides swapped, and a board mirrored.
    pub fn swapped(self) -> Record {
        self.swapped_by(|play| match play {
            Play::Jump(play) => play.mirrored().into(),
            Play::Numeron(play) => play.swapped().into(),
        })
    }

    /// The language is that of the file's comment, and of a forfeit's reason.
    pub fn to_toml(&self, language: Language) -> String {
        let body = toml::to_string(&to_json(self, language)).expect("a record has a TOML form");
        format!("# {}\n{body}", Message::from(RecordFile::Heading).text(language))
    }

    /// `path` is for the error.
    pub fn parse(text: &str, path: &Path) -> Result<Record> {
        let mut record = unchecked(text).map_err(|flaw| with_form(flaw).shown(text, path))?;
        let cleaned = |text: &str| harmless_line(&clipped(text, 500));
        (record.a, record.b) = (cleaned(&record.a), cleaned(&record.b));
        if let Some(forfeit) = &mut record.forfeit {
            forfeit.reason = cleaned(forfeit.reason.as_verbatim().unwrap_or_default()).into();
        }
        match &record.play {
            Play::Jump(play) => record.clone().map(|_| play.clone()).check()?,
            Play::Numeron(play) => play.check()?,
        }
        Ok(record)
    }
}

/// The moves are read apart from the rest, since serde forgets where flattened values stand.
fn unchecked(text: &str) -> Result<Record, TomlError> {
    #[derive(Deserialize)]
    struct WhichGame {
        game: GameFamily,
    }
    let file = VersionedToml::parse(text, FORMAT)?;
    let play = match file.get::<WhichGame>()?.game {
        GameFamily::Board => Play::Jump(file.get()?),
        GameFamily::Numeron => Play::Numeron(file.get()?),
    };
    Ok(file.get::<GameRecord<WhichGame>>()?.map(|_| play))
}

/// Says how a value is written, where it has a form of its own.
fn with_form(flaw: TomlError) -> TomlError {
    let cause = match flaw.keys.last().map(String::as_str) {
        Some("start") => RecordError::BadStart,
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
        Record::parse(text, Path::new("a.toml"))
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
            (JUMP.replace("'jump'", "'Jump'"), "mean `jump`"),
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
