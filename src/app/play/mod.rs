//! `play`: a person against a player, turn by turn.
//!
//! A [`PlayRequest`] opens a [`Sitting`], which deals one table for each game. A table says whose
//! turn it is, and has a method for each kind of turn.

mod jump;
mod numeron;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::json::serialize_as;
use super::matches::start_board;
use super::replay::ReplayAnswer;
use super::review::GameReviewJson;
use super::{Activity, App, Command, CommandAnswer, PlayerChoice, records};
use crate::games::chance::{Role, Stream, Streams};
use crate::games::jump::{Board, Width};
use crate::games::record::Forfeit;
use crate::games::{Failure, GameFamily, Outcome, Side};
use crate::jobs::PlayerSpec;
use crate::jobs::job::Job;
use crate::jobs::record::{Play, Record};
use crate::jobs::review::GameReview;
use crate::jobs::turns::Reply;
use crate::language::{Message, ensure, messages};
use crate::report::Document;
pub use jump::{JumpTable, JumpTurn};
pub use numeron::{NumeronTable, NumeronTurn};

/// The person is side A, under this name.
pub const PERSON: &str = "you";

messages! {
    enum PlayProblem in "app-play-" { OnlyJump, OutOfTurn }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayRequest {
    pub game: GameFamily,
    /// Without one, the loaded script if it plays this game, or else the usual opponent.
    pub player: Option<PlayerChoice>,
    pub width: Option<Width>,
    /// The position from which Jump starts, with the person as black.
    pub start: Option<String>,
    /// The person, A, unless told.
    pub first: Option<Side>,
    /// The file for the last finished game.
    pub save: Option<PathBuf>,
    pub seed: Option<u64>,
}

/// A person's games against one opponent. Its JSON holds those that were finished.
#[derive(Serialize)]
pub struct Sitting {
    seed: u64,
    games: Vec<FinishedGame>,
    #[serde(skip)]
    request: PlayRequest,
    #[serde(skip)]
    opponent: PlayerSpec,
    /// Where a game of Jump starts.
    #[serde(skip)]
    board: Board,
}

pub enum PlayTable {
    Jump(JumpTable),
    Numeron(NumeronTable),
}

impl Command for PlayRequest {
    type Answer = Sitting;

    fn run(&self, app: &mut App) -> Result<Sitting, Failure> {
        let is_of_jump = self.width.is_some() || self.start.is_some();
        ensure!(self.game == GameFamily::Board || !is_of_jump, PlayProblem::OnlyJump);
        let board = match &self.start {
            Some(text) => start_board(text, self.width)?,
            None => Board::start(self.width.unwrap_or(Width::Nine)),
        };
        let has_default = app.loaded.iter().any(|it| it.inspection.games.contains(&self.game));
        let opponent = match &self.player {
            None if !has_default => PlayerSpec::usual_opponent(self.game),
            choice => app.player(choice.as_ref(), Some(self.game), &app.conditions(None)?)?,
        };
        app.require(&opponent, self.game)?;
        Ok(Sitting {
            seed: app.seed(self.seed),
            games: Vec::new(),
            request: self.clone(),
            opponent,
            board,
        })
    }
}

impl CommandAnswer for Sitting {
    /// The games were shown as they were played.
    fn into_document(self) -> Document {
        Document::default()
    }
}

impl Sitting {
    /// The table for the next game.
    pub fn deal(&self) -> PlayTable {
        let [stream, dealer] = [Role::Opponent, Role::Secrets]
            .map(|role| Streams::new(self.seed, "play", role).game(self.games.len() as u64));
        let rival = PlayOpponent { player: self.opponent.clone(), stream, forfeit: None };
        let first = self.request.first.unwrap_or(Side::A);
        match self.request.game {
            GameFamily::Board => PlayTable::Jump(JumpTable::new(rival, first, self.board)),
            GameFamily::Numeron => PlayTable::Numeron(NumeronTable::new(rival, first, dealer)),
        }
    }

    /// Keeps a finished game. If saving was asked for, says where it went.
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
    stream: Stream,
    forfeit: Option<Forfeit>,
}

impl PlayOpponent {
    /// Has it take a turn. A fault forfeits the game.
    fn consult<T, J: Job<Output = Reply<T>>>(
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
        record
    }
}
