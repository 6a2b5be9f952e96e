//! The library's functions that change a map, or that call a closure for each of its entries.

use std::rc::Rc;

use super::callbacks::Callback;
use super::{Machine, OrDecline, Ran};
use crate::script::evaluator::library::{Change, Iteration};
use crate::script::evaluator::map::Map;
use crate::script::evaluator::step::{Access, Site};
use crate::script::evaluator::value::{Pointer, Value};

impl Machine<'_> {
    pub(super) fn change_map(
        &mut self,
        change: Change,
        map: &mut Value,
        arguments: &mut [Value],
    ) -> Ran<Option<Value>> {
        if !matches!(map, Value::Map(_)) {
            return Ok(None);
        }
        match (change, arguments) {
            (Change::Set, [Value::Text(key), value]) if self.afford(1).is_some() => {
                let value = self.own(value.take())?;
                self.writable_map(map)?.entry(key).or_decline()?.set(value);
            }
            (Change::Remove, [Value::Text(key)]) if self.afford(1).is_some() => {
                return Ok(Some(self.writable_map(map)?.remove(key).unwrap_or_default()));
            }
            (Change::Clear, []) if self.afford(1).is_some() => map.set(Value::map([])),
            (Change::Mixin, [Value::Map(more)]) if self.afford(1).is_some() => {
                self.mix_in(map, more)?
            }
            (Change::FillWith, [Value::Map(more)]) if self.afford(1).is_some() => {
                let map = self.writable_map(map)?;
                for (key, value) in more.entries() {
                    if map.get(key).is_none() {
                        map.insert_new(key.clone(), self.own(value.copy())?).or_decline()?;
                    }
                }
            }
            _ => return Ok(None),
        }
        Ok(Some(Value::Unit))
    }

    pub(super) fn mix_in(&mut self, map: &mut Value, more: &Map) -> Ran<()> {
        let map = self.writable_map(map)?;
        for (key, value) in more.entries() {
            map.entry(key).or_decline()?.set(self.own(value.copy())?);
        }
        Ok(())
    }

    #[inline]
    fn writable_map<'v>(&mut self, map: &'v mut Value) -> Ran<&'v mut Map> {
        self.prepare_to_change(map);
        map.map_mut().or_decline()
    }

    /// The closure gets the key, and the value as an argument or else as `this`.
    pub(super) fn iterate_over_map(
        &mut self,
        iteration: Iteration,
        site: &Site,
        map: &mut Value,
        access: Access,
        pointer: &Rc<Pointer>,
    ) -> Ran<Option<Value>> {
        use Iteration::{Drain, Filter, Retain};
        let (Value::Map(entries), Some(function)) = (&*map, pointer.callee.function) else {
            return Ok(None);
        };
        let wanted = self.evaluator.arity(function).wrapping_sub(pointer.curried.len());
        let takes_out = matches!(iteration, Drain | Retain) && access != Access::ReadOnly;
        if !(takes_out || matches!(iteration, Iteration::Map | Filter))
            || !(1..=2).contains(&wanted)
        {
            return Ok(None);
        }
        self.ticks(1, site.position)?;
        let this = (wanted == 1).then_some(access);
        let callback = Callback {
            failed_tries: wanted as u64 - 1,
            ..self.callback(site, pointer, function, this)
        };
        let (keys, values): (Vec<_>, Vec<_>) = entries
            .sorted()
            .or_decline()?
            .into_iter()
            .map(|(key, value)| (key.clone(), value.copy()))
            .unzip();
        let (mut values, mut results) = (Value::array(values), Vec::new());
        for (place, key) in keys.into_iter().enumerate() {
            let result = self.visit(&callback, &mut values, place, Some(Value::Text(key.clone())));
            let value = values.item(place).or_decline()?;
            if this.is_some()
                && !matches!(map, Value::Map(it) if it.get(&key).is_some_and(|old| old.is_identical(&value)))
            {
                self.writable_map(map)?.entry(&key).or_decline()?.set(value.copy());
            }
            let result = result?;
            let kept = match (iteration, matches!(result, Value::True)) {
                (Iteration::Map, _) => self.own(result)?,
                (Filter, true) => self.own(value)?,
                (Drain, true) | (Retain, false) => {
                    self.writable_map(map)?.remove(&key).or_decline()?
                }
                _ => continue,
            };
            results.push((key, kept));
        }
        Ok(Some(Value::map(results)))
    }
}
