//! The part of a tournament's page in which JavaScript shows two players' results against each
//! other, and replays one of their games.

use maud::{Markup, html};
use serde_json::{Map, json};
use strum::VariantArray;

use super::board::replay_labels;
use crate::games::{GameFamily, Verdict};
use crate::language::{Language, Message, messages, to_json};
use crate::text::harmless;

messages! {
    /// Most fields are set to a placeholder, such as `{player}`, which the page's JavaScript fills
    /// in.
    enum ExhibitText in "exhibit-" {
        HowToOpen,
        Player,
        Opponent,
        Show,
        Close,
        NoGame,
        Title { a: String, b: String },
        Record { a: String, b: String, games: u64, won: String, drawn: String, lost: String },
        SamePlayer,
        Black { player: String },
        White { player: String },
        Answer { hit: String, miss: String },
        Opening { player: String },
        Secret { secret: String },
        Move { player: String, route: String },
        Pass { player: String },
        Guess { player: String, guess: String, hit: String, miss: String },
        Won { player: String },
        Forfeited { player: String, verdict: String },
        Draw,
    }
}

/// The games behind a crosstable.
pub struct Exhibits {
    pub game: GameFamily,
    pub players: Vec<Message>,
    pub games_per_pair: u64,
    /// For each row, how many games it won against each column.
    pub wins: Vec<Vec<u64>>,
    /// The distinct games. Each is stored once, since many scripts in a class play identically.
    pub games: Vec<String>,
    /// For each row and column, an index of `games`.
    pub cells: Vec<Vec<Option<usize>>>,
}

/// The HTML, with the data embedded as JSON in the `Exhibits` type of `exhibits.js`.
pub fn render(exhibits: &Exhibits, language: Language) -> Markup {
    use ExhibitText::*;
    let Exhibits { game, players, games_per_pair, wins, games, cells } = exhibits;
    let words = |text: ExhibitText| Message::from(text).text(language);
    let slot = |name: &str| format!("{{{name}}}");
    let player = || slot("player");
    let [won, drawn, lost] = ["won", "drawn", "lost"].map(slot);
    let record = Record { a: slot("a"), b: slot("b"), games: *games_per_pair, won, drawn, lost };
    let verdict = |&it: &Verdict| (it.to_string(), Message::from(it).text(language).into());
    let verdicts: Map<_, _> = Verdict::VARIANTS.iter().map(verdict).collect();
    let players: Vec<String> = players.iter().map(|name| harmless(&name.text(language))).collect();
    let data = json!({
        "game": to_json(game, language),
        "players": players,
        "gamesPerPair": games_per_pair,
        "wins": wins,
        "verdicts": verdicts,
        "games": games,
        "cells": cells,
        "labels": replay_labels(language),
        "words": {
            "title": words(Title { a: slot("a"), b: slot("b") }),
            "record": words(record),
            "black": words(Black { player: player() }),
            "white": words(White { player: player() }),
            "same": words(SamePlayer),
            "answer": words(Answer { hit: slot("hit"), miss: slot("miss") }),
            "none": words(NoGame),
            "opening": words(Opening { player: player() }),
            "secret": words(Secret { secret: slot("secret") }),
            "move": words(Move { player: player(), route: slot("route") }),
            "pass": words(Pass { player: player() }),
            "guess": words(Guess { player: player(), guess: slot("guess"), hit: slot("hit"), miss: slot("miss") }),
            "won": words(Won { player: player() }),
            "forfeited": words(Forfeited { player: player(), verdict: slot("verdict") }),
            "draw": words(Draw),
        },
    });
    // The JSON goes in a `script` element, since an attribute would have to escape every quote.
    // Escaping `<` stops a player's name from closing that element.
    let data = data.to_string().replace('<', "\\u003c");
    html! {
        div.exhibits hidden {
            p.aside { (words(HowToOpen)) }
            div.controls {
                @for (label, chosen) in [(Player, 0), (Opponent, 1)] {
                    select aria-label=(words(label)) {
                        @for (index, name) in players.iter().enumerate() {
                            option selected[index == chosen] { (index + 1) ". " (name) }
                        }
                    }
                }
                button type="button" { (words(Show)) }
            }
            p.record role="status" {}
            dialog aria-labelledby="exhibit-title" {
                form.controls method="dialog" { h3 #exhibit-title {} button { (words(Close)) } }
                p.record.aside {}
                div.exhibit {}
            }
            script type="application/json" { (maud::PreEscaped(data)) }
        }
    }
}
