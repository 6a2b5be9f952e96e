//! `solve -`: a line of output for each position that is read. These lines are for programs, so
//! they are the same in every language.

use serde::Serialize;

use super::console::explain;
use super::conversation::Conversation;
use crate::app::solve::SolveRequest;
use crate::app::{FailureJson, Status};
use crate::games::jump::{Colour, Position};
use crate::language::{Message, messages};

messages! {
    enum BadLine in "terminal-" { AtLine { line: String, cause: Message } }
}

#[derive(Serialize)]
struct BadLineJson {
    #[serde(flatten)]
    failure: FailureJson,
    line: usize,
}

pub fn each_line(to_move: Colour, talk: &mut Conversation) -> Status {
    let (mut status, mut line) = (Status::Done, 0);
    while let Some(position) = talk.console.ask("") {
        line += 1;
        if position.trim().is_empty() {
            continue;
        }
        match talk.app.run(&SolveRequest { position, to_move: Some(to_move) }) {
            Ok(answer) if talk.json => talk.write_json_line(&answer),
            Ok(answer) => talk.console.say(&one_line(answer.position)),
            Err(failure) => {
                status = Status::Failed;
                let placed =
                    BadLine::AtLine { line: line.to_string(), cause: failure.explanation() };
                talk.console.write_error(&explain(&placed.into(), talk.app.language()));
                // A wrong line keeps its place in the output, so that the rest still line up.
                match talk.json {
                    true => talk.write_json_line(&BadLineJson { failure: (&failure).into(), line }),
                    false => talk.console.say("error"),
                }
            }
        }
    }
    status
}

fn one_line(position: Position) -> String {
    let mut line = format!("{}\t{} {}", position.board(), position.to_move(), position.value());
    let moves = position.solved_moves().into_iter();
    line.extend(moves.map(|it| format!("\t{}→{} {}", it.from, it.to, it.value)));
    line
}
