//! Values as text, of bounded size whatever a script has built.

use rhai::Dynamic;

use crate::text::{clipped, grouped, harmless, joined};

/// For a message.
pub fn described(value: &Dynamic) -> String {
    clipped(&written(value, &mut 12), 80)
}

/// For the REPL. A string appears as it is, so that `show(board)` draws.
pub fn displayed(value: &Dynamic) -> String {
    let text = match value.as_immutable_string_ref() {
        Ok(text) => clipped(&text, 10_000),
        Err(_) => written(value, &mut 200),
    };
    harmless(&text)
}

/// Writes about `room` values in all.
fn written(value: &Dynamic, room: &mut usize) -> String {
    fn list<T>(
        items: impl ExactSizeIterator<Item = T>,
        room: &mut usize,
        write: impl Fn(T, &mut usize) -> String,
    ) -> String {
        let length = items.len();
        let mut parts: Vec<String> =
            items.map_while(|item| (*room > 0).then(|| write(item, room))).collect();
        if parts.len() < length {
            parts.push(format!("... {} in all", grouped(length as u64)));
        }
        joined(parts, ", ")
    }
    *room = room.saturating_sub(1);
    if let Ok(array) = value.as_array_ref() {
        format!("[{}]", list(array.iter(), room, written))
    } else if let Ok(map) = value.as_map_ref() {
        let field = |(key, value): (&rhai::Identifier, _), room: &mut _| {
            format!("{}: {}", clipped(key, 40), written(value, room))
        };
        format!("#{{{}}}", list(map.iter(), room, field))
    } else if let Ok(text) = value.as_immutable_string_ref() {
        format!("{:?}", clipped(&text, 200))
    } else if let Ok(blob) = value.as_blob_ref() {
        format!(
            "[{}]",
            list(blob.iter(), room, |&byte, room| written(&i64::from(byte).into(), room))
        )
    } else if value.is_fnptr() {
        "a function".to_owned()
    } else {
        format!("{:?}", value.flatten_clone())
    }
}

/// One of Rhai's names for a type, in words.
pub fn type_in_words(name: &str) -> &str {
    match name {
        "i64" => "an integer",
        "f64" => "a decimal number",
        "bool" => "true or false",
        "char" => "a character",
        "array" => "an array",
        "map" => "a map",
        "range" | "range=" => "a range",
        "Fn" => "a function",
        "()" => "nothing, `()`",
        _ if name.to_lowercase().contains("string") => "a string",
        _ => name,
    }
}
