//! What the page is told whenever a script, the rules or the store has changed.

use serde::Serialize;

use super::failures::failure_document;
use super::loader::{ScriptSnapshot, ScriptsSnapshot};
use super::marks::FileMarks;
use crate::app::analysis::game::game_key;
use crate::app::store::Store;
use crate::games::GameFamily;
use crate::games::board::{Board, Opponent, Perspective, RulesFile};
use crate::language::{Language, Message};
use crate::report::{Block, Document};
use crate::script::Source;
use crate::storage::digest;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct News {
    pub revision: String,
    loading: bool,
    /// Counts the saves of files that are watched without being loaded as scripts, such as the
    /// rules file.
    other_saves: u64,
    assignment: AssignmentNews,
    game: BoardGameNews,
    store: StoreNews,
    /// The loaded scripts. The script in use is last.
    scripts: Vec<ScriptNews>,
}

/// The page's names for [`GameFamily`].
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Family {
    Board,
    Numeron,
}

impl From<GameFamily> for Family {
    fn from(family: GameFamily) -> Family {
        match family {
            GameFamily::Board => Family::Board,
            GameFamily::Numeron => Family::Numeron,
        }
    }
}

pub fn families(games: &[GameFamily]) -> Vec<Family> {
    games.iter().map(|&it| it.into()).collect()
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct AssignmentNews {
    name: Option<String>,
    is_exercise: bool,
    usual_width: Option<usize>,
    games: Vec<Family>,
}

/// The workbench's board game, according to the last version of its rules that loaded.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct BoardGameNews {
    /// The game's name, as it would be given to `--game`.
    name: String,
    /// The key that identifies this game in pinned and reported positions. Both `key` and `version`
    /// are `None` for Jump.
    key: Option<String>,
    /// A digest of the rules.
    version: Option<String>,
    title: Message,
    about: Option<Message>,
    /// The starting board for each width, in ascending order of width.
    starts: Vec<Board>,
    perspective: Perspective,
    /// The names of the built-in opponents that are offered for this game.
    opponents: Vec<&'static str>,
    /// Why the latest save of the rules does not load, as HTML.
    load_error: Option<String>,
    /// The marks in the latest save of the rules. `None` for Jump.
    marks: Option<FileMarks>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct StoreNews {
    /// `history` and `notebook` are the revisions of those two files in the store. A revision
    /// changes whenever the file's contents do.
    history: String,
    notebook: String,
    /// Warnings about files in the store that cannot be saved or are damaged.
    warnings: Vec<Message>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ScriptNews {
    name: String,
    /// The families of games that the script plays, according to its last version that loaded.
    games: Vec<Family>,
    /// A digest of the script's last version that loaded.
    version: Option<String>,
    /// Why the latest save of the script does not load, as HTML.
    load_error: Option<String>,
    /// The warnings about the script's last version that loaded, each as HTML.
    warnings: Vec<String>,
    /// The marks in the latest save: why it does not load, or else its warnings. `None` until a
    /// save has been read.
    marks: Option<FileMarks>,
}

impl News {
    /// `None` if there is nothing new since the revision `known`.
    pub fn since(
        known: Option<&str>,
        snapshot: &ScriptsSnapshot,
        store: &Store,
        language: Language,
    ) -> Option<News> {
        let (history, notebook, warnings) =
            (store.history.revision(), store.notebook.revision(), store.warnings());
        let revision = format!("{}-{history}-{notebook}-{}", snapshot.revision(), warnings.len());
        let assignment = &snapshot.assignment;
        (known != Some(&revision)).then(|| News {
            revision,
            loading: snapshot.is_loading,
            other_saves: snapshot.other_saves,
            assignment: AssignmentNews {
                name: assignment.path.as_ref().map(|it| it.display().to_string()),
                is_exercise: assignment.is_exercise,
                usual_width: assignment.usual_width.map(|it| it.cells()),
                games: families(&assignment.families),
            },
            game: BoardGameNews::new(snapshot, language),
            store: StoreNews { history, notebook, warnings },
            scripts: snapshot.scripts.iter().map(|it| ScriptNews::new(it, language)).collect(),
        })
    }
}

impl BoardGameNews {
    fn new(snapshot: &ScriptsSnapshot, language: Language) -> BoardGameNews {
        let info = &snapshot.board_game;
        let error = snapshot.rules_error.as_ref();
        let marks = |RulesFile { name, text }: &RulesFile| match error {
            Some((failure, source)) => {
                FileMarks::of_failure(name, source.as_ref(), failure, language)
            }
            None => FileMarks::of_warnings(
                &Source { name: name.clone(), text: text.clone() },
                &[],
                language,
            ),
        };
        BoardGameNews {
            name: info.rules.name().to_owned(),
            key: game_key(info),
            version: info.rules.file().map(|it| digest::hex(it.text.as_bytes())),
            title: info.title.clone(),
            about: info.about.clone(),
            starts: info.starts.clone(),
            perspective: info.perspective,
            opponents: snapshot.opponents().into_iter().map(Opponent::name).collect(),
            load_error: error.map(|it| failure_document(&it.0, None).to_html_fragment(language)),
            marks: info.rules.file().map(marks),
        }
    }
}

impl ScriptNews {
    fn new(script: &ScriptSnapshot, language: Language) -> ScriptNews {
        let good = script.last_good.as_ref();
        let warnings = good.iter().flat_map(|script| {
            let shown = |it| Block::Warning(script.source.name.clone(), it);
            script.inspection.warnings.iter().cloned().map(shown)
        });
        let html = |block| Document { blocks: vec![block] }.to_html_fragment(language);
        let name = script.path.display().to_string();
        let marks = match &script.load_error {
            Some((failure, source)) => {
                Some(FileMarks::of_failure(&name, source.as_ref(), failure, language))
            }
            None => {
                good.map(|it| FileMarks::of_warnings(&it.source, &it.inspection.warnings, language))
            }
        };
        ScriptNews {
            name,
            games: families(good.map_or(&[], |it| &it.inspection.games)),
            version: good.map(|it| digest::hex(it.source.text.as_bytes())),
            load_error: script.load_error.as_ref().map(|(failure, source)| {
                failure_document(failure, source.as_ref()).to_html_fragment(language)
            }),
            warnings: warnings.map(html).collect(),
            marks,
        }
    }
}
