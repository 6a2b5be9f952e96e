//! The titles, hints and descriptions that readers see. None of them affects a grade.

use super::{Measure, TEACHERS_SCRIPT, one_spelling};
use crate::games::GameFamily;
use crate::games::board::Seat;
use crate::games::numeron::variety::Varied;
use crate::jobs::PlayerSpec;
use crate::jobs::trial::Task;
use crate::language::{Language, Message, messages};
use crate::text::{harmless, harmless_line};

messages! {
    /// Generated titles. In English, each is the same as the test's default name.
    enum TestTitle in "test-title-" {
        TeachersScript,
        Wins { opponent: Message, seat: Seat },
        Duel { opponent: Message },
        LegalMoves,
        LegalGuesses,
        Mean,
        Worst,
        Contradictions,
        SameMoves,
        SameGuesses,
        Calls { function: String },
        DrawnCalls,
        VariedGuesses,
        VariedSecrets,
        InSeat { title: Message, seat: Seat },
        OnWidth { title: Message, width: usize },
        From { title: Message, board: String },
        InFile { file: String, title: Message },
        Quoted { title: Message },
        Numbered { title: Message, number: String },
    }
}

/// Combines the `title` and `title_ja` keys. A missing Japanese title falls back to the English
/// one, and a missing English title to `otherwise`.
pub fn title(english: &Option<String>, japanese: &Option<String>, otherwise: Message) -> Message {
    let [english, japanese] = [english, japanese]
        .map(|it| not_blank(it).map(|title| one_spelling(&harmless_line(title))));
    match (english, japanese) {
        (None, None) => otherwise,
        (Some(title), None) => title.into(),
        (english, Some(japanese)) => {
            let english = english.unwrap_or_else(|| otherwise.text(Language::English));
            Message::translated(&english, &japanese)
        }
    }
}

/// A hint or a description. If it is written in one language only, all readers get that one.
pub fn prose(english: &Option<String>, japanese: &Option<String>) -> Option<Message> {
    let [english, japanese] = [english, japanese].map(|it| not_blank(it).map(harmless));
    let first = english.as_ref().or(japanese.as_ref())?;
    Some(Message::translated(first, japanese.as_ref().unwrap_or(first)))
}

fn not_blank(text: &Option<String>) -> Option<&str> {
    text.as_deref().map(str::trim).filter(|it| !it.is_empty())
}

/// The title of a test that has neither a title nor a name.
pub fn generated(task: &Task, measure: Measure, file: Option<&str>) -> Message {
    let player = |opponent: &PlayerSpec| match opponent.name() {
        TEACHERS_SCRIPT => Message::from(TestTitle::TeachersScript),
        name => Message::verbatim(name),
    };
    let on_seats = |title: TestTitle, seats: &[Seat]| match *seats {
        [] => title,
        [seat] => TestTitle::InSeat { title: title.into(), seat },
        [seat, ..] => TestTitle::OnWidth { title: title.into(), width: seat.width.cells() },
    };
    let title = match task {
        Task::Wins { opponent, seat } => {
            TestTitle::Wins { opponent: player(opponent), seat: *seat }
        }
        Task::Duel { opponent } => TestTitle::Duel { opponent: player(opponent) },
        Task::Survival { seats, .. } => on_seats(TestTitle::LegalMoves, seats),
        Task::Sweep if measure == Measure::Mean => TestTitle::Mean,
        Task::Sweep if measure == Measure::Worst => TestTitle::Worst,
        Task::Sweep => TestTitle::LegalGuesses,
        Task::Contradictions => TestTitle::Contradictions,
        Task::SameMoves(it) if it.game == GameFamily::Board => {
            on_seats(TestTitle::SameMoves, &it.seats)
        }
        Task::SameMoves(_) => TestTitle::SameGuesses,
        Task::Calls(calls) => match calls.function() {
            Some(function) => TestTitle::Calls { function: function.to_owned() },
            None => TestTitle::DrawnCalls,
        },
        Task::Varies(Varied::Guesses) => TestTitle::VariedGuesses,
        Task::Varies(Varied::Secret) => TestTitle::VariedSecrets,
    };
    let title = match task.seats().first().and_then(|seat| seat.start) {
        Some(board) => TestTitle::From { title: title.into(), board: board.into() },
        None => title,
    };
    match file {
        Some(file) => TestTitle::InFile { file: file.to_owned(), title: title.into() }.into(),
        None => title.into(),
    }
}

/// Adds the test's number to a title that an earlier test has too. `place` counts from 0.
pub fn numbered(title: Message, place: usize) -> Message {
    TestTitle::Numbered { title, number: (place + 1).to_string() }.into()
}

pub fn quoted(title: Message) -> Message {
    TestTitle::Quoted { title }.into()
}
