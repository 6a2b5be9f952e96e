//! The languages, and which one the user reads.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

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
