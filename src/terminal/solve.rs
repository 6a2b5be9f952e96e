//! `solve -`: a line of output for each position that is read. These lines are for programs, so
//! they are the same in every language.

use serde::Serialize;

use super::console::explain;
use super::conversation::Conversation;
use crate::app::solve::SolveRequest;
use crate::app::{FailureJson, Status};
use crate::games::board::SolvedPosition;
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

/// Solves each position read from standard input, taking the other options from `request`.
pub fn each_line(request: &SolveRequest, talk: &mut Conversation) -> Status {
    let (mut status, mut line) = (Status::Done, 0);
    while let Some(position) = talk.console.ask("") {
        line += 1;
        if position.trim().is_empty() {
            continue;
        }
        match talk.app.run(&SolveRequest { position, ..request.clone() }) {
            Ok(answer) if talk.json => talk.write_json_line(&answer),
            Ok(answer) => talk.console.say(&one_line(&answer.position)),
            Err(failure) => {
                status = Status::Failed;
                let placed =
                    BadLine::AtLine { line: line.to_string(), cause: failure.explanation() };
                talk.console.write_error(&explain(&placed.into(), talk.app.language()));
                // Print a line for a bad input too, so that output lines still match input lines.
                match talk.json {
                    true => talk.write_json_line(&BadLineJson { failure: (&failure).into(), line }),
                    false => talk.console.say("error"),
                }
            }
        }
    }
    status
}

fn one_line(SolvedPosition { diagram, value, moves, .. }: &SolvedPosition) -> String {
    let mut line = format!("{}\t{} {}", diagram.board, diagram.to_move, Message::from(*value));
    line.extend(moves.iter().map(|it| format!("\t{} {}", it.route, Message::from(it.value))));
    line
}
