//! Games from rules files: loading, matches and solving.

use std::path::Path;

use super::{Games, JobError, Odds, Player, Sandbox};
use crate::app::{Activity, App};
use crate::desktop::Disk;
use crate::games::board::matches::BoardOptions;
use crate::games::board::{self, BoardRules, Colour, RulesFile};
use crate::games::{Failure, Fault, Limits};
use crate::jobs::board_games::parse_position;
use crate::jobs::matches::{Match, MatchGame, MatchReport};
use crate::jobs::positions::Solve;
use crate::script::Source;

/// A game on a board, defined by a rules file.
///
/// ```
/// assert!(sakusen::Rules::from_file("rules/hexapawn.rhai").is_ok());
/// ```
#[derive(Clone, Debug)]
pub struct Rules(BoardRules);

impl Rules {
    /// A rules file, in whatever encoding it was saved. Nothing is compiled yet.
    ///
    /// ```
    /// use sakusen::{Rules, Verdict};
    ///
    /// assert_eq!(Rules::from_file("nowhere.rhai").unwrap_err().verdict(), Verdict::Missing);
    /// ```
    pub fn from_file(path: impl AsRef<Path>) -> Result<Rules, Fault> {
        Source::read(&Disk, path.as_ref(), &Limits::default()).map(Rules::of)
    }

    /// A rules file's text, called `name` in messages. Nothing is compiled yet.
    ///
    /// ```
    /// let text = std::fs::read_to_string("rules/othello.rhai").unwrap();
    /// assert!(sakusen::Rules::from_text("othello", &text).is_ok());
    /// ```
    pub fn from_text(name: &str, text: &str) -> Result<Rules, Fault> {
        Source::decode(name, text.as_bytes(), &Limits::default()).map(Rules::of)
    }

    fn of(Source { name, text }: Source) -> Rules {
        Rules(BoardRules::File(RulesFile { name, text }))
    }
}

/// The result of a game under best play, in which the winner wins as quickly as possible and the
/// loser holds out as long as possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// A forced win in this many turns, passes included.
    Win(u16),
    /// Neither side can force a win.
    Draw,
    /// A forced loss in this many turns, passes included.
    Loss(u16),
}

impl Value {
    fn of(value: board::Value) -> Value {
        match value {
            board::Value::Win(turns) => Value::Win(turns),
            board::Value::Draw => Value::Draw,
            board::Value::Loss(turns) => Value::Loss(turns),
        }
    }
}

/// What [`Sandbox::solve`] finds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solution {
    /// The value of the position for the side to move.
    pub value: Value,
    /// The legal moves, in ascending order. Empty if the side must pass, or the game is over.
    pub moves: Vec<ValuedMove>,
}

/// A legal move in a [`Solution`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ValuedMove {
    /// The move as the rules file writes it: one cell, or the cells `from` and `to`.
    pub cells: Vec<usize>,
    /// The value for the side that makes the move. The number of turns includes the move itself.
    pub value: Value,
}

impl Sandbox {
    /// The start on each of a game's widths, as rows joined by `/`.
    ///
    /// ```standalone_crate
    /// use sakusen::{JobError, Rules, Sandbox};
    ///
    /// # #[global_allocator]
    /// # static ALLOCATOR: sakusen::Allocator = sakusen::Allocator;
    /// # fn main() -> Result<(), JobError> {
    /// # sakusen::serve_if_worker();
    /// let mut sandbox = Sandbox::new();
    /// assert_eq!(sandbox.starts(&Rules::from_file("rules/tic_tac_toe.rhai")?)?, ["000/000/000"]);
    /// let unfinished = Rules::from_text("unfinished", "const WIDTHS = [3];")?;
    /// assert!(matches!(sandbox.starts(&unfinished), Err(JobError::Rules(_))));
    /// # Ok(())
    /// # }
    /// ```
    pub fn starts(&mut self, rules: &Rules) -> Result<Vec<String>, JobError> {
        let info = self.with_app(|app| app.game_info(&rules.0))?;
        Ok(info.starts.into_iter().map(String::from).collect())
    }

    /// `a`'s results against `b` in a game from a rules file, over all its widths and both seats.
    ///
    /// ```standalone_crate
    /// use sakusen::{Games, Player, Rules, Sandbox};
    ///
    /// # #[global_allocator]
    /// # static ALLOCATOR: sakusen::Allocator = sakusen::Allocator;
    /// # fn main() -> Result<(), sakusen::JobError> {
    /// # sakusen::serve_if_worker();
    /// let (rules, perfect) = (Rules::from_file("rules/tic_tac_toe.rhai")?, Player::builtin("perfect").unwrap());
    /// let odds = Sandbox::new().play_by_rules(&rules, &perfect, &perfect, Games::Exact)?;
    /// assert!(odds.draw > 0.999_999);
    /// # Ok(())
    /// # }
    /// ```
    pub fn play_by_rules(
        &mut self,
        rules: &Rules,
        a: &Player,
        b: &Player,
        games: Games,
    ) -> Result<Odds, JobError> {
        let (games, seed) = match games {
            Games::Exact => (None, 0),
            Games::Sampled { count, seed } => (Some(count), seed),
        };
        let players = [a, b].map(|it| it.0.clone().under(rules.0.clone()));
        self.with_app(|app| {
            let options =
                BoardOptions::new(rules.0.clone(), app.seats(&rules.0, None, None, None)?);
            let job = Match::new(players, MatchGame::Board(options.clone()), games, seed);
            app.prepare(&job.request(&options))?;
            let report = MatchReport::joined(app.jobs_together(Activity::Playing, &job.parts())?);
            Ok(Odds::of(&report.total))
        })
    }

    /// The value of a position, written as rows joined by `/`, and of each move. It is refused if
    /// more than 5 million positions can follow.
    ///
    /// ```standalone_crate
    /// use sakusen::{Colour, Rules, Sandbox, Value};
    ///
    /// # #[global_allocator]
    /// # static ALLOCATOR: sakusen::Allocator = sakusen::Allocator;
    /// # fn main() -> Result<(), sakusen::JobError> {
    /// # sakusen::serve_if_worker();
    /// let rules = Rules::from_file("rules/hexapawn.rhai")?;
    /// let solution = Sandbox::new().solve(&rules, "222/000/111", Colour::Black)?;
    /// assert_eq!(solution.value, Value::Loss(6));
    /// assert_eq!(solution.moves[0].cells, [6, 3]);
    /// # Ok(())
    /// # }
    /// ```
    pub fn solve(
        &mut self,
        rules: &Rules,
        position: &str,
        to_move: Colour,
    ) -> Result<Solution, JobError> {
        let solved = self.with_app(|app| {
            let position = parse_position(&app.game_info(&rules.0)?, position, to_move)?;
            app.solve(&Solve { rules: rules.0.clone(), position })
        })?;
        let moves = solved.moves.iter().map(|it| {
            let cells = [Some(it.route.played.cell), it.route.played.to].into_iter().flatten();
            ValuedMove {
                cells: cells.map(|cell| cell.index()).collect(),
                value: Value::of(it.value),
            }
        });
        Ok(Solution { value: Value::of(solved.value), moves: moves.collect() })
    }

    fn with_app<T>(
        &mut self,
        work: impl FnOnce(&mut App) -> Result<T, Failure>,
    ) -> Result<T, JobError> {
        self.0.begin_command();
        Ok(work(&mut self.0)?)
    }
}
