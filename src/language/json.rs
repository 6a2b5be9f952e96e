//! JSON for users, in which each message is a string.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Language, Message};

/// Serialises `data`, replacing each [`Message`] in it by its text in `language`.
pub fn to_json(data: &impl Serialize, language: Language) -> Value {
    let mut json = serde_json::to_value(data).expect("plain data has a JSON form");
    put_in_words(&mut json, language);
    json
}

fn put_in_words(json: &mut Value, language: Language) {
    let is_tagged = |object: &serde_json::Map<_, _>| object.keys().any(|it| it.starts_with('$'));
    if json.as_object().is_some_and(is_tagged)
        && let Ok(message) = Message::deserialize(&*json)
    {
        *json = message.text(language).into();
    }
    match json {
        Value::Array(items) => items.iter_mut().for_each(|it| put_in_words(it, language)),
        Value::Object(object) => object.values_mut().for_each(|it| put_in_words(it, language)),
        _ => {}
    }
}
