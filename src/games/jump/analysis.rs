//! Every turn of a line, with the worth of each move that could be played there.

use std::sync::OnceLock;

use serde::Serialize;

use super::review::Choice;
use super::{Board, Cell, Chances, Colour, JumpOpponent, Line, Position, Width};

/// A smaller difference of chance is rounding.
const ROUNDING: f64 = 1e-9;
/// A move in a lost position that gives away less chance than this is not worth a mark.
const NOTABLE_SLIP: f64 = 0.05;

#[derive(Serialize)]
pub struct AnalysedTurn {
    board: Board,
    to_move: Colour,
    winner: Option<Colour>,
    /// Who wins with best play, and in how many turns.
    favourite: Colour,
    turns: u8,
    /// The other side's best chance, if the favourite plays as the opponent does.
    comeback: Option<f64>,
    /// Empty for a pass, and once the game is over.
    moves: Vec<RankedChoice>,
    /// `None` for a pass, and at the line's end.
    played: Option<Cell>,
    flaw: Option<MoveFlaw>,
}

#[derive(Serialize)]
struct RankedChoice {
    #[serde(flatten)]
    choice: Choice,
    best: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum MoveFlaw {
    /// It turned a won position into a lost one.
    Blunder,
    /// It gave away chances in a lost one.
    Slip,
}

/// Each turn, and then the line's end. Without an opponent there are no chances.
pub fn analyse(line: &Line, opponent: Option<JumpOpponent>) -> Vec<AnalysedTurn> {
    let turns = line.plies.iter().map(|ply| (ply.position, ply.from)).chain([(line.end, None)]);
    turns.map(|(position, played)| analyse_turn(position, played, opponent)).collect()
}

fn analyse_turn(
    position: Position,
    played: Option<Cell>,
    opponent: Option<JumpOpponent>,
) -> AnalysedTurn {
    let (value, to_move) = (position.value(), position.to_move());
    let favourite = if value.is_win() { to_move } else { to_move.other() };
    let chance = |side, position| opponent.map(|it| best_chance(side, position, it));
    let choice = |solved: super::SolvedMove| Choice {
        solved,
        chance: chance(to_move, position.after(solved.from)),
    };
    let choices: Vec<Choice> = position.solved_moves().into_iter().map(choice).collect();
    let comeback = chance(favourite.other(), position);
    // In a lost position that still has chances, those say more than the distance does.
    let regret = |it: &Choice| Some(comeback.filter(|&best| best > 0.0)? - it.chance?);
    let is_best = |it: &Choice| match regret(it).filter(|_| !value.is_win()) {
        Some(regret) => regret < ROUNDING,
        None => position.best_moves().contains(it.solved.from),
    };
    let flaw = |it: &Choice| match value.is_win() {
        true => (!it.solved.value.is_win()).then_some(MoveFlaw::Blunder),
        false => (regret(it)? >= NOTABLE_SLIP).then_some(MoveFlaw::Slip),
    };
    AnalysedTurn {
        board: position.board(),
        to_move,
        winner: position.winner(),
        favourite,
        turns: value.turns(),
        comeback,
        moves: choices.iter().map(|it| RankedChoice { choice: *it, best: is_best(it) }).collect(),
        played,
        flaw: choices.iter().find(|it| Some(it.solved.from) == played).and_then(flaw),
    }
}

/// The best chance of `side` if the other plays as `opponent`. As with the solver's tables, what is
/// worked out is kept, so only the first question is slow.
fn best_chance(side: Colour, position: Position, opponent: JumpOpponent) -> f64 {
    static TABLES: [[OnceLock<Chances>; Width::ALL.len()]; JumpOpponent::ALL.len()] =
        [const { [const { OnceLock::new() }; _] }; _];
    let width = position.width();
    let table = &TABLES[opponent as usize][width.index()];
    let chances = table.get_or_init(|| Chances::new(opponent, width));
    chances.best(if side == Colour::Black { position } else { position.mirrored() })
}
