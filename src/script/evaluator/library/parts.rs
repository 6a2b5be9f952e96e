//! The parts of a value that an index or a range names.

use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use crate::script::evaluator::value::{Value, place_among};

/// Turns a start index into an index in `0..=length`. A negative start counts from the end.
pub fn clamped(start: i64, length: usize) -> usize {
    let length = length as i64;
    (if start < 0 { start.saturating_add(length) } else { start }).clamp(0, length) as usize
}

/// A range's start and exclusive end. The end is `None` if it would overflow.
pub fn bounds(range: &Value) -> Option<(i64, Option<i64>)> {
    let Value::Foreign(range) = range else { return None };
    match range.read_lock::<Range<i64>>() {
        Some(range) => Some((range.start, Some(range.end))),
        None => range
            .read_lock::<RangeInclusive<i64>>()
            .map(|it| (*it.start(), it.end().checked_add(1))),
    }
}

/// The indexes that the arguments select. They are either a start and a count, or one range.
pub fn span(arguments: &[Value], length: usize) -> Option<Range<usize>> {
    let (start, count) = match arguments {
        &[Value::Int(start), Value::Int(count)] => (start, count),
        [range] => {
            let (start, end) = bounds(range)?;
            (start.max(0), end.unwrap_or(i64::MAX).saturating_sub(start.max(0)))
        }
        _ => return None,
    };
    let start = clamped(start, length);
    Some(start..start + count.clamp(0, (length - start) as i64) as usize)
}

/// As [`span`], or all the items from a start on.
pub fn span_or_tail(arguments: &[Value], length: usize) -> Option<Range<usize>> {
    match arguments {
        &[Value::Int(start)] => Some(clamped(start, length)..length),
        _ => span(arguments, length),
    }
}

/// A string's character or slice, an integer's bits or a blob's byte.
pub fn part(whole: &Value, index: &Value) -> Option<Value> {
    match (whole, index) {
        (Value::Text(text), &Value::Int(index)) => {
            let letter = match usize::try_from(index) {
                Ok(place) => text.chars().nth(place),
                Err(_) => text.chars().nth_back(usize::try_from(!index).ok()?),
            };
            letter.map(|letter| Value::Char(letter.into()))
        }
        (Value::Text(text), range) => {
            let (start, end) = bounds(range)?;
            let (start, end) = (usize::try_from(start).ok()?, usize::try_from(end?).ok()?);
            // Rhai counts an inclusive end of -1 from the end of the string.
            (end > 0).then(|| Value::Text(slice(text, start, end.saturating_sub(start)).into()))
        }
        (Value::Int(bits), &Value::Int(index)) => {
            Some(Value::truth(bits >> place_among(64, index)? & 1 == 1))
        }
        (&Value::Int(bits), range) => {
            bit_field(range).map(|(shift, mask)| Value::Int(((bits & mask) as u64 >> shift) as i64))
        }
        (Value::Foreign(blob), &Value::Int(index)) => {
            let blob = blob.as_blob_ref().ok()?;
            Some(Value::Int(blob[place_among(blob.len(), index)?].into()))
        }
        _ => None,
    }
}

/// For a range of bit positions: the lowest position, and a mask of all the bits in the range.
fn bit_field(range: &Value) -> Option<(i64, i64)> {
    let (start, Some(end @ ..64)) = bounds(range)? else { return None };
    (0..end).contains(&start).then(|| (start, i64::MAX >> (63 - (end - start)) << start))
}

/// Both numbers count characters.
fn slice(text: &str, start: usize, count: usize) -> &str {
    let offset = |text: &str, place| text.char_indices().nth(place).map_or(text.len(), |it| it.0);
    let rest = &text[offset(text, start)..];
    &rest[..offset(rest, count)]
}

/// Replaces a character, bits or a byte. `None`, with nothing changed, for anything else.
pub fn set_part(whole: &mut Value, index: &Value, value: &Value) -> Option<()> {
    if let (Value::Int(bits), Some((shift, mask))) = (&mut *whole, bit_field(index)) {
        *bits = *bits & !mask | value.int()? << shift & mask;
        return Some(());
    }
    let index = index.int()?;
    match whole {
        Value::Text(text) => {
            let letter = value.char()?;
            let (offset, old) = match usize::try_from(index) {
                Ok(place) => text.char_indices().nth(place)?,
                Err(_) => text.char_indices().nth_back(usize::try_from(!index).ok()?)?,
            };
            text.make_mut()
                .replace_range(offset..offset + old.len_utf8(), letter.encode_utf8(&mut [0; 4]));
        }
        Value::Int(bits) => {
            let bit = 1 << place_among(64, index)?;
            *bits = if value.bool()? { *bits | bit } else { *bits & !bit };
        }
        Value::Foreign(blob) => {
            let (place, byte) = (place_among(blob.as_blob_ref().ok()?.len(), index)?, value.int()?);
            Rc::make_mut(blob).as_blob_mut().ok()?[place] = byte as u8;
        }
        _ => return None,
    }
    Some(())
}
