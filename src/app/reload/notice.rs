//! The outcome of loading or reloading a script, and how it is shown.

use std::path::PathBuf;

use crate::app::LoadedScript;
use crate::games::Failure;
use crate::language::{Message, messages};
use crate::report::{Block, Document, Tone};

messages! {
    enum ReloadNote in "reload-" {
        Loaded { name: String, games: Message },
        Reloaded { name: String, games: Message },
        HidesNames { names: Message },
        LastGoodStays { path: PathBuf },
        AwaitsMending { path: PathBuf },
        CheckPath { path: PathBuf },
        Changed { path: PathBuf },
        Stopped { path: PathBuf },
    }
}

#[derive(Clone)]
pub enum LoadNotice {
    /// `hidden_names` are the script's functions and constants that another loaded script also
    /// defines.
    Loaded {
        script: LoadedScript,
        hidden_names: Vec<String>,
    },
    Reloaded(LoadedScript),
    Refused {
        path: PathBuf,
        failure: Failure,
        has_good_version: bool,
        exists: bool,
    },
    /// A file has been saved that is followed but not loaded as a script, such as a rules file.
    Changed(PathBuf),
    Stopped(PathBuf),
}

impl LoadNotice {
    /// Whether commands will now use a different version of a file than before.
    pub fn is_new_version(&self) -> bool {
        !matches!(self, LoadNotice::Refused { .. } | LoadNotice::Stopped(_))
    }

    pub fn into_document(self) -> Document {
        let mut document = Document::default();
        match self {
            LoadNotice::Loaded { script, hidden_names } => {
                document = announce(script, |name, games| ReloadNote::Loaded { name, games });
                if !hidden_names.is_empty() {
                    document.aside(ReloadNote::HidesNames { names: Message::list(hidden_names) });
                }
            }
            LoadNotice::Reloaded(script) => {
                document = announce(script, |name, games| ReloadNote::Reloaded { name, games });
            }
            LoadNotice::Refused { path, failure, has_good_version, exists } => {
                match failure {
                    Failure::Script(fault) => document.add(Block::Fault(fault)),
                    failure => document.say(Tone::Bad, failure.explanation()),
                }
                let outlook = match exists {
                    _ if has_good_version => ReloadNote::LastGoodStays { path },
                    true => ReloadNote::AwaitsMending { path },
                    false => ReloadNote::CheckPath { path },
                };
                document.say(Tone::Bad, outlook);
            }
            LoadNotice::Changed(path) => document.text(ReloadNote::Changed { path }),
            LoadNotice::Stopped(path) => document.text(ReloadNote::Stopped { path }),
        }
        document
    }
}

fn announce(script: LoadedScript, note: impl Fn(String, Message) -> ReloadNote) -> Document {
    let (mut document, name, inspection) =
        (Document::default(), script.source.name, script.inspection);
    document.printed(&name, &inspection.printed);
    for warning in inspection.warnings {
        document.add(Block::Warning(name.clone(), warning));
    }
    let games = match inspection.games.is_empty() {
        true => inspection.missing_both.summary().clone(),
        false => inspection.titles,
    };
    document.say(Tone::Good, note(name, games));
    document
}
