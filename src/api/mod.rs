//! The public API for Rust programs. Scripts run in a worker process, as they do for the commands.

mod error;
mod game;
mod rules;

use std::path::{Path, PathBuf};

use crate::app::check::CheckRequest;
use crate::app::matches::MatchRequest;
use crate::app::sweep::SweepRequest;
use crate::app::{App, PlayerChoice};
use crate::desktop;
use crate::desktop::Disk;
use crate::desktop::worker::Launcher;
use crate::games::{Conditions, Fault, Limits, Results};
use crate::jobs::PlayerSpec;
use crate::script::Source;
pub use error::JobError;
pub use game::Game;
pub use rules::{Rules, Solution, Value, ValuedMove};

/// A script or a built-in opponent.
///
/// ```
/// use sakusen::Player;
///
/// let script = Player::from_text("stubborn", "fn make_guess(history) { 123 }");
/// assert!(script.is_ok() && Player::builtin("minimax").is_some());
/// ```
#[derive(Clone, Debug)]
pub struct Player(PlayerSpec);

impl Player {
    /// The built-in opponent with this name, such as `expert` or `minimax`.
    ///
    /// ```
    /// use sakusen::Player;
    ///
    /// assert!(Player::builtin("expert").is_some());
    /// assert!(Player::builtin("grandmaster").is_none());
    /// ```
    pub fn builtin(name: &str) -> Option<Player> {
        PlayerSpec::builtin(name).map(Player)
    }

    /// A script, in whatever encoding it was saved. Nothing is compiled yet.
    ///
    /// ```
    /// use sakusen::{Player, Verdict};
    ///
    /// assert!(Player::from_file("scripts/jump_1_lowest_first.rhai").is_ok());
    /// assert_eq!(Player::from_file("nowhere.rhai").unwrap_err().verdict(), Verdict::Missing);
    /// ```
    pub fn from_file(path: impl AsRef<Path>) -> Result<Player, Fault> {
        Source::read(&Disk, path.as_ref(), &Limits::default()).map(Player::script)
    }

    /// A script, called `name` in messages. Nothing is compiled yet.
    ///
    /// ```
    /// use sakusen::Player;
    ///
    /// let text = "fn myplay(board, width) { moves(board, 1)[0] }";
    /// assert!(Player::from_text("lowest", text).is_ok());
    /// ```
    pub fn from_text(name: &str, text: &str) -> Result<Player, Fault> {
        Source::decode(name, text.as_bytes(), &Limits::default()).map(Player::script)
    }

    fn choice(&self) -> PlayerChoice {
        PlayerChoice::Ready(self.0.clone())
    }

    fn script(source: Source) -> Player {
        Player(PlayerSpec::script(source, &Conditions::default()))
    }
}

/// How a match is measured.
///
/// ```standalone_crate
/// use sakusen::{Game, Games, Player, Sandbox};
///
/// # #[global_allocator]
/// # static ALLOCATOR: sakusen::Allocator = sakusen::Allocator;
/// # fn main() -> Result<(), sakusen::JobError> {
/// # sakusen::serve_if_worker();
/// let [a, b] = ["greedy", "random"].map(|name| Player::builtin(name).unwrap());
/// let (mut sandbox, games) = (Sandbox::new(), Games::Sampled { count: 100, seed: 7 });
/// let first = sandbox.play(Game::Jump, &a, &b, games)?;
/// assert_eq!(sandbox.play(Game::Jump, &a, &b, games)?.win, first.win);
/// # Ok(())
/// # }
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Games {
    /// Follow every line of play. This is refused if a script uses chance.
    Exact,
    /// Play a sample of games.
    Sampled {
        /// The total number of games, over all widths and seats.
        count: u64,
        /// The same seed gives the same games.
        seed: u64,
    },
}

/// A player's results, as fractions.
///
/// ```standalone_crate
/// use sakusen::{Game, Games, Player, Sandbox};
///
/// # #[global_allocator]
/// # static ALLOCATOR: sakusen::Allocator = sakusen::Allocator;
/// # fn main() -> Result<(), sakusen::JobError> {
/// # sakusen::serve_if_worker();
/// let cheat = Player::from_text("cheat", "fn myplay(board, width) { 99 }")?;
/// let random = Player::builtin("random").unwrap();
/// let odds = Sandbox::new().play(Game::Jump, &cheat, &random, Games::Exact)?;
/// assert_eq!([odds.win, odds.draw, odds.loss, odds.forfeit], [0.0, 0.0, 1.0, 1.0]);
/// # Ok(())
/// # }
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Odds {
    /// The fraction of games that the player won.
    pub win: f64,
    /// The fraction of games that were drawn.
    pub draw: f64,
    /// The fraction of games that the player lost, including forfeits.
    pub loss: f64,
    /// The fraction of games that the player lost by a fault. These are included in `loss`.
    pub forfeit: f64,
}

impl Odds {
    fn of(results: &Results) -> Odds {
        let Results { win, draw, loss, .. } = *results;
        Odds { win, draw, loss, forfeit: results.forfeit() }
    }
}

/// Runs scripts in a child process, under the default limits. The process ends when this is dropped.
///
/// ```standalone_crate
/// use sakusen::{Player, Sandbox, Verdict};
///
/// #[global_allocator]
/// static ALLOCATOR: sakusen::Allocator = sakusen::Allocator;
///
/// fn main() -> Result<(), sakusen::JobError> {
///     sakusen::serve_if_worker();
///     let runaway = Player::from_text("runaway", "fn myplay(board, width) { loop {} }")?;
///     let fault = Sandbox::new().check(&runaway)?.unwrap();
///     assert_eq!(fault.verdict(), Verdict::OperationLimit);
///     Ok(())
/// }
/// ```
pub struct Sandbox(App);

impl Sandbox {
    /// Finds the worker program: the one that `SAKUSEN_WORKER` names; this program, if it has
    /// called [`serve_if_worker`](crate::serve_if_worker); a `sakusen` beside it or one folder
    /// up; or the `sakusen` on the `PATH`. It must be of this version.
    ///
    /// ```
    /// use sakusen::{Player, Sandbox};
    ///
    /// let mut sandbox = Sandbox::new();
    /// // No process starts until a job needs one.
    /// assert_eq!(sandbox.check(&Player::builtin("expert").unwrap()).unwrap(), None);
    /// ```
    pub fn new() -> Sandbox {
        Sandbox(desktop::app())
    }

    /// Uses this program as the worker.
    ///
    /// ```standalone_crate
    /// use sakusen::{Player, Sandbox};
    ///
    /// # #[global_allocator]
    /// # static ALLOCATOR: sakusen::Allocator = sakusen::Allocator;
    /// # fn main() -> Result<(), sakusen::JobError> {
    /// # sakusen::serve_if_worker();
    /// let mut sandbox = Sandbox::with_worker(std::env::current_exe().unwrap());
    /// let script = Player::from_text("lowest", "fn myplay(board, width) { moves(board, 1)[0] }")?;
    /// assert_eq!(sandbox.check(&script)?, None);
    /// # Ok(())
    /// # }
    /// ```
    pub fn with_worker(program: impl Into<PathBuf>) -> Sandbox {
        Sandbox(desktop::app_with(Launcher::at(program.into())))
    }

    /// Loads a script and plays a few games, giving its first fault, if it has one.
    ///
    /// ```standalone_crate
    /// use sakusen::{Player, Sandbox, Verdict};
    ///
    /// # #[global_allocator]
    /// # static ALLOCATOR: sakusen::Allocator = sakusen::Allocator;
    /// # fn main() -> Result<(), sakusen::JobError> {
    /// # sakusen::serve_if_worker();
    /// let script = Player::from_text("slip", "fn myplay(board, width) {\n board[99] }")?;
    /// let fault = Sandbox::new().check(&script)?.unwrap();
    /// assert_eq!((fault.verdict(), fault.line()), (Verdict::RuntimeError, Some(2)));
    /// # Ok(())
    /// # }
    /// ```
    pub fn check(&mut self, player: &Player) -> Result<Option<Fault>, JobError> {
        if player.0.builtin_game().is_some() {
            return Ok(None);
        }
        let request = CheckRequest { script: Some(player.choice()), ..CheckRequest::default() };
        Ok(self.0.run(&request)?.checked.fault)
    }

    /// `a`'s results against `b`, over both seats and, in Jump, both widths.
    ///
    /// ```standalone_crate
    /// use sakusen::{Game, Games, Player, Sandbox};
    ///
    /// # #[global_allocator]
    /// # static ALLOCATOR: sakusen::Allocator = sakusen::Allocator;
    /// # fn main() -> Result<(), sakusen::JobError> {
    /// # sakusen::serve_if_worker();
    /// let perfect = Player::builtin("perfect").unwrap();
    /// let odds = Sandbox::new().play(Game::Jump, &perfect, &perfect, Games::Exact)?;
    /// // Best play wins two of the four seats.
    /// assert!((odds.win - 0.5).abs() < 1e-9);
    /// # Ok(())
    /// # }
    /// ```
    pub fn play(
        &mut self,
        game: Game,
        a: &Player,
        b: &Player,
        games: Games,
    ) -> Result<Odds, JobError> {
        let players = vec![a.choice(), b.choice()];
        let request = MatchRequest { players, game: Some(game.into()), ..MatchRequest::default() };
        let request = match games {
            Games::Exact => MatchRequest { exact: true, seed: Some(0), ..request },
            Games::Sampled { count, seed } => {
                MatchRequest { games: Some(count), seed: Some(seed), ..request }
            }
        };
        Ok(Odds::of(&self.0.run(&request)?.report.total))
    }

    /// How many of Numeron's 5040 secrets a player hits with 1, 2, ... guesses. The seed matters
    /// only to a player that uses chance.
    ///
    /// ```standalone_crate
    /// use sakusen::{Player, Sandbox};
    ///
    /// # #[global_allocator]
    /// # static ALLOCATOR: sakusen::Allocator = sakusen::Allocator;
    /// # fn main() -> Result<(), sakusen::JobError> {
    /// # sakusen::serve_if_worker();
    /// let secrets = Sandbox::new().sweep(&Player::builtin("optimal").unwrap(), 0)?;
    /// let guesses: u32 = secrets.iter().zip(1..).map(|(count, guesses)| count * guesses).sum();
    /// assert_eq!(guesses, 26274);
    /// # Ok(())
    /// # }
    /// ```
    pub fn sweep(&mut self, player: &Player, seed: u64) -> Result<Vec<u32>, JobError> {
        let request = SweepRequest {
            settings: Vec::new(),
            player: Some(player.choice()),
            seed: Some(seed),
            ..SweepRequest::default()
        };
        Ok(self.0.run(&request)?.sweep.histogram())
    }
}

impl Default for Sandbox {
    fn default() -> Sandbox {
        Sandbox::new()
    }
}
