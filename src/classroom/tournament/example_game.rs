//! The example game shown for a cell of the crosstable. A large class has tens of thousands, so
//! each is encoded as a short line of text, both in the journal and on the page.

use serde::{Deserialize, Serialize};

use crate::games::board::{Cell, Diagram, Ply, Route};
use crate::games::numeron::{Code, Turn};
use crate::games::{Outcome, Side};
use crate::jobs::record::{Play, Record};
use crate::text::joined;

/// A game from side A's view, as `parseExhibit` in `exhibits.js` reads it. It has no players'
/// names. For a forfeit it has only the verdict, since a script's own error text could identify its
/// author.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ExampleGame(Box<str>);

impl ExampleGame {
    /// The best of these games for `side`, with that side as A.
    pub fn best_for(side: Side, games: &[Record]) -> Option<ExampleGame> {
        let seen =
            |game: &Record| if side == Side::A { game.clone() } else { game.clone().swapped() };
        games
            .iter()
            .map(seen)
            .min_by_key(|game| game.result as usize)
            .map(|it| ExampleGame::of(&it))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    fn of(game: &Record) -> ExampleGame {
        let side = |side| if side == Side::A { "a" } else { "b" };
        let winner = match game.result {
            Outcome::Win => side(Side::A),
            Outcome::Draw => "",
            Outcome::Loss => side(Side::B),
        };
        let forfeit = game.forfeit.as_ref().map(|it| it.verdict.to_string()).unwrap_or_default();
        let play = match &game.play {
            Play::Board(play) => {
                vec![play.line.start().board.into(), play.line.turns().map(letters).collect()]
            }
            Play::Numeron(play) => {
                let secret = |it: Option<Code>| it.map(String::from).unwrap_or_default();
                let digits =
                    |it: &Turn| format!("{}{}{}", it.guess, it.answer.hit(), it.answer.miss());
                let turns = |turns: &[Turn]| turns.iter().map(digits).collect();
                vec![
                    secret(play.a_secret),
                    secret(play.b_secret),
                    turns(&play.a_turns),
                    turns(&play.b_turns),
                ]
            }
        };
        ExampleGame(format!("{},{winner},{forfeit},{}", side(game.first), joined(play, ",")).into())
    }
}

/// Encodes one move: a letter for the cell that a stone leaves and one for the cell that it fills,
/// or `-` for none. Then, for each other cell that changes: `+`, its letter, and what it holds.
fn letters((ply, after): (&Ply, Diagram)) -> String {
    // Cells after the 26th use letters from U+0100 on, to avoid the control characters after `z`.
    let letter = |cell: Cell| match cell.index() as u32 {
        index @ ..26 => char::from(b'a' + index as u8),
        index => char::from_u32(0x100 + index).expect("it is a Latin letter"),
    };
    let Some(Route { from, to, .. }) = ply.route else { return "--".into() };
    let mut text = String::from_iter([from, to].map(|cell| cell.map_or('-', letter)));
    for cell in after.board.cells() {
        let expected = match Some(cell) {
            it if it == to => ply.position.to_move.number(),
            it if it == from => 0,
            _ => ply.position.board.number(cell),
        };
        if after.board.number(cell) != expected {
            text.extend(['+', letter(cell), char::from(b'0' + after.board.number(cell))]);
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::jobs::record::WrittenRecord;
    use crate::jobs::worker_state::{Job, WorkerState};

    #[test]
    fn each_side_sees_a_game_as_its_own() {
        let text = "format = 1\na = 'ann'\nb = 'bob'\nfirst = 'a'\nresult = 'win'\ngame = 'numeron'\n\
                    a_secret = '9876'\nb_secret = '0124'\nb_turns = []\n\
                    a_turns = [{ guess = '0143', hit = 2, miss = 1 }]\n\
                    forfeit = { verdict = 'runtime_error', reason = 'bob was here' }\n";
        let written = WrittenRecord::parse(text, Path::new("a.toml")).unwrap();
        let games = [written.run(&mut WorkerState::default(), &|_| ()).unwrap()];
        let [a, b] = [Side::A, Side::B].map(|side| ExampleGame::best_for(side, &games).unwrap().0);
        assert_eq!(&*a, "a,a,runtime_error,9876,0124,014321,");
        assert_eq!(&*b, "b,b,runtime_error,0124,9876,,014321");
    }
}
