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
    /// The language of a locale such as `ja_JP.UTF-8`, or English if there is no catalogue for it.
    pub fn of_locale(locale: &str) -> Language {
        let code = locale.trim().split(['-', '_', '.']).next().unwrap_or_default();
        code.to_lowercase().parse().unwrap_or_default()
    }
}
