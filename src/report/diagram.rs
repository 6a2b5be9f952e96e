//! Boards with marks on them. A page's scripts draw them from their JSON.

use serde::Serialize;

use crate::games::board::{Board, Cell, Route};
use crate::language::Message;

/// The `Route` of `board.js`: the cells from which and to which a stone goes.
#[derive(Serialize)]
pub struct Arrow(Option<Cell>, Option<Cell>);

impl From<Route> for Arrow {
    fn from(Route { from, to, .. }: Route) -> Arrow {
        Arrow(from, to)
    }
}

/// The `Diagram` of `board.js`.
#[derive(Serialize)]
pub struct Diagram {
    pub board: Board,
    pub played: Option<Arrow>,
    /// The moves that would have been better. If there are any, `played` is marked as wrong.
    pub better: Vec<Arrow>,
}

impl Diagram {
    pub fn showing(board: Board, played: Option<Route>) -> Diagram {
        Diagram { played: played.map(Arrow::from), ..Diagram::unmarked(board) }
    }

    pub fn unmarked(board: Board) -> Diagram {
        Diagram { board, played: None, better: Vec::new() }
    }
}

/// The `Slide` of `replay.js`: one turn of a game.
pub struct Slide {
    pub diagram: Diagram,
    pub caption: Message,
    /// What was wrong with the move, and what was better.
    pub criticism: Option<[Message; 2]>,
}

/// A game to step through. It has at least one slide.
pub struct Slides {
    pub slides: Vec<Slide>,
    /// The index of the slide with the move that lost the game.
    pub decisive: Option<usize>,
    /// Set for a line of play that did not happen in the game. The page shows such a line
    /// collapsed, under this caption.
    pub side_line: Option<Message>,
}
