//! The facts about a board game that are available without running its rules.

use serde::{Deserialize, Serialize};

use super::{Board, BoardRules, Perspective, Seat, Width};
use crate::games::Order;
use crate::language::{Message, Result, ensure, messages};

messages! {
    enum BoardError in "board-" {
        NoSuchWidth { game: Message, width: usize, widths: Message },
        OtherSize { game: Message, board: String, starts: Message },
        Unreadable { flaw: Message, start: String },
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GameInfo {
    pub rules: BoardRules,
    pub title: Message,
    /// The rules in words.
    pub about: Option<Message>,
    /// The starting board for each width, in ascending order of width.
    pub starts: Vec<Board>,
    pub perspective: Perspective,
}

impl GameInfo {
    pub fn widths(&self) -> impl Iterator<Item = Width> {
        self.starts.iter().map(Board::width)
    }

    /// The starting board of this width, or of the smallest width if none is given.
    pub fn start(&self, width: Option<Width>) -> Result<Board> {
        let Some(width) = width else { return Ok(self.starts[0]) };
        self.starts.iter().copied().find(|it| it.width() == width).ok_or_else(|| {
            let (game, widths) =
                (self.title.clone(), Message::list(self.widths().map(Message::verbatim)));
            BoardError::NoSuchWidth { game, width: width.cells(), widths }.into()
        })
    }

    /// Fails unless the game has boards of this size.
    pub fn check_size(&self, board: &Board) -> Result<()> {
        let (game, starts) =
            (self.title.clone(), Message::list(self.starts.iter().map(Message::verbatim)));
        let fits = self.starts.iter().any(|it| it.has_the_size_of(board));
        ensure!(fits, BoardError::OtherSize { game, board: board.to_string(), starts });
        Ok(())
    }

    /// Reads a board of one of the game's sizes.
    pub fn parse_board(&self, text: &str) -> Result<Board> {
        let unreadable = |flaw| BoardError::Unreadable { flaw, start: self.starts[0].into() };
        let board = text.parse().map_err(unreadable)?;
        self.check_size(&board).map(|()| board)
    }

    /// The game's seats, limited to `width` and to `order` if those are given.
    pub fn seats(&self, width: Option<Width>, order: Option<Order>) -> Result<Vec<Seat>> {
        self.start(width)?;
        let widths = self.widths().filter(|&it| width.is_none_or(|width| width == it));
        Ok(widths.flat_map(|width| Seat::on(width, order, None)).collect())
    }
}
