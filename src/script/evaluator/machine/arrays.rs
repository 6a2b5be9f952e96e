//! The built-in functions that change an array, or that make a new array from a container's items.

use super::{Machine, OrDecline, Ran};
use crate::script::evaluator::library::parts::{clamped, span, span_or_tail};
use crate::script::evaluator::library::{Change, Listing, equal, order};
use crate::script::evaluator::value::Value;
use crate::script::sizes::as_length;

impl Machine<'_> {
    pub(super) fn change(
        &mut self,
        change: Change,
        object: &mut Value,
        arguments: &mut [Value],
    ) -> Ran<Option<Value>> {
        match (change, object.len()) {
            (Change::Take, _) => Ok(self.afford(1).map(|()| object.take())),
            (_, None) => self.change_map(change, object, arguments),
            (Change::Dedup, _) => self.dedup(object),
            (
                Change::Chop | Change::Split | Change::Splice | Change::Drain | Change::Retain,
                Some(length),
            ) => self.change_span(change, object, length, arguments),
            (_, Some(length)) => self.change_items(change, object, length, arguments),
        }
    }

    fn change_items(
        &mut self,
        change: Change,
        array: &mut Value,
        length: usize,
        arguments: &mut [Value],
    ) -> Ran<Option<Value>> {
        let number = arguments.first().and_then(Value::int);
        let fits = match change {
            Change::Push | Change::Pop | Change::Shift | Change::Clear | Change::Reverse => true,
            Change::Append => arguments[0].len().is_some(),
            Change::Sort(_) => order::is_sortable(array),
            Change::Shuffle => self.meter.stream().is_some(),
            Change::Mixin | Change::FillWith => false,
            _ => number.is_some(),
        };
        let cost = 1 + if change == Change::Shuffle { length as u64 } else { 0 };
        if !fits || self.afford(cost).is_none() {
            return Ok(None);
        }
        let number = number.unwrap_or_default();
        let (place, count) = (array.place(number), as_length(number));
        let item = match (change, arguments) {
            (Change::Append, [more]) => {
                return self.extend(array, more).map(|()| Some(Value::Unit));
            }
            (Change::Clear, _) if array.is_shared() => {
                array.set(Value::array(Vec::new()));
                return Ok(Some(Value::Unit));
            }
            (_, [.., last]) => self.own(last.take())?,
            _ => Value::Unit,
        };
        let items = self.writable_array(array)?;
        match change {
            Change::Push => items.push(item),
            Change::Insert => items.insert(clamped(number, length), item),
            Change::Pad => {
                self.reserve(items, count.saturating_sub(length))?;
                while items.len() < count {
                    items.push(self.own(item.copy())?);
                }
            }
            Change::Pop => return Ok(Some(items.pop().unwrap_or_default())),
            Change::Shift => {
                return Ok(Some(if length > 0 { items.remove(0) } else { Value::Unit }));
            }
            Change::Remove => {
                return Ok(Some(place.map(|at| items.remove(at)).unwrap_or_default()));
            }
            Change::Set if let Some(place) = place => items[place] = item,
            Change::Clear => items.clear(),
            Change::Truncate => items.truncate(count),
            Change::Reverse => items.reverse(),
            Change::Sort(direction) => order::sort(items, direction),
            Change::Shuffle => self.meter.draw(|stream| stream.shuffle(items)).ok().or_decline()?,
            _ => {}
        }
        Ok(Some(Value::Unit))
    }

    /// The functions that remove a range of items, or keep only that range.
    fn change_span(
        &mut self,
        change: Change,
        array: &mut Value,
        length: usize,
        arguments: &mut [Value],
    ) -> Ran<Option<Value>> {
        let span = match (change, &*arguments) {
            (Change::Chop, &[Value::Int(kept)]) => {
                Some(0..length - kept.clamp(0, length as i64) as usize)
            }
            (Change::Split, [Value::Int(_)]) => span_or_tail(arguments, length),
            (Change::Splice, [bounds @ .., more]) => more.len().and(span(bounds, length)),
            (Change::Drain | Change::Retain, _) => span(arguments, length),
            _ => None,
        };
        let Some(span) = span.filter(|_| self.afford(1).is_some()) else { return Ok(None) };
        let items = self.writable_array(array)?;
        Ok(Some(match (change, arguments) {
            (Change::Splice, [.., more]) => {
                let more = self.owned(more.items().or_decline()?)?;
                items.splice(span, more);
                Value::Unit
            }
            (Change::Chop, _) => {
                items.drain(span);
                Value::Unit
            }
            (Change::Retain, _) => {
                let mut others: Vec<Value> = items.drain(..span.start).collect();
                others.extend(items.drain(span.len()..));
                Value::array(others)
            }
            _ => Value::array(items.drain(span).collect()),
        }))
    }

    fn dedup(&mut self, array: &mut Value) -> Ran<Option<Value>> {
        let (mut cost, mut last, mut stays) = (1, None, Vec::new());
        for item in array.items().or_decline()? {
            let is_repeated =
                last.as_ref().map_or(Some(false), |last| equal(last, &item, &mut cost));
            let Some(is_repeated) = is_repeated else { return Ok(None) };
            stays.push(!is_repeated);
            if !is_repeated {
                last = Some(item);
            }
        }
        if self.afford(cost).is_none() {
            return Ok(None);
        }
        let mut stays = stays.into_iter();
        self.writable_array(array)?.retain(|_| stays.next() == Some(true));
        Ok(Some(Value::Unit))
    }

    pub(super) fn list(
        &mut self,
        listing: Listing,
        object: &Value,
        arguments: &[Value],
    ) -> Ran<Option<Value>> {
        let items = match (listing, object) {
            (Listing::Keys, Value::Map(map)) if self.afford(1).is_some() => map
                .sorted()
                .or_decline()?
                .into_iter()
                .map(|entry| Value::Text(entry.0.clone()))
                .collect(),
            (Listing::Values, Value::Map(map)) if self.afford(1).is_some() => {
                self.owned(map.sorted().or_decline()?.into_iter().map(|entry| entry.1.copy()))?
            }
            (Listing::Extract, _)
                if let Some(span) = object.len().and_then(|it| span_or_tail(arguments, it))
                    && self.afford(1).is_some() =>
            {
                self.owned(span.map(|place| object.item(place).unwrap_or_default()))?
            }
            (Listing::Order(direction), _)
                if order::is_sortable(object) && self.afford(1).is_some() =>
            {
                let mut items = self.owned(object.items().or_decline()?)?;
                order::sort(&mut items, direction);
                items
            }
            _ => return Ok(None),
        };
        Ok(Some(Value::array(items)))
    }

    /// Collects the values for a new array, copying any that are shared.
    #[inline]
    fn owned(&mut self, values: impl ExactSizeIterator<Item = Value>) -> Ran<Vec<Value>> {
        let mut items = Vec::with_capacity(values.len());
        for value in values {
            items.push(self.own(value)?);
        }
        Ok(items)
    }
}
