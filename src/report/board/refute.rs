//! The lines that beat a script.

use super::game::moves;
use crate::games::board::refute::Refutation;
use crate::language::{Message, messages};
use crate::report::{Block, Document, Tone};

messages! {
    enum RefutationAccount in "refuted-" {
        Sides { script: String },
        Beaten { turns: usize },
        OnlyByAFault,
        Unbeatable { positions: u64 },
        NeverLoses { positions: u64 },
        FaultsAtTheStart { faulting: u64, positions: u64 },
        FaultsAfter { faulting: u64, positions: u64, moves: Message },
        NoFault { positions: u64 },
        Killed,
    }
}

pub fn report(script: &str, refutations: &[Refutation]) -> Document {
    let mut document = Document::default();
    document.text(RefutationAccount::Sides { script: script.to_owned() });
    refutations.iter().for_each(|it| seat(&mut document, it));
    document
}

fn seat(document: &mut Document, it: &Refutation) {
    use RefutationAccount::*;
    let (faulting, positions) = (it.faulting_positions, it.positions);
    document.heading(it.seat);
    match it.defeat.as_ref().map(|record| &record.play.line.plies) {
        Some(line) => {
            document.say(Tone::Bad, Beaten { turns: line.len() });
            document.text(moves(line));
        }
        None if !it.complete => {}
        None if it.fault.is_some() => document.text(OnlyByAFault),
        None if it.can_draw => document.say(Tone::Good, NeverLoses { positions }),
        None => document.say(Tone::Good, Unbeatable { positions }),
    }
    match &it.fault {
        Some((record, fault)) => {
            let when = match &record.play.line.plies[..] {
                [] => FaultsAtTheStart { faulting, positions },
                line => FaultsAfter { faulting, positions, moves: moves(line) },
            };
            document.say(Tone::Bad, when);
            document.add(Block::Fault(fault.clone()));
        }
        None if it.defeat.is_some() => document.aside(NoFault { positions }),
        None => {}
    }
    if !it.complete {
        document.say(Tone::Bad, Killed);
    }
}
