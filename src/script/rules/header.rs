//! The constants at the top of a rules file.

use rhai::Dynamic;

use crate::games::board::{MAX_CELLS, Perspective, Width};
use crate::games::{Fault, Verdict};
use crate::language::{Message, messages};
use crate::script::diagnostics::described;
use crate::script::host::Host;
use crate::script::{Source, lexer};
use crate::text::{clipped, harmless, harmless_line};

const LONGEST_TITLE: usize = 80;
const LONGEST_ABOUT: usize = 4000;
/// The most widths that a game may have, since each may have to be solved.
const MOST_WIDTHS: usize = 16;

messages! {
    enum HeaderError in "rules-" {
        NoConstant { name: String, example: String },
        NotText { name: String, found: Message },
        BadWidths { found: Message, most: usize, widest: usize },
        BadWhiteSees { found: Message },
    }
}

pub struct Header {
    pub title: Message,
    pub about: Option<Message>,
    /// In ascending order.
    pub widths: Vec<Width>,
    pub perspective: Perspective,
}

impl Header {
    /// Reads the constants. The file's top-level statements must already have run in `host`.
    pub fn read(host: &Host, source: &Source) -> Result<Header, Fault> {
        let constant = |name| host.constants.inspect(name, |value| Some(value.flatten_clone()));
        let wrong = |name, cause: HeaderError| declared_at(source, "const", name, cause.into());
        let required = |name: &str, example: &str| {
            let cause = HeaderError::NoConstant { name: name.into(), example: example.into() };
            Fault::new(Verdict::Missing, &source.name, cause)
        };
        let text = |name| match constant(name) {
            None => Ok(None),
            Some(value) => match value.as_immutable_string_ref() {
                Ok(text) => Ok(Some(text.trim().to_owned()).filter(|it| !it.is_empty())),
                Err(_) => Err(wrong(
                    name,
                    HeaderError::NotText { name: name.into(), found: described(&value) },
                )),
            },
        };
        let in_both = |names: [_; 2], cleaned: fn(&str) -> String| {
            let [english, japanese] =
                [text(names[0])?, text(names[1])?].map(|it| it.map(|it| cleaned(&it)));
            let first = english.as_ref().or(japanese.as_ref());
            Ok::<_, Fault>(first.map(|it| Message::translated(it, japanese.as_ref().unwrap_or(it))))
        };

        let widths = constant("WIDTHS").ok_or_else(|| required("WIDTHS", "[3]"))?;
        let widths = widths_of(&widths).ok_or_else(|| {
            let found = described(&widths);
            wrong("WIDTHS", HeaderError::BadWidths { found, most: MOST_WIDTHS, widest: MAX_CELLS })
        })?;
        let perspective = constant("WHITE_SEES").map_or(Ok(Perspective::Same), |value| {
            let named = value.as_immutable_string_ref().ok().and_then(|it| it.parse().ok());
            named.ok_or_else(|| {
                wrong("WHITE_SEES", HeaderError::BadWhiteSees { found: described(&value) })
            })
        })?;
        let title =
            in_both(["TITLE", "TITLE_JA"], |it| harmless_line(&clipped(it, LONGEST_TITLE)))?;
        Ok(Header {
            title: title.ok_or_else(|| required("TITLE", "\"Tic-tac-toe\""))?,
            about: in_both(["ABOUT", "ABOUT_JA"], |it| harmless(&clipped(it, LONGEST_ABOUT)))?,
            widths,
            perspective,
        })
    }
}

fn widths_of(value: &Dynamic) -> Option<Vec<Width>> {
    let width = |it: &Dynamic| it.as_int().ok().filter(|it| (1..=MAX_CELLS as i64).contains(it));
    let widths = value.as_array_ref().ok()?.iter().map(width).collect::<Option<Vec<_>>>()?;
    let mut widths = Vec::from_iter(widths.into_iter().map(|it| Width(it as u8)));
    widths.sort();
    widths.dedup();
    (1..=MOST_WIDTHS).contains(&widths.len()).then_some(widths)
}

/// Makes a fault that points at the name in the declaration `const NAME` or `fn name`.
pub fn declared_at(source: &Source, keyword: &str, name: &str, summary: Message) -> Fault {
    let tokens: Vec<_> = lexer::code(&source.text).collect();
    let declaration = tokens.windows(2).find(|it| it[0].text == keyword && it[1].text == name);
    Fault::new(Verdict::RuntimeError, &source.name, summary)
        .at(declaration.map(|it| source.place(it[1].start)))
}
