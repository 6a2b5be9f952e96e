//! Anything that Sakusen has to say, as data that can be kept, or sent from a worker.

use std::borrow::Cow;
use std::fmt;
use std::path::{Path, PathBuf};

use fluent_bundle::{FluentArgs, FluentValue};
use serde::{Deserialize, Serialize};

use super::{Diagnostic, Language, catalogue, messages, spacing};
use crate::text::{clipped, harmless, nearest};

/// A message that can be shown in either language. `Display` gives the English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message(Content);

/// The keys start with `$` so that [`to_json`](super::to_json) can tell a message from other data.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Content {
    #[serde(rename = "$phrase")]
    Phrase(Cow<'static, str>, Vec<(Cow<'static, str>, Argument)>),
    #[serde(rename = "$joined")]
    Joined(Vec<Message>, Box<Message>),
    #[serde(rename = "$diagnostic")]
    Diagnostic(Box<Diagnostic>),
    #[serde(rename = "$help")]
    Help(Box<Message>),
    /// The text in each language, indexed by [`Language`].
    #[serde(rename = "$translated")]
    Translated([String; 2]),
    #[serde(untagged)]
    Verbatim(String),
}

/// An enum variant whose text is in the catalogues, with its fields as the arguments. [`messages!`]
/// implements this trait.
pub trait Phrase {
    /// The message's name in the catalogues, which is also the `code` of a fault or a warning.
    fn code(&self) -> &'static str;

    fn arguments(self) -> Vec<(&'static str, Argument)>;
}

/// A value that replaces a placeholder such as `{ $name }` in a catalogue entry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Argument {
    /// Made from an unsigned integer. It is written as `1,234`, and can select a plural form.
    Count(u64),
    /// Made from text, a path, a signed integer, a `bool` or a message. An `Option` that is `None`
    /// becomes empty text.
    Words(Message),
}

messages! {
    enum Connective in "joint-" {
        List,
        And,
        Clauses,
        Sentences,
        DidYouMean { name: String },
    }
}

impl Message {
    /// Text that is the same in every language: a name, a figure, or what a user wrote.
    pub fn verbatim(text: impl ToString) -> Message {
        Message(Content::Verbatim(text.to_string()))
    }

    /// Text that a user has supplied in both languages, so it needs no catalogue entry.
    pub fn translated(english: &str, japanese: &str) -> Message {
        Message(Content::Translated([english, japanese].map(String::from)))
    }

    /// Joins the items with `separator`, leaving out empty items.
    pub fn joined(
        items: impl IntoIterator<Item = impl Into<Message>>,
        separator: impl Into<Message>,
    ) -> Message {
        let items: Vec<Message> =
            items.into_iter().map(Into::into).filter(|it| !it.is_empty()).collect();
        match <[Message; 1]>::try_from(items) {
            Ok([only]) => only,
            Err(items) if items.is_empty() => Message::default(),
            Err(items) => Message(Content::Joined(items, Box::new(separator.into()))),
        }
    }

    /// `a, b, c`
    pub fn list(items: impl IntoIterator<Item = impl Into<Message>>) -> Message {
        Message::joined(items, Connective::List)
    }

    /// `a, b and c`
    pub fn and(items: impl IntoIterator<Item = impl Into<Message>>) -> Message {
        let mut items: Vec<Message> =
            items.into_iter().map(Into::into).filter(|it| !it.is_empty()).collect();
        let last = items.pop().unwrap_or_default();
        Message::joined([Message::list(items), last], Connective::And)
    }

    /// Joins the items as `a; b`. A full stop at the end of any item but the last is removed.
    pub fn clauses(items: impl IntoIterator<Item = impl Into<Message>>) -> Message {
        Message::joined(items, Connective::Clauses)
    }

    /// Joins whole sentences, each of which must already end with a full stop.
    pub fn sentences(items: impl IntoIterator<Item = impl Into<Message>>) -> Message {
        Message::joined(items, Connective::Sentences)
    }

    pub fn lines(items: impl IntoIterator<Item = impl Into<Message>>) -> Message {
        Message::joined(items, Message::verbatim('\n'))
    }

    pub fn as_verbatim(&self) -> Option<&str> {
        if let Content::Verbatim(text) = &self.0 { Some(text) } else { None }
    }

    /// The text or the message that fills a placeholder of this one.
    pub fn argument(&self, name: &str) -> Option<&Message> {
        let Content::Phrase(_, arguments) = &self.0 else { return None };
        arguments.iter().find_map(|(key, argument)| match argument {
            Argument::Words(words) if key == name => Some(words),
            _ => None,
        })
    }

    /// The first of the messages that were joined into this one, or else itself.
    pub fn first(&self) -> &Message {
        match &self.0 {
            Content::Joined(items, _) => items.first().map_or(self, Message::first),
            _ => self,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.as_verbatim() == Some("")
    }

    /// The message's name in the catalogues, which is the same in every language and every release.
    pub fn code(&self) -> Option<&str> {
        match &self.0 {
            Content::Verbatim(_) | Content::Translated(_) | Content::Help(_) => None,
            Content::Phrase(code, _) => Some(code),
            Content::Joined(items, _) => items.first()?.code(),
            Content::Diagnostic(diagnostic) => diagnostic.title.code(),
        }
    }

    /// The message as plain text. It may hold control characters and markup, which a renderer must
    /// escape.
    pub fn text(&self, language: Language) -> String {
        match &self.0 {
            Content::Verbatim(text) => text.clone(),
            Content::Translated(texts) => texts[language as usize].clone(),
            Content::Phrase(code, arguments) => {
                catalogue::words(language, code, &for_fluent(arguments, language))
            }
            Content::Joined(items, separator) => {
                let mut items: Vec<String> = items.iter().map(|it| it.text(language)).collect();
                if separator.code() == Some(Connective::Clauses.code()) {
                    let inner = items.iter_mut().rev().skip(1);
                    inner.filter(|it| it.ends_with(['.', '。'])).for_each(|it| _ = it.pop());
                }
                let between = separator.text(language);
                if language == Language::English || separator.as_verbatim().is_some() {
                    return items.join(&between);
                }
                spacing::joined(items.iter().flat_map(|it| [&*between, it]).skip(1))
            }
            Content::Diagnostic(diagnostic) => diagnostic.render(language),
            Content::Help(message) => message.help(language).unwrap_or_default(),
        }
    }

    /// The text of the message's `.help` attribute in the catalogue, if it has one.
    pub fn help(&self, language: Language) -> Option<String> {
        let Content::Phrase(code, arguments) = &self.0 else { return None };
        catalogue::help(language, code, &for_fluent(arguments, language))
    }

    /// The message's `.help` attribute, as a separate message.
    pub fn advice(&self) -> Message {
        Message(Content::Help(Box::new(self.clone())))
    }

    /// Makes the message safe to show and to store: in every text that it holds, control characters
    /// are replaced and the length is cut to `limit` characters. A diagnostic is left as it is.
    pub fn bounded(self, limit: usize) -> Message {
        let bound = |(name, argument)| match argument {
            Argument::Words(words) => (name, Argument::Words(words.bounded(limit))),
            count @ Argument::Count(_) => (name, count),
        };
        Message(match self.0 {
            Content::Verbatim(text) => Content::Verbatim(harmless(&clipped(&text, limit))),
            Content::Translated(texts) => {
                Content::Translated(texts.map(|text| harmless(&clipped(&text, limit))))
            }
            Content::Phrase(code, arguments) => {
                Content::Phrase(code, arguments.into_iter().map(bound).collect())
            }
            Content::Joined(items, separator) => {
                let items = items.into_iter().take(limit).map(|it| it.bounded(limit));
                Content::Joined(items.collect(), separator)
            }
            Content::Help(message) => Content::Help(Box::new(message.bounded(limit))),
            diagnostic @ Content::Diagnostic(_) => diagnostic,
        })
    }
}

fn for_fluent<'a>(arguments: &'a [(Cow<str>, Argument)], language: Language) -> FluentArgs<'a> {
    let value = |argument: &Argument| match argument {
        Argument::Count(count) => FluentValue::from(*count),
        Argument::Words(words) => FluentValue::from(words.text(language)),
    };
    arguments.iter().map(|(name, it)| (&**name, value(it))).collect()
}

/// A "Did you mean ...?" sentence with the known name that `word` is probably a typo of. Empty if
/// no name is close.
pub fn did_you_mean<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Message {
    nearest(word, known).map(|name| Connective::DidYouMean { name: name.to_owned() }).into()
}

impl Default for Message {
    fn default() -> Message {
        String::new().into()
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text(Language::English))
    }
}

impl std::error::Error for Message {}

impl<P: Phrase> From<P> for Message {
    fn from(phrase: P) -> Message {
        let code = phrase.code().into();
        let arguments = phrase.arguments().into_iter().map(|(name, it)| (name.into(), it));
        Message(Content::Phrase(code, arguments.collect()))
    }
}

impl From<Diagnostic> for Message {
    fn from(diagnostic: Diagnostic) -> Message {
        Message(Content::Diagnostic(Box::new(diagnostic)))
    }
}

/// As [`Message::verbatim`].
impl From<String> for Message {
    fn from(text: String) -> Message {
        Message(Content::Verbatim(text))
    }
}

impl From<&Path> for Message {
    fn from(path: &Path) -> Message {
        Message::verbatim(path.display())
    }
}

impl From<PathBuf> for Message {
    fn from(path: PathBuf) -> Message {
        path.as_path().into()
    }
}

impl<M: Into<Message>> From<Option<M>> for Message {
    fn from(message: Option<M>) -> Message {
        message.map(Into::into).unwrap_or_default()
    }
}

impl<M: Into<Message>> From<M> for Argument {
    fn from(words: M) -> Argument {
        Argument::Words(words.into())
    }
}

macro_rules! arguments_from {
    ($($type:ty),* => $convert:expr) => {$(
        impl From<$type> for Argument {
            fn from(value: $type) -> Argument {
                $convert(value)
            }
        }
    )*};
}

arguments_from!(u64 => Argument::Count);
arguments_from!(u8, u32 => |count| Argument::Count(u64::from(count)));
arguments_from!(usize => |count| Argument::Count(count as u64));
arguments_from!(i64, bool, char => |value| Argument::Words(Message::verbatim(value)));
