//! How the workbench's views identify a call to debug, compactly enough to fit in a URL.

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
    /// The call that chooses the move after `line`. If `chance` is given, it is the side's random
    /// stream at the start of the game. Otherwise the streams come from `seed`, as on the analysis
    /// board.
    Move {
        line: LineRequest,
        seed: Option<u64>,
        chance: Option<Stream>,
    },
    /// The call that makes the guess after `history`. `streams` holds the script's random stream
    /// before each of the game's calls, and may be incomplete. If it is empty, the stream of the
    /// decision tree view is used.
    Guess {
        history: String,
        streams: Vec<Stream>,
        after_secret: bool,
    },
    /// The call of `set_answer`, with the script's random stream.
    Secret(Option<Stream>),
    /// Rhai that calls the script's functions.
    Code(String),
    Recorded(ScriptCall),
}

impl CallPlace {
    /// Finds this call in `source`. If `source` is a rules file, `Move` calls the rules' functions
    /// on the board instead of asking for a move.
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
