//! Analyses a game turn by turn, giving the value of each move that could have been played.

use serde::{Deserialize, Serialize};

use super::review::{Choice, Judge, NEGLIGIBLE};
use super::{Board, BoardGame, Colour, Line, Move, Route, Situation, SolvedGame, SolvedPosition};
use crate::games::Outcome;
use crate::games::scheduler::Scheduler;

/// A move is marked as a slip only if it lowers the mover's best chance by at least this much.
const NOTABLE_SLIP: f64 = 0.05;

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AnalysedTurn {
    board: Board,
    to_move: Colour,
    /// Black's result, if the game is over.
    result: Option<Outcome>,
    /// The legal moves. Empty if the side to move must pass, or if the game is over.
    moves: Vec<Route>,
    /// The move that was played. `None` for a pass, and in the last position of the line.
    played: Option<Route>,
    /// `None` if the game is too large to solve.
    analysis: Option<TurnAnalysis>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TurnAnalysis {
    /// The side that wins with best play. `turns` is how many turns that takes. Both are `None` for
    /// a draw.
    favourite: Option<Colour>,
    turns: Option<u16>,
    /// The best expected score, from 0 to 1, of the side that loses with best play, if the other
    /// side plays as the chosen built-in opponent does. In a drawn position, it is the score of the
    /// side to move. `None` if no opponent was chosen.
    comeback: Option<f64>,
    /// One entry for each legal move, in the same order as `AnalysedTurn::moves`.
    choices: Vec<RankedChoice>,
    mistake: Option<MistakeKind>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RankedChoice {
    #[serde(flatten)]
    choice: Choice,
    best: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
enum MistakeKind {
    /// The move gave away a forced win or a forced draw.
    Blunder,
    /// The move kept the result of best play, but lowered the mover's best chance against the
    /// chosen built-in opponent by at least `NOTABLE_SLIP`.
    Slip,
}

/// One entry for each turn of the line and one for its last position, with no analysis.
pub fn describe<G: BoardGame>(game: &G, line: &Line) -> Vec<AnalysedTurn> {
    turns(game, line, |_, _| None)
}

/// One analysed entry for each turn of the line, and one for its last position.
pub fn analyse<G: SolvedGame>(
    judge: &Judge<G>,
    line: &Line,
    scheduler: &Scheduler,
) -> Vec<AnalysedTurn> {
    let game = judge.game;
    // Nearly all the time goes into the first position, since its search also covers the later
    // ones. So a second core helps with that position.
    let first = line.positions(game).next().map_or_else(|| game.position(line.end), |it| it.0);
    let prepare = || {
        judge.prepare_choices(&first);
        judge.prepare(underdog(game, &first), &first);
    };
    scheduler.alongside(&prepare, || {
        turns(game, line, |position, played| Some(analyse_turn(judge, position, played)))
    })
}

/// The side that loses with best play, or in a drawn position the side to move.
fn underdog<G: SolvedGame>(game: &G, position: &G::Position) -> Colour {
    let to_move = game.to_move(position);
    if game.value(position).is_win() { to_move.other() } else { to_move }
}

fn turns<G: BoardGame>(
    game: &G,
    line: &Line,
    analyse: impl Fn(&G::Position, Option<Move>) -> Option<TurnAnalysis>,
) -> Vec<AnalysedTurn> {
    let mut positions: Vec<_> = line.positions(game).collect();
    let end = positions.last().map(|(position, played)| game.after(position, *played));
    positions.push((end.unwrap_or_else(|| game.position(line.end)), None));
    let turn = |(position, played): &(G::Position, Option<Move>)| {
        let Situation { position: diagram, result, moves } = Situation::of(game, position);
        AnalysedTurn {
            board: diagram.board,
            to_move: diagram.to_move,
            result,
            played: moves.iter().copied().find(|it| Some(it.played) == *played),
            moves,
            analysis: analyse(position, *played),
        }
    };
    positions.iter().map(turn).collect()
}

fn analyse_turn<G: SolvedGame>(
    judge: &Judge<G>,
    position: &G::Position,
    played: Option<Move>,
) -> TurnAnalysis {
    let solved = SolvedPosition::of(judge.game, position);
    let (value, to_move, choices) =
        (solved.value, solved.diagram.to_move, judge.choices(position, &solved));
    let favourite = match value.outcome() {
        Outcome::Win => Some(to_move),
        Outcome::Draw => None,
        Outcome::Loss => Some(to_move.other()),
    };
    let comeback = judge.best_chance(underdog(judge.game, position), position);
    let keeps_the_result = |it: &&Choice| it.solved.value.outcome() == value.outcome();
    let best_chance =
        choices.iter().filter(keeps_the_result).filter_map(|it| it.chance).fold(0.0, f64::max);
    // If the mover has no forced win but still has some chance, moves are ranked by that chance,
    // and not by the number of turns to the end.
    let regret = |it: &Choice| {
        Some(best_chance - it.chance.filter(|_| !value.is_win() && best_chance > 0.0)?)
    };
    let is_best = |it: &Choice| match regret(it) {
        Some(regret) => keeps_the_result(&it) && regret < NEGLIGIBLE,
        None => it.solved.value == value,
    };
    let mistake = |it: &Choice| match keeps_the_result(&it) {
        false => Some(MistakeKind::Blunder),
        true => (regret(it)? >= NOTABLE_SLIP).then_some(MistakeKind::Slip),
    };
    TurnAnalysis {
        favourite,
        turns: value.turns(),
        comeback,
        choices: choices.iter().map(|it| RankedChoice { choice: *it, best: is_best(it) }).collect(),
        mistake: choices.iter().find(|it| Some(it.solved.route.played) == played).and_then(mistake),
    }
}
