//! The library's functions that change nothing, but that print, draw or count what they visit.

use super::Machine;
use crate::games::numeron::{Answer, Code, Turn};
use crate::script::evaluator::library::parts::clamped;
use crate::script::evaluator::library::{Reading, equal, simple, text};
use crate::script::evaluator::value::Value;
use crate::script::helpers::numeron;

impl Machine<'_> {
    pub(super) fn read(
        &mut self,
        reading: Reading,
        object: &Value,
        arguments: &[Value],
    ) -> Option<Value> {
        let mut cost = 1;
        let result = match (reading, arguments) {
            (Reading::TypeOf, _) => {
                return Some(Value::Text(self.evaluator.key(object.type_name()?)));
            }
            (
                Reading::ToString
                | Reading::ToDebug
                | Reading::ToJson
                | Reading::Print
                | Reading::Debug,
                _,
            ) => {
                return self.write(reading, object);
            }
            // Rhai's `index_of` takes a string argument as the name of a function, so
            // leave it to Rhai.
            (Reading::IndexOf, [Value::Text(_), ..]) => return None,
            (Reading::IndexOf, [wanted]) => Value::Int(find(object, wanted, 0, &mut cost)?),
            (Reading::IndexOf, [wanted, start]) => {
                Value::Int(find(object, wanted, start.int()?, &mut cost)?)
            }
            (Reading::Contains, [wanted]) => Value::truth(find(object, wanted, 0, &mut cost)? >= 0),
            (Reading::Nums, _) => {
                cost += Code::COUNT as u64;
                let all =
                    || crate::guard::unmetered(|| Value::integers(Code::all().map(Code::number)));
                self.scratch.numbers.get_or_insert_with(all).clone()
            }
            (Reading::Candidates, _) => {
                let turns: Vec<Turn> =
                    object.items()?.map(|entry| self.turn(&entry)).collect::<Option<_>>()?;
                let left = numeron::sift(&mut self.scratch.candidate_cache, &turns);
                cost += (numeron::candidates_cost(turns.len()) + left.len()) as u64;
                Value::integers(left.iter().map(|code| code.number()))
            }
            (Reading::Partition, [Value::Array(secrets)]) => {
                cost += secrets.len() as u64;
                let secrets = secrets.iter().map(|secret| simple::code(secret).ok_or(()));
                Value::integers(numeron::partition(simple::code(object)?, secrets).ok()?)
            }
            (Reading::Rand, _) => {
                let bound =
                    object.int().filter(|&bound| bound > 0 && self.meter.stream().is_some())?;
                self.afford(1)?;
                return self
                    .meter
                    .draw(|stream| Value::Int(stream.below(bound as u64) as i64))
                    .ok();
            }
            _ => return None,
        };
        self.afford(cost).map(|()| result)
    }

    /// The functions that print a value or give it as text.
    fn write(&mut self, reading: Reading, value: &Value) -> Option<Value> {
        let prints = matches!(reading, Reading::Print | Reading::Debug);
        // Printing an integer costs one more operation: Rhai has no `print` or `debug` just for
        // integers, and the general ones call a second function for the text.
        let mut cost = u64::from(prints && value.int().is_some());
        self.text.clear();
        match (reading, value) {
            // A string may be long, and is not copied.
            (Reading::ToString, Value::Text(_)) => return self.afford(1).map(|()| value.clone()),
            (Reading::Print, Value::Text(line)) => {
                return self.afford(1).map(|()| self.meter.print(line)).map(|()| Value::Unit);
            }
            (Reading::ToString | Reading::Print, _) => {
                text::display(value, &mut self.text, &mut cost)?
            }
            (Reading::ToJson, Value::Map(_)) => {
                cost = text::json(value, &mut self.text).map(|()| 1)?
            }
            (Reading::ToJson, _) => return None,
            _ => text::debug(value, &mut self.text, &mut cost)?,
        }
        self.afford(cost)?;
        if prints {
            self.meter.print(&self.text);
            return Some(Value::Unit);
        }
        Some(Value::Text(self.text.as_str().into()))
    }

    fn turn(&self, entry: &Value) -> Option<Turn> {
        let Value::Map(map) = entry else { return None };
        let [guess, hit, miss, _] = self.evaluator.turn_fields.each_ref().map(|name| map.get(name));
        let count = |value: Option<&Value>| u8::try_from(value?.int()?).ok();
        Some(Turn { guess: simple::code(guess?)?, answer: Answer::new(count(hit)?, count(miss)?)? })
    }
}

/// The place of the first item from `start` on that equals `wanted`, or -1.
fn find(array: &Value, wanted: &Value, start: i64, cost: &mut u64) -> Option<i64> {
    let length = array.len()?;
    for place in clamped(start, length)..length {
        if equal(&array.item(place)?, wanted, cost)? {
            return Some(place as i64);
        }
    }
    Some(-1)
}
