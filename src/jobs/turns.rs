//! The jobs that ask a player for a single turn of a game against a person.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::PlayerSpec;
use super::board_games::{GameRequest, Solver, with_game};
use super::positions::MoveSequence;
use super::worker_state::{Job, WorkerState};
use crate::games::board::{BoardGame, BoardScript, Route};
use crate::games::chance::Stream;
use crate::games::numeron::{Code, Guess, NumeronScript, Turn};
use crate::games::{Failure, Fault, GameFamily, GameMemory, Player, Progress, Scripted, Side};
use crate::language::{ensure, messages};
use crate::script::Script;

#[derive(Serialize, Deserialize)]
pub struct Reply<T> {
    pub choice: Result<T, Fault>,
    /// The player's random stream after this turn, to be passed in with its next turn.
    pub stream: Stream,
    pub printed: String,
    /// The operations that the script's call used. `None` for a built-in player.
    pub operations: Option<u64>,
}

/// Has `player` make one choice. The reply holds only what it printed for this choice, and not what
/// it printed while loading.
///
/// A worker keeps no game state between jobs. So if the script uses `this`, `earlier` is called
/// first, to replay the script's earlier calls and so rebuild `this`.
fn reply<Builtin, S: Scripted + ?Sized, T>(
    player: &Player<Builtin, S>,
    game: GameFamily,
    mut stream: Stream,
    earlier: impl Fn(&S, &mut GameMemory),
    choose: impl FnOnce(&mut Stream, &mut GameMemory) -> Result<T, Rc<Fault>>,
) -> Reply<T> {
    player.take_printed();
    let mut memory = GameMemory::default();
    if let Some(script) = player.script().filter(|script| script.mentions_this(game)) {
        script.off_the_record(&mut || earlier(script, &mut memory));
    }
    let choice = choose(&mut stream, &mut memory).map_err(Rc::unwrap_or_clone);
    let operations = player.script().map(|it| it.usage().operations);
    Reply { choice, stream, printed: player.take_printed().text(), operations }
}

/// Asks a player for its move at the end of a sequence of moves.
#[derive(Clone, Serialize, Deserialize)]
pub struct AskMove {
    pub player: PlayerSpec,
    pub game: MoveSequence,
    pub stream: Stream,
    /// The player's stream before each of its earlier moves.
    pub earlier: Vec<Stream>,
}

messages! {
    enum AskError in "analysis-" { GameOver }
}

impl AskMove {
    pub fn request(&self) -> GameRequest {
        self.game.request(Solver::Unneeded).played_by([&self.player])
    }

    pub(super) fn ask<G: BoardGame>(
        &self,
        game: &G,
        state: &mut WorkerState,
    ) -> Result<Reply<Route>, Failure>
    where
        Script: BoardScript<G>,
    {
        let (player, (line, end)) =
            (state.scripts.board_player(game, Side::A, &self.player)?, self.game.line(game)?);
        ensure!(line.result.is_none(), AskError::GameOver);
        let earlier = |_: &_, memory: &mut GameMemory| {
            let is_own = |(position, played): &(_, Option<_>)| {
                played.is_some() && game.to_move(position) == line.end.to_move
            };
            for ((position, _), mut stream) in
                line.positions(game).filter(is_own).zip(self.earlier.iter().copied())
            {
                player.choose(game, &position, &mut stream, memory).ok();
            }
        };
        let choose = |stream: &mut _, memory: &mut _| {
            let played = player.choose(game, &end, stream, memory)?;
            Ok(Route::between(
                line.end,
                played,
                &game.diagram(&game.after(&end, Some(played))).board,
            ))
        };
        Ok(reply(&player, GameFamily::Board, self.stream, earlier, choose))
    }
}

impl Job for AskMove {
    type Output = Reply<Route>;

    fn own_faults<'a>(&self, reply: &'a mut Self::Output) -> Vec<&'a mut Fault> {
        Vec::from_iter(reply.choice.as_mut().err())
    }

    fn run(self, state: &mut WorkerState, _: Progress) -> Result<Reply<Route>, Failure> {
        with_game!(state, state.game(&self.request())?, |game| self.ask(game, state))
    }
}

/// Asks a player for its next guess. The choice is `None` if the player returned -1.
#[derive(Clone, Serialize, Deserialize)]
pub struct AskGuess {
    pub player: PlayerSpec,
    pub history: Vec<Turn>,
    pub stream: Stream,
    /// The player's stream before its secret, and then before each guess of the history.
    pub earlier: Vec<Stream>,
}

impl AskGuess {
    fn ask_earlier(&self, script: &dyn NumeronScript, memory: &mut GameMemory) {
        let Some((&(mut for_secret), for_guesses)) = self.earlier.split_first() else { return };
        if script.has_set_answer() {
            script.secret_with(&mut for_secret, memory).ok();
        }
        for (turns, &(mut stream)) in (0..self.history.len()).zip(for_guesses) {
            script.guess_with(&self.history[..turns], &mut stream, memory).ok();
        }
    }
}

impl Job for AskGuess {
    type Output = Reply<Option<Code>>;

    fn own_faults<'a>(&self, reply: &'a mut Self::Output) -> Vec<&'a mut Fault> {
        Vec::from_iter(reply.choice.as_mut().err())
    }

    fn run(self, state: &mut WorkerState, _: Progress) -> Result<Reply<Option<Code>>, Failure> {
        let player = state.scripts.numeron(Side::A, &self.player)?;
        let choose = |stream: &mut Stream, memory: &mut GameMemory| match &player {
            // Use a copy of the stream, so that the built-in player gets the same random numbers,
            // and so follows the same plan, on every turn.
            Player::Builtin(it) => Ok(it.guesser(true, &mut stream.clone()).guess(&self.history)),
            Player::Script(it) => it.guess_with(&self.history, stream, memory).map(Guess::code),
        };
        Ok(reply(
            &player,
            GameFamily::Numeron,
            self.stream,
            |it, memory| self.ask_earlier(it, memory),
            choose,
        ))
    }
}

/// Asks a player for its secret. The choice is `None` if the player has no `set_answer`, in which
/// case the caller picks a random secret.
#[derive(Clone, Serialize, Deserialize)]
pub struct AskSecret {
    pub player: PlayerSpec,
    pub stream: Stream,
}

impl Job for AskSecret {
    type Output = Reply<Option<Code>>;

    fn own_faults<'a>(&self, reply: &'a mut Self::Output) -> Vec<&'a mut Fault> {
        Vec::from_iter(reply.choice.as_mut().err())
    }

    fn run(self, state: &mut WorkerState, _: Progress) -> Result<Reply<Option<Code>>, Failure> {
        let player = state.scripts.numeron(Side::A, &self.player)?;
        let setter = player.script().filter(|script| script.has_set_answer());
        let choose = |stream: &mut _, _: &mut _| setter.map(|it| it.secret(stream)).transpose();
        Ok(reply(&player, GameFamily::Numeron, self.stream, |_, _| (), choose))
    }
}
