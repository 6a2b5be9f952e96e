//! Values and types in words, of bounded size whatever a script has built.

use rhai::Dynamic;

use crate::language::{Language, Message, messages};
use crate::text::{clipped, harmless};

messages! {
    #[derive(Clone, Copy, PartialEq)]
    pub(super) enum TypeName in "type-" {
        Integer,
        Decimal,
        Truth,
        Character,
        Text,
        Array,
        Map,
        Range,
        Function,
        Nothing,
        Other,
    }
}

messages! {
    pub(super) enum Term in "term-" {
        InAll { count: usize },
        TypesAnd,
        Or,
        TopLevel,
        Closure,
        Padded { number: i64, padded: String },
    }
}

impl TypeName {
    /// From one of Rhai's names for a type, which is sometimes Rust's.
    pub(super) fn of(name: &str) -> TypeName {
        let mentions = |word| name.to_lowercase().contains(word);
        match name {
            "i64" | "INT" | "integer" | "number" => TypeName::Integer,
            "f64" => TypeName::Decimal,
            "bool" => TypeName::Truth,
            "char" => TypeName::Character,
            "()" => TypeName::Nothing,
            _ if mentions("range") => TypeName::Range,
            _ if mentions("map") => TypeName::Map,
            _ if mentions("array") || mentions("vec<") => TypeName::Array,
            _ if mentions("string") => TypeName::Text,
            _ if mentions("fn") => TypeName::Function,
            _ => TypeName::Other,
        }
    }
}

/// A value for an error message, cut to about 80 characters. The cut is measured on the English
/// text, so that the message that a script can catch does not depend on the user's language.
pub fn described(value: &Dynamic) -> Message {
    let (mut room, mut kept) = (80_usize, Vec::new());
    for piece in Writer::pieces(value, 12) {
        let english = piece.text(Language::English);
        let Some(left) = room.checked_sub(english.chars().count()) else {
            kept.push(clipped(&english, room).into());
            break;
        };
        room = left;
        kept.push(piece);
    }
    Message::joined(kept, Message::default())
}

/// For the REPL. A string appears as it is, so that `show(board)` draws.
pub fn displayed(value: &Dynamic) -> String {
    harmless(&match value.as_immutable_string_ref() {
        Ok(text) => clipped(&text, 10_000),
        Err(_) => Message::joined(Writer::pieces(value, 200), Message::default()).to_string(),
    })
}

struct Writer {
    pieces: Vec<Message>,
    /// How many more values may be written.
    room: usize,
}

impl Writer {
    fn pieces(value: &Dynamic, room: usize) -> Vec<Message> {
        let mut writer = Writer { pieces: Vec::new(), room };
        writer.value(value);
        writer.pieces
    }

    fn text(&mut self, text: impl ToString) {
        self.pieces.push(Message::verbatim(text));
    }

    fn value(&mut self, value: &Dynamic) {
        self.room = self.room.saturating_sub(1);
        if let Ok(array) = value.as_array_ref() {
            self.list(["[", "]"], array.iter(), Writer::value);
        } else if let Ok(map) = value.as_map_ref() {
            self.list(["#{", "}"], map.iter(), |writer, (key, value)| {
                writer.text(format_args!("{}: ", clipped(key, 40)));
                writer.value(value);
            });
        } else if let Ok(text) = value.as_immutable_string_ref() {
            self.text(format_args!("{:?}", clipped(&text, 200)));
        } else if let Ok(blob) = value.as_blob_ref() {
            self.list(["[", "]"], blob.iter(), |it, &byte| it.value(&i64::from(byte).into()));
        } else if value.is_fnptr() {
            self.pieces.push(TypeName::Function.into());
        } else {
            self.text(format_args!("{:?}", value.flatten_clone()));
        }
    }

    fn list<T>(
        &mut self,
        [opening, closing]: [&str; 2],
        items: impl ExactSizeIterator<Item = T>,
        write: impl Fn(&mut Writer, T),
    ) {
        let count = items.len();
        self.text(opening);
        for (index, item) in items.enumerate() {
            if index > 0 {
                self.text(", ");
            }
            if self.room == 0 {
                self.pieces.push(Term::InAll { count }.into());
                break;
            }
            write(self, item);
        }
        self.text(closing);
    }
}
