use anyhow::Result;
use serde_json::{Value, json};

use super::json::merged;
use crate::cli::args::SolveArgs;
use crate::cli::context::Context;
use crate::cli::{Output, Status, json_text};
use crate::jump::Position;
use crate::report::games::{route, solved};
use crate::text::{harmless, joined};

pub fn run(args: &SolveArgs, context: &mut Context) -> Result<Output> {
    if args.position != "-" {
        let position = Position::parse(&args.position, args.to_move)?;
        return Ok(Output::new(solved(position), to_json(position)));
    }
    let (mut status, mut number) = (Status::Done, 0);
    while let Some(line) = context.console.ask("") {
        number += 1;
        if line.trim().is_empty() {
            continue;
        }
        // A wrong line keeps its place in the output, so that the rest still line up.
        let (text, json) = match Position::parse(&line, args.to_move) {
            Ok(position) => (one_line(position), to_json(position)),
            Err(error) => {
                status = Status::Failed;
                context.console.write_error(&harmless(&format!("error: line {number}: {error}\n")));
                ("error".to_owned(), json!({ "error": error.to_string(), "line": number }))
            }
        };
        context.console.say(&if context.json { json_text(json.to_string()) } else { text });
    }
    Ok(Output { status, ..Output::default() })
}

fn one_line(position: Position) -> String {
    let moves = position
        .solved_moves()
        .into_iter()
        .map(|it| format!("\t{} {}", route((it.from, it.to)), it.value));
    format!(
        "{}\t{} {}{}",
        position.board(),
        position.to_move(),
        position.value(),
        joined(moves, "")
    )
}

fn to_json(position: Position) -> Value {
    let question = json!({ "position": position.board(), "to_move": position.to_move() });
    merged(merged(question, json!(position.value())), json!({ "moves": position.solved_moves() }))
}
