//! The HTML elements, with their data, in which a page's JavaScript draws a board or a replay.

use maud::{Markup, html};
use serde::Serialize;
use serde_json::json;

use crate::language::{Language, Message, messages};
use crate::report::diagram::{Diagram, Slide, Slides};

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

/// The `Game` of `replay.js`. A class has tens of thousands of slides, so these are put into words
/// directly, which is far quicker than [`to_json`](crate::language::to_json).
#[derive(Serialize)]
struct Game<'a> {
    slides: Vec<WordedSlide<'a>>,
    decisive: Option<usize>,
    labels: serde_json::Value,
}

#[derive(Serialize)]
struct WordedSlide<'a> {
    diagram: &'a Diagram,
    caption: String,
    criticism: Option<[String; 2]>,
}

/// The element for a replay. Its `data-game` attribute holds the [`Game`].
pub fn replay<'a>(slides: &'a Slides, language: Language) -> Markup {
    let Slides { slides, decisive, side_line } = slides;
    let worded = |Slide { diagram, caption, criticism }: &'a Slide| WordedSlide {
        diagram,
        caption: caption.text(language),
        criticism: criticism.as_ref().map(|both| both.each_ref().map(|it| it.text(language))),
    };
    let (slides, labels) = (slides.iter().map(worded).collect(), replay_labels(language));
    let game = serde_json::to_string(&Game { slides, decisive: *decisive, labels })
        .expect("plain data has a JSON form");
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
