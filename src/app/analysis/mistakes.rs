//! Where a script on a board loses against one opponent: a lost game, and the costliest positions.

use serde::{Deserialize, Serialize};

use super::game::PlayedGame;
use super::{JsonOnly, SEED, player_of};
use crate::app::{Activity, App, Command, PlayerChoice};
use crate::games::board::review::{Choice, CostlyMove, Mistake};
use crate::games::board::{Board, Seat, SolvedMove, SolvedPosition, Value, Width};
use crate::games::trial::Policy;
use crate::games::{Failure, GameFamily, Order};
use crate::jobs::reviews::ReviewMatch;
use crate::jobs::trial::{Task, Trial};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MistakesRequest {
    pub player: PlayerChoice,
    pub opponent: PlayerChoice,
    pub width: Width,
    pub seat: Order,
    /// Where games begin, if not at the game's own start.
    pub start: Option<Board>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MistakesAnswer {
    /// The share of games lost by a fault.
    forfeit: f64,
    best_possible: Option<f64>,
    costliest: Vec<CostlyPosition>,
    lost_game: Option<PlayedGame>,
    /// The turn of the decisive mistake in `lost_game`, counted from 1 and including passes.
    losing_turn: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct CostlyPosition {
    #[serde(flatten)]
    comparison: MoveComparison,
    /// The share of all games in which the script reaches this position and makes this move.
    reached: f64,
    /// The share of all games that are lost because of this move.
    games_lost: f64,
}

/// The move that black played in a position, and the moves that would have been better.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct MoveComparison {
    position: Board,
    /// The position's value for black, under best play.
    #[serde(flatten)]
    value: Value,
    played: Choice,
    /// The moves that would have been better, the best first.
    better: Vec<Choice>,
    moves: Vec<SolvedMove>,
}

impl From<Mistake> for MoveComparison {
    fn from(Mistake { position, played, better, .. }: Mistake) -> MoveComparison {
        let SolvedPosition { diagram, value, moves, .. } = position;
        MoveComparison { position: diagram.board, value, played, better, moves }
    }
}

impl Command for MistakesRequest {
    type Answer = JsonOnly<MistakesAnswer>;

    fn run(&self, app: &mut App) -> Result<Self::Answer, Failure> {
        let conditions = app.conditions(None, None)?;
        let player = player_of(GameFamily::Board, &self.player, app)?;
        let opponent = player_of(GameFamily::Board, &self.opponent, app)?;
        let seat = Seat { width: self.width, order: self.seat, start: self.start };
        let trial = Trial {
            player,
            task: Task::Wins { opponent, seat },
            name: seat.stream_name(),
            seed: SEED,
            policy: Policy::ExactWithinBudget,
            limits: conditions.limits,
            rules: conditions.rules,
        };
        let job = ReviewMatch(vec![trial]);
        app.prepare(&job.request())?;
        let review = app.job(Activity::Reviewing, &job)?;
        let costly = |CostlyMove { mistake, reached, games_lost }| CostlyPosition {
            comparison: mistake.into(),
            reached,
            games_lost,
        };
        Ok(JsonOnly(MistakesAnswer {
            forfeit: review.seats[0].results.forfeit(),
            best_possible: review.seats[0].best_possible,
            costliest: review.costliest.into_iter().map(costly).collect(),
            losing_turn: review.lost_game.as_ref().and_then(|it| it.decisive_turn()),
            lost_game: review.lost_game.and_then(|it| PlayedGame::of(&it.record.widened())),
        }))
    }
}
