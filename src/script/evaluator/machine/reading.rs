//! The library's functions that change nothing, but that print, draw or count what they visit.

use super::Machine;
use crate::numeron::{Answer, Code, Turn};
use crate::script::evaluator::library::parts::clamped;
use crate::script::evaluator::library::{Reading, equal, simple, text};
use crate::script::evaluator::value::Datum;
use crate::script::helpers::numeron;

impl Machine<'_> {
    pub(super) fn read(
        &mut self,
        reading: Reading,
        object: &Datum,
        arguments: &[Datum],
    ) -> Option<Datum> {
        let mut cost = 1;
        let result = match (reading, arguments) {
            (Reading::TypeOf, _) => {
                return Some(Datum::Text(self.evaluator.key(object.type_name()?)));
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
            // To `index_of`, a string is the name of a function.
            (Reading::IndexOf, [Datum::Text(_), ..]) => return None,
            (Reading::IndexOf, [wanted]) => Datum::Int(find(object, wanted, 0, &mut cost)?),
            (Reading::IndexOf, [wanted, start]) => {
                Datum::Int(find(object, wanted, start.int()?, &mut cost)?)
            }
            (Reading::Contains, [wanted]) => Datum::truth(find(object, wanted, 0, &mut cost)? >= 0),
            (Reading::Nums, _) => {
                cost += Code::COUNT as u64;
                let all =
                    || crate::guard::unmetered(|| Datum::integers(Code::all().map(Code::number)));
                self.scratch.numbers.get_or_insert_with(all).clone()
            }
            (Reading::Candidates, _) => {
                let turns: Vec<Turn> =
                    object.items()?.map(|entry| self.turn(&entry)).collect::<Option<_>>()?;
                let left = numeron::sift(&mut self.scratch.sieve, &turns);
                cost += (numeron::candidates_cost(turns.len()) + left.len()) as u64;
                Datum::integers(left.iter().map(|code| code.number()))
            }
            (Reading::Partition, [Datum::Array(secrets)]) => {
                cost += secrets.len() as u64;
                let secrets = secrets.iter().map(|secret| simple::code(secret).ok_or(()));
                Datum::integers(numeron::partition(simple::code(object)?, secrets).ok()?)
            }
            (Reading::Rand, _) => {
                let bound =
                    object.int().filter(|&bound| bound > 0 && self.meter.stream().is_some())?;
                self.afford(1)?;
                return self
                    .meter
                    .draw(|stream| Datum::Int(stream.below(bound as u64) as i64))
                    .ok();
            }
            _ => return None,
        };
        self.afford(cost).map(|()| result)
    }

    /// The functions that print a value or give it as text.
    fn write(&mut self, reading: Reading, value: &Datum) -> Option<Datum> {
        let prints = matches!(reading, Reading::Print | Reading::Debug);
        // Rhai has no `print` or `debug` for integers, only ones that ask another function.
        let mut cost = u64::from(prints && value.int().is_some());
        self.text.clear();
        match (reading, value) {
            // A string may be long, and is not copied.
            (Reading::ToString, Datum::Text(_)) => return self.afford(1).map(|()| value.clone()),
            (Reading::Print, Datum::Text(line)) => {
                return self.afford(1).map(|()| self.meter.print(line)).map(|()| Datum::Unit);
            }
            (Reading::ToString | Reading::Print, _) => {
                text::display(value, &mut self.text, &mut cost)?
            }
            (Reading::ToJson, Datum::Map(_)) => {
                cost = text::json(value, &mut self.text).map(|()| 1)?
            }
            (Reading::ToJson, _) => return None,
            _ => text::debug(value, &mut self.text, &mut cost)?,
        }
        self.afford(cost)?;
        if prints {
            self.meter.print(&self.text);
            return Some(Datum::Unit);
        }
        Some(Datum::Text(self.text.as_str().into()))
    }

    fn turn(&self, entry: &Datum) -> Option<Turn> {
        let Datum::Map(map) = entry else { return None };
        let [guess, hit, miss, _] = self.evaluator.turn_fields.each_ref().map(|name| map.get(name));
        let count = |value: Option<&Datum>| u8::try_from(value?.int()?).ok();
        Some(Turn { guess: simple::code(guess?)?, answer: Answer::new(count(hit)?, count(miss)?)? })
    }
}

/// The place of the first item from `start` on that equals `wanted`, or -1.
fn find(array: &Datum, wanted: &Datum, start: i64, cost: &mut u64) -> Option<i64> {
    let length = array.len()?;
    for place in clamped(start, length)..length {
        if equal(&array.item(place)?, wanted, cost)? {
            return Some(place as i64);
        }
    }
    Some(-1)
}
