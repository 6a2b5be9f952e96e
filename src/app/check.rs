//! `check`: whether a script loads and plays legally.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::json::{FaultJson, WarningJson, serialize_as};
use super::{Activity, App, Command, CommandAnswer, Figure, PlayerChoice, Status};
use crate::contest::chance::Stream;
use crate::contest::{Failure, Game, Verdict};
use crate::engine::jobs::Check;
use crate::games::Entrant;
use crate::games::check::{Checked, Question, Rehearsal};
use crate::jump::{Colour, Position};
use crate::language::{Message, bail, ensure, messages};
use crate::numeron::parse_history;
use crate::report::{self, Document};
use crate::script::Source;
use crate::script::settings::Setting;

messages! {
    enum CheckNote in "app-check-" { NoScript, GameOver, NoMove { side: Message }, Verdict, MostOperations }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CheckRequest {
    /// A name is always a path here. Without one, the loaded script.
    pub script: Option<PlayerChoice>,
    /// Each of these three asks one question instead of playing games.
    pub position: Option<String>,
    pub history: Option<String>,
    pub set_answer: bool,
    /// The script's stream for that question.
    pub chance: Option<Stream>,
    pub settings: Vec<Setting>,
    pub game: Option<Game>,
    pub assignment: Option<PathBuf>,
}

pub struct CheckAnswer {
    pub file: String,
    pub checked: Checked,
}

impl Command for CheckRequest {
    type Answer = CheckAnswer;

    fn run(&self, app: &mut App) -> Result<CheckAnswer, Failure> {
        let mut conditions = app.conditions(self.assignment.as_deref())?;
        let question = self.question()?.map(|it| (it, self.chance.unwrap_or_default()));
        let source = match (&self.script, app.loaded_for(self.game)) {
            (Some(PlayerChoice::Named(path)), _) => Source::read(path, &conditions.limits),
            (Some(PlayerChoice::Ready(Entrant::Script(source, _))), _) => Ok(source.clone()),
            (None, Some(loaded)) => Ok(loaded.source.clone()),
            _ => bail!(CheckNote::NoScript),
        };
        let source = match source {
            Ok(source) => source.with_settings(&self.settings)?,
            Err(fault) => {
                let file = fault.file().to_owned();
                let checked = Checked { fault: Some(fault), ..Checked::default() };
                return Ok(CheckAnswer { file, checked });
            }
        };
        conditions.settings.extend(self.settings.iter().map(Setting::to_string));
        // Under an assignment in one game, a script of the other game is no pass.
        let assigned = app.assignment(self.assignment.as_deref())?.and_then(|it| it.only_game());
        let job = Check { source, conditions, game: self.game.or(assigned), question };
        Ok(CheckAnswer { checked: app.job(Activity::Checking, &job)?, file: job.source.name })
    }
}

impl CheckRequest {
    fn question(&self) -> Result<Option<Question>, Failure> {
        if let Some(text) = &self.position {
            return Ok(Some(Question::Move(position_with_a_move(text, Colour::Black)?.board())));
        }
        let history = self.history.as_deref().map(parse_history).transpose()?;
        Ok(history.map(Question::Guess).or(self.set_answer.then_some(Question::Secret)))
    }
}

/// A position in which a script can be asked.
pub(super) fn position_with_a_move(text: &str, mover: Colour) -> Result<Position, Failure> {
    let position = Position::parse(text, mover).map_err(Message::from)?;
    ensure!(position.winner().is_none(), CheckNote::GameOver);
    ensure!(!position.moves().is_empty(), CheckNote::NoMove { side: mover.into() });
    Ok(position)
}

impl CommandAnswer for CheckAnswer {
    fn into_document(self) -> Document {
        report::check::checked(&self.file, &self.checked)
    }

    fn status(&self) -> Status {
        if self.checked.fault.is_some() { Status::ScriptAtFault } else { Status::Done }
    }

    fn figures(&self) -> Vec<Figure> {
        let verdict = self.checked.fault.as_ref().map_or(Verdict::Ok, |fault| fault.verdict());
        let most = self.checked.rehearsals.iter().map(|it| it.most_operations).max();
        vec![
            Figure::new(CheckNote::Verdict, Message::from(verdict), None),
            Figure::count(CheckNote::MostOperations, most.unwrap_or(0)),
        ]
    }
}

#[derive(Serialize)]
struct CheckJson<'a> {
    #[serde(flatten)]
    fault: FaultJson,
    warnings: Vec<WarningJson>,
    rehearsals: &'a [Rehearsal],
    top_level_operations: u64,
    returned: &'a Option<Message>,
    printed: String,
}

serialize_as!(CheckAnswer => CheckJson);

impl<'a> From<&'a CheckAnswer> for CheckJson<'a> {
    fn from(CheckAnswer { file, checked }: &'a CheckAnswer) -> Self {
        let fine = || FaultJson::none(report::check::success(file, checked));
        CheckJson {
            fault: checked.fault.as_ref().map_or_else(fine, FaultJson::from),
            warnings: checked.warnings.iter().map(|it| WarningJson::new(it, file)).collect(),
            rehearsals: &checked.rehearsals,
            top_level_operations: checked.top_level_operations,
            returned: &checked.reply,
            printed: checked.printed.text(),
        }
    }
}
