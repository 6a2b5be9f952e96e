//! Numeron's helpers. Each costs an operation for every number that it walks or returns.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{Array, Dynamic, INT, Map};

use super::Registry;
use crate::guard;
use crate::numeron::{Answer, Code, Sieve, Turn, digits_of};
use crate::script::explain::{code_of, described};
use crate::script::meter::{Meter, RhaiResult};

/// Similarities run from 0 to 40.
const SIMILARITIES: usize = 41;

pub fn history_value(history: &[Turn]) -> Array {
    let entry = |Turn { guess, answer }: &Turn| {
        let fields = [
            ("guess", guess.number()),
            ("hit", answer.hit().into()),
            ("miss", answer.miss().into()),
            ("sim", answer.similarity().into()),
        ];
        let mut map = Map::new();
        map.extend(fields.map(|(name, number)| (name.into(), Dynamic::from_int(number))));
        Dynamic::from_map(map)
    };
    history.iter().map(entry).collect()
}

#[inline]
fn code(value: &Dynamic) -> RhaiResult<Code> {
    code_of(value).map_err(|cause| not_a_number(value, cause).into())
}

#[cold]
fn not_a_number(value: &Dynamic, cause: impl std::fmt::Display) -> String {
    format!("{} is not a Numeron number: {cause}", described(value))
}

#[inline]
fn numbered(number: INT) -> RhaiResult<Code> {
    Code::from_number(number).map_err(|cause| not_a_number(&number.into(), cause).into())
}

/// `None` for an answer that no guess can get, which therefore nothing fits.
fn turn_of(entry: &Dynamic) -> RhaiResult<Option<Turn>> {
    let shape = || {
        let form = "#{ guess: 123, hit: 1, miss: 2 }";
        format!("each entry of a history is like {form}, not {}", described(entry))
    };
    let map = entry.as_map_ref().map_err(|_| shape())?;
    let field = |name: &str| map.get(name).and_then(|value| value.as_int().ok());
    let guess = code(map.get("guess").ok_or_else(shape)?)?;
    let (hit, miss) = (field("hit").zip(field("miss")))
        .or_else(|| field("sim").map(|sim| (sim / 10, sim % 10)))
        .ok_or_else(shape)?;
    let counts = u8::try_from(hit).ok().zip(u8::try_from(miss).ok());
    Ok(counts.and_then(|(hit, miss)| Answer::new(hit, miss)).map(|answer| Turn { guess, answer }))
}

fn numbers(codes: impl Iterator<Item = Code>) -> Array {
    codes.map(|code| Dynamic::from_int(code.number())).collect()
}

fn similarity_to_places(guess: INT, places: &Array) -> RhaiResult<INT> {
    let misuse = "the second argument of `sim` is a number, or the ten integers from `make_pos`";
    let mut similarity = 0;
    for (digit, place) in numbered(guess)?.digits().into_iter().zip([4, 3, 2, 1]) {
        let entry = places.get(usize::from(digit)).filter(|_| places.len() == 10);
        similarity += match entry.and_then(|entry| entry.as_int().ok()).ok_or(misuse)? {
            0 => 0,
            found if found == place => 10,
            _ => 1,
        };
    }
    Ok(similarity)
}

pub(super) fn register(registry: &mut Registry, meter: &Rc<Meter>) {
    registry.add("sim", |x: INT, y: INT| -> RhaiResult<INT> {
        Ok(numbered(x)?.answer(numbered(y)?).similarity().into())
    });
    registry.add("sim", |x: INT, places: Array| similarity_to_places(x, &places));
    registry.add("make_pos", |y: INT| -> RhaiResult<Array> {
        let mut places = vec![Dynamic::ZERO; 10];
        for (digit, place) in numbered(y)?.digits().into_iter().zip([4, 3, 2, 1]) {
            places[usize::from(digit)] = Dynamic::from_int(place);
        }
        Ok(places)
    });
    registry.add("digits", |number: INT| -> RhaiResult<Array> {
        let number = u16::try_from(number)
            .ok()
            .filter(|&number| number < 10_000)
            .ok_or_else(|| format!("`digits` takes a number from 0 to 9999, not {number}"))?;
        Ok(digits_of(number).map(|digit| Dynamic::from_int(digit.into())).into())
    });

    let [for_nums, for_candidates, for_partition] = [(); 3].map(|()| meter.clone());
    registry.add("nums", move || for_nums.charge(Code::COUNT).map(|()| numbers(Code::all())));
    let sieve = RefCell::new(Sieve::default());
    registry.add("candidates", move |history: &mut Array| -> RhaiResult<Array> {
        for_candidates.charge(Code::COUNT + history.len())?;
        let turns: Option<Vec<Turn>> = history.iter().map(turn_of).collect::<RhaiResult<_>>()?;
        let Some(turns) = turns else { return Ok(Array::new()) };
        let mut sieve = sieve.borrow_mut();
        let left = guard::unmetered(|| Sieve::candidates(&mut sieve, &turns).len());
        for_candidates.charge(left)?;
        Ok(numbers(sieve.left().iter().copied()))
    });
    registry.add("partition", move |guess: INT, secrets: Array| -> RhaiResult<Array> {
        for_partition.charge(secrets.len())?;
        let (guess, mut counts) = (numbered(guess)?, [0; SIMILARITIES]);
        for secret in &secrets {
            counts[usize::from(guess.answer(code(secret)?).similarity())] += 1;
        }
        Ok(counts.map(Dynamic::from_int).into())
    });
}
