//! The terminal dialogue of a Numeron duel between a person and a player.

use super::{ask, asks_for_a_hint, confirm, show_reply};
use crate::app::play::{LiveDuel, NumeronTurn};
use crate::games::numeron::{Answer, Code, Turn, candidates, minimax_guess};
use crate::games::{Failure, Side};
use crate::jobs::PlayerSpec;
use crate::jobs::record::Record;
use crate::language::{Message, messages};
use crate::report::Tone;
use crate::terminal::conversation::Conversation;

messages! {
    enum NumeronDialogue in "play-numeron-" {
        Introduction { opponent: String },
        GuessPrompt { number: usize },
        Hint { left: usize, guess: String },
        NotACode { cause: Message },
        OpponentGuesses { opponent: String, guess: String },
        AnswerPrompt,
        ImpossibleAnswer { hit: u8, miss: u8 },
        NotAnAnswer,
        Contradiction,
        Noticed { script: String },
        Unnoticed { script: String, guess: String },
        FaultedOnIt { script: String },
        SecretPrompt,
        WrongAnswer { number: usize, guess: String, said: Message, right: Message },
        OfferMending { number: usize },
        Revealed { opponent: String, secret: String },
    }
}

/// The finished game, or `None` if the person quits.
pub fn play(mut game: LiveDuel, talk: &mut Conversation) -> Result<Option<Record>, Failure> {
    let name = game.opponent().to_owned();
    loop {
        match game.turn() {
            NumeronTurn::OpponentSetsSecret => {
                let reply = game.opponent_sets_secret(talk.app)?;
                if show_reply(talk, &name, reply).is_some() {
                    talk.say(NumeronDialogue::Introduction { opponent: name.clone() });
                }
            }
            NumeronTurn::PersonGuesses => {
                let Some(guess) = ask_guess(talk, game.history(Side::A)) else { return Ok(None) };
                talk.say(Turn { guess, answer: game.person_guesses(guess)? }.line("  "));
            }
            NumeronTurn::OpponentGuesses => {
                let reply = game.opponent_guesses(talk.app)?;
                show_reply(talk, &name, reply);
            }
            NumeronTurn::PersonAnswers(guess) => {
                let Some(answer) = ask_answer(talk, &name, guess) else { return Ok(None) };
                game.person_answers(answer)?;
            }
            NumeronTurn::Contradiction => {
                talk.say(NumeronDialogue::Contradiction);
                show_whether_noticed(talk, &game)?;
                let Some(secret) = ask_secret(talk, &game) else { return Ok(None) };
                game.mend(secret)?;
            }
            NumeronTurn::Over => break,
        }
    }
    let record = game.record();
    let was_played_out = record.as_ref().is_some_and(|it| it.forfeit.is_none());
    if let Some(secret) = game.revealed_secret().filter(|_| was_played_out) {
        talk.say(NumeronDialogue::Revealed { opponent: name, secret: secret.into() });
    }
    Ok(record)
}

fn ask_code(talk: &mut Conversation, prompt: Message, history: Option<&[Turn]>) -> Option<Code> {
    loop {
        let entry = ask(talk, prompt.clone())?.replace([' ', ',', '、'], "");
        match (entry.parse::<Code>(), history) {
            (Ok(code), _) => return Some(code),
            (_, Some(history)) if asks_for_a_hint(&entry) => {
                let left = candidates(history);
                let guess = minimax_guess(history, &left).into();
                talk.say(NumeronDialogue::Hint { left: left.len(), guess });
            }
            (Err(cause), _) => talk.say(NumeronDialogue::NotACode { cause: cause.into() }),
        }
    }
}

fn ask_guess(talk: &mut Conversation, history: &[Turn]) -> Option<Code> {
    ask_code(talk, NumeronDialogue::GuessPrompt { number: history.len() + 1 }.into(), Some(history))
}

fn ask_answer(talk: &mut Conversation, name: &str, guess: Code) -> Option<Answer> {
    talk.say(NumeronDialogue::OpponentGuesses { opponent: name.to_owned(), guess: guess.into() });
    loop {
        let entry = ask(talk, NumeronDialogue::AnswerPrompt)?;
        let digits: Vec<u8> =
            entry.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect();
        match digits[..] {
            [4] => return Some(Answer::SOLVED),
            [hit, miss] if !entry.contains(['-', '−', 'ー']) => match Answer::new(hit, miss) {
                Some(answer) => return Some(answer),
                None => talk.say(NumeronDialogue::ImpossibleAnswer { hit, miss }),
            },
            _ => talk.say(NumeronDialogue::NotAnAnswer),
        }
    }
}

/// Asks a script for its next guess, which should be -1. Nothing it does here counts in the game.
fn show_whether_noticed(talk: &mut Conversation, game: &LiveDuel) -> Result<(), Failure> {
    let script = game.opponent().to_owned();
    // A script is never asked again once it is told that it has hit the secret.
    let has_hit = game.history(Side::B).last().is_some_and(|turn| turn.answer == Answer::SOLVED);
    if has_hit || PlayerSpec::builtin(&script).is_some() {
        return Ok(());
    }
    let reply = game.opponent_on_contradiction(talk.app)?;
    let (tone, finding) = match show_reply(talk, &script, reply) {
        Some(None) => (Tone::Good, NumeronDialogue::Noticed { script }),
        Some(Some(guess)) => {
            (Tone::Bad, NumeronDialogue::Unnoticed { script, guess: guess.into() })
        }
        None => (Tone::Bad, NumeronDialogue::FaultedOnIt { script }),
    };
    talk.say_in(tone, finding);
    Ok(())
}

/// Asks for the person's secret and shows which of their answers were wrong, until they agree to
/// the correction. Returns the secret, or `None` if they quit.
fn ask_secret(talk: &mut Conversation, game: &LiveDuel) -> Option<Code> {
    loop {
        let secret = ask_code(talk, NumeronDialogue::SecretPrompt.into(), None)?;
        let wrong = game.wrong_answers(secret);
        for (index, Turn { guess, answer }) in &wrong {
            talk.say(NumeronDialogue::WrongAnswer {
                number: index + 1,
                guess: guess.to_string(),
                said: (*answer).into(),
                right: guess.answer(secret).into(),
            });
        }
        let question = NumeronDialogue::OfferMending { number: wrong[0].0 + 1 };
        if confirm(talk, question, true)? {
            return Some(secret);
        }
    }
}
