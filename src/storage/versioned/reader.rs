//! Deserialises parsed TOML into Rust types. The `toml` crate can do that too, but its errors are
//! English sentences. The errors here keep serde's details as data, so they can be shown in either
//! language.

use std::marker::PhantomData;
use std::slice;

use serde::de::{self, DeserializeOwned, DeserializeSeed, IntoDeserializer, Visitor};
use serde_spanned::de::{SpannedDeserializer, is_spanned};
use toml::Spanned;
use toml::de::{DeString, DeValue};

use super::{TomlError, likely_keyword};
use crate::language::{Message, messages};

messages! {
    enum ValueError in "toml-" {
        UnknownKey { key: String, near: Message, known: Message },
        MissingKey { key: String },
        UnknownWord { key: String, word: String, near: Message, known: Message },
        WrongKind { key: String, kind: ValueKind },
        WrongValue { key: String },
    }

    #[derive(Clone, Copy, Debug)]
    enum ValueKind in "toml-kind-" { Text, Integer, Count, Number, Boolean, List, Table }
}

#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
enum ReadError {
    UnknownKey(&'static [&'static str]),
    MissingKey(&'static str),
    UnknownWord(&'static [&'static str]),
    WrongKind(ValueKind),
    WrongValue,
    /// An error that already has its place: the innermost key or value that was being read.
    Placed(TomlError),
}

impl de::Error for ReadError {
    fn custom<T>(_: T) -> Self {
        ReadError::WrongValue
    }

    fn unknown_field(_: &str, known: &'static [&'static str]) -> Self {
        ReadError::UnknownKey(known)
    }

    fn missing_field(key: &'static str) -> Self {
        ReadError::MissingKey(key)
    }

    fn unknown_variant(_: &str, known: &'static [&'static str]) -> Self {
        ReadError::UnknownWord(known)
    }
}

pub fn read<T: DeserializeOwned>(root: &Spanned<DeValue>) -> Result<T, TomlError> {
    TomlNode { value: root, keys: &[] }.read(PhantomData)
}

/// A TOML value, with the keys that lead to it. A key is also read through this type, as a string
/// value.
#[derive(Clone, Copy)]
struct TomlNode<'a> {
    value: &'a Spanned<DeValue<'a>>,
    keys: &'a [&'a str],
}

impl TomlNode<'_> {
    fn read<'de, S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, TomlError> {
        seed.deserialize(self).map_err(|failure| self.error(failure))
    }

    fn error(self, failure: ReadError) -> TomlError {
        let key = self.keys.last().copied().unwrap_or_default().to_owned();
        let word = self.value.get_ref().as_str().unwrap_or_default().to_owned();
        let near = |known: &[&'static str]| likely_keyword(&word, known.iter().copied());
        let listed = |known: &[&str]| Message::list(known.iter().map(Message::verbatim));
        let cause = match failure {
            ReadError::Placed(error) => return error,
            ReadError::UnknownKey(known) => {
                ValueError::UnknownKey { key, near: near(known), known: listed(known) }
            }
            ReadError::MissingKey(key) => ValueError::MissingKey { key: key.to_owned() },
            ReadError::UnknownWord(known) => {
                ValueError::UnknownWord { key, near: near(known), known: listed(known), word }
            }
            ReadError::WrongKind(kind) => ValueError::WrongKind { key, kind },
            ReadError::WrongValue => ValueError::WrongValue { key },
        };
        TomlError {
            is_wrong_kind: matches!(cause, ValueError::WrongKind { .. }),
            cause: cause.into(),
            span: (!self.keys.is_empty()).then(|| self.value.span()),
            keys: self.keys.iter().map(|&key| key.to_owned()).collect(),
        }
    }

    fn require(self, kind: ValueKind) -> Result<Self, ReadError> {
        let fits = match (kind, self.value.get_ref()) {
            (ValueKind::Count, DeValue::Integer(it)) => !it.as_str().starts_with('-'),
            (ValueKind::Text, DeValue::String(_))
            | (ValueKind::Integer | ValueKind::Number, DeValue::Integer(_))
            | (ValueKind::Number, DeValue::Float(_))
            | (ValueKind::Boolean, DeValue::Boolean(_))
            | (ValueKind::List, DeValue::Array(_))
            | (ValueKind::Table, DeValue::Table(_)) => true,
            _ => false,
        };
        if fits { Ok(self) } else { Err(ReadError::WrongKind(kind)) }
    }
}

macro_rules! requiring {
    ($($kind:ident: $($method:ident)*;)*) => {$($(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
            self.require(ValueKind::$kind)?.deserialize_any(visitor)
        }
    )*)*};
}

impl<'de> de::Deserializer<'de> for TomlNode<'_> {
    type Error = ReadError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        let keys = self.keys;
        match self.value.get_ref() {
            DeValue::String(text) => visitor.visit_str(text),
            DeValue::Integer(it) => visitor.visit_i64(
                i64::from_str_radix(it.as_str(), it.radix()).or(Err(ReadError::WrongValue))?,
            ),
            DeValue::Float(it) => {
                visitor.visit_f64(it.as_str().parse().or(Err(ReadError::WrongValue))?)
            }
            DeValue::Boolean(it) => visitor.visit_bool(*it),
            DeValue::Datetime(it) => visitor.visit_string(it.to_string()),
            DeValue::Array(items) => visitor.visit_seq(ListReader { items: items.iter(), keys }),
            DeValue::Table(table) => {
                visitor.visit_map(TableReader { entries: table.iter(), entry: None, keys })
            }
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, ReadError> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, ReadError> {
        if is_spanned(name) {
            return visitor.visit_map(SpannedDeserializer::new(self, self.value.span()));
        }
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, ReadError> {
        let word = self.value.get_ref().as_str().ok_or(ReadError::WrongKind(ValueKind::Text))?;
        visitor.visit_enum(word.into_deserializer())
    }

    requiring! {
        Text: deserialize_char deserialize_str deserialize_string;
        Integer: deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64;
        Count: deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64;
        Number: deserialize_f32 deserialize_f64;
        Boolean: deserialize_bool;
        List: deserialize_seq;
        Table: deserialize_map;
    }

    serde::forward_to_deserialize_any! {
        bytes byte_buf unit unit_struct tuple tuple_struct identifier ignored_any
    }
}

impl IntoDeserializer<'_, ReadError> for TomlNode<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

struct ListReader<'a> {
    items: slice::Iter<'a, Spanned<DeValue<'a>>>,
    keys: &'a [&'a str],
}

impl<'de> de::SeqAccess<'de> for ListReader<'_> {
    type Error = ReadError;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, ReadError> {
        let item = self.items.next().map(|value| TomlNode { value, keys: self.keys }.read(seed));
        item.transpose().map_err(ReadError::Placed)
    }
}

type KeyAndValue<'a> = (&'a Spanned<DeString<'a>>, &'a Spanned<DeValue<'a>>);

struct TableReader<'a, Entries> {
    entries: Entries,
    /// The entry whose key was read last, and whose value is to be read next.
    entry: Option<KeyAndValue<'a>>,
    keys: &'a [&'a str],
}

impl<'de, 'a, Entries> de::MapAccess<'de> for TableReader<'a, Entries>
where
    Entries: Iterator<Item = KeyAndValue<'a>>,
{
    type Error = ReadError;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, ReadError> {
        self.entry = self.entries.next();
        let Some((key, _)) = self.entry else { return Ok(None) };
        let value = &Spanned::new(key.span(), DeValue::String(key.get_ref().clone()));
        let keys = &[self.keys, &[key.get_ref()]].concat();
        TomlNode { value, keys }.read(seed).map(Some).map_err(ReadError::Placed)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, ReadError> {
        let (key, value) = self.entry.expect("serde reads a key before its value");
        let keys = &[self.keys, &[key.get_ref()]].concat();
        TomlNode { value, keys }.read(seed).map_err(ReadError::Placed)
    }
}
