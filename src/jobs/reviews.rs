//! The jobs that find where a player goes wrong.

use serde::{Deserialize, Serialize};

use super::PlayerSpec;
use super::board_games::{GameRequest, SharedSetup, Solver, with_game, with_solved_game};
use super::record::{Play, Record};
use super::trial::Trial;
use super::worker_state::{Job, WorkerState};
use crate::games::board::refute::{Refutation, refute};
use crate::games::board::review::{BoardReview, Judge, MatchReview, review_match};
use crate::games::board::trial::BoardTrial;
use crate::games::board::{BoardGame, BoardPlay, BoardPlayer, BoardRules, Seat};
use crate::games::numeron::review::{self as numeron, NumeronReview};
use crate::games::sampling::Inexact;
use crate::games::{Failure, Fault, GameFamily, Progress, Side};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum GameReview {
    Board(BoardReview),
    Numeron(NumeronReview),
}

/// Reviews side A's play.
#[derive(Clone, Serialize, Deserialize)]
pub struct ReviewGame(pub Record);

impl ReviewGame {
    pub fn request(play: &BoardPlay) -> GameRequest {
        GameRequest::at(&play.rules, play.line.start(), Solver::Preferred)
    }
}

impl Job for ReviewGame {
    type Output = GameReview;

    fn run(self, state: &mut WorkerState, progress: Progress) -> Result<GameReview, Failure> {
        let record = match self.0.play.clone() {
            Play::Board(play) => self.0.map(|_| play),
            Play::Numeron(play) => {
                return Ok(GameReview::Numeron(numeron::review(self.0.map(|_| play), progress)));
            }
        };
        let review = with_game!(
            state,
            state.game(&ReviewGame::request(&record.play))?,
            |game| {
                let start = game.position(record.play.line.start());
                Ok(BoardReview::of(
                    &Judge::new(game, record.b.parse().ok(), start, &state.chances),
                    record,
                ))
            },
            |_, why| {
                Ok(BoardReview {
                    record,
                    mistakes: Vec::new(),
                    best_result: Err(why.clone().into()),
                })
            }
        );
        review.map(GameReview::Board)
    }
}

/// Reviews a match. The trials must be `Task::Wins` trials between the same two players in the same
/// board game, sorted by width.
#[derive(Clone, Serialize, Deserialize)]
pub struct ReviewMatch(pub Vec<Trial>);

impl ReviewMatch {
    pub fn request(&self) -> GameRequest {
        let seats = Vec::from_iter(self.0.iter().flat_map(|it| it.task.seats()).copied());
        GameRequest::new(&self.0[0].rules, &seats, Solver::Required).played_by(&self.0[0].pair())
    }

    fn trials<'a, G: BoardGame>(
        &'a self,
        game: &'a G,
        players: &'a [BoardPlayer<G>; 2],
    ) -> Vec<BoardTrial<'a, G>> {
        self.0.iter().map(|it| it.on_a_board(game, players, it.task.seats()[0])).collect()
    }
}

impl Job for ReviewMatch {
    type Output = MatchReview;

    fn run(self, state: &mut WorkerState, progress: Progress) -> Result<MatchReview, Failure> {
        let (cores, specs) = (state.spare_cores.clone(), self.0[0].pair());
        let scheduler = &SharedSetup::Board(self.request(), specs.clone()).scheduler(&*cores);
        with_solved_game!(state.game(&self.request())?, |game| {
            let players = &state.scripts.board_pair(game, &specs)?;
            Ok(review_match(&self.trials(game, players), scheduler, progress))
        })
    }
}

/// Plays a few games to tell whether any of these trials would be too slow to compute exactly.
#[derive(Clone, Serialize, Deserialize)]
pub struct EstimateExactCost(pub ReviewMatch);

impl Job for EstimateExactCost {
    type Output = bool;

    fn run(self, state: &mut WorkerState, _: Progress) -> Result<bool, Failure> {
        with_solved_game!(state.game(&self.0.request())?, |game| {
            let players = &state.scripts.board_pair(game, &self.0.0[0].pair())?;
            let trials = self.0.trials(game, players);
            Ok(trials.iter().any(|it| matches!(it.estimate_exact_cost(), Err(Inexact::TooCostly))))
        })
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Refute {
    pub rules: BoardRules,
    pub player: PlayerSpec,
    pub seat: Seat,
}

impl Job for Refute {
    type Output = Refutation;

    fn own_faults<'a>(&self, refutation: &'a mut Self::Output) -> Vec<&'a mut Fault> {
        refutation.fault.iter_mut().map(|it| &mut it.1).collect()
    }

    fn run(self, state: &mut WorkerState, progress: Progress) -> Result<Refutation, Failure> {
        let (cores, request) = (
            state.spare_cores.clone(),
            GameRequest::new(&self.rules, &[self.seat], Solver::Required),
        );
        let loaded = state.game(&request)?;
        let scheduler =
            &SharedSetup::Board(request, self.player.alone(GameFamily::Board)).scheduler(&*cores);
        with_solved_game!(loaded, |game| {
            let player = state.scripts.board_player(game, Side::A, &self.player)?;
            refute(game, &player, self.seat, scheduler, progress)
        })
    }
}
