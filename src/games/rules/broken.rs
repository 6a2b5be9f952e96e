//! Explains a fault in a rules file: the position where it happened, and the moves that lead there.

use super::source::{MAX_TURNS, Rules, RulesFunction};
use crate::games::board::{Colour, Diagram, Move, Perspective};
use crate::games::{CallContext, Conditions, Fault};
use crate::language::{Message, messages};

/// If more turns than this lead to the fault, only the last ones are shown.
const TURNS_SHOWN: usize = 120;

messages! {
    enum BrokenRules in "rules-" { Repetition { turns: usize }, Deadlock, TooLong { limit: usize } }
    enum FaultPosition in "rules-at-" {
        Position { board: String, side: Colour, picture: Message },
        SeenAs { board: String },
        Way { start: String, turns: Message },
        LongWay { start: String, skipped: usize, turns: Message },
        Move { side: Colour, played: String },
        Pass { side: Colour },
    }
}

/// The turns that lead from a start to a position. `None` is a pass.
pub struct Way {
    pub start: Diagram,
    pub turns: Vec<Option<Move>>,
    pub end: Diagram,
}

/// The fault for rules that let a position repeat after `turns` turns.
pub fn repetition(rules: &dyn Rules, turns: usize) -> Fault {
    rules.fault_in(RulesFunction::LegalMoves, BrokenRules::Repetition { turns }.into())
}

pub fn deadlock(rules: &dyn Rules) -> Fault {
    rules.fault_in(RulesFunction::Result, BrokenRules::Deadlock.into())
}

pub fn too_long(rules: &dyn Rules) -> Fault {
    rules.fault_in(RulesFunction::Result, BrokenRules::TooLong { limit: MAX_TURNS }.into())
}

impl Way {
    /// Adds to `fault` the position at the end of this way, and the turns that lead there.
    pub fn explain(&self, fault: Fault, perspective: Perspective) -> Fault {
        let (Diagram { board, to_move: side }, seen) =
            (self.end, self.end.movers_view(perspective));
        let sides = [self.start.to_move, self.start.to_move.other()].into_iter().cycle();
        let turns = self.turns.iter().zip(sides).map(|(played, side)| match played {
            Some(played) => FaultPosition::Move { side, played: played.to_string() },
            None => FaultPosition::Pass { side },
        });
        let skipped = self.turns.len().saturating_sub(TURNS_SHOWN);
        let (start, turns) = (self.start.board.into(), Message::list(turns.skip(skipped)));
        let position =
            FaultPosition::Position { board: board.into(), side, picture: board.picture() };
        let brief = Message::verbatim(board);
        let description = Message::lines([
            Some(position),
            (seen != board).then(|| FaultPosition::SeenAs { board: seen.into() }),
            match skipped {
                _ if self.turns.is_empty() => None,
                0 => Some(FaultPosition::Way { start, turns }),
                _ => Some(FaultPosition::LongWay { start, skipped, turns }),
            },
        ]);
        let keys = serde_json::json!({
            "position": board,
            "to_move": side,
            "start": self.start.board,
            "first": self.start.to_move,
            "moves": self.turns.iter().flatten().collect::<Vec<_>>(),
        });
        let keys = keys.as_object().cloned().unwrap_or_default();
        let context = CallContext { description, brief, flag: String::new(), keys };
        fault.asked(context, None, &Conditions::default())
    }
}
