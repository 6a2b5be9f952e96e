//! What `check` found.

use super::{Block, Document, Tone};
use crate::games::{GameFamily, Warning};
use crate::jobs::check::{Checked, ENOUGH_GAMES, Rehearsal};
use crate::language::{Message, messages};
use crate::text::percent;

messages! {
    enum CheckFinding in "checked-" {
        Ok { finding: Message },
        Returns { file: String, reply: Message },
        Legal { file: String },
        HelpersRun { file: String },
        Jump { game: Message, won: u64, games: u64, most: u64, limit: u64 },
        Numeron { won: u64, games: u64, most: u64, limit: u64 },
        Seats { widths: Message, count: usize, games: u64, opponents: Message },
        Secrets { games: u64 },
        FewGames { chance: String },
        TopLevel { most: u64, limit: u64 },
    }
}

pub fn checked(file: &str, checked: &Checked) -> Document {
    let mut document = Document::default();
    match checked.fault {
        Some(_) => document.printout_before_a_fault(file, &checked.printed),
        None => document.printout(file, &checked.printed),
    }
    let is_the_fault = |warning: &Warning| checked.fault.iter().any(|it| warning.foretold(it));
    for warning in checked.warnings.iter().filter(|it| !is_the_fault(it)) {
        document.add(Block::Warning(file.to_owned(), warning.clone()));
    }
    if let Some(fault) = &checked.fault {
        document.add(Block::Fault(fault.clone()));
        return document;
    }
    document.say(Tone::Good, CheckFinding::Ok { finding: success(file, checked) });
    checked.rehearsals.iter().for_each(|it| rehearsal(&mut document, it));
    let (most, limit) = (checked.top_level_operations, checked.top_level_limit);
    if most > 0 {
        document.text(CheckFinding::TopLevel { most, limit });
    }
    document
}

pub fn success(file: &str, checked: &Checked) -> Message {
    let file = file.to_owned();
    match checked.reply.clone() {
        Some(reply) => CheckFinding::Returns { file, reply }.into(),
        None if checked.rehearsals.is_empty() => CheckFinding::HelpersRun { file }.into(),
        None => CheckFinding::Legal { file }.into(),
    }
}

fn rehearsal(document: &mut Document, it: &Rehearsal) {
    let Rehearsal { won, games, most_operations: most, operation_limit: limit, .. } = *it;
    match it.family {
        GameFamily::Board => {
            let game = it.title.clone().unwrap_or(it.family.into());
            document.text(CheckFinding::Jump { game, won, games, most, limit });
            let opponents = Message::list(it.opponents.iter().cloned());
            let (widths, count) =
                (series(&Vec::from_iter(it.widths.iter().map(Message::verbatim))), it.widths.len());
            document.aside(CheckFinding::Seats {
                widths,
                count,
                games: it.games_in_each_seat,
                opponents,
            });
            if it.games_in_each_seat < ENOUGH_GAMES {
                let chance = percent(0.9_f64.powi(it.games_in_each_seat as i32));
                document.aside(CheckFinding::FewGames { chance });
            }
        }
        GameFamily::Numeron => {
            document.text(CheckFinding::Numeron { won, games, most, limit });
            document.aside(CheckFinding::Secrets { games });
        }
    }
}

/// Joins items in the form `a, b and c`.
fn series(items: &[Message]) -> Message {
    match items {
        [most @ .., last] if most.len() > 1 => {
            Message::and([Message::list(most.to_vec()), last.clone()])
        }
        _ => Message::and(items.to_vec()),
    }
}
