//! Numeron's helpers. Those that work on lists cost an operation for each number that they
//! examine or return.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{Array, Dynamic, EvalAltResult, INT, Map};

use super::registry::Registry;
use crate::games::numeron::{Answer, CandidateCache, Code, CodeError, Turn, digits_of};
use crate::guard;
use crate::script::diagnostics::{CallError, code_of, described, refuse};
use crate::script::meter::{Meter, RhaiResult};

/// Similarities run from 0 to 40.
const SIMILARITIES: usize = 41;
/// The number that `make_pos` gives to each of a code's four positions, leftmost first.
const PLACES: [INT; 4] = [4, 3, 2, 1];

type Field = (&'static str, fn(Turn) -> INT);

/// The fields of an entry of the history.
pub const FIELDS: [Field; 4] = [
    ("guess", |turn| turn.guess.number()),
    ("hit", |turn| turn.answer.hit().into()),
    ("miss", |turn| turn.answer.miss().into()),
    ("sim", |turn| turn.answer.similarity().into()),
];

pub fn history_value(history: &[Turn]) -> Array {
    let entry = |&turn: &Turn| {
        let mut map = Map::new();
        map.extend(FIELDS.map(|(name, read)| (name.into(), Dynamic::from_int(read(turn)))));
        Dynamic::from_map(map)
    };
    history.iter().map(entry).collect()
}

pub fn places(code: Code) -> [INT; 10] {
    let mut places = [0; 10];
    code.digits()
        .into_iter()
        .zip(PLACES)
        .for_each(|(digit, place)| places[usize::from(digit)] = place);
    places
}

/// `sim(guess, pos)`, where `pos` is an array from `make_pos` with `count` items, which `place_of`
/// reads. `None` unless it has ten items, and those that are read are integers.
#[inline]
pub fn similarity_to_places(
    guess: Code,
    count: usize,
    place_of: impl Fn(usize) -> Option<INT>,
) -> Option<INT> {
    let worth = |(digit, place): (u8, INT)| match place_of(digit.into()).filter(|_| count == 10)? {
        0 => Some(0),
        found => Some(if found == place { 10 } else { 1 }),
    };
    guess.digits().into_iter().zip(PLACES).map(worth).sum()
}

pub fn digits(number: INT) -> Option<[u8; 4]> {
    u16::try_from(number).ok().filter(|&number| number < 10_000).map(digits_of)
}

/// The operations that `candidates` costs, besides one for each result. The cost does not depend on
/// what is cached.
pub fn candidates_cost(turns: usize) -> usize {
    Code::COUNT + turns
}

/// The codes that fit the history. The cache does not count against the script's memory limit.
pub fn sift<'a>(candidate_cache: &'a mut CandidateCache, history: &[Turn]) -> &'a [Code] {
    guard::unmetered(|| candidate_cache.candidates(history))
}

#[inline]
pub fn partition<E>(
    guess: Code,
    secrets: impl Iterator<Item = Result<Code, E>>,
) -> Result<[INT; SIMILARITIES], E> {
    let mut counts = [0; SIMILARITIES];
    for secret in secrets {
        counts[usize::from(guess.answer(secret?).similarity())] += 1;
    }
    Ok(counts)
}

#[inline]
fn code(value: &Dynamic) -> RhaiResult<Code> {
    code_of(value).map_err(|cause| not_a_number(value, cause))
}

#[cold]
fn not_a_number(value: &Dynamic, cause: CodeError) -> Box<EvalAltResult> {
    refuse(|| CallError::BadNumber { value: described(value), cause: cause.into() })
}

#[inline]
fn numbered(number: INT) -> RhaiResult<Code> {
    Code::from_number(number).map_err(|cause| not_a_number(&number.into(), cause))
}

/// Reads an entry of a history. `None` if its answer is impossible, so that no secret fits it.
pub fn turn_of(entry: &Dynamic) -> RhaiResult<Option<Turn>> {
    let shape = || refuse(|| CallError::BadHistory { value: described(entry) });
    let map = entry.as_map_ref().map_err(|_| shape())?;
    let field = |name: &str| map.get(name).and_then(|value| value.as_int().ok());
    let guess = code(map.get("guess").ok_or_else(shape)?)?;
    let (hit, miss) = (field("hit").zip(field("miss")))
        .or_else(|| field("sim").map(|sim| (sim / 10, sim % 10)))
        .ok_or_else(shape)?;
    let counts = u8::try_from(hit).ok().zip(u8::try_from(miss).ok());
    Ok(counts.and_then(|(hit, miss)| Answer::new(hit, miss)).map(|answer| Turn { guess, answer }))
}

fn integers(numbers: impl IntoIterator<Item = impl Into<INT>>) -> Array {
    numbers.into_iter().map(|number| Dynamic::from_int(number.into())).collect()
}

pub(super) fn register(registry: &mut Registry, meter: &Rc<Meter>) {
    registry.add("sim", |x: INT, y: INT| -> RhaiResult<INT> {
        Ok(numbered(x)?.answer(numbered(y)?).similarity().into())
    });
    registry.add("sim", |x: INT, places: Array| -> RhaiResult<INT> {
        similarity_to_places(numbered(x)?, places.len(), |digit| places.get(digit)?.as_int().ok())
            .ok_or_else(|| refuse(|| CallError::BadPlaces))
    });
    registry.add("make_pos", |y: INT| numbered(y).map(|code| integers(places(code))));
    registry.add("digits", |number: INT| -> RhaiResult<Array> {
        let misuse = || refuse(|| CallError::BadDigits { number });
        Ok(integers(digits(number).ok_or_else(misuse)?))
    });

    let [for_nums, for_candidates, for_partition] = [(); 3].map(|()| meter.clone());
    registry.add("nums", move || {
        for_nums.charge(Code::COUNT).map(|()| integers(Code::all().map(Code::number)))
    });
    let candidate_cache = RefCell::new(CandidateCache::default());
    registry.add("candidates", move |history: &mut Array| -> RhaiResult<Array> {
        for_candidates.charge(candidates_cost(history.len()))?;
        let turns: Option<Vec<Turn>> = history.iter().map(turn_of).collect::<RhaiResult<_>>()?;
        let mut candidate_cache = candidate_cache.borrow_mut();
        let left = turns.map_or(&[][..], |turns| sift(&mut candidate_cache, &turns));
        for_candidates.charge(left.len())?;
        Ok(integers(left.iter().map(|code| code.number())))
    });
    registry.add("partition", move |guess: INT, secrets: Array| -> RhaiResult<Array> {
        for_partition.charge(secrets.len())?;
        partition(numbered(guess)?, secrets.iter().map(code)).map(integers)
    });
}
