//! A script's choice, beside the worth of the others.

use super::jump::route;
use super::{Document, Table, Tone, cells};
use crate::games::jump::{Cell, Colour, JumpOpponent, Position, Value};
use crate::games::numeron::worth::{FEW_CANDIDATES, GuessValue};
use crate::games::numeron::{Code, Turn, candidates};
use crate::language::{Message, messages};
use crate::text::percent;

/// A smaller loss of chance is rounding.
const NEGLIGIBLE: f64 = 1e-9;

messages! {
    enum Explanation in "explained-" {
        Chosen,
        Best,
        Yes,
        KeepsTheWin { script: String, route: String, value: Value },
        LosesTheWin { script: String, route: String, better: String },
        BestChance { script: String, route: String, chance: String },
        WorseChance { script: String, route: String, better: String },
        AboutChances { opponent: String },
        SeenMirrored { board: String },
        Candidates { count: usize },
        BestGuess { script: String, guess: String },
        CostlyGuess { script: String, guess: String, cost: String },
        RightlyGivesUp { script: String },
        MissesContradiction { script: String, guess: String },
        AboutCosts,
        OnlySome { few: usize },
    }

    enum ExplainColumn in "explained-column-" {
        Move, Value, Chance, Guess, Fits, MeanLeft, MostLeft, Cost,
    }
}

fn marks(is_chosen: bool, is_best: bool) -> Message {
    Message::list([is_chosen.then_some(Explanation::Chosen), is_best.then_some(Explanation::Best)])
}

pub fn moves(
    script: &str,
    position: Position,
    choice: Option<Cell>,
    against: JumpOpponent,
    chances: &[f64],
) -> Document {
    let mut document = Document::default();
    document.board(position.board());
    let moves: Vec<_> = position.solved_moves().into_iter().zip(chances.iter().copied()).collect();
    let (value, best_chance) = (position.value(), chances.iter().copied().fold(0.0, f64::max));
    let is_best = |it: Value, chance: f64| match value.is_win() || best_chance == 0.0 {
        true => it == value,
        false => chance >= best_chance - NEGLIGIBLE,
    };
    let header = cells![ExplainColumn::Move, ExplainColumn::Value, ExplainColumn::Chance];
    let mut table = Table::new(header.into_iter().chain([Message::default()]));
    for &(it, chance) in &moves {
        let marks = marks(choice == Some(it.from), is_best(it.value, chance));
        table.row(cells![route((it.from, it.to)), it.value, percent(chance), marks]);
    }
    document.table(table);
    if let Some(&(played, chance)) = moves.iter().find(|(it, _)| choice == Some(it.from)) {
        let best = moves.iter().find(|(it, chance)| is_best(it.value, *chance));
        let better = best.map(|(it, _)| route((it.from, it.to))).unwrap_or_default();
        let (script, route) = (script.to_owned(), route((played.from, played.to)));
        let (tone, verdict) = if played.value.is_win() {
            (Tone::Good, Explanation::KeepsTheWin { script, route, value: played.value })
        } else if value.is_win() {
            (Tone::Bad, Explanation::LosesTheWin { script, route, better })
        } else if chance >= best_chance - NEGLIGIBLE {
            (Tone::Good, Explanation::BestChance { script, route, chance: percent(chance) })
        } else {
            (Tone::Bad, Explanation::WorseChance { script, route, better })
        };
        document.say(tone, verdict);
    }
    document.aside(Explanation::AboutChances { opponent: against.name().to_owned() });
    if position.to_move() == Colour::White {
        document.aside(Explanation::SeenMirrored { board: position.mirrored().board().into() });
    }
    document
}

pub fn guesses(
    script: &str,
    history: &[Turn],
    choice: Option<Option<Code>>,
    worths: &[GuessValue],
) -> Document {
    use ExplainColumn::{Cost, Fits, Guess, MeanLeft, MostLeft};
    let (mut document, count) = (Document::default(), candidates(history).len());
    document.heading(Explanation::Candidates { count });
    let mut table = Table::new(cells![Guess, Fits, MeanLeft, MostLeft, Cost, String::new()]);
    for it in worths {
        table.row(cells![
            it.guess.to_string(),
            it.fits.then_some(Explanation::Yes),
            format!("{:.1}", it.mean_left),
            it.most_left,
            format!("{:+.3}", it.cost),
            marks(choice == Some(Some(it.guess)), it.cost == 0.0),
        ]);
    }
    if !worths.is_empty() {
        document.table(table);
    }
    let script = script.to_owned();
    match choice {
        None => {}
        Some(None) => document.say(Tone::Good, Explanation::RightlyGivesUp { script }),
        Some(Some(code)) => {
            let guess = code.to_string();
            let (tone, verdict) = match worths.iter().find(|it| it.guess == code) {
                None => (Tone::Bad, Explanation::MissesContradiction { script, guess }),
                Some(it) if it.cost == 0.0 => {
                    (Tone::Good, Explanation::BestGuess { script, guess })
                }
                Some(it) => {
                    let cost = format!("{:.3}", it.cost);
                    (Tone::Bad, Explanation::CostlyGuess { script, guess, cost })
                }
            };
            document.say(tone, verdict);
        }
    }
    if count > 0 {
        let some =
            (count > FEW_CANDIDATES).then_some(Explanation::OnlySome { few: FEW_CANDIDATES });
        document.aside(Message::sentences([Some(Explanation::AboutCosts), some]));
    }
    document
}
