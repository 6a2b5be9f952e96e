//! Gets a board game ready for a job: Jump, or a rules file with or without its tables.

use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::PlayerSpec;
use crate::games::board::{
    Board, BoardGame, BoardRules, Colour, Diagram, GameInfo, Opponent, RulesFile, Seat,
};
use crate::games::jump::{self, Jump};
use crate::games::rules::{
    Rules, SolvedRules, Table, TooLarge, UnsolvedRules, expansion, read_table, table_digest,
    write_table,
};
use crate::games::scheduler::{Scheduler, SpareCores};
use crate::games::{Failure, Progress, part};
use crate::language::{Message, Result, bail, ensure, messages};
use crate::script::{EvaluatorChoice, RulesScript};
use crate::storage::cache::Cache;

/// A game with fewer positions is not cached on disk: solving it again is faster than writing its
/// table.
const FEWEST_POSITIONS_CACHED: usize = 2000;
/// Before another table is loaded, older tables are dropped from memory until they hold at most
/// this many positions in total.
const MOST_POSITIONS_KEPT: usize = 500_000;

messages! {
    enum GameError in "board-" {
        OnlyInJump { opponent: String },
        OpponentNeedsSolver { opponent: String, cause: Message },
        NeedsSolver { cause: Message },
    }
}

/// Whether a job uses a game's solved values.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Solver {
    /// The job does not use solved values, though a built-in opponent may still need them.
    Unneeded,
    /// The job uses solved values if it can, but also works on a game that is too large to solve.
    Preferred,
    Required,
}

/// A board game, and what a job needs of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameRequest {
    pub rules: BoardRules,
    /// The seats from which the job's games begin. An empty list means all of the game's seats.
    pub seats: Vec<Seat>,
    pub solver: Solver,
    pub opponents: Vec<Opponent>,
}

/// The game and players that an assistant must load before it can run a job's subtasks.
#[derive(Serialize, Deserialize)]
pub enum SharedSetup {
    Board(GameRequest, [PlayerSpec; 2]),
    Numeron([PlayerSpec; 2]),
    Expansion(RulesFile),
}

impl SharedSetup {
    pub fn scheduler<'a>(&self, cores: &'a dyn SpareCores) -> Scheduler<'a> {
        Scheduler::new(cores, self)
    }
}

impl GameRequest {
    pub fn new(rules: &BoardRules, seats: &[Seat], solver: Solver) -> GameRequest {
        GameRequest { rules: rules.clone(), seats: seats.to_vec(), solver, opponents: Vec::new() }
    }

    /// A request for games that start from the given position.
    pub fn at(rules: &BoardRules, position: Diagram, solver: Solver) -> GameRequest {
        GameRequest::new(rules, &[Seat::at(position)], solver)
    }

    pub fn played_by<'a>(self, players: impl IntoIterator<Item = &'a PlayerSpec>) -> GameRequest {
        let opponents = players.into_iter().filter_map(PlayerSpec::board_opponent).collect();
        GameRequest { opponents, ..self }
    }

    /// Whether loading the game may have to solve a rules file, which can be slow.
    pub fn may_expand(&self) -> bool {
        let is_wanted = self.solver != Solver::Unneeded
            || self.opponents.iter().any(|it| it.needs_the_solver());
        is_wanted && !self.rules.is_jump()
    }
}

pub enum LoadedGame {
    Jump,
    Solved(SolvedRules),
    /// A game that is played by calling its rules at each turn. If the request wanted it solved,
    /// the message says why it could not be.
    Unsolved(UnsolvedRules, Option<Message>),
}

/// Runs the same generic code on whichever game was loaded. The code returns a `Result`, which is
/// replaced by a failure if the rules file had a fault while the code ran. The second form takes
/// separate code for a game that is not solved.
macro_rules! with_game {
    ($state:ident, $loaded:expr, |$game:ident| $body:expr) => {
        with_game!($state, $loaded, |$game| $body, |$game, _why| $body)
    };
    ($state:ident, $loaded:expr, |$game:ident| $solved:expr, |$other:pat_param, $why:ident| $unsolved:expr) => {
        match &$loaded {
            $crate::jobs::board_games::LoadedGame::Jump => {
                let $game = &$crate::games::jump::Jump;
                $solved
            }
            $crate::jobs::board_games::LoadedGame::Solved($game) => $solved,
            $crate::jobs::board_games::LoadedGame::Unsolved(game, $why) => {
                $state.checking_rules(game, |#[allow(unused_variables)] $state| {
                    let $other = game;
                    $unsolved
                })
            }
        }
    };
}

/// As [`with_game`], for a game that was loaded with [`Solver::Required`].
macro_rules! with_solved_game {
    ($loaded:expr, |$game:ident| $body:expr) => {
        match &$loaded {
            $crate::jobs::board_games::LoadedGame::Jump => {
                let $game = &$crate::games::jump::Jump;
                $body
            }
            $crate::jobs::board_games::LoadedGame::Solved($game) => $body,
            $crate::jobs::board_games::LoadedGame::Unsolved(..) => unreachable!("loading it fails"),
        }
    };
}

pub(super) use {with_game, with_solved_game};

/// Parses a position of this game. A rules file accepts any board of the right size, but Jump also
/// checks that the position is valid.
pub fn parse_position(info: &GameInfo, text: &str, to_move: Colour) -> Result<Diagram> {
    match info.rules {
        BoardRules::Jump => Ok(Jump.diagram(&jump::Position::parse(text, to_move)?)),
        BoardRules::File(_) => Ok(Diagram { board: info.parse_board(text)?, to_move }),
    }
}

/// Fails unless the game can be played from this seat.
pub fn check_seat(info: &GameInfo, seat: &Seat) -> Result<()> {
    match seat.start {
        Some(board) => parse_position(info, &board.to_string(), Colour::Black).map(drop),
        None => info.start(Some(seat.width)).map(drop),
    }
}

/// Why black cannot move from the cell with this number. Only Jump can give a reason.
pub fn obstacle(rules: &BoardRules, board: &Board, number: i64) -> Option<Message> {
    let board = jump::Board::of_plain(board).filter(|_| rules.is_jump())?;
    Some(board.obstacle_for_black(number).into())
}

/// The worker's facilities that are needed to load a game.
#[derive(Clone, Copy)]
pub struct Resources<'a> {
    pub evaluator: EvaluatorChoice,
    pub cache: &'a dyn Cache,
    pub cores: &'a dyn SpareCores,
}

type Solution = Result<Arc<Table>, TooLarge>;

/// The rules file and the solved tables that recent jobs used, kept for the next job.
#[derive(Default)]
pub struct GameCache {
    rules: Option<Rc<RulesScript>>,
    /// The file that was last asked for, even if it did not load.
    pub(super) wanted: Option<RulesFile>,
    /// Solved tables, each with the digest that identifies it. The most recently used is last.
    tables: Vec<(String, Solution)>,
}

impl GameCache {
    pub fn rules(
        &mut self,
        file: &RulesFile,
        evaluator: EvaluatorChoice,
    ) -> Result<Rc<RulesScript>, Failure> {
        self.wanted = Some(file.clone());
        let rules = match self.rules.take().filter(|it| it.info().rules.file() == Some(file)) {
            Some(kept) => kept,
            None => Rc::new(RulesScript::load(file, evaluator).map_err(Failure::Rules)?),
        };
        Ok(self.rules.insert(rules).clone())
    }

    pub fn info(
        &mut self,
        rules: &BoardRules,
        evaluator: EvaluatorChoice,
    ) -> Result<GameInfo, Failure> {
        match rules {
            BoardRules::Jump => Ok(Jump::info()),
            BoardRules::File(file) => Ok(self.rules(file, evaluator)?.info().clone()),
        }
    }

    /// Loads the requested game. The result depends only on the request, never on what is cached.
    pub fn load(
        &mut self,
        request: &GameRequest,
        resources: Resources,
        progress: Progress,
    ) -> Result<LoadedGame, Failure> {
        let info = self.info(&request.rules, resources.evaluator)?;
        request.seats.iter().try_for_each(|seat| check_seat(&info, seat))?;
        let BoardRules::File(file) = &request.rules else { return Ok(LoadedGame::Jump) };
        let greedy = Opponent::Greedy;
        ensure!(
            !request.opponents.contains(&greedy),
            GameError::OnlyInJump { opponent: greedy.name().into() }
        );
        let rules = self.rules(file, resources.evaluator)?;
        if !request.may_expand() {
            return Ok(LoadedGame::Unsolved(UnsolvedRules::new(rules), None));
        }

        let seats =
            if request.seats.is_empty() { &info.seats(None, None)? } else { &request.seats };
        let mut tables: Vec<Arc<Table>> = Vec::new();
        for (index, seat) in seats.iter().enumerate() {
            let progress = &part(progress, index, seats.len());
            match self.table_for(&rules, seat, resources, progress)? {
                Ok(table) if tables.iter().any(|it| Arc::ptr_eq(it, &table)) => {}
                Ok(table) => tables.push(table),
                Err(size) => {
                    let cause = size.explanation(&info, seat.width);
                    if let Some(opponent) =
                        request.opponents.iter().find(|it| it.needs_the_solver())
                    {
                        bail!(GameError::OpponentNeedsSolver {
                            opponent: opponent.name().into(),
                            cause
                        });
                    }
                    ensure!(request.solver != Solver::Required, GameError::NeedsSolver { cause });
                    return Ok(LoadedGame::Unsolved(UnsolvedRules::new(rules), Some(cause)));
                }
            }
        }
        Ok(LoadedGame::Solved(SolvedRules::new(info, tables)))
    }

    /// The solved table for games from this seat: the whole game's table, if that contains the
    /// seat's start. Otherwise a separate table is solved from the seat's start. That happens for a
    /// position that play cannot reach, or one near the end of a game that is too large.
    pub fn table_for(
        &mut self,
        rules: &Rc<RulesScript>,
        seat: &Seat,
        resources: Resources,
        progress: Progress,
    ) -> Result<Solution, Failure> {
        let (info, start) = (rules.info(), rules.info().start(Some(seat.width))?);
        let mut roots = vec![start, start.other_view(info.perspective)];
        roots.dedup();
        let whole = self.table(rules, roots.clone(), resources, progress)?;
        let to_move = Colour::of(seat.order.starter());
        let view =
            Diagram { board: seat.start.unwrap_or(start), to_move }.movers_view(info.perspective);
        if roots.contains(&view) || whole.as_ref().is_ok_and(|it| it.number_of(&view).is_some()) {
            return Ok(whole);
        }
        self.table(rules, vec![view], resources, progress)
    }

    fn table(
        &mut self,
        rules: &Rc<RulesScript>,
        roots: Vec<Board>,
        Resources { cache, cores, .. }: Resources,
        progress: Progress,
    ) -> Result<Solution, Failure> {
        let file = rules.info().rules.file().expect("it was loaded from one");
        let digest = table_digest(file, &roots);
        let kept = self.tables.extract_if(.., |it| it.0 == digest).last().map(|it| it.1);
        let positions =
            |it: &(String, Solution)| it.1.as_ref().map_or(0, |table| table.positions());
        while kept.is_none()
            && self.tables.iter().map(positions).sum::<usize>() > MOST_POSITIONS_KEPT
        {
            drop(self.tables.remove(0));
        }
        let cached = || Some(read_table(&roots, &mut *cache.load(&digest)?)?.map(Arc::new));
        let solution = match kept.or_else(cached) {
            Some(solution) => solution,
            None => {
                let scheduler = &SharedSetup::Expansion(file.clone()).scheduler(cores);
                let rules: Rc<dyn Rules> = rules.clone();
                let table = expansion::expand(&rules, roots, scheduler, progress)
                    .map_err(Failure::Rules)?;
                if !table.as_ref().is_ok_and(|it| it.positions() < FEWEST_POSITIONS_CACHED) {
                    cache.save(&digest, &|out| write_table(table.as_ref().map_err(|it| *it), out));
                }
                table.map(Arc::new)
            }
        };
        self.tables.push((digest, solution.clone()));
        Ok(solution)
    }
}
