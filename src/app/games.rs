//! How a command finds its game, and gets it ready.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::{Activity, App};
use crate::games::board::{BoardRules, Colour, Diagram, GameInfo, RulesFile, Seat, Width};
use crate::games::{Conditions, Failure, GameFamily, Limits, Order};
use crate::jobs::board_games::{GameRequest, parse_position};
use crate::jobs::positions::{DescribeGame, MoveSequence};
use crate::language::{Message, did_you_mean, ensure, messages};
use crate::scoring::assignment::Assignment;
use crate::scoring::teachers_scripts::check_teachers_scripts;
use crate::script::Source;

messages! {
    enum GameError in "app-game-" { Unknown { name: String, near: Message } }
    enum PositionError in "app-check-" { GameOver, NoMove { side: Message } }
    enum StartError in "start-" { GameOver, OtherWidth { cells: usize } }
}

/// A game, as a request names it.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(from = "PathBuf")]
pub enum GameChoice {
    Jump,
    Numeron,
    /// A rules file's path, or the name of one that the assignment holds.
    File(PathBuf),
}

impl From<PathBuf> for GameChoice {
    fn from(name: PathBuf) -> GameChoice {
        name.to_str()
            .and_then(GameFamily::from_keyword)
            .map_or(GameChoice::File(name), GameChoice::from)
    }
}

/// The family's built-in game.
impl From<GameFamily> for GameChoice {
    fn from(family: GameFamily) -> GameChoice {
        match family {
            GameFamily::Board => GameChoice::Jump,
            GameFamily::Numeron => GameChoice::Numeron,
        }
    }
}

impl GameChoice {
    pub fn family(&self) -> GameFamily {
        match self {
            GameChoice::Jump | GameChoice::File(_) => GameFamily::Board,
            GameChoice::Numeron => GameFamily::Numeron,
        }
    }
}

impl App {
    /// The family of the game that a request names, or else of the default game.
    pub fn family_of(&self, game: Option<&GameChoice>) -> Option<GameFamily> {
        game.or(self.default_game.as_ref()).map(GameChoice::family)
    }

    /// The limits and rules that scripts run under with this assignment and game, each of which
    /// falls back to the app's default. If no game is set, the assignment's first board game is
    /// used.
    pub fn conditions(
        &self,
        assignment: Option<&Path>,
        game: Option<&GameChoice>,
    ) -> Result<Conditions, Failure> {
        let shown =
            assignment.or(self.default_assignment.as_deref()).map(|it| it.display().to_string());
        let conditions = self.conditions_of(self.assignment(assignment)?.as_ref(), game)?;
        Ok(Conditions { assignment: shown, ..conditions })
    }

    /// As [`conditions`](Self::conditions), for an assignment that is open already.
    pub fn conditions_of(
        &self,
        opened: Option<&Assignment>,
        game: Option<&GameChoice>,
    ) -> Result<Conditions, Failure> {
        let rules = match game.or(self.default_game.as_ref()) {
            None => opened.map(|it| it.conditions.rules.clone()).unwrap_or_default(),
            Some(GameChoice::Jump | GameChoice::Numeron) => BoardRules::Jump,
            Some(GameChoice::File(path)) => self.read_rules(path, opened)?,
        };
        let conditions = opened.map(|it| it.conditions.clone()).unwrap_or_default();
        Ok(Conditions { rules, program: self.environment.invocation(), ..conditions })
    }

    fn read_rules(
        &self,
        path: &Path,
        assignment: Option<&Assignment>,
    ) -> Result<BoardRules, Failure> {
        let name = path.display().to_string();
        if !self.files.contains(path) {
            let mut held = assignment.into_iter().flat_map(Assignment::rules_files);
            if let Some(file) = held.find(|it| it.name == name) {
                return Ok(BoardRules::File(file.clone()));
            }
            let is_a_path = name.contains(['.', '/', '\\'])
                || self.files.contains(&path.with_extension("rhai"));
            let near = did_you_mean(&name, GameFamily::ALL.map(GameFamily::keyword));
            ensure!(is_a_path, GameError::Unknown { name, near });
        }
        self.rules_file(path).map(BoardRules::File)
    }

    pub(super) fn rules_file(&self, path: &Path) -> Result<RulesFile, Failure> {
        let Source { name, text } =
            Source::read(&*self.files, path, &Limits::default()).map_err(Failure::Rules)?;
        Ok(RulesFile { name, text })
    }

    pub fn game_info(&mut self, rules: &BoardRules) -> Result<GameInfo, Failure> {
        self.job(Activity::Loading, &DescribeGame(rules.clone()))
    }

    /// Solves a game from a rules file, if the request needs it solved and it is not solved yet. If
    /// the game is too large and the request allows that, returns the reason.
    pub fn prepare(&mut self, request: &GameRequest) -> Result<Option<Message>, Failure> {
        if request.may_expand() { self.job(Activity::Solving, request) } else { Ok(None) }
    }

    /// Fails, with the explanation, if a test cannot be run as the teacher wrote it.
    pub fn check_assignment(&mut self, assignment: &Assignment) -> Result<(), Failure> {
        let stage = assignment.rules_files().next().map(|_| self.observer.begin(Activity::Solving));
        let progress = |share| stage.iter().for_each(|it| it.set(share));
        check_teachers_scripts(assignment, &mut *self.runner, &progress)
    }

    /// The game's seats, filtered by `width` and `order` if given. If `start` is given, games begin
    /// at that position, which must not be a finished game.
    pub fn seats(
        &mut self,
        rules: &BoardRules,
        width: Option<Width>,
        order: Option<Order>,
        start: Option<&str>,
    ) -> Result<Vec<Seat>, Failure> {
        let info = self.game_info(rules)?;
        let Some(text) = start else { return Ok(info.seats(width, order)?) };
        let board = parse_position(&info, text, Colour::Black)?.board;
        let cells = board.width().cells();
        ensure!(width.is_none_or(|it| it == board.width()), StartError::OtherWidth { cells });
        let unusual = Some(board).filter(|_| !info.starts.contains(&board));
        let seats = Seat::on(board.width(), order, unusual);
        for seat in &seats {
            let start = Diagram { board, to_move: Colour::of(seat.order.starter()) };
            let (line, _) = self.job(Activity::Loading, &MoveSequence::at(rules, start))?;
            ensure!(line.result.is_none() || !line.plies.is_empty(), StartError::GameOver);
        }
        Ok(seats)
    }

    /// Parses a position, and fails unless `mover` has a legal move in it.
    pub fn position_with_a_move(
        &mut self,
        rules: &BoardRules,
        text: &str,
        mover: Colour,
    ) -> Result<Diagram, Failure> {
        let position = parse_position(&self.game_info(rules)?, text, mover)?;
        let (line, _) = self.job(Activity::Loading, &MoveSequence::at(rules, position))?;
        ensure!(line.plies.is_empty(), PositionError::NoMove { side: mover.into() });
        ensure!(line.result.is_none(), PositionError::GameOver);
        Ok(position)
    }
}
