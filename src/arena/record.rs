//! A game written down: a small, versioned TOML file.

use anyhow::{bail, ensure};
use serde::{Deserialize, Serialize};

use super::results::Ending;
use super::{Outcome, Side};
use crate::jump::{Board, Cell, Position};
use crate::numeron::{Answer, Code, MAX_GUESSES, Turn};
use crate::script::Verdict;
use crate::text::{clipped, harmless_line};
use crate::versioned;

const FORMAT: i64 = 1;
/// Side B of a game in which only A guesses.
pub(super) const NO_OPPONENT: &str = "the secret";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    format: i64,
    /// The players' names. In Jump, A is black.
    pub a: String,
    pub b: String,
    pub first: Side,
    pub result: Outcome,
    #[serde(flatten)]
    pub play: Play,
    /// The loser's fault, if it lost by one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Forfeit>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
pub enum Play {
    Jump {
        start: Board,
        /// Both sides' cells, never mirrored. Passes are left out.
        moves: Vec<Cell>,
    },
    Numeron {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        a_secret: Option<Code>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        b_secret: Option<Code>,
        /// A's guesses at B's secret.
        a_turns: Vec<Turn>,
        b_turns: Vec<Turn>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forfeit {
    pub verdict: Verdict,
    pub reason: String,
}

/// One turn of Jump.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ply {
    /// Before the turn.
    pub position: Position,
    /// `None` for a pass.
    pub from: Option<Cell>,
}

impl Ply {
    pub fn after(self) -> Position {
        self.from.map_or(self.position.passed(), |from| self.position.after(from))
    }

    /// The cells from which and to which the stone goes.
    pub fn route(self) -> Option<(Cell, Cell)> {
        self.from.map(|from| (from, self.position.landing(from)))
    }
}

/// A game of Jump whose moves are known to be legal.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Line {
    pub plies: Vec<Ply>,
    pub end: Position,
}

impl Line {
    fn new(start: Position, moves: &[Cell]) -> anyhow::Result<Line> {
        let mut line = Line { plies: Vec::new(), end: start };
        for (&cell, number) in moves.iter().zip(1..) {
            ensure!(line.end.winner().is_none(), "move {number} comes after the end of the game");
            line.pass_if_blocked();
            let (side, board) = (line.end.to_move(), line.end.board());
            ensure!(
                line.end.moves().contains(cell),
                "move {number}: {side} cannot move from cell {cell} of {board}"
            );
            line.push(Some(cell));
        }
        line.pass_if_blocked();
        Ok(line)
    }

    /// Best play by both sides, to the end.
    pub fn best_from(start: Position) -> Line {
        let mut line = Line { plies: Vec::new(), end: start };
        while line.end.winner().is_none() {
            line.push(line.end.best_moves().next());
        }
        line
    }

    fn pass_if_blocked(&mut self) {
        if self.end.winner().is_none() && self.end.moves().is_empty() {
            self.push(None);
        }
    }

    fn push(&mut self, from: Option<Cell>) {
        let ply = Ply { position: self.end, from };
        self.plies.push(ply);
        self.end = ply.after();
    }
}

impl Record {
    pub fn new([a, b]: [&str; 2], first: Side, play: Play, result: Outcome) -> Record {
        Record {
            format: FORMAT,
            a: a.to_owned(),
            b: b.to_owned(),
            first,
            result,
            play,
            forfeit: None,
        }
    }

    pub(super) fn ended(names: [&str; 2], first: Side, play: Play, ending: &Ending) -> Record {
        let record = Record::new(names, first, play, ending.outcome);
        Record { forfeit: ending.fault.as_deref().map(Forfeit::by), ..record }
    }

    pub fn is_loss(&self) -> bool {
        self.result == Outcome::Loss
    }

    /// Whether this is a search for one secret, and no duel.
    pub fn is_solo(&self) -> bool {
        self.b == NO_OPPONENT
    }

    pub fn name(&self, side: Side) -> &str {
        if side == Side::A { &self.a } else { &self.b }
    }

    /// The turns, if this is a game of Jump.
    pub fn line(&self) -> Option<Line> {
        self.checked_line().expect("records are checked when they are made or read")
    }

    fn checked_line(&self) -> anyhow::Result<Option<Line>> {
        let Play::Jump { start, moves } = &self.play else { return Ok(None) };
        Line::new(Position::parse(&start.to_string(), self.first.colour())?, moves).map(Some)
    }

    /// The same game with the sides swapped, and a board mirrored.
    pub fn swapped(self) -> Record {
        let play = match self.play {
            Play::Jump { start, moves } => Play::Jump {
                start: start.mirrored(),
                moves: moves.iter().map(|cell| cell.mirrored(start.width())).collect(),
            },
            Play::Numeron { a_secret, b_secret, a_turns, b_turns } => Play::Numeron {
                a_secret: b_secret,
                b_secret: a_secret,
                a_turns: b_turns,
                b_turns: a_turns,
            },
        };
        let (first, result) = (self.first.other(), self.result.reversed());
        Record { a: self.b, b: self.a, first, result, play, ..self }
    }

    pub fn to_toml(&self) -> String {
        let body = toml::to_string(self).expect("a record has a TOML form");
        format!(
            "# A Sakusen game record. See it with `sakusen replay` or `sakusen review`.\n{body}"
        )
    }

    pub fn parse(text: &str) -> anyhow::Result<Record> {
        let mut record: Record = versioned::from_toml(text, FORMAT)?;
        let reason = record.forfeit.as_mut().map(|forfeit| &mut forfeit.reason);
        for text in [&mut record.a, &mut record.b].into_iter().chain(reason) {
            *text = harmless_line(&clipped(text, 500));
        }
        record.check()?;
        Ok(record)
    }

    fn check(&self) -> anyhow::Result<()> {
        if let Some(line) = self.checked_line()? {
            let winner = match line.end.winner() {
                Some(colour) => colour,
                None if self.forfeit.is_some() => line.end.to_move().other(),
                None => bail!("the moves end before the game does"),
            };
            ensure!(
                self.result == Outcome::won_by(Side::of(winner)),
                "`result` is not that of the moves"
            );
        }
        if let Play::Numeron { a_secret, b_secret, a_turns, b_turns } = &self.play {
            for (turns, secret) in [(a_turns, b_secret), (b_turns, a_secret)] {
                ensure!(turns.len() <= MAX_GUESSES, "a side has more than {MAX_GUESSES} guesses");
                let early = turns.iter().rev().skip(1).any(|turn| turn.answer == Answer::SOLVED);
                ensure!(!early, "a side guesses on after hitting the secret");
                if let Some(wrong) =
                    turns.iter().find(|turn| secret.is_some_and(|it| !turn.allows(it)))
                {
                    bail!("the answer to {} does not fit the secret", wrong.guess);
                }
            }
        }
        Ok(())
    }
}

impl Forfeit {
    pub fn by(fault: &crate::script::Fault) -> Forfeit {
        Forfeit { verdict: fault.verdict(), reason: fault.summary().to_owned() }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Format 1 as released. It must open in every later version.
    const JUMP: &str = "format = 1\na = 'a.rhai'\nb = 'expert'\nfirst = 'b'\nresult = 'loss'\n\
                        game = 'jump'\nstart = '222100011/220020111'\nmoves = [13, 3, 12]\n";
    const NUMERON: &str = "format = 1\na = 'a'\nb = 'b'\nfirst = 'a'\nresult = 'win'\n\
                           game = 'numeron'\nb_secret = '0124'\nb_turns = []\n\
                           a_turns = [{ guess = '0124', hit = 4, miss = 0 }]\n\
                           forfeit = { verdict = 'illegal_move', reason = 'no' }\n";

    #[test]
    fn format_1_opens_and_survives_a_round_trip() {
        for text in [JUMP, NUMERON] {
            let record = Record::parse(text).unwrap();
            assert_eq!(Record::parse(&record.to_toml()).unwrap(), record);
            assert_eq!(
                Record::parse(&record.clone().swapped().to_toml()).unwrap().swapped(),
                record
            );
        }
    }

    #[test]
    fn a_wrong_record_is_refused_with_its_cause() {
        for (text, cause) in [
            (JUMP.replace("format = 1", "format = 2"), "upgrade"),
            (JUMP.replace("13, 3", "13, 200"), "move 2"),
            (JUMP.replace(", 12]", "]"), "end before"),
            (JUMP.replace("'loss'", "'win'"), "`result`"),
            (NUMERON.replace("b_secret = '0124'", "b_secret = '0125'"), "does not fit"),
        ] {
            let error = format!("{:#}", Record::parse(&text).unwrap_err());
            assert!(error.contains(cause), "{error}");
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn a_damaged_record_is_refused_or_playable(
            text in prop::sample::select(vec![JUMP, NUMERON]),
            at in 0..100usize,
            damage in "[0-9]|\\PC{0,3}",
        ) {
            let text = [&text[..at], &damage, &text[at + 1..]].concat();
            if let Ok(record) = Record::parse(&text) {
                prop_assert_eq!(record.line().is_some(), matches!(record.play, Play::Jump { .. }));
            }
        }
    }
}
