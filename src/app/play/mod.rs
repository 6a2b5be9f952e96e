//! `play`: a person against a player, turn by turn.
//!
//! A [`PlayRequest`] opens a [`PlaySession`], which starts each [`LiveGame`]. That says whose
//! turn it is, and has a method for each kind of turn.

mod board;
mod numeron;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::json::serialize_as;
use super::replay::ReplayAnswer;
use super::review::GameReviewJson;
use super::{Activity, App, Command, CommandAnswer, GameChoice, PlayerChoice, records};
use crate::games::board::{Colour, Diagram, GameInfo, Opponent, Width};
use crate::games::chance::{Role, Stream, Streams};
use crate::games::record::Forfeit;
use crate::games::{Failure, GameFamily, Order, Outcome, Side};
use crate::jobs::PlayerSpec;
use crate::jobs::any_job::WorkerJob;
use crate::jobs::board_games::{GameRequest, Solver};
use crate::jobs::record::{Play, Record};
use crate::jobs::reviews::GameReview;
use crate::jobs::turns::Reply;
use crate::language::{Message, ensure, messages};
use crate::report::Document;
pub use board::{BoardTurn, LiveBoardGame, typed_move};
pub use numeron::{LiveDuel, NumeronTurn};

/// The name under which the person appears in records. The person is always side A.
pub const PERSON: &str = "you";

messages! {
    enum PlayProblem in "app-play-" { OnlyJump, OutOfTurn }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayRequest {
    pub game: GameChoice,
    /// The opponent. Defaults to the loaded script if it plays this game, or else to a built-in
    /// one.
    pub player: Option<PlayerChoice>,
    pub width: Option<Width>,
    /// The position from which a game on a board starts, with the person as black.
    pub start: Option<String>,
    /// Who moves first. Defaults to the person, who is side A.
    pub first: Option<Side>,
    /// If set, each finished game is saved to this file, replacing the previous one.
    pub save: Option<PathBuf>,
    pub seed: Option<u64>,
}

/// A person's games against one opponent. Its JSON holds those that were finished.
#[derive(Serialize)]
pub struct PlaySession {
    seed: u64,
    games: Vec<FinishedGame>,
    #[serde(skip)]
    request: PlayRequest,
    #[serde(skip)]
    opponent: PlayerSpec,
    /// The board game and its starting position. `None` for Numeron.
    #[serde(skip)]
    board: Option<(GameInfo, Diagram)>,
}

pub enum LiveGame {
    Board(Box<LiveBoardGame>),
    Numeron(Box<LiveDuel>),
}

impl Command for PlayRequest {
    type Answer = PlaySession;

    fn run(&self, app: &mut App) -> Result<PlaySession, Failure> {
        let (family, conditions) = (self.game.family(), app.conditions(None, Some(&self.game))?);
        let order = if self.first == Some(Side::B) { Order::Second } else { Order::First };
        let board = match family {
            GameFamily::Board => {
                let seat =
                    app.seats(&conditions.rules, self.width, Some(order), self.start.as_deref())?
                        [0];
                let info = app.game_info(&conditions.rules)?;
                let board = seat.start.map_or_else(|| info.start(Some(seat.width)), Ok)?;
                Some((info, Diagram { board, to_move: Colour::of(order.starter()) }))
            }
            GameFamily::Numeron => {
                ensure!(self.width.is_none() && self.start.is_none(), PlayProblem::OnlyJump);
                None
            }
        };
        let has_default = app.loaded.iter().any(|it| it.inspection.games.contains(&family));
        let request = |solver| {
            board.as_ref().map(|(info, start)| GameRequest::at(&info.rules, *start, solver))
        };
        let opponent = match (&self.player, request(Solver::Preferred)) {
            (None, Some(request)) if !has_default && app.prepare(&request)?.is_some() => {
                PlayerSpec::Board(Opponent::Random)
            }
            (None, _) if !has_default => PlayerSpec::usual_opponent(family),
            (choice, _) => app.player(choice.as_ref(), Some(family), &conditions)?,
        };
        app.require(&opponent, family)?;
        if let Some(request) = request(Solver::Unneeded) {
            app.job(Activity::Solving, &request.played_by([&opponent]))?;
        }
        Ok(PlaySession {
            seed: app.seed(self.seed),
            games: Vec::new(),
            request: self.clone(),
            opponent,
            board,
        })
    }
}

impl CommandAnswer for PlaySession {
    /// The document is empty, because the games were shown as they were played.
    fn into_document(self) -> Document {
        Document::default()
    }
}

impl PlaySession {
    pub fn next_game(&self, app: &mut App) -> Result<LiveGame, Failure> {
        let [stream, secrets] = [Role::Opponent, Role::Secrets]
            .map(|role| Streams::new(self.seed, "play", role).game(self.games.len() as u64));
        let opponent = PlayOpponent {
            player: self.opponent.clone(),
            first_stream: stream,
            stream,
            forfeit: None,
        };
        let first = self.request.first.unwrap_or(Side::A);
        Ok(match &self.board {
            Some((info, start)) => {
                LiveGame::Board(Box::new(LiveBoardGame::new(opponent, info.clone(), *start, app)?))
            }
            None => LiveGame::Numeron(LiveDuel::new(opponent, first, secrets).into()),
        })
    }

    /// Records a finished game. If saving was requested, saves it and returns a message with the
    /// path.
    pub fn finish(&mut self, record: Record, app: &mut App) -> Result<Option<Message>, Failure> {
        if record.is_loss() {
            app.last_loss = Some(record.clone());
        }
        let text = record.to_toml(app.language());
        self.games.push(FinishedGame { game: ReplayAnswer::of(record), review: None });
        let Some(path) = &self.request.save else { return Ok(None) };
        app.files.write(path, text.as_bytes())?;
        Ok(Some(records::saved(path.display().to_string())))
    }

    /// Reviews the person's play in the last finished game.
    pub fn review(&mut self, app: &mut App) -> Result<&GameReview, Failure> {
        let last = self.games.last_mut().ok_or(PlayProblem::OutOfTurn)?;
        Ok(last.review.insert(app.review_game(last.game.record.clone())?))
    }
}

struct FinishedGame {
    game: ReplayAnswer,
    review: Option<GameReview>,
}

#[derive(Serialize)]
struct FinishedGameJson<'a> {
    #[serde(flatten)]
    game: &'a ReplayAnswer,
    #[serde(skip_serializing_if = "Option::is_none")]
    review: Option<GameReviewJson<'a>>,
}

serialize_as!(FinishedGame => FinishedGameJson);

impl<'a> From<&'a FinishedGame> for FinishedGameJson<'a> {
    fn from(FinishedGame { game, review }: &'a FinishedGame) -> Self {
        FinishedGameJson { game, review: review.as_ref().map(Into::into) }
    }
}

/// The person's opponent in one game.
struct PlayOpponent {
    player: PlayerSpec,
    first_stream: Stream,
    stream: Stream,
    forfeit: Option<Forfeit>,
}

impl PlayOpponent {
    /// Runs a job that asks the opponent for one turn. If the opponent has a fault, it forfeits.
    fn consult<T, J: WorkerJob<Output = Reply<T>>>(
        &mut self,
        app: &mut App,
        job: impl FnOnce(PlayerSpec, Stream) -> J,
    ) -> Result<Reply<T>, Failure> {
        let reply = app.job(Activity::Thinking, &job(self.player.clone(), self.stream))?;
        (self.stream, self.forfeit) = (reply.stream, reply.choice.as_ref().err().map(Forfeit::by));
        Ok(reply)
    }

    /// `outcome` is the person's, unless the opponent forfeited.
    fn record(&self, first: Side, play: Play, outcome: Outcome) -> Record {
        let outcome = if self.forfeit.is_some() { Outcome::Win } else { outcome };
        let mut record = Record::new([PERSON, self.player.name()], first, play, outcome);
        record.forfeit = self.forfeit.clone();
        if self.player.as_script().is_some() {
            record.note_chance(Side::B, self.first_stream, self.stream);
        }
        record
    }
}
