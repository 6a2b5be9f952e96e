//! The dialogue of a person against a player.

mod board;
mod numeron;

use super::console::OnStandardError;
use super::conversation::Conversation;
use crate::app::play::{LiveGame, PlayRequest, PlaySession};
use crate::games::{Failure, Outcome};
use crate::jobs::record::Record;
use crate::jobs::turns::Reply;
use crate::language::{Message, messages};
use crate::report::{self, Block, Document, Tone};
use crate::text::typed;
pub(super) use board::as_typed;

messages! {
    enum PlayDialogue in "play-" {
        WonByForfeit,
        Won,
        Drawn,
        Lost,
        OfferReview,
        OfferAnother,
        YesOrNo,
    }
}

/// Plays until the person stops.
pub fn run(request: &PlayRequest, talk: &mut Conversation) -> Result<PlaySession, Failure> {
    let mut session = talk.app.run(request)?;
    if talk.json {
        let console = &mut OnStandardError(talk.console);
        play_games(
            &mut session,
            &mut Conversation { app: talk.app, console, json: true, all_printed: false },
        )?;
    } else {
        play_games(&mut session, talk)?;
    }
    Ok(session)
}

fn play_games(session: &mut PlaySession, talk: &mut Conversation) -> Result<(), Failure> {
    loop {
        let finished = match session.next_game(talk.app)? {
            LiveGame::Board(game) => board::play(*game, talk)?,
            LiveGame::Numeron(game) => numeron::play(*game, talk)?,
        };
        let Some(record) = finished else { return Ok(()) };
        announce(&record, talk);
        let is_loss = record.is_loss();
        if let Some(saved) = session.finish(record, talk.app)? {
            talk.say(saved);
        }
        let wants_review =
            if is_loss { confirm(talk, PlayDialogue::OfferReview, true) } else { Some(false) };
        if wants_review == Some(true) {
            let review = report::games::review(session.review(talk.app)?);
            talk.show(&review);
        }
        if wants_review.is_none() || confirm(talk, PlayDialogue::OfferAnother, false) != Some(true)
        {
            return Ok(());
        }
    }
}

fn announce(record: &Record, talk: &mut Conversation) {
    let (tone, result) = match record.result {
        Outcome::Win if record.forfeit.is_some() => (Tone::Good, PlayDialogue::WonByForfeit),
        Outcome::Win => (Tone::Good, PlayDialogue::Won),
        Outcome::Draw => (Tone::Plain, PlayDialogue::Drawn),
        Outcome::Loss => (Tone::Bad, PlayDialogue::Lost),
    };
    talk.say_in(tone, result);
}

/// Shows what the opponent printed, and any fault. Gives its choice, if it made one.
fn show_reply<T>(talk: &mut Conversation, opponent: &str, reply: Reply<T>) -> Option<T> {
    let mut document = Document::default();
    document.printed(opponent, &reply.printed);
    let choice = reply.choice.map_err(|fault| document.add(Block::Fault(fault))).ok();
    super::debug::note_fault(&document, talk.app);
    talk.show(&document);
    choice
}

/// Reads a line, normalised by `typed`. Returns `None` if the person quits.
pub(super) fn ask(talk: &mut Conversation, prompt: impl Into<Message>) -> Option<String> {
    talk.ask(prompt)
        .map(|line| typed(&line))
        .filter(|line| !["q", "quit", ":q", ":quit", "exit", "終了"].contains(&line.as_str()))
}

fn asks_for_a_hint(entry: &str) -> bool {
    ["h", "hint", "?", "ヒント"].contains(&entry)
}

/// Asks until the answer is yes or no. Enter alone gives `default`, and quitting gives `None`.
fn confirm(talk: &mut Conversation, question: impl Into<Message>, default: bool) -> Option<bool> {
    let prompt = format!("{} {} ", talk.words(question), if default { "[Y/n]" } else { "[y/N]" });
    loop {
        match ask(talk, prompt.clone())?.as_str() {
            "" => return Some(default),
            "y" | "yes" | "はい" => return Some(true),
            "n" | "no" | "いいえ" => return Some(false),
            _ => talk.say(PlayDialogue::YesOrNo),
        }
    }
}
