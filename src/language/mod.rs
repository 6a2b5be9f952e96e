//! English and Japanese.
//!
//! Each part of Sakusen declares what it can say with [`messages!`], and passes it on as a
//! [`Message`]. Only a front turns that into words, from the Fluent catalogues in `en/` and `ja/`.

mod catalogue;
mod declare;
mod diagnostic;
mod json;
mod message;
mod spacing;
mod system;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

#[cfg(test)]
pub use declare::Declared;
pub use declare::Phrase;
pub(crate) use declare::{bail, ensure, messages};
pub use diagnostic::{Diagnostic, Place, Severity};
pub use json::to_json;
pub use message::{Argument, Message, did_you_mean};

/// A result whose error can be told in either language.
pub type Result<T, E = Message> = std::result::Result<T, E>;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    #[strum(serialize = "en")]
    English,
    #[serde(rename = "ja")]
    #[strum(serialize = "ja")]
    Japanese,
}

impl Language {
    /// The language of a user who gave no `--lang`: `SAKUSEN_LANG`, or else the system's.
    pub fn of_environment() -> Language {
        let named = std::env::var("SAKUSEN_LANG").ok().filter(|name| !name.is_empty());
        named.or_else(sys_locale::get_locale).map_or(Language::English, |it| Self::of_locale(&it))
    }

    fn of_locale(locale: &str) -> Language {
        let code = locale.trim().split(['-', '_', '.']).next().unwrap_or_default();
        code.to_lowercase().parse().unwrap_or_default()
    }
}
