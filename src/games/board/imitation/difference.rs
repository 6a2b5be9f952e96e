//! Counts one of a script's moves against the reference's.

use std::rc::Rc;

use crate::games::board::{BoardGame, Move};
use crate::games::chance::Stream;
use crate::games::imitation::Agreements;
use crate::games::{CallInput, Fault, ScriptCall, Side};
use crate::language::{Message, messages};

messages! {
    enum MoveDifference in "difference-" {
        Move { board: String, picture: Message, expected: String, found: String },
    }
}

/// One position in which the reference has moved.
pub(super) struct Question<'a, G: BoardGame> {
    pub game: &'a G,
    pub position: &'a G::Position,
    pub expected: Move,
    /// The positions in which the script moved earlier in this game, and its random stream before
    /// the first of them.
    pub earlier: (&'a [G::Position], Stream),
}

impl<G: BoardGame> Question<'_, G> {
    pub fn has_choice(&self) -> bool {
        self.game.moves(self.position).len() > 1
    }

    pub fn count(&self, reply: Result<Move, Rc<Fault>>, weight: f64, agreements: &mut Agreements) {
        match reply {
            Ok(found) if found == self.expected => agreements.agree(weight),
            Ok(found) => agreements.differ(weight, self.game.stage(self.position), || {
                let board = self.game.diagram(self.position).board;
                let [expected, found] = [self.expected, found].map(|it| it.to_string());
                let account = MoveDifference::Move {
                    board: board.into(),
                    picture: board.picture(),
                    expected,
                    found,
                };
                let input = |position| CallInput::Board(self.game.diagram(position).board);
                let (earlier, first) = (self.earlier.0.iter().map(input), self.earlier.1);
                (account.into(), Some(ScriptCall::in_game(earlier, input(self.position), first)))
            }),
            Err(fault) => agreements.fault(weight, Side::A, fault),
        }
    }
}
