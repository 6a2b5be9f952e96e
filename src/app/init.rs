//! `init`: the files to start from.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{App, Command, CommandAnswer};
use crate::games::board::{BoardRules, RulesFile};
use crate::games::{Failure, GameFamily};
use crate::language::{Language, Message, bail, did_you_mean, ensure, messages};
use crate::report::{Block, Document, Tone};
use crate::scoring::assignment::{self, Assignment, CalibratedAssignment};
use crate::scoring::shipped;
use crate::script::{DEFINITIONS_FILE, Source, definitions};
use crate::text::{PROGRAM, quoted};

messages! {
    enum InitNote in "init-" {
        Wrote { path: PathBuf },
        Kept { path: PathBuf },
        OtherFiles,
        Next,
        UnknownRules { name: String, known: Message, near: Message },
        OtherRulesThere { path: PathBuf, given: PathBuf },
        AssignmentKept { path: PathBuf },
        OnlyLegalMoves,
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InitRequest {
    pub folder: PathBuf,
    /// If set, the files written are those for this assignment only.
    pub assignment: Option<PathBuf>,
    /// The name of a game that ships with Sakusen, or the path of a rules file. An assignment is
    /// generated for that game.
    pub rules: Option<PathBuf>,
}

#[derive(Serialize)]
pub struct InitAnswer {
    pub written: Vec<String>,
    pub kept: Vec<String>,
    pub warnings: Vec<Message>,
    #[serde(skip)]
    document: Document,
}

/// What is to be written, each file under its name in the folder.
#[derive(Default)]
struct Contents {
    rules: Vec<Source>,
    /// The first script is the one that the suggested next commands use.
    scripts: Vec<Source>,
    assignments: Vec<Source>,
    warnings: Vec<Message>,
}

impl Command for InitRequest {
    type Answer = InitAnswer;

    fn run(&self, app: &mut App) -> Result<InitAnswer, Failure> {
        let (seed, language) = (app.environment.secret_seed(), app.language());
        let contents = match (&self.rules, &self.assignment) {
            (Some(name), _) => self.for_rules(name, seed, app)?,
            (None, Some(name)) => {
                for_assignment(name, &Assignment::open(&*app.files, name)?, seed, language)
            }
            (None, None) => for_built_in_games(seed, language),
        };
        let Contents { rules, scripts, assignments, .. } = &contents;
        let definitions = [Source::new(DEFINITIONS_FILE, &definitions(language))];

        app.files.create_folder(&self.folder)?;
        let (mut document, mut written, mut kept) = (Document::default(), Vec::new(), Vec::new());
        for Source { name, text } in [rules, scripts, assignments, &definitions[..]].concat() {
            let path = self.path_of(&name);
            if app.files.create(&path, text.as_bytes())? {
                written.push(path.display().to_string());
                document.text(InitNote::Wrote { path });
            } else {
                kept.push(path.display().to_string());
                document.aside(InitNote::Kept { path });
            }
        }

        let was_kept = |it: &Source| kept.contains(&self.path_of(&it.name).display().to_string());
        let is_other_game = |it: &Source| {
            !app.rules_file(&self.path_of(&it.name)).is_ok_and(|there| there.text == it.text)
        };
        let mut warnings = contents.warnings.clone();
        if self.rules.is_some() && assignments.iter().any(was_kept) {
            warnings =
                vec![InitNote::AssignmentKept { path: self.path_of(assignment::FILE) }.into()];
        } else if self.assignment.is_some()
            && !written.is_empty()
            && (scripts.iter().chain(assignments).any(was_kept) || rules.iter().any(is_other_game))
        {
            warnings.push(InitNote::OtherFiles.into());
        }
        warnings.iter().for_each(|it| document.say(Tone::Bad, it.clone()));
        if let Some(commands) = self.next_commands(&contents, app) {
            document.add(Block::Verbatim(Message::lines([InitNote::Next.into(), commands])));
        }
        Ok(InitAnswer { written, kept, warnings, document })
    }
}

impl CommandAnswer for InitAnswer {
    fn into_document(self) -> Document {
        self.document
    }
}

impl InitRequest {
    fn path_of(&self, name: &str) -> PathBuf {
        if self.folder == Path::new(".") { name.into() } else { self.folder.join(name) }
    }

    fn for_rules(&self, name: &Path, seed: u64, app: &mut App) -> Result<Contents, Failure> {
        let (language, (name_there, file)) = (app.language(), self.find_rules(name, app)?);
        let info = app.game_info(&BoardRules::File(file.clone()))?;
        let surveys = info.starts.iter().map(|&start| app.survey(&file, start));
        let surveys = &surveys.collect::<Result<Vec<_>, _>>()?;
        // A rules file named `jump` or `numeron` needs `./`, or the name would mean the built-in
        // game.
        let folder = if GameFamily::from_keyword(&name_there).is_some() { "./" } else { "" };
        let rules = &format!("{folder}{name_there}");
        let calibrated = CalibratedAssignment { info: &info, rules, surveys, seed };
        let warning = (!calibrated.tests_skill()).then_some(InitNote::OnlyLegalMoves);
        Ok(Contents {
            rules: vec![Source { name: name_there.clone(), text: file.text }],
            scripts: vec![shipped::strategy_starter(language)],
            assignments: vec![Source::new(assignment::FILE, &calibrated.to_toml(language))],
            warnings: warning.into_iter().map(Message::from).collect(),
        })
    }

    /// The file name that the rules will have in the target folder, and their text. If the folder
    /// already has a copy of a shipped game, that copy is used, since it may have been edited.
    fn find_rules(&self, name: &Path, app: &App) -> Result<(String, RulesFile), Failure> {
        let word = name.display().to_string();
        if let Some(Source { name, text }) = shipped::rules(&word, app.language()) {
            let there = self.path_of(&name);
            return Ok(match app.files.contains(&there) {
                true => (name, app.rules_file(&there)?),
                false => (name.clone(), RulesFile { name, text }),
            });
        }
        if !app.files.is_file(name) {
            let known = Message::list(shipped::rules_names().map(|it| format!("`{it}`")));
            let near = did_you_mean(&word, shipped::rules_names());
            bail!(InitNote::UnknownRules { name: word, known, near });
        }
        let file = app.rules_file(name)?;
        let name_there = name.file_name().unwrap_or_default().display().to_string();
        let path = self.path_of(&name_there);
        ensure!(
            !app.files.contains(&path)
                || app.rules_file(&path).is_ok_and(|it| it.text == file.text),
            InitNote::OtherRulesThere { path, given: name.into() }
        );
        Ok((name_there, file))
    }

    fn next_commands(&self, contents: &Contents, app: &App) -> Option<Message> {
        let shown = |path: &Path| quoted(&path.display().to_string());
        let script = shown(&self.path_of(&contents.scripts.first()?.name));
        let program = app.environment.invocation().unwrap_or(PROGRAM.into());
        let lines = match (&self.rules, self.assignment.as_deref().map(shown), app.in_repl) {
            (Some(_), _, in_repl) => {
                let start = if in_repl { ":".to_owned() } else { format!("{program} ") };
                let [rules, name] = [&contents.rules[0].name, assignment::FILE]
                    .map(|name| shown(&self.path_of(name)));
                format!(
                    "  {start}rules {rules}\n  {start}play {rules} random\n  {start}score {script} --assignment {name}"
                )
            }
            (None, None, true) => format!("  :load {script}\n  :watch match random"),
            (None, None, false) => {
                format!("  {program} match {script} random --exact\n  {program} repl {script}")
            }
            (None, Some(name), true) => {
                format!("  :load {script}\n  :watch score --assignment {name}")
            }
            (None, Some(name), false) => format!(
                "  {program} web {script} --assignment {name}\n  {program} repl {script} --assignment {name}\n  sakusen> :watch score"
            ),
        };
        Some(lines.into())
    }
}

/// The assignment file for the built-in assignment `name`. `None` if there is no such built-in.
fn template(file: &str, name: &str, seed: u64, language: Language) -> Option<Source> {
    Assignment::template(name, seed, language).map(|text| Source::new(file, &text))
}

fn for_assignment(name: &Path, assignment: &Assignment, seed: u64, language: Language) -> Contents {
    let template = template(assignment::FILE, &name.to_string_lossy(), seed, language);
    Contents {
        rules: assignment.public_rules(),
        scripts: [assignment.starters(language), assignment.public_opponents()].concat(),
        assignments: template.into_iter().collect(),
        ..Contents::default()
    }
}

fn for_built_in_games(seed: u64, language: Language) -> Contents {
    let templates = [(assignment::FILE, "jump"), ("assignment-numeron.toml", "numeron")];
    let templates = templates.map(|(file, name)| template(file, name, seed, language));
    Contents {
        scripts: Assignment::for_any_script().starters(language),
        assignments: templates.into_iter().flatten().collect(),
        ..Contents::default()
    }
}
