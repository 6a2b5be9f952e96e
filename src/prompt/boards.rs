//! Lets a command take its position from a Rhai variable or expression, as in `:solve b`.

use std::path::PathBuf;

use super::state::ReplState;
use crate::games::Failure;
use crate::games::board::Board;
use crate::language::{bail, messages};
use crate::terminal::arguments::{CommandArgs, TraceArgs};
use crate::text::{clipped, typed};

messages! {
    enum BoardVariableProblem in "repl-board-" { NotABoard { code: String, value: String } }
}

impl ReplState {
    /// If the command's position is a Rhai expression, evaluates it and substitutes the board's
    /// text.
    pub fn fill_in_boards(&mut self, command: &mut CommandArgs) -> Result<(), Failure> {
        let position = match command {
            CommandArgs::Solve(args) => Some(&mut args.position),
            CommandArgs::Match(args) => args.start.start.as_mut(),
            CommandArgs::Play(args) => args.start.start.as_mut(),
            CommandArgs::Check(args) if args.history.is_none() && !args.set_answer => {
                self.position_given(&mut args.script, &mut args.position)
            }
            CommandArgs::Explain(args) if args.history.is_none() => {
                self.position_given(&mut args.script, &mut args.position)
            }
            CommandArgs::Trace(TraceArgs { call: args, .. })
            | CommandArgs::Debug(args)
            | CommandArgs::Profile(args)
                if args.position.is_some() || !args.choice().names_a_call() =>
            {
                self.position_given(&mut args.script, &mut args.position)
            }
            _ => None,
        };
        let is_rhai =
            |text: &str| text.starts_with(|c: char| c.is_alphabetic() || "_[".contains(c));
        let Some(position) = position.filter(|it| is_rhai(it)) else { return Ok(()) };
        let value = self.session.value_of(position, self.scripts.conditions(), &self.app)?;
        let starts = self.app.game_info(&self.scripts.conditions().rules)?.starts;
        let cells = serde_json::from_str::<Vec<i64>>(&value).unwrap_or_default();
        let size = starts.iter().find(|it| it.cell_count() == cells.len());
        let board = size.and_then(|it| Board::from_numbers(cells.into_iter(), it.width()));
        let Some(board) =
            board.or_else(|| value.contains('/').then(|| typed(&value).parse().ok())?)
        else {
            bail!(BoardVariableProblem::NotABoard {
                code: position.clone(),
                value: clipped(&value, 80)
            })
        };
        *position = board.to_string();
        Ok(())
    }

    /// The command's position argument. In `:explain b`, the parser takes `b` as the script, so a
    /// "script" that is really a variable, an expression or a board is first moved to `position`.
    fn position_given<'a>(
        &self,
        script: &mut Option<PathBuf>,
        position: &'a mut Option<String>,
    ) -> Option<&'a mut String> {
        let is_board = |word: &mut PathBuf| {
            let text = word.to_string_lossy();
            let is_variable = self.names().iter().any(|name| *name == text);
            !self.app.files.is_file(word)
                && (is_variable
                    || text.ends_with([')', ']'])
                    || text.contains('/') && typed(&text).parse::<Board>().is_ok())
        };
        if position.is_none() {
            *position = script.take_if(is_board).map(|it| it.to_string_lossy().into_owned());
        }
        position.as_mut()
    }
}
