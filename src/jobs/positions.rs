//! The jobs that ask a board game about itself and its positions. No strategy runs in them.

use serde::{Deserialize, Serialize};

use super::board_games::{GameRequest, LoadedGame, Solver, with_game, with_solved_game};
use super::worker_state::{Job, WorkerState};
use crate::games::board::analysis::{self, AnalysedTurn};
use crate::games::board::review::{Assessment, Judge};
use crate::games::board::{
    BoardGame, BoardRules, Diagram, GameInfo, Line, Move, Opponent, Situation, SolvedPosition,
};
use crate::games::{Failure, Progress};
use crate::language::{Message, Result};

/// Loads a game's rules, and returns its title, starting boards and other basic facts.
#[derive(Clone, Serialize, Deserialize)]
pub struct DescribeGame(pub BoardRules);

impl Job for DescribeGame {
    type Output = GameInfo;

    fn run(self, state: &mut WorkerState, _: Progress) -> Result<GameInfo, Failure> {
        state.games.info(&self.0, state.scripts.evaluator)
    }

    fn is_harmless(&self) -> bool {
        self.0.is_jump()
    }
}

/// Solves a game before the jobs that need it start, so that it is solved only once and progress
/// can be shown. If the game is too large and the request allows that, the output is the reason.
impl Job for GameRequest {
    type Output = Option<Message>;

    fn run(self, state: &mut WorkerState, progress: Progress) -> Result<Option<Message>, Failure> {
        Ok(match state.with_games(|games, resources| games.load(&self, resources, progress))? {
            LoadedGame::Jump | LoadedGame::Solved(_) => None,
            LoadedGame::Unsolved(_, why) => why,
        })
    }

    fn is_harmless(&self) -> bool {
        self.rules.is_jump()
    }
}

/// A game so far, whose moves have yet to be checked.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MoveSequence {
    pub rules: BoardRules,
    pub start: Diagram,
    /// Both sides' moves in order, without passes.
    pub moves: Vec<Move>,
}

impl MoveSequence {
    /// A game at this position, with no moves yet.
    pub fn at(rules: &BoardRules, start: Diagram) -> MoveSequence {
        MoveSequence { rules: rules.clone(), start, moves: Vec::new() }
    }

    pub fn request(&self, solver: Solver) -> GameRequest {
        GameRequest::at(&self.rules, self.start, solver)
    }

    pub(super) fn line<G: BoardGame>(&self, game: &G) -> Result<(Line, G::Position)> {
        Line::checked(game, game.position(self.start), &self.moves)
    }
}

/// Checks and plays the moves. Returns the turns, including any forced passes after the last move,
/// and the situation at the end.
impl Job for MoveSequence {
    type Output = (Line, Situation);

    fn run(self, state: &mut WorkerState, _: Progress) -> Result<(Line, Situation), Failure> {
        with_game!(state, state.game(&self.request(Solver::Unneeded))?, |game| {
            let (line, end) = self.line(game)?;
            Ok((line, Situation::of(game, &end)))
        })
    }

    fn is_harmless(&self) -> bool {
        self.rules.is_jump()
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Solve {
    pub rules: BoardRules,
    pub position: Diagram,
}

impl Solve {
    pub fn request(&self) -> GameRequest {
        GameRequest::at(&self.rules, self.position, Solver::Required)
    }
}

impl Job for Solve {
    type Output = SolvedPosition;

    fn run(self, state: &mut WorkerState, _: Progress) -> Result<SolvedPosition, Failure> {
        with_solved_game!(state.game(&self.request())?, |game| {
            Ok(SolvedPosition::of(game, &game.position(self.position)))
        })
    }

    fn is_harmless(&self) -> bool {
        self.rules.is_jump()
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct AnalyseLine {
    pub line: MoveSequence,
    /// With [`Solver::Unneeded`], the turns come without values.
    pub solver: Solver,
    /// If set, each move also gets its best chance against this opponent.
    pub opponent: Option<Opponent>,
}

impl Job for AnalyseLine {
    type Output = Vec<AnalysedTurn>;

    fn run(self, state: &mut WorkerState, _: Progress) -> Result<Vec<AnalysedTurn>, Failure> {
        with_game!(
            state,
            state.game(&self.line.request(self.solver))?,
            |game| if self.solver == Solver::Unneeded {
                Ok(analysis::describe(game, &self.line.line(game)?.0))
            } else {
                let start = game.position(self.line.start);
                let judge = Judge::new(game, self.opponent, start, &state.chances);
                Ok(analysis::analyse(&judge, &self.line.line(game)?.0, &state.scheduler()))
            },
            |game, _why| Ok(analysis::describe(game, &self.line.line(game)?.0))
        )
    }

    fn is_harmless(&self) -> bool {
        self.line.rules.is_jump()
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct AssessMove {
    /// The position to assess, in which black is to move.
    pub at: Solve,
    /// The move to assess, which must be legal.
    pub played: Move,
    pub opponent: Opponent,
}

impl Job for AssessMove {
    type Output = Assessment;

    fn run(self, state: &mut WorkerState, _: Progress) -> Result<Assessment, Failure> {
        with_solved_game!(state.game(&self.at.request())?, |game| {
            let position = game.position(self.at.position);
            Ok(Judge::new(game, Some(self.opponent), position, &state.chances)
                .assess(&position, self.played))
        })
    }
}
