//! The library's functions that change an array or a map.

use super::{Machine, OrDecline, Ran};
use crate::script::evaluator::library::Change;
use crate::script::evaluator::value::Datum;

/// The place that Rhai's ranges start from: a negative one counts from the end.
fn clamped(index: i64, length: usize) -> usize {
    let length = length as i64;
    (if index < 0 { index.saturating_add(length) } else { index }).clamp(0, length) as usize
}

impl Machine<'_> {
    pub(super) fn change(
        &mut self,
        change: Change,
        object: &mut Datum,
        arguments: &mut [Datum],
    ) -> Ran<Option<Datum>> {
        if matches!(object, Datum::Map(_)) {
            return self.change_map(change, object, arguments);
        }
        let Some(length) = object.len() else { return Ok(None) };
        let number = arguments.first().and_then(Datum::int);
        let fits = match change {
            Change::Push | Change::Pop | Change::Shift | Change::Clear | Change::Reverse => true,
            Change::Append => arguments[0].len().is_some(),
            Change::Extract => arguments.iter().all(|argument| argument.int().is_some()),
            Change::Sort => {
                object.items().is_some_and(|mut items| items.all(|it| it.int().is_some()))
            }
            Change::Shuffle => self.meter.stream().is_some(),
            _ => number.is_some(),
        };
        let cost = 1 + if change == Change::Shuffle { length as u64 } else { 0 };
        if !fits || self.afford(cost).is_none() {
            return Ok(None);
        }
        let number = number.unwrap_or_default();
        let (start, count) = (clamped(number, length), usize::try_from(number).unwrap_or(0));
        let item = match (change, arguments) {
            (Change::Append, [more]) => {
                return self.extend(object, more).map(|()| Some(Datum::Unit));
            }
            (Change::Extract, arguments) => {
                let wanted =
                    arguments.get(1).and_then(Datum::int).map_or(length, |n| n.max(0) as usize);
                let items = object.items().or_decline()?.skip(start).take(wanted);
                return Ok(Some(Datum::array(
                    items.map(|item| self.own(item)).collect::<Ran<_>>()?,
                )));
            }
            (_, [.., last]) => self.own(last.take())?,
            _ => Datum::Unit,
        };
        let place = object.place(number);
        let items = self.writable_array(object)?;
        match change {
            Change::Push => items.push(item),
            Change::Insert => items.insert(start, item),
            Change::Pad => {
                self.reserve(items, count.saturating_sub(length))?;
                while items.len() < count {
                    items.push(self.own(item.copy())?);
                }
            }
            Change::Pop => return Ok(Some(items.pop().unwrap_or_default())),
            Change::Shift => {
                return Ok(Some(if length > 0 { items.remove(0) } else { Datum::Unit }));
            }
            Change::Remove => {
                return Ok(Some(place.map(|at| items.remove(at)).unwrap_or_default()));
            }
            Change::Set if let Some(place) = place => items[place] = item,
            Change::Clear => items.clear(),
            Change::Truncate => items.truncate(count),
            Change::Reverse => items.reverse(),
            Change::Sort => items.sort_unstable_by_key(Datum::int),
            Change::Shuffle => self.meter.draw(|stream| stream.shuffle(items)).ok().or_decline()?,
            Change::Set | Change::Append | Change::Extract => {}
        }
        Ok(Some(Datum::Unit))
    }

    fn change_map(
        &mut self,
        change: Change,
        map: &mut Datum,
        arguments: &mut [Datum],
    ) -> Ran<Option<Datum>> {
        let (Change::Set | Change::Remove, [Datum::Text(key), value @ ..]) = (change, arguments)
        else {
            return Ok(None);
        };
        if self.afford(1).is_none() {
            return Ok(None);
        }
        self.prepare_to_change(map);
        let map = map.map_mut().or_decline()?;
        let [value] = value else { return Ok(Some(map.remove(key).unwrap_or_default())) };
        map.entry(key).set(self.own(value.take())?);
        Ok(Some(Datum::Unit))
    }
}
