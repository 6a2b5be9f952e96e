//! The call that a script made at one turn of a recorded game.

use std::path::PathBuf;

use crate::app::App;
use crate::app::play::PERSON;
use crate::games::board::{Board, BoardPlay, BoardRules, Colour, Diagram, Perspective};
use crate::games::numeron::NumeronPlay;
use crate::games::{CallInput, Outcome, ScriptCall, Side};
use crate::jobs::PlayerSpec;
use crate::jobs::record::{Play, Record};
use crate::language::{Message, Result, bail, ensure, messages};
use crate::report::player_name;
use crate::script::tracing::Choice;

messages! {
    enum TurnProblem in "debug-turn-" {
        NoSuchTurn { last: usize },
        Pass { number: usize },
        NotYours { player: Message },
    }
}

pub(super) struct TurnOfAGame {
    side: Side,
    pub call: ScriptCall,
    pub rules: BoardRules,
    pub turned: Option<(Board, Perspective)>,
    /// What the script chose at this turn. `None` if it forfeited the game there.
    pub played: Option<Choice>,
}

impl TurnOfAGame {
    /// Finds turn `number`, counted from 1. `side` matters only in a Numeron duel, where the two
    /// sides' guesses are numbered separately.
    pub fn of(record: &Record, number: usize, side: Option<Side>) -> Result<TurnOfAGame> {
        match &record.play {
            Play::Board(play) => TurnOfAGame::on_a_board(record, play, number),
            Play::Numeron(play) => {
                let usual = if record.a == PERSON { Side::B } else { Side::A };
                TurnOfAGame::in_numeron(record, play, number, side.unwrap_or(usual))
            }
        }
    }

    fn on_a_board(record: &Record, play: &BoardPlay, number: usize) -> Result<TurnOfAGame> {
        let BoardPlay { rules, perspective, line } = play;
        let last = line.plies.len() + usize::from(record.forfeit.is_some());
        ensure!((1..=last).contains(&number), TurnProblem::NoSuchTurn { last });
        let ply = line.plies.get(number - 1);
        ensure!(ply.is_none_or(|it| it.route.is_some()), TurnProblem::Pass { number });
        let position = ply.map_or(line.end, |it| it.position);
        let (side, is_white) = (position.to_move.side(), position.to_move == Colour::White);
        let input = |position: Diagram| CallInput::Board(position.movers_view(*perspective));
        let earlier = (line.plies[..number - 1].iter())
            .filter(|it| it.route.is_some() && it.position.to_move == position.to_move)
            .map(|it| input(it.position));
        let as_seen = |played| {
            if is_white { position.board.other_view_of(played, *perspective) } else { played }
        };
        Ok(TurnOfAGame {
            side,
            call: ScriptCall::in_game(earlier, input(position), record.chance(side)),
            rules: rules.clone(),
            turned: is_white.then_some((position.board, *perspective)),
            played: ply.and_then(|it| it.route).map(|it| Choice::Move(as_seen(it.played))),
        })
    }

    fn in_numeron(
        record: &Record,
        play: &NumeronPlay,
        number: usize,
        side: Side,
    ) -> Result<TurnOfAGame> {
        let (turns, secret) = match side {
            Side::A => (&play.a_turns, play.a_secret),
            Side::B => (&play.b_turns, play.b_secret),
        };
        let has_forfeited = record.forfeit.is_some() && record.result != Outcome::won_by(side);
        let last = turns.len() + usize::from(has_forfeited);
        ensure!((1..=last).contains(&number), TurnProblem::NoSuchTurn { last });
        let after = |count: usize| CallInput::History(turns[..count].to_vec());
        let earlier =
            secret.map(|_| CallInput::Secret).into_iter().chain((0..number - 1).map(after));
        Ok(TurnOfAGame {
            side,
            call: ScriptCall::in_game(earlier, after(number - 1), record.chance(side)),
            rules: BoardRules::Jump,
            turned: None,
            played: turns.get(number - 1).map(|it| Choice::Number(Some(it.guess))),
        })
    }

    /// The path of the script that played this turn. Fails unless it is the user's own. In a game
    /// between scripts, side B may be a teacher's script, so it is accepted only if it is loaded.
    pub fn own_script(&self, record: &Record, app: &App) -> Result<PathBuf> {
        let name = record.name(self.side);
        let is_loaded = app.loaded.iter().any(|it| it.source.name == name);
        let is_a_script = name != PERSON && PlayerSpec::builtin(name).is_none();
        if is_a_script && (is_loaded || self.side == Side::A || record.a == PERSON) {
            return Ok(name.into());
        }
        bail!(TurnProblem::NotYours { player: player_name(name) })
    }
}
