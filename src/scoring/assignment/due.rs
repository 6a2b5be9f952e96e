//! Reads the deadline in an assignment's `due` key.

use jiff::civil::{Date, DateTime, Time};
use serde::Serialize;
use serde::de::{self, Deserialize, Deserializer};
use toml::Spanned;
use toml::value::Datetime;

use crate::language::messages;
use crate::storage::versioned::{TomlError, wrong};

messages! {
    pub enum DueError in "assignment-due-" { NotADate, HasOffset }
}

/// Any of TOML's dates and times, with or without quotes around it.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct WrittenDue(Datetime);

impl<'de> Deserialize<'de> for WrittenDue {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // Sakusen's TOML reader gives a date as text, but only to a type that takes any value.
        let value = toml::Value::deserialize(deserializer)?;
        value.as_str().unwrap_or_default().parse().map(WrittenDue).map_err(de::Error::custom)
    }
}

/// The last moment that is on time. A date alone means the end of that day.
pub fn read(written: &Spanned<WrittenDue>) -> Result<DateTime, TomlError> {
    let Datetime { date, time, offset } = written.get_ref().0;
    if offset.is_some() {
        return wrong(written, DueError::HasOffset);
    }
    let date = date.and_then(|it| Date::new(it.year as i16, it.month as i8, it.day as i8).ok());
    let time = time.map_or(Ok(Time::MAX), |it| {
        let (second, nanosecond) = (it.second.unwrap_or(0), it.nanosecond.unwrap_or(0));
        Time::new(it.hour as i8, it.minute as i8, second as i8, nanosecond as i32)
    });
    match date.zip(time.ok()) {
        Some((date, time)) => Ok(date.to_datetime(time)),
        None => wrong(written, DueError::NotADate),
    }
}
