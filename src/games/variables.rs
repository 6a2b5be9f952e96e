//! A script's variables as plain data of bounded size, and as lines of text.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::numeron::{Turn, written_history};
use crate::language::Message;
use crate::text::{clipped, joined};

/// A script's value that is easier to read as a drawing: a board, or a Numeron history.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Picture {
    Board(Board),
    History(Vec<Turn>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShownValue {
    /// The value written as Rhai, on one line. A large value is cut short, and the text then says
    /// how many parts were left out.
    pub text: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<Picture>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Variable {
    pub name: String,
    pub value: Arc<ShownValue>,
    /// Whether the variable is new, or has a different value, since the previous step of the same
    /// function call.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub changed: bool,
}

impl Picture {
    /// The picture as lines of text, each indented by four spaces.
    pub fn drawing(&self) -> Message {
        match self {
            Picture::Board(board) => {
                let drawing = board.drawing();
                Board::with_pictures(joined(drawing.lines().map(|it| format!("    {it}")), "\n"))
            }
            Picture::History(turns) => Message::lines(turns.iter().map(|it| it.line("    "))),
        }
    }
}

impl ShownValue {
    /// The value as text of at most about `length` characters. A board or a history is written in
    /// the notation that commands accept.
    pub fn short(&self, length: usize) -> String {
        match &self.picture {
            Some(Picture::Board(board)) => board.to_string(),
            Some(Picture::History(turns)) => clipped(&written_history(turns), length),
            None if self.text.chars().count() <= length => self.text.clone(),
            None => {
                // Keep the end of the text too, since for a large value it says how many parts were
                // left out.
                let end = self.text.char_indices().rev().nth(11).map_or(0, |(at, _)| at);
                format!("{} {}", clipped(&self.text, length), &self.text[end..])
            }
        }
    }
}

impl Variable {
    /// `name = value`.
    pub fn short(&self, length: usize) -> String {
        format!("{} = {}", self.name, self.value.short(length))
    }
}

/// A JSON object from each variable's name to the text of its value, as in the public JSON.
pub fn variables_json<'a>(
    variables: impl IntoIterator<Item = &'a Variable>,
) -> serde_json::Map<String, serde_json::Value> {
    variables.into_iter().map(|it| (it.name.clone(), it.value.text.clone().into())).collect()
}
