//! What a student collects in the workbench: pinned positions, and the draft of their report.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::games::board::{Colour, Move};
use crate::language::{Result, ensure, messages};

/// The longest comment, in UTF-16 units, as a browser counts them.
pub const MAX_TEXT_LENGTH: usize = 20_000;
const MAX_MIB: usize = 4;

messages! {
    enum NotebookProblem in "notebook-" { TooLong { limit: usize }, Full { limit: usize } }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct KeptPosition {
    /// The [`game_key`](crate::app::analysis::game::game_key) of the position's game. `None` for
    /// Jump.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub game: Option<String>,
    pub board: String,
    pub to_move: Colour,
    /// The move that was made in this position, if any.
    pub played: Option<Move>,
    #[serde(default)]
    pub origin: MoveOrigin,
    /// The name of a built-in opponent. If the side to move has no forced win, moves are ranked by
    /// their chances against this opponent. An empty or unknown name means `expert`.
    #[serde(default)]
    pub opponent: String,
    /// The name of the script that the student was studying in this position.
    pub script: Option<String>,
    /// The start and the moves that led to this position.
    pub line: Option<KeptLine>,
    /// The seed of the script's random numbers on the analysis board.
    pub seed: Option<u64>,
}

/// Where the move of a [`KeptPosition`] comes from.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum MoveOrigin {
    /// The move was played in a game.
    Played,
    /// The move was tried on the analysis board.
    Tried,
    /// The origin was not recorded, as for positions that were migrated from a browser's storage.
    #[default]
    Unknown,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct KeptLine {
    pub start: String,
    pub first: Colour,
    /// The moves in the order of play, with passes left out.
    pub moves: Vec<Move>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Notebook {
    pub pinned: Vec<KeptPosition>,
    /// The positions in the student's report, in the order in which they appear there.
    pub reported: Vec<KeptPosition>,
    /// The texts that the student has typed for the report. The keys are `author`, a `title` key
    /// for each game, and each position's [`KeptPosition::comment_key`]. Comments are stored apart
    /// from the positions, so that removing a position does not lose its comment.
    pub texts: BTreeMap<String, String>,
    /// Whether the report is saved without the scripts.
    pub omits_scripts: bool,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PositionList {
    Pinned,
    Reported,
}

/// Making a change twice is the same as making it once, so a page may send it again.
#[derive(Deserialize)]
#[serde(tag = "change", rename_all = "kebab-case", deny_unknown_fields)]
pub enum NotebookChange {
    /// Adds a position to a list. If `at` is given, the position is put at that index among the
    /// positions of the same game, and is moved there if it is already in the list.
    Keep {
        list: PositionList,
        position: KeptPosition,
        at: Option<usize>,
    },
    Remove {
        list: PositionList,
        position: KeptPosition,
    },
    /// `replaces` lists the texts that the page has seen. If the stored text is not among them,
    /// another page wrote it meanwhile, and both texts are kept.
    Write {
        key: String,
        text: String,
        replaces: Vec<String>,
    },
    OmitScripts {
        omit: bool,
    },
}

impl KeptPosition {
    pub fn comment_key(&self) -> String {
        Notebook::key_in(self.game.as_deref(), &format!("{} {}", self.board, self.to_move))
    }

    /// Whether two entries are duplicates in this list. A position can be pinned once for each
    /// script, but can be in the report only once.
    fn is_same(&self, other: &KeptPosition, list: PositionList) -> bool {
        (&self.game, &self.board, self.to_move) == (&other.game, &other.board, other.to_move)
            && (list == PositionList::Reported || self.script == other.script)
    }
}

impl Notebook {
    /// The key in `texts` for a text that is stored separately for each board game. For Jump, the
    /// key is just `name`.
    pub fn key_in(game: Option<&str>, name: &str) -> String {
        game.map_or(name.to_owned(), |game| format!("{name} {game}"))
    }

    pub fn text(&self, key: &str) -> &str {
        self.texts.get(key).map_or("", String::as_str)
    }

    /// Applies a change. If the change is refused, the notebook is left as it was.
    pub fn apply(&mut self, change: &NotebookChange) -> Result<()> {
        let mut changed = self.clone();
        match change {
            NotebookChange::Keep { list, position, at } => changed.keep(*list, position, *at),
            NotebookChange::Remove { list, position } => {
                changed.list(*list).retain(|it| !it.is_same(position, *list));
            }
            NotebookChange::Write { key, text, replaces } => {
                let limit = MAX_TEXT_LENGTH;
                ensure!(text.encode_utf16().count() <= limit, NotebookProblem::TooLong { limit });
                changed.write(key, text, replaces);
            }
            NotebookChange::OmitScripts { omit } => changed.omits_scripts = *omit,
        }
        let bytes = changed.bytes();
        let fits = bytes <= MAX_MIB << 20 || bytes <= self.bytes();
        ensure!(fits, NotebookProblem::Full { limit: MAX_MIB });
        *self = changed;
        Ok(())
    }

    /// Makes the changes that led from `base` to `other`, which is another copy of this notebook.
    /// Where both copies changed a text, both texts are kept.
    pub fn merge(&mut self, base: &Notebook, other: &Notebook) {
        for (list, before, after) in [
            (PositionList::Pinned, &base.pinned, &other.pinned),
            (PositionList::Reported, &base.reported, &other.reported),
        ] {
            let holds = |all: &[KeptPosition], one: &_| all.iter().any(|it| it.is_same(one, list));
            if self.list(list) == before {
                self.list(list).clone_from(after);
                continue;
            }
            self.list(list).retain(|it| !holds(before, it) || holds(after, it));
            after.iter().filter(|it| !holds(before, it)).for_each(|it| self.keep(list, it, None));
        }
        for key in BTreeSet::from_iter(base.texts.keys().chain(other.texts.keys())) {
            if other.text(key) != base.text(key) {
                self.write(key, other.text(key), &[base.text(key).to_owned()]);
            }
        }
        if other.omits_scripts != base.omits_scripts {
            self.omits_scripts = other.omits_scripts;
        }
    }

    fn list(&mut self, list: PositionList) -> &mut Vec<KeptPosition> {
        match list {
            PositionList::Pinned => &mut self.pinned,
            PositionList::Reported => &mut self.reported,
        }
    }

    fn keep(&mut self, list: PositionList, position: &KeptPosition, at: Option<usize>) {
        let positions = self.list(list);
        if at.is_none() && positions.iter().any(|it| it.is_same(position, list)) {
            return;
        }
        positions.retain(|it| !it.is_same(position, list));
        let mut own = (0..positions.len()).filter(|&it| positions[it].game == position.game);
        let index = at.and_then(|at| own.nth(at)).unwrap_or(positions.len());
        positions.insert(index, position.clone());
    }

    fn write(&mut self, key: &str, text: &str, replaces: &[String]) {
        let stored = self.text(key);
        let merged = if replaces.iter().any(|it| it == stored) || text.contains(stored) {
            text.to_owned()
        } else if stored.contains(text) {
            stored.to_owned()
        } else {
            let is_one_line = key == "author" || key.starts_with("title");
            [stored, text].join(if is_one_line { " / " } else { "\n\n" })
        };
        match merged.is_empty() {
            true => self.texts.remove(key),
            false => self.texts.insert(key.to_owned(), merged),
        };
    }

    fn bytes(&self) -> usize {
        serde_json::to_vec(self).expect("plain data has a JSON form").len()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn apply(notebook: &mut Notebook, change: Value) -> Result<()> {
        notebook.apply(&serde_json::from_value(change).unwrap())
    }

    fn write(notebook: &mut Notebook, key: &str, text: &str, replaces: &str) -> Result<()> {
        apply(
            notebook,
            json!({ "change": "write", "key": key, "text": text, "replaces": [replaces] }),
        )
    }

    #[test]
    fn a_text_that_its_writer_has_not_seen_is_not_replaced() {
        let mut notebook = Notebook::default();
        for (text, replaces, stored) in [
            ("first", "", "first"),
            ("fir", "first", "fir"),
            ("from another tab", "", "fir\n\nfrom another tab"),
            ("from another tab", "", "fir\n\nfrom another tab"),
            ("", "fir", "fir\n\nfrom another tab"),
            ("", "fir\n\nfrom another tab", ""),
        ] {
            write(&mut notebook, "note", text, replaces).unwrap();
            assert_eq!(notebook.text("note"), stored);
        }
    }

    #[test]
    fn a_merge_makes_the_changes_of_both_copies() {
        let notebook = |boards: &str, texts: Value| -> Notebook {
            let pins = boards.chars().map(|it| json!({ "board": it, "to_move": "black" }));
            let all = json!({ "pinned": Vec::from_iter(pins), "reported": [], "texts": texts, "omits_scripts": false });
            serde_json::from_value(all).unwrap()
        };
        let base = notebook(
            "abc",
            json!({ "both": "old", "theirs": "old", "gone": "old", "ours": "old" }),
        );
        let mut own = notebook(
            "bcx",
            json!({ "both": "one", "theirs": "old", "gone": "old", "ours": "new" }),
        );
        let other = notebook("acy", json!({ "both": "two", "theirs": "new" }));
        let merged =
            notebook("cxy", json!({ "both": "one\n\ntwo", "theirs": "new", "ours": "new" }));
        own.merge(&base, &other);
        assert!(own == merged);
        own.merge(&Notebook::default(), &merged);
        assert!(own == merged);
    }

    #[test]
    fn too_much_text_is_refused_and_never_cut() {
        let (mut notebook, longest) = (Notebook::default(), "あ".repeat(MAX_TEXT_LENGTH));
        let refusal = write(&mut notebook, "0", &format!("{longest}!"), "").unwrap_err();
        assert_eq!((refusal.code(), notebook.text("0")), (Some("notebook-too-long"), ""));
        let refusal =
            (0..100).find_map(|it| write(&mut notebook, &it.to_string(), &longest, "").err());
        assert_eq!(refusal.unwrap().code(), Some("notebook-full"));
        assert!(notebook.texts.values().all(|it| *it == longest));
        write(&mut notebook, "0", "short", &longest).unwrap();
    }

    #[test]
    fn a_position_is_pinned_for_each_script_and_reported_once() {
        let mut notebook = Notebook::default();
        for list in ["pinned", "reported"] {
            for (board, script, at) in [("x", "a", None), ("x", "b", None), ("y", "a", Some(0))] {
                let position = json!({ "board": board, "to_move": "black", "script": script });
                let change =
                    json!({ "change": "keep", "list": list, "position": position, "at": at });
                (0..2).for_each(|_| apply(&mut notebook, change.clone()).unwrap());
            }
        }
        let boards = |list: &[KeptPosition]| String::from_iter(list.iter().map(|it| &*it.board));
        assert_eq!([boards(&notebook.pinned), boards(&notebook.reported)], ["yxx", "yx"]);
    }
}
