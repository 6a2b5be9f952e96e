//! `init`: the files to start from.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{App, Command, CommandAnswer};
use crate::games::Failure;
use crate::language::{Language, Message, messages};
use crate::report::{Block, Document, Tone};
use crate::scoring::assignment::{self, Assignment};
use crate::script::{DEFINITIONS_FILE, definitions};
use crate::text::{PROGRAM, quoted};

messages! {
    enum InitNote in "init-" { Wrote { path: PathBuf }, Kept { path: PathBuf }, OtherFiles, Next }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InitRequest {
    pub folder: PathBuf,
    /// Only this one's starters.
    pub assignment: Option<PathBuf>,
}

#[derive(Serialize)]
pub struct InitAnswer {
    pub written: Vec<String>,
    pub kept: Vec<String>,
    #[serde(skip)]
    document: Document,
}

impl Command for InitRequest {
    type Answer = InitAnswer;

    fn run(&self, app: &mut App) -> Result<InitAnswer, Failure> {
        let (folder, language) = (self.folder.as_path(), app.language());
        let open = |name| Assignment::open(&*app.files, name);
        let assignment = self.assignment.as_deref().map(open).transpose()?;
        let seed = app.environment.secret_seed();
        let contents =
            contents(self.assignment.as_deref().zip(assignment.as_ref()), seed, language);
        app.files.create_folder(folder)?;
        let path_of =
            |name: &str| if folder == Path::new(".") { name.into() } else { folder.join(name) };
        let (mut document, mut written, mut kept) = (Document::default(), Vec::new(), Vec::new());
        for (name, text) in &contents {
            let path = path_of(name);
            if app.files.create(&path, text.as_bytes())? {
                written.push(path.display().to_string());
                document.text(InitNote::Wrote { path });
            } else {
                kept.push(path.display().to_string());
                document.aside(InitNote::Kept { path });
            }
        }
        if assignment.is_some()
            && !written.is_empty()
            && kept.iter().any(|it| !it.ends_with(DEFINITIONS_FILE))
        {
            document.say(Tone::Bad, InitNote::OtherFiles);
        }
        let shown = |path: &Path| quoted(&path.display().to_string());
        let script = shown(&path_of(&contents[0].0));
        let program = app.environment.invocation().unwrap_or(PROGRAM.into());
        let commands = match (self.assignment.as_deref().map(shown), app.in_repl) {
            (None, true) => format!("  :load {script}\n  :watch match random"),
            (None, false) => {
                format!("  {program} match {script} random --exact\n  {program} repl {script}")
            }
            (Some(name), true) => format!("  :load {script}\n  :watch score --assignment {name}"),
            (Some(name), false) => format!(
                "  {program} web {script} --assignment {name}\n  {program} repl {script} --assignment {name}\n  sakusen> :watch score"
            ),
        };
        document
            .add(Block::Verbatim(Message::lines([Message::from(InitNote::Next), commands.into()])));
        Ok(InitAnswer { written, kept, document })
    }
}

impl CommandAnswer for InitAnswer {
    fn into_document(self) -> Document {
        self.document
    }
}

/// Each file's name and text, the first script first. An assignment comes with its name.
fn contents(
    assignment: Option<(&Path, &Assignment)>,
    seed: u64,
    language: Language,
) -> Vec<(String, String)> {
    let (scripts, templates) = match assignment {
        Some((name, it)) => (
            [it.starters(language), it.public_opponents()].concat(),
            vec![(assignment::FILE, name.to_string_lossy())],
        ),
        None => (
            Assignment::for_any_script().starters(language),
            vec![(assignment::FILE, "jump".into()), ("assignment-numeron.toml", "numeron".into())],
        ),
    };
    let scripts = scripts.into_iter().map(|it| (it.name, it.text.to_string()));
    let template = |(file, name): (&str, Cow<str>)| {
        Some((file.to_owned(), Assignment::template(&name, seed, language)?))
    };
    let definitions = (DEFINITIONS_FILE.to_owned(), definitions(language));
    scripts.chain(templates.into_iter().filter_map(template)).chain([definitions]).collect()
}
