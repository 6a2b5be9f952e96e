//! `explain`: what a script chooses and prints in one position, with the values of all the choices.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::json::{FaultJson, serialize_as};
use super::{Activity, App, Command, CommandAnswer, Figure, GameChoice, PlayerChoice, Status};
use crate::games::board::{self, Board, Colour, Diagram, Opponent, Route, SolvedMove};
use crate::games::chance::Stream;
use crate::games::numeron::worth::GuessValue;
use crate::games::numeron::{Answer, Code, MAX_GUESSES, Turn, candidates, parse_history};
use crate::games::{Failure, Fault, GameFamily};
use crate::jobs::explain::{ExplainGuess, ExplainMove, WeighedMoves};
use crate::jobs::positions::MoveSequence;
use crate::jobs::turns::{AskMove, Reply};
use crate::language::{Message, bail, ensure, messages};
use crate::report::{self, Block, Document};
use crate::script::settings::Setting;

messages! {
    enum ExplainNote in "app-explain-" { OneQuestion, GameOver, Choice, UsedChance, Operations { count: u64, limit: u64 } }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ExplainRequest {
    /// Defaults to the loaded script.
    pub script: Option<PlayerChoice>,
    /// Exactly one of `position` and `history` must be given.
    pub position: Option<String>,
    pub history: Option<String>,
    /// The script's colour, by default black. Cells in the answer always refer to the real board,
    /// even when the script sees it flipped.
    pub to_move: Option<Colour>,
    /// The opponent against which each move's best chance is computed. Defaults to `expert`.
    pub against: Option<Opponent>,
    /// The script's random stream.
    pub chance: Option<Stream>,
    pub settings: Vec<Setting>,
    pub game: Option<GameChoice>,
    pub assignment: Option<PathBuf>,
}

pub struct ExplainAnswer {
    pub script: String,
    pub printed: String,
    /// The script's fault, if it failed to make a choice.
    pub fault: Option<Fault>,
    pub used_chance: bool,
    /// The operations that the script's call used, and the limit on them.
    pub operations: Option<(u64, u64)>,
    pub weighed: Weighed,
}

pub enum Weighed {
    Moves {
        position: Diagram,
        /// The board that the script was given.
        seen: Board,
        choice: Option<Route>,
        against: Opponent,
        /// The values of all the moves, or else why the game cannot be solved.
        moves: Result<WeighedMoves, Message>,
    },
    /// `choice` is `None` after a fault, and `Some(None)` if the script returned -1.
    Guesses { history: Vec<Turn>, choice: Option<Option<Code>>, guesses: Vec<GuessValue> },
}

impl Command for ExplainRequest {
    type Answer = ExplainAnswer;

    fn run(&self, app: &mut App) -> Result<ExplainAnswer, Failure> {
        let conditions = app.conditions(self.assignment.as_deref(), self.game.as_ref())?;
        let stream = self.chance.unwrap_or_default();
        let player = |game, app: &App| -> Result<_, Failure> {
            let player = app.player(self.script.as_ref(), Some(game), &conditions)?;
            Ok(player.with_settings(&self.settings)?)
        };
        let limit = |game| conditions.limits.call(game).operations;
        match (&self.position, &self.history) {
            (Some(text), None) => {
                let (rules, mover) = (&conditions.rules, self.to_move.unwrap_or(Colour::Black));
                let position = app.position_with_a_move(rules, text, mover)?;
                let seen = position.movers_view(app.game_info(rules)?.perspective);
                let against = self.against.unwrap_or(Opponent::Expert);
                let (player, game) =
                    (player(GameFamily::Board, app)?, MoveSequence::at(rules, position));
                let job = ExplainMove {
                    question: AskMove { player, game, stream, earlier: Vec::new() },
                    opponent: against,
                };
                app.prepare(&job.request())?;
                let (reply, moves) = app.job(Activity::Thinking, &job)?;
                let weighed = |choice| Weighed::Moves { position, seen, choice, against, moves };
                Ok(ExplainAnswer::new(
                    job.question.player.name(),
                    stream,
                    limit(GameFamily::Board),
                    reply,
                    weighed,
                ))
            }
            (None, Some(text)) => {
                let history = parse_history(text)?;
                let is_solved = history.iter().any(|turn| turn.answer == Answer::SOLVED);
                ensure!(!is_solved && history.len() < MAX_GUESSES, ExplainNote::GameOver);
                let player = player(GameFamily::Numeron, app)?;
                let job = ExplainGuess { player, history: history.clone(), stream };
                let (reply, guesses) = app.job(Activity::Thinking, &job)?;
                let weighed = |choice| Weighed::Guesses { history, choice, guesses };
                Ok(ExplainAnswer::new(
                    job.player.name(),
                    stream,
                    limit(GameFamily::Numeron),
                    reply,
                    weighed,
                ))
            }
            _ => bail!(ExplainNote::OneQuestion),
        }
    }
}

impl ExplainAnswer {
    fn new<T>(
        script: &str,
        stream_before: Stream,
        operation_limit: u64,
        reply: Reply<T>,
        weighed: impl FnOnce(Option<T>) -> Weighed,
    ) -> ExplainAnswer {
        ExplainAnswer {
            script: script.to_owned(),
            printed: reply.printed,
            fault: reply.choice.as_ref().err().cloned(),
            used_chance: reply.stream != stream_before,
            operations: reply.operations.map(|count| (count, operation_limit)),
            weighed: weighed(reply.choice.ok()),
        }
    }

    /// A move, a guess, -1, or null after a fault.
    fn choice(&self) -> Value {
        match self.weighed {
            Weighed::Moves { choice, .. } => json!(choice.map(|it| it.played)),
            Weighed::Guesses { choice: Some(None), .. } => json!(-1),
            Weighed::Guesses { choice, .. } => json!(choice),
        }
    }
}

impl CommandAnswer for ExplainAnswer {
    fn into_document(self) -> Document {
        let mut document = Document::default();
        document.printed(&self.script, &self.printed);
        document.append(match &self.weighed {
            Weighed::Moves { position, seen, choice, against, moves } => {
                let mut told = Document::default();
                told.board(position.board);
                told.append(match moves {
                    Ok(moves) => report::explain::moves(
                        &self.script,
                        moves,
                        choice.map(|it| it.played),
                        *against,
                    ),
                    Err(cause) => report::explain::unweighed(&self.script, *choice, cause.clone()),
                });
                if position.to_move == Colour::White {
                    told.aside(report::explain::as_seen(*seen));
                }
                told
            }
            Weighed::Guesses { history, choice, guesses } => {
                report::explain::guesses(&self.script, history, *choice, guesses)
            }
        });
        if let Some((count, limit)) = self.operations.filter(|_| self.fault.is_none()) {
            document.aside(ExplainNote::Operations { count, limit });
        }
        if self.used_chance {
            document.aside(ExplainNote::UsedChance);
        }
        document.blocks.extend(self.fault.map(Block::Fault));
        document
    }

    fn status(&self) -> Status {
        if self.fault.is_some() { Status::ScriptAtFault } else { Status::Done }
    }

    fn figures(&self) -> Vec<Figure> {
        let shown = match &self.fault {
            Some(fault) => Message::from(fault.verdict()),
            None => self.choice().to_string().replace('"', "").into(),
        };
        vec![Figure::new(ExplainNote::Choice, shown, None)]
    }
}

#[derive(Serialize)]
struct ExplainJson<'a> {
    script: &'a str,
    choice: Value,
    printed: &'a str,
    used_chance: bool,
    operations: Option<u64>,
    #[serde(flatten)]
    fault: FaultJson,
    #[serde(flatten)]
    weighed: WeighedJson<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum WeighedJson<'a> {
    Moves {
        position: Board,
        to_move: Colour,
        #[serde(flatten)]
        value: Option<board::Value>,
        moves: &'a [SolvedMove],
        against: &'static str,
        chances: &'a [f64],
        #[serde(skip_serializing_if = "Option::is_none")]
        unsolved_because: Option<&'a Message>,
    },
    Guesses {
        history: &'a [Turn],
        candidates: usize,
        guesses: &'a [GuessValue],
    },
}

serialize_as!(ExplainAnswer => ExplainJson);

impl<'a> From<&'a ExplainAnswer> for ExplainJson<'a> {
    fn from(answer: &'a ExplainAnswer) -> Self {
        let weighed = match &answer.weighed {
            Weighed::Moves { position, against, moves, .. } => WeighedJson::Moves {
                position: position.board,
                to_move: position.to_move,
                value: moves.as_ref().ok().map(|it| it.position.value),
                moves: moves.as_ref().map_or(&[], |it| &it.position.moves),
                against: against.name(),
                chances: moves.as_ref().map_or(&[], |it| &it.chances),
                unsolved_because: moves.as_ref().err(),
            },
            Weighed::Guesses { history, guesses, .. } => {
                WeighedJson::Guesses { history, candidates: candidates(history).len(), guesses }
            }
        };
        let fine = || FaultJson::none(Message::default());
        ExplainJson {
            script: &answer.script,
            choice: answer.choice(),
            printed: &answer.printed,
            used_chance: answer.used_chance,
            operations: answer.operations.map(|it| it.0),
            fault: answer.fault.as_ref().map_or_else(fine, FaultJson::from),
            weighed,
        }
    }
}
