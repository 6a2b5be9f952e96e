//! The HTML elements, with their data, in which a page's JavaScript draws a board or a replay.

use maud::{Markup, html};
use serde_json::json;

use crate::language::{Language, Message, messages, to_json};
use crate::report::diagram::{Diagram, Slides};

messages! {
    enum BoardLabel in "page-" { Position, PreviousTurn, NextTurn, Turn, LosingMove, ArrowKeys }
}

pub fn diagram(diagram: &Diagram, language: Language) -> Markup {
    let label = Message::from(BoardLabel::Position).text(language);
    html! {
        div.diagram data-diagram=(json!(diagram)) data-label=(label) {
            // A text board for viewers that run no JavaScript, such as an LMS's preview.
            pre { (diagram.board.picture().text(language)) }
        }
    }
}

/// The element for a replay. Its `data-game` attribute holds the `Game` type of `replay.js`.
pub fn replay(Slides { slides, decisive, side_line }: &Slides, language: Language) -> Markup {
    let game = json!({ "slides": to_json(slides, language), "decisive": decisive, "labels": replay_labels(language) });
    html! {
        @match side_line {
            Some(caption) => details { summary { (caption.text(language)) } div.side-line data-game=(game) {} },
            None => div.replay data-game=(game) {},
        }
    }
}

pub fn replay_labels(language: Language) -> serde_json::Value {
    let words = |label: BoardLabel| Message::from(label).text(language);
    json!({
        "position": words(BoardLabel::Position),
        "previous": words(BoardLabel::PreviousTurn),
        "next": words(BoardLabel::NextTurn),
        "turn": words(BoardLabel::Turn),
        "decisive": words(BoardLabel::LosingMove),
        "keys": words(BoardLabel::ArrowKeys),
    })
}
