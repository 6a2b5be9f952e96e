//! The output of `explain`: a script's choice, with the values of all the choices.

use super::{Document, Table, Tone, cells};
use crate::games::board::review::NEGLIGIBLE;
use crate::games::board::{Board, Move, Opponent, Route, Value};
use crate::games::numeron::worth::{FEW_CANDIDATES, GuessValue};
use crate::games::numeron::{Code, Turn, candidates};
use crate::jobs::explain::WeighedMoves;
use crate::language::{Message, messages};
use crate::text::percent;

messages! {
    enum Explanation in "explained-" {
        Chosen,
        Best,
        Yes,
        KeepsTheWin { script: String, route: String, value: Value },
        LosesTheWin { script: String, route: String, better: String },
        LosesTheDraw { script: String, route: String, better: String },
        Plays { script: String, route: String },
        Unweighed { cause: Message },
        DrawsCountHalf,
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
    WeighedMoves { position, chances }: &WeighedMoves,
    choice: Option<Move>,
    against: Opponent,
) -> Document {
    let mut document = Document::default();
    let moves: Vec<_> = position.moves.iter().zip(chances.iter().copied()).collect();
    let keeps_the_result = |it: Value| it.outcome() == position.value.outcome();
    let sound = moves.iter().filter(|(it, _)| keeps_the_result(it.value));
    let best_chance = sound.map(|&(_, chance)| chance).fold(0.0, f64::max);
    let is_best = |it: Value, chance: f64| match position.value.is_win() || best_chance == 0.0 {
        true => it == position.value,
        false => keeps_the_result(it) && chance >= best_chance - NEGLIGIBLE,
    };
    let header = cells![ExplainColumn::Move, ExplainColumn::Value, ExplainColumn::Chance];
    let mut table = Table::new(header.into_iter().chain([Message::default()]));
    for &(it, chance) in &moves {
        let marks = marks(choice == Some(it.route.played), is_best(it.value, chance));
        table.row(cells![it.route.to_string(), it.value, percent(chance), marks]);
    }
    document.table(table);

    if let Some(&(played, chance)) = moves.iter().find(|(it, _)| choice == Some(it.route.played)) {
        let best = moves.iter().find(|(it, chance)| is_best(it.value, *chance));
        let better = best.map(|(it, _)| it.route.to_string()).unwrap_or_default();
        let (script, route) = (script.to_owned(), played.route.to_string());
        let (tone, verdict) = if played.value.is_win() {
            (Tone::Good, Explanation::KeepsTheWin { script, route, value: played.value })
        } else if position.value.is_win() {
            (Tone::Bad, Explanation::LosesTheWin { script, route, better })
        } else if !keeps_the_result(played.value) {
            (Tone::Bad, Explanation::LosesTheDraw { script, route, better })
        } else if chance >= best_chance - NEGLIGIBLE {
            (Tone::Good, Explanation::BestChance { script, route, chance: percent(chance) })
        } else {
            (Tone::Bad, Explanation::WorseChance { script, route, better })
        };
        document.say(tone, verdict);
    }
    let has_draws = moves.iter().any(|(it, _)| it.value == Value::Draw);
    let about = Explanation::AboutChances { opponent: against.name().to_owned() };
    document
        .aside(Message::sentences([Some(about), has_draws.then_some(Explanation::DrawsCountHalf)]));
    document
}

/// Shows only the script's move, for a game that is too large to solve.
pub fn unweighed(script: &str, choice: Option<Route>, cause: Message) -> Document {
    let mut document = Document::default();
    choice.into_iter().for_each(|it| {
        document.text(Explanation::Plays { script: script.into(), route: it.to_string() })
    });
    document.aside(Explanation::Unweighed { cause });
    document
}

/// A note that shows the flipped board which a script was given because it plays white.
pub fn as_seen(board: Board) -> Message {
    Explanation::SeenMirrored { board: board.into() }.into()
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
