//! The calls that the workbench's views make, in terms that fit in an address.

use serde::Deserialize;

use super::{CallChoice, ChosenCall};
use crate::app::analysis::line::LineRequest;
use crate::app::analysis::{SEED, fixed_stream};
use crate::app::{App, PlayerChoice};
use crate::games::board::{Colour, Diagram, Line};
use crate::games::chance::Stream;
use crate::games::numeron::parse_history;
use crate::games::{CallInput, Failure, ScriptCall};
use crate::jobs::PlayerSpec;
use crate::script::Source;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum CallPlace {
    /// The move at a line's end. It draws as the analysis board does on `seed`, or as a game did
    /// in which that side's stream began as `chance`.
    Move {
        line: LineRequest,
        seed: Option<u64>,
        chance: Option<Stream>,
    },
    /// The guess after a history. `streams` are the script's before each of the game's calls, as
    /// far as they are given; without any, it draws as in the decision tree.
    Guess {
        history: String,
        streams: Vec<Stream>,
        after_secret: bool,
    },
    /// With the script's stream.
    Secret(Option<Stream>),
    /// Rhai that calls the script's functions.
    Code(String),
    Recorded(ScriptCall),
}

impl CallPlace {
    /// A rules file is asked about the board, in the place of a move.
    pub fn resolve(self, source: Source, app: &mut App) -> Result<ChosenCall, Failure> {
        let is_rules_file = source.is_rules_file();
        let script = PlayerSpec::script(source, &app.conditions(None, None)?);
        let mut choice =
            CallChoice { script: Some(PlayerChoice::Ready(script)), ..CallChoice::default() };
        let mut turned = None;
        match self {
            CallPlace::Move { line, seed, chance } => {
                let (line, perspective) =
                    (line.followed(app)?, app.default_board_game()?.perspective);
                let Diagram { board, to_move } = line.end;
                if is_rules_file {
                    (choice.position, choice.to_move) = (Some(board.to_string()), Some(to_move));
                    return choice.resolve(app);
                }
                app.position_with_a_move(
                    &app.conditions(None, None)?.rules,
                    &board.to_string(),
                    to_move,
                )?;
                let input = |position: Diagram| CallInput::Board(position.movers_view(perspective));
                choice.recorded = Some(move_call(&line, input, seed.unwrap_or(SEED), chance));
                turned = (to_move == Colour::White).then_some((board, perspective));
            }
            CallPlace::Guess { history, streams, after_secret } => {
                let history = super::choice::unfinished(parse_history(&history)?)?;
                let after = |turns: usize| CallInput::History(history[..turns].to_vec());
                let first = streams.first().copied().unwrap_or_else(fixed_stream);
                let mut streams = [first].into_iter().chain(streams.into_iter().skip(1));
                let earlier = (after_secret.then_some(CallInput::Secret).into_iter())
                    .chain((0..history.len()).map(after))
                    .map(|it| (it, streams.next()))
                    .collect();
                let (input, stream) = (after(history.len()), streams.next());
                choice.recorded =
                    Some(ScriptCall { input, stream, earlier, earlier_only_for_this: false });
            }
            CallPlace::Secret(chance) => (choice.set_answer, choice.chance) = (true, chance),
            CallPlace::Code(code) => choice.call = Some(code),
            CallPlace::Recorded(call) => choice.recorded = Some(call),
        }
        Ok(ChosenCall { turned, ..choice.resolve(app)? })
    }
}

fn move_call(
    line: &Line,
    input: impl Fn(Diagram) -> CallInput,
    seed: u64,
    chance: Option<Stream>,
) -> ScriptCall {
    let own = LineRequest::own_turns(line).map(|turn| (turn, input(line.plies[turn].position)));
    if let Some(first) = chance {
        return ScriptCall::in_game(own.map(|it| it.1), input(line.end), first);
    }
    let stream = |turn| Some(LineRequest::stream(seed, turn));
    ScriptCall {
        input: input(line.end),
        stream: stream(line.plies.len()),
        earlier: own.map(|(turn, input)| (input, stream(turn))).collect(),
        earlier_only_for_this: false,
    }
}
