//! Whether today's value keeps all that a released one held. New keys and columns are allowed.

use std::mem::discriminant;

use serde_json::Value;

/// Keys whose wording is free. They must still be there, with a value of the same type.
const PROSE: [&str; 6] = ["message", "reason", "error", "output", "notes", "version"];

/// Other values of which only the type is kept: the start of a case's name, and a key.
const UNPINNED: [(&str, &str); 5] = [
    // The changelog says that it is new.
    ("", "assignment_hash"),
    // `init` draws a new one each time.
    ("init", "seed"),
    // How many games `check` plays is its own choice.
    ("check", "games"),
    ("check", "won"),
    ("check", "most_operations"),
];

/// Lists that may gain entries.
const GROWING: [&str; 2] = ["written", "shipped_scripts"];

/// The contents of a JSON, TOML or CSV file. A page is all prose, so it gives null.
pub fn contents(name: &str, text: &str) -> Result<Value, Box<dyn std::error::Error>> {
    Ok(match name.rsplit('.').next() {
        Some("json") => serde_json::Deserializer::from_str(text)
            .into_iter::<Value>()
            .collect::<Result<_, _>>()?,
        Some("toml") => toml::from_str(text)?,
        Some("csv") => {
            let mut reader = csv::Reader::from_reader(text.as_bytes());
            let headers = reader.headers()?.clone();
            let by_header = |row: csv::StringRecord| headers.iter().zip(&row).collect::<Value>();
            reader.records().map(|row| row.map(by_header)).collect::<Result<_, _>>()?
        }
        _ => Value::Null,
    })
}

/// A line for each thing that `today` has lost or changed. `path` ends in the values' key.
pub fn differences(case: &str, path: &str, released: &Value, today: &Value) -> Vec<String> {
    let key = path.rsplit('/').next().unwrap();
    let is_unpinned = |&(start, name): &(&str, &str)| case.starts_with(start) && key == name;
    let within = |step: &str, old, new| differences(case, &format!("{path}/{step}"), old, new);
    let is_kept = match (released, today) {
        _ if PROSE.contains(&key) || UNPINNED.iter().any(is_unpinned) => {
            discriminant(released) == discriminant(today) && (released == "" || today != "")
        }
        (Value::Object(old), Value::Object(new)) => {
            let of_key = |(name, old): (&String, _)| match new.get(name) {
                Some(new) => within(name, old, new),
                None => vec![format!("{case}: {path}/{name} is gone")],
            };
            return old.iter().flat_map(of_key).collect();
        }
        (Value::Array(old), Value::Array(new)) if GROWING.contains(&key) => {
            old.iter().all(|old| new.iter().any(|new| within("*", old, new).is_empty()))
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            let pairs = old.iter().zip(new).enumerate();
            return pairs.flat_map(|(at, (old, new))| within(&at.to_string(), old, new)).collect();
        }
        // `export` prints a whole file, whose comments are prose.
        (Value::String(old), Value::String(new)) if key == "assignment" => {
            let [old, new] = [old, new].map(|text| toml::from_str(text).unwrap());
            return differences(case, path, &old, &new);
        }
        // A sum taken in another order may differ in its last digits.
        (Value::Number(old), Value::Number(new)) if old.is_f64() && new.is_f64() => {
            (old.as_f64().unwrap() - new.as_f64().unwrap()).abs() < 1e-9
        }
        _ => released == today,
    };
    if is_kept { Vec::new() } else { vec![format!("{case}: {path} was {released}, is {today}")] }
}

#[test]
fn only_new_keys_and_new_wording_pass() {
    let released = r#"{"win": 0.5, "games": 4, "line": null, "seats": [{"message": "Won."}]}"#;
    for (from, to, count) in [
        (r#""win""#, r#""code": 1, "win""#, 0),
        ("Won.", "You won.", 0),
        ("0.5", "0.5001", 1),
        ("4", "4.0", 1),
        (r#""line": null,"#, "", 1),
        (r#""Won.""#, "null", 1),
        ("Won.", "", 1),
        ("}]", "}, {}]", 1),
    ] {
        let today = released.replace(from, to);
        let [old, new] = [released, &today].map(|text| contents("a.json", text).unwrap());
        assert_eq!(differences("match", "", &old, &new).len(), count, "{today}");
    }
}
