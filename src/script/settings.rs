//! Overrides the values of a script's top-level constants, by editing a copy of its text.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use super::Source;
use super::lexer::{self, Kind, Token};
use crate::language::{Message, Result, bail, did_you_mean, ensure, messages};

/// The most combinations of values that one `tune` tries.
pub const MOST_COMBINATIONS: usize = 1000;

messages! {
    enum SettingProblem in "setting-" {
        NoValue,
        SeveralValues,
        BadRange { range: String },
        EmptyRange { range: String },
        TooMany { most: usize },
        Twice { name: String },
        NoConstants { file: String, name: String },
        Unknown { file: String, name: String, near: Message, known: Message },
        NotText { name: String, value: String },
    }
}

/// `NAME=VALUE`. The value is a number, a boolean, a string or an array.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setting {
    pub name: String,
    pub value: Value,
}

/// `NAME=1,2,5` or `NAME=1..=4`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Variation {
    pub name: String,
    pub values: Vec<Value>,
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}={}", self.name, self.value)
    }
}

impl FromStr for Setting {
    type Err = Message;

    fn from_str(text: &str) -> Result<Setting> {
        let Variation { name, values } = text.parse()?;
        let [value] = values.try_into().map_err(|_| SettingProblem::SeveralValues)?;
        Ok(Setting { name, value })
    }
}

impl FromStr for Variation {
    type Err = Message;

    fn from_str(text: &str) -> Result<Variation> {
        let text: String = text.nfkc().collect();
        let (name, list) = text.split_once('=').ok_or(SettingProblem::NoValue)?;
        let mut values = Vec::new();
        for item in items(list) {
            for value in values_of(item)? {
                if !values.contains(&value) {
                    values.push(value);
                }
                let most = MOST_COMBINATIONS;
                ensure!(values.len() <= most, SettingProblem::TooMany { most });
            }
        }
        ensure!(!name.trim().is_empty() && !values.is_empty(), SettingProblem::NoValue);
        Ok(Variation { name: name.trim().to_owned(), values })
    }
}

/// Splits a list at commas and spaces, except inside arrays and strings. Spaces count because
/// PowerShell turns an unquoted argument's commas into spaces.
fn items(list: &str) -> impl Iterator<Item = &str> {
    let (mut depth, mut in_string) = (0, false);
    let separates = move |c: char| {
        in_string ^= c == '"';
        depth += i32::from(c == '[' && !in_string) - i32::from(c == ']' && !in_string);
        depth == 0 && !in_string && [',', ' ', '、'].contains(&c)
    };
    list.split(separates).filter(|item| !item.is_empty())
}

fn values_of(item: &str) -> Result<Vec<Value>> {
    if let Ok(integer) = item.parse::<i64>() {
        return Ok(vec![integer.into()]);
    }
    if let Some(decimal) = item.parse::<f64>().ok().filter(|it| it.is_finite()) {
        return Ok(vec![decimal.into()]);
    }
    if let Ok(value @ (Value::Bool(_) | Value::String(_) | Value::Array(_))) = item.parse() {
        return Ok(vec![value]);
    }
    // Anything else that is not a range is a string, whose quotes the shell has removed.
    let Some((from, to)) = item.split_once("..") else { return Ok(vec![item.into()]) };
    let (to, is_inclusive) = to.strip_prefix('=').map_or((to, false), |to| (to, true));
    let (Ok(from), Ok(to)) = (from.parse::<i64>(), to.parse::<i64>()) else {
        bail!(SettingProblem::BadRange { range: item.to_owned() })
    };
    let range = (from..=to).filter(|&it| is_inclusive || it < to).take(MOST_COMBINATIONS + 1);
    let values: Vec<Value> = range.map(Value::from).collect();
    ensure!(!values.is_empty(), SettingProblem::EmptyRange { range: item.to_owned() });
    Ok(values)
}

/// Every choice of one value for each name. The last name changes fastest.
pub fn combinations(variations: &[Variation]) -> Result<Vec<Vec<Setting>>> {
    let (mut all, most) = (vec![Vec::new()], MOST_COMBINATIONS);
    for Variation { name, values } in variations {
        ensure!(!values.is_empty(), SettingProblem::NoValue);
        ensure!(all.len() * values.len() <= most, SettingProblem::TooMany { most });
        let longer = |earlier: Vec<Setting>| {
            let setting = |value: &Value| Setting { name: name.clone(), value: value.clone() };
            values.iter().map(move |value| [&earlier[..], &[setting(value)]].concat())
        };
        all = all.into_iter().flat_map(longer).collect();
    }
    Ok(all)
}

/// A top-level `const`, and the bytes of what stands between its `=` and its `;`.
struct Declaration<'a> {
    name: &'a str,
    value: Range<usize>,
}

fn declarations(text: &str) -> Vec<Declaration<'_>> {
    let mut depth = 0;
    let is_outermost = |token: &Token| {
        let is_one_of = |signs: &str| token.kind == Kind::Symbol && signs.contains(token.text);
        let before = depth;
        depth += i32::from(is_one_of("([{")) - i32::from(is_one_of(")]}"));
        before.min(depth) == 0
    };
    let tokens: Vec<Token> = lexer::code(text).filter(is_outermost).collect();
    let mut found = Vec::new();
    for statement in tokens.split(|token| token.text == ";") {
        // A function needs no semicolon, so a declaration may follow one.
        let start = statement.iter().position(|token| token.text == "const").unwrap_or_default();
        if let [keyword, name, equals, value @ ..] = &statement[start..]
            && (keyword.text, equals.text) == ("const", "=")
            && let (Some(first), Some(last)) = (value.first(), value.last())
        {
            let value = first.start..last.start + last.text.len();
            found.push(Declaration { name: name.text, value });
        }
    }
    found
}

impl Source {
    pub fn has_constant(&self, name: &str) -> bool {
        declarations(&self.text).iter().any(|it| it.name == name)
    }

    /// A copy of the script with its constants set to these values. Every line keeps its number.
    pub fn with_settings(&self, settings: &[Setting]) -> Result<Source> {
        if settings.is_empty() {
            return Ok(self.clone());
        }
        let declared = declarations(&self.text);
        for (index, Setting { name, .. }) in settings.iter().enumerate() {
            let (file, name) = (self.name.clone(), name.clone());
            ensure!(
                settings[..index].iter().all(|it| it.name != name),
                SettingProblem::Twice { name }
            );
            ensure!(!declared.is_empty(), SettingProblem::NoConstants { file, name });
            if declared.iter().all(|it| it.name != name) {
                let near = did_you_mean(&name, declared.iter().map(|it| it.name));
                let known = Message::list(declared.iter().map(|it| it.name.to_owned()));
                bail!(SettingProblem::Unknown { file, name, near, known });
            }
        }
        let (mut text, mut copied) = (String::new(), 0);
        for Declaration { name, value } in declared {
            let Some(setting) = settings.iter().find(|it| it.name == name) else { continue };
            let old = &self.text[value.clone()];
            text += &self.text[copied..value.start];
            text += &setting.in_place_of(old)?;
            text.extend(old.matches('\n'));
            copied = value.end;
        }
        Ok(Source { name: self.name.clone(), text: (text + &self.text[copied..]).into() })
    }
}

impl Setting {
    fn in_place_of(&self, old: &str) -> Result<String> {
        let was_decimal = old.parse::<f64>().is_ok() && old.parse::<i64>().is_err();
        match &self.value {
            // Otherwise `x / WEIGHT` would become a division of integers.
            Value::Number(number) if was_decimal && number.is_i64() => Ok(format!("{number}.0")),
            Value::String(value) if !old.starts_with(['"', '`']) => {
                bail!(SettingProblem::NotText { name: self.name.clone(), value: value.clone() })
            }
            value => Ok(value.to_string()),
        }
    }
}
