//! How a command finds the call that it is to look into.

use std::path::PathBuf;

use serde::Deserialize;
use serde_json::{Value, json};

use super::turn::TurnOfAGame;
use crate::app::score::ScoreRequest;
use crate::app::{App, Command, GameChoice, PlayerChoice, records};
use crate::games::board::{Board, Colour, Perspective};
use crate::games::chance::Stream;
use crate::games::numeron::{Answer, MAX_GUESSES, Turn, parse_history};
use crate::games::{CallInput, Conditions, Failure, Fault, GameFamily, Limits, ScriptCall, Side};
use crate::jobs::PlayerSpec;
use crate::jobs::board_games::parse_position;
use crate::language::{Message, bail, did_you_mean, ensure, messages};
use crate::scoring::scorecard::ScoredTest;
use crate::script::Source;
use crate::script::settings::Setting;
use crate::script::tracing::{Choice, Subject};
use crate::storage::files::Files;

/// The Rhai code that is run to debug a rules file on a board, unless the user gives `--call`.
const ASK_THE_RULES: &str = "if result(board, width) == () { for m in legal_moves(board, width) { play(board, width, m); } }";

messages! {
    enum ChoiceProblem in "debug-choice-" {
        NoCall,
        NoGame,
        GameOver,
        NotAScript { player: String },
        NotAboutRules,
        NoSuchTest { name: String, near: Message, known: Message },
        NothingWrong { test: Message },
        OnlyALoss { test: Message },
    }
}

/// The ways in which a request can say which call to debug. If it names no call, the [`LastCall`]
/// is used.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CallChoice {
    /// A strategy or a rules file. Defaults to the script that made the call, or else to the loaded
    /// script.
    pub script: Option<PlayerChoice>,
    pub position: Option<String>,
    /// The script's colour in `position`. Defaults to black.
    pub to_move: Option<Colour>,
    pub history: Option<String>,
    pub set_answer: bool,
    /// Rhai that calls the script's functions.
    pub call: Option<String>,
    /// The script's random stream for a call given by `position`, `history`, `set_answer` or
    /// `call`.
    pub chance: Option<Stream>,
    /// A turn of `record`, or else of the last lost game, as `replay` numbers them.
    pub turn: Option<usize>,
    pub record: Option<PathBuf>,
    /// Which side's guess `turn` refers to, in a Numeron duel.
    pub side: Option<Side>,
    /// The name or number of one of the assignment's tests. The call that fails in it is chosen.
    pub test: Option<String>,
    /// A complete call from an earlier result, such as a fault, which the front passes back.
    pub recorded: Option<ScriptCall>,
    pub settings: Vec<Setting>,
    pub game: Option<GameChoice>,
    pub assignment: Option<PathBuf>,
}

/// The latest call that was shown to have failed, or to have given a wrong answer.
#[derive(Clone)]
pub struct LastCall(CallChoice);

pub struct ChosenCall {
    pub subject: Subject,
    /// The script's path and the `--set` overrides, for reading the script again after a save.
    pub(super) path: PathBuf,
    pub(super) settings: Vec<Setting>,
    /// If the script was asked as white: the real board, and how it was turned.
    pub(super) turned: Option<(Board, Perspective)>,
    /// If the call comes from a recorded game, what the script chose in that game.
    pub played: Option<Choice>,
}

impl LastCall {
    /// `None` unless the fault is of the user's own script, and its call is known.
    pub fn of_fault(fault: &Fault) -> Option<LastCall> {
        let (rules, assignment, settings) = fault.circumstances();
        Some(LastCall(CallChoice {
            script: Some(PathBuf::from(fault.file()).into()),
            recorded: Some(fault.call().filter(|_| fault.has_state())?.clone()),
            game: rules.map(|it| GameChoice::File(it.into())),
            assignment: assignment.map(PathBuf::from),
            settings: settings.iter().filter_map(|it| it.parse().ok()).collect(),
            ..CallChoice::default()
        }))
    }

    /// `None` unless a call failed in the test, or gave a wrong answer.
    pub fn of_test(test: &ScoredTest, request: &ScoreRequest) -> Option<LastCall> {
        let rules = test.fault.as_ref().and_then(|it| it.circumstances().0);
        let file =
            test.source.as_ref().map(|it| &*it.name).or(test.fault.as_ref().map(Fault::file));
        Some(LastCall(CallChoice {
            script: Some(PathBuf::from(file?).into()),
            recorded: Some(test.failing_call()?.clone()),
            game: rules.map(|it| GameChoice::File(it.into())).or(request.game.clone()),
            assignment: request.assignment.clone(),
            settings: request.settings.clone(),
            ..CallChoice::default()
        }))
    }
}

/// Returns the history unchanged, or fails if the game is already over after it.
pub(super) fn unfinished(history: Vec<Turn>) -> Result<Vec<Turn>, Failure> {
    let is_solved = history.iter().any(|turn| turn.answer == Answer::SOLVED);
    ensure!(!is_solved && history.len() < MAX_GUESSES, ChoiceProblem::GameOver);
    Ok(history)
}

impl CallChoice {
    /// Whether it says which call is meant.
    pub fn names_a_call(&self) -> bool {
        let CallChoice { position, history, call, test, .. } = self;
        [position, history, call, test].iter().any(|it| it.is_some())
            || self.set_answer
            || self.turn.is_some()
            || self.recorded.is_some()
    }

    pub fn resolve(&self, app: &mut App) -> Result<ChosenCall, Failure> {
        if let Some(name) = &self.test {
            return self.failing_call(name, app)?.0.resolve(app);
        }
        if let Some(number) = self.turn {
            return self.turn(number, app);
        }
        let conditions = app.conditions(self.assignment.as_deref(), self.game.as_ref())?;
        let family = self.family().or(app.family_of(self.game.as_ref()));
        let named = (self.script.is_some() || self.names_a_call())
            .then(|| self.source(self.script.as_ref(), family, &conditions, app))
            .transpose()?;
        match (named, app.last_call.clone()) {
            (Some(source), _) if source.is_rules_file() => self.in_rules(source, app),
            (Some(source), _) if self.names_a_call() => self.in_strategy(source, conditions, app),
            (_, Some(LastCall(last))) => {
                CallChoice { script: self.script.clone().or(last.script), ..last }.resolve(app)
            }
            _ => bail!(ChoiceProblem::NoCall),
        }
    }

    fn family(&self) -> Option<GameFamily> {
        match &self.recorded {
            Some(call) => call.input.family(),
            None if self.position.is_some() => Some(GameFamily::Board),
            None => (self.history.is_some() || self.set_answer).then_some(GameFamily::Numeron),
        }
    }

    pub(super) fn source(
        &self,
        script: Option<&PlayerChoice>,
        family: Option<GameFamily>,
        conditions: &Conditions,
        app: &App,
    ) -> Result<Source, Failure> {
        // Prefer the loaded version of a script, since its file may have a broken save by now.
        let is_named =
            |name: &str| matches!(script, Some(PlayerChoice::Named(it)) if it.as_os_str() == name);
        if let Some(loaded) = app.loaded.iter().find(|it| is_named(&it.source.name)) {
            return Ok(loaded.source.clone());
        }
        match app.player(script, family, conditions)? {
            PlayerSpec::Script(source, _) => Ok(source),
            builtin => bail!(ChoiceProblem::NotAScript { player: builtin.name().to_owned() }),
        }
    }

    fn chosen(
        &self,
        source: Source,
        mut conditions: Conditions,
        call: ScriptCall,
        app: &App,
    ) -> Result<ChosenCall, Failure> {
        let loaded = app.loaded.iter().find(|it| it.source.name == source.name);
        let path = loaded.map_or_else(|| source.name.clone().into(), |it| it.path.clone());
        conditions.settings.extend(self.settings.iter().map(Setting::to_string));
        let subject = Subject { source: source.with_settings(&self.settings)?, conditions, call };
        Ok(ChosenCall {
            subject,
            path,
            settings: self.settings.clone(),
            turned: None,
            played: None,
        })
    }

    fn in_strategy(
        &self,
        source: Source,
        conditions: Conditions,
        app: &mut App,
    ) -> Result<ChosenCall, Failure> {
        let (stream, mut turned) = (self.chance.unwrap_or_default(), None);
        let call = if let Some(call) = &self.recorded {
            for input in call.earlier.iter().map(|it| &it.0).chain([&call.input]) {
                if let CallInput::Board(board) = input {
                    let info = app.game_info(&conditions.rules)?;
                    parse_position(&info, &board.to_string(), Colour::Black)?;
                }
            }
            call.clone()
        } else if let Some(code) = self.call.clone() {
            ensure!(self.position.is_none(), ChoiceProblem::NotAboutRules);
            ScriptCall::alone(
                CallInput::Code { code, game: app.family_of(self.game.as_ref()) },
                stream,
            )
        } else if let Some(text) = &self.position {
            let mover = self.to_move.unwrap_or(Colour::Black);
            let position = app.position_with_a_move(&conditions.rules, text, mover)?;
            let perspective = app.game_info(&conditions.rules)?.perspective;
            turned = (mover == Colour::White).then_some((position.board, perspective));
            ScriptCall::alone(CallInput::Board(position.movers_view(perspective)), stream)
        } else if let Some(text) = &self.history {
            let history = unfinished(parse_history(text)?)?;
            ScriptCall {
                earlier_only_for_this: true,
                ..ScriptCall::after_guesses(&history, stream)
            }
        } else {
            ScriptCall::alone(CallInput::Secret, stream)
        };
        Ok(ChosenCall { turned, ..self.chosen(source, conditions, call, app)? })
    }

    /// Chooses a call into a rules file. Rules always run under the default limits.
    fn in_rules(&self, source: Source, app: &mut App) -> Result<ChosenCall, Failure> {
        let is_of_rules = |it: &&ScriptCall| matches!(it.input, CallInput::Rules { .. });
        if let Some(call) = self.recorded.as_ref().filter(is_of_rules) {
            return self.chosen(source, Conditions::default(), call.clone(), app);
        }
        let rules =
            app.conditions(None, Some(&GameChoice::File(source.name.clone().into())))?.rules;
        // Rules that do not load can still be asked about any board.
        let info = app.game_info(&rules);
        let board = match (&self.position, info) {
            (Some(text), Ok(info)) => {
                let position = parse_position(&info, text, self.to_move.unwrap_or(Colour::Black))?;
                Some(position.movers_view(info.perspective))
            }
            (Some(text), Err(_)) => Some(text.parse()?),
            (None, Ok(info)) => Some(info.starts[0]),
            (None, Err(_)) => None,
        };
        let usual = if board.is_some() { ASK_THE_RULES } else { "start_board(width)" };
        let code = self.call.clone().unwrap_or(usual.into());
        let call =
            ScriptCall::alone(CallInput::Rules { code, board, width: None }, Stream::default());
        self.chosen(source, Conditions::default(), call, app)
    }

    fn turn(&self, number: usize, app: &mut App) -> Result<ChosenCall, Failure> {
        let record = match &self.record {
            Some(path) => records::read(path, app)?,
            None => app.last_loss.clone().ok_or(ChoiceProblem::NoGame)?,
        };
        let turn = TurnOfAGame::of(&record, number, self.side)?;
        let script = match &self.script {
            Some(script) => script.clone(),
            None => turn.own_script(&record, app)?.into(),
        };
        let mut conditions = app.conditions(self.assignment.as_deref(), None)?;
        conditions.rules = turn.rules;
        let source = self.source(Some(&script), None, &conditions, app)?;
        let chosen = self.chosen(source, conditions, turn.call, app)?;
        Ok(ChosenCall { turned: turn.turned, played: turn.played, ..chosen })
    }

    /// Scores the script, and returns the call that failed in the named test. `name` may also be
    /// the test's row number in `score`'s table, counted from 1.
    fn failing_call(&self, name: &str, app: &mut App) -> Result<LastCall, Failure> {
        let request = ScoreRequest {
            scripts: Vec::from_iter(self.script.clone()),
            settings: self.settings.clone(),
            game: self.game.clone(),
            assignment: self.assignment.clone(),
            ..ScoreRequest::default()
        };
        let card = request.run(app)?.scripts.swap_remove(0);
        let names = || card.planned.iter().map(|it| it.name.as_str());
        let index = names()
            .position(|it| it == name)
            .or(name.parse().ok().and_then(|it: usize| it.checked_sub(1)));
        let Some((plan, test)) = index.and_then(|it| card.planned.get(it).zip(card.tests.get(it)))
        else {
            let (near, known) =
                (did_you_mean(name, names()), Message::list(names().map(String::from)));
            bail!(ChoiceProblem::NoSuchTest { name: name.to_owned(), near, known })
        };
        if let Some(call) = LastCall::of_test(test, &request) {
            return Ok(call);
        }
        match (&test.fault, &test.lost) {
            (Some(fault), _) => Err(fault.clone().into()),
            (None, Some(lost)) => {
                app.last_loss = Some(lost.record.clone().widened());
                bail!(ChoiceProblem::OnlyALoss { test: plan.quoted_title() })
            }
            (None, None) => bail!(ChoiceProblem::NothingWrong { test: plan.quoted_title() }),
        }
    }
}

impl ChosenCall {
    /// The script as its file now has it, if that is not the version in use.
    pub fn saved_version(&self, files: &dyn Files) -> Option<Source> {
        let limits = Limits::at_least_default(&self.subject.conditions.limits);
        let text = Source::read(files, &self.path, &limits).ok()?.text;
        let source = Source { text, name: self.subject.source.name.clone() };
        source.with_settings(&self.settings).ok().filter(|it| *it != self.subject.source)
    }

    /// A choice in the JSON form that `explain` uses. Cells refer to the real board, not to the
    /// flipped board that a script sees as white.
    pub(super) fn choice_json(&self, choice: &Choice) -> Value {
        match (choice, self.turned) {
            (Choice::Move(played), Some((board, how))) => json!(board.other_view_of(*played, how)),
            (Choice::Move(played), None) => json!(played),
            (Choice::Number(None), _) => json!(-1),
            (Choice::Number(code), _) => json!(code),
            (Choice::Value(text), _) => json!(text),
            (Choice::Nothing, _) => Value::Null,
        }
    }

    /// Whether the script sees the board turned, since it plays white.
    pub fn is_turned(&self) -> bool {
        self.turned.is_some()
    }
}
