//! Reads the variables of a running function: as text, as pictures, and for whether they changed.

use std::fmt::Write;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use rhai::{Dynamic, EvalContext};
use rustc_hash::FxHasher;

use crate::games::board::Board;
use crate::games::numeron::{MAX_GUESSES, Turn};
use crate::games::{Picture, ShownValue, Variable};
use crate::script::helpers::numeron::{FIELDS, turn_of};
use crate::script::helpers::values::plain_board;
use crate::text::{clipped, harmless_line};

/// How many parts (values, including nested ones) of a variable are written. It is enough for the
/// largest board.
const PARTS: usize = 101;
/// The limit on parts for an expression's value. It is higher, since evaluating a variable as an
/// expression is how the user sees more of it.
pub const MANY_PARTS: usize = 6000;
/// A string is cut to this many characters for each part that may still be written.
const CHARACTERS_FOR_A_PART: usize = 2;
const DEEPEST: usize = 30;
/// If more variables than this are in scope, only the most recently declared are read.
const MOST_VARIABLES: usize = 200;
/// Marking changes looks at only this many parts of a value, so that a step stays quick.
const PARTS_COMPARED: usize = 50_000;

/// Turns values into text and pictures. It knows the game's sizes, to recognise arrays
/// that are boards.
#[derive(Clone, Default)]
pub struct ValueReader {
    /// A board of each size that the game has, the likeliest first.
    pub sizes: Vec<Board>,
}

/// A variable at one step.
#[derive(Clone)]
pub struct Seen {
    /// Its index in Rhai's scope, which distinguishes it from another variable of the same name.
    pub slot: usize,
    fingerprint: u64,
    pub variable: Variable,
}

/// The slot of `this`.
const THIS: usize = usize::MAX;

/// The variables that are in scope and not shadowed, with their slots, oldest first.
/// `this` is last.
pub fn in_view<'a>(context: &'a EvalContext) -> Vec<(usize, &'a str, &'a Dynamic)> {
    let all = Vec::from_iter(context.scope().iter_raw().enumerate());
    let mut found: Vec<_> = context.this_ptr().map(|it| (THIS, "this", it)).into_iter().collect();
    for (slot, (name, _, value)) in all.into_iter().rev() {
        if found.len() < MOST_VARIABLES && found.iter().all(|it| it.1 != name) {
            found.push((slot, name, value));
        }
    }
    found.reverse();
    found
}

impl ValueReader {
    pub fn shown(&self, value: &Dynamic) -> ShownValue {
        self.shown_up_to(value, PARTS)
    }

    pub fn shown_up_to(&self, value: &Dynamic, parts: usize) -> ShownValue {
        let mut writer = Writer::new(parts);
        writer.value(value, 0);
        ShownValue { text: harmless_line(&writer.text), picture: self.picture(value) }
    }

    fn picture(&self, value: &Dynamic) -> Option<Picture> {
        let items = value.read_lock::<rhai::Array>()?;
        if let Some(size) = self.sizes.iter().find(|it| it.cell_count() == items.len())
            && let Some(board) = plain_board(&items, size.width())
        {
            return Some(Picture::Board(board));
        }
        let turn = |entry: &Dynamic| -> Option<Turn> {
            // The table of a history shows only the standard fields, so do not use it if
            // there are others.
            let is_field = |key: &str| FIELDS.iter().any(|field| field.0 == key);
            entry.read_lock::<rhai::Map>()?.keys().all(|key| is_field(key)).then_some(())?;
            turn_of(entry).ok()?
        };
        (1..=MAX_GUESSES).contains(&items.len()).then_some(())?;
        items.iter().map(turn).collect::<Option<_>>().map(Picture::History)
    }

    /// The variables in view. `before` holds the variables at the function's previous step, if they
    /// were read, and is used to mark changes.
    pub fn variables(&self, context: &EvalContext, before: Option<&[Seen]>) -> Vec<Seen> {
        let read = |(slot, name, value): (usize, &str, &Dynamic)| {
            let fingerprint = fingerprint(value, PARTS_COMPARED);
            let is_same = |it: &&Seen| {
                (it.slot, it.fingerprint) == (slot, fingerprint) && it.variable.name == name
            };
            let same = before.and_then(|before| before.iter().find(is_same));
            let variable = Variable {
                name: name.to_owned(),
                value: same
                    .map_or_else(|| Arc::new(self.shown(value)), |it| it.variable.value.clone()),
                changed: before.is_some() && same.is_none(),
            };
            Seen { slot, fingerprint, variable }
        };
        in_view(context).into_iter().map(read).collect()
    }
}

/// The value as a Rhai literal. `None` if it is too large, or has no literal, as a closure has not.
pub fn literal(value: &Dynamic) -> Option<String> {
    let mut writer = Writer::new(MANY_PARTS);
    writer.value(value, 0);
    writer.is_exact.then_some(writer.text)
}

struct Writer {
    text: String,
    /// How many more parts may be written.
    room: usize,
    is_exact: bool,
}

impl Writer {
    fn new(room: usize) -> Writer {
        Writer { text: String::new(), room, is_exact: true }
    }

    fn inexact(&mut self, text: &str) {
        self.text += text;
        self.is_exact = false;
    }

    fn string(&mut self, text: &str) {
        let kept = clipped(text, CHARACTERS_FOR_A_PART * self.room.max(10));
        self.room = self.room.saturating_sub(kept.len() / 16);
        self.is_exact &= kept == text;
        self.text += &serde_json::Value::from(kept).to_string();
    }

    fn value(&mut self, value: &Dynamic, depth: usize) {
        // A variable that a closure shares cannot be read while a method is changing it.
        let Some(value) = value.read_lock::<Dynamic>().filter(|_| depth < DEEPEST) else {
            return self.inexact("...");
        };
        self.room = self.room.saturating_sub(1);
        if let Ok(number) = value.as_int() {
            write!(self.text, "{number}").ok();
        } else if let Ok(array) = value.as_array_ref() {
            self.list(["[", "]"], array.iter(), |it, item| it.value(item, depth + 1));
        } else if let Ok(map) = value.as_map_ref() {
            self.list(["#{", "}"], map.iter(), |it, (key, item)| {
                match rhai::is_valid_identifier(key) && key.len() < 40 {
                    true => it.text += key,
                    false => it.string(key),
                }
                it.text += ": ";
                it.value(item, depth + 1);
            });
        } else if let Ok(text) = value.as_immutable_string_ref() {
            self.string(&text);
        } else if let Ok(blob) = value.as_blob_ref() {
            self.is_exact = false;
            self.list(["[", "]"], blob.iter(), |it, &byte| it.value(&i64::from(byte).into(), 0));
        } else if let Some(pointer) = value.read_lock::<rhai::FnPtr>() {
            match pointer.is_anonymous() {
                true => self.inexact("|...| ..."),
                false => self.inexact(&format!("Fn({:?})", clipped(pointer.fn_name(), 40))),
            }
        } else {
            self.is_exact &= !value.is_variant();
            self.text += &clipped(&format!("{:?}", value.flatten_clone()), 80);
        }
    }

    fn list<T>(
        &mut self,
        [opening, closing]: [&str; 2],
        items: impl ExactSizeIterator<Item = T>,
        write: impl Fn(&mut Writer, T),
    ) {
        let count = items.len();
        self.text += opening;
        for (index, item) in items.enumerate() {
            self.text += if index > 0 { ", " } else { "" };
            if self.room == 0 {
                self.inexact(&format!("... +{}", count - index));
                break;
            }
            write(self, item);
        }
        self.text += closing;
    }
}

/// A hash for detecting changes. It covers the sizes of containers, and the first `parts` parts.
pub fn fingerprint(value: &Dynamic, mut parts: usize) -> u64 {
    fn add(value: &Dynamic, depth: usize, parts: &mut usize, hasher: &mut FxHasher) {
        *parts = parts.saturating_sub(1);
        if let Ok(number) = value.as_int() {
            return (0, number).hash(hasher);
        }
        let Some(value) = value.read_lock::<Dynamic>().filter(|_| depth < DEEPEST) else { return };
        if let Ok(array) = value.as_array_ref() {
            (1, array.len()).hash(hasher);
            array.iter().take(*parts).for_each(|it| add(it, depth + 1, parts, hasher));
        } else if let Ok(map) = value.as_map_ref() {
            (2, map.len()).hash(hasher);
            for (key, item) in map.iter().take(*parts) {
                key.hash(hasher);
                add(item, depth + 1, parts, hasher);
            }
        } else if let Ok(text) = value.as_immutable_string_ref() {
            (3, text.len(), &text.as_bytes()[..text.len().min(*parts)]).hash(hasher);
        } else if let Ok(blob) = value.as_blob_ref() {
            (4, blob.len(), &blob[..blob.len().min(*parts)]).hash(hasher);
        } else if let Some(pointer) = value.read_lock::<rhai::FnPtr>() {
            // Hash only the name, since a closure's captured values may contain the closure itself.
            (5, pointer.fn_name()).hash(hasher);
        } else if value.is_variant() {
            // Usually a range. Rhai cannot hash these types, so hash their text.
            format!("{:?}", &*value).hash(hasher);
        } else {
            value.hash(hasher);
        }
    }
    let mut hasher = FxHasher::default();
    add(value, 0, &mut parts, &mut hasher);
    hasher.finish()
}
