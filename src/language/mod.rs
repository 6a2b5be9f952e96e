//! Messages for the user, in English and Japanese.
//!
//! Each part of Sakusen declares what it can say with [`messages!`], and passes it on as a
//! [`Message`]. Only a front end turns that into words, from the Fluent catalogues in `en/` and `ja/`.

mod catalogue;
mod declare;
mod diagnostic;
mod json;
mod locale;
mod message;
mod spacing;
mod system;
#[cfg(test)]
mod tests;

#[cfg(test)]
pub use declare::Declared;
pub(crate) use declare::{bail, ensure, messages};
pub use diagnostic::{Diagnostic, Place, Severity};
pub use json::to_json;
pub use locale::Language;
pub use message::{Argument, Message, Phrase, did_you_mean};

/// A result whose error can be shown in either language.
pub type Result<T, E = Message> = std::result::Result<T, E>;
