//! Rhai's standard library, without the functions that a script may not use, and with our own
//! versions of those that are unsafe or hide errors.

use rhai::packages::{self, Package};
use rhai::{
    Array, Dynamic, Engine, EvalAltResult, FLOAT, FnPtr, FuncRegistration, INT, ImmutableString,
    Module, NativeCallContext, Shared,
};

use super::diagnostics::{CallError, refuse};
use super::meter::RhaiResult;
use crate::script::sizes::as_length;

thread_local! {
    /// Rhai's standard packages, except the one that reads the clock.
    static LIBRARY: [Shared<Module>; 8] = [
        packages::CorePackage::new().as_shared_module(),
        packages::BitFieldPackage::new().as_shared_module(),
        packages::LogicPackage::new().as_shared_module(),
        packages::BasicMathPackage::new().as_shared_module(),
        packages::BasicBlobPackage::new().as_shared_module(),
        packages::MoreStringPackage::new().as_shared_module(),
        packages::BasicMapPackage::new().as_shared_module(),
        packages::BasicArrayPackage::new().as_shared_module(),
    ];
}

pub fn register(engine: &mut Engine) {
    for module in LIBRARY.with(Clone::clone) {
        engine.register_global_module(module);
    }
    let no_sleep = || -> RhaiResult<()> { Err(refuse(|| CallError::Sleep)) };
    engine.register_fn("sleep", move |_: INT| no_sleep());
    engine.register_fn("sleep", move |_: FLOAT| no_sleep());

    // Rhai's sorts treat a comparator's result as "equal" if it is a decimal or of any other wrong
    // type, which hides the mistake.
    for name in ["sort", "sort_by"] {
        changing(name).register_into_engine(engine, sort);
    }
    for name in ["order", "order_by"] {
        engine.register_fn(name, |context: NativeCallContext, mut array: Array, by: FnPtr| {
            sort(context, &mut array, by).map(|()| array)
        });
    }
    // Rhai's `dedup` ignores an error in the comparator.
    changing("dedup").register_into_engine(engine, dedup);
    // Rhai's `parse_json` evaluates its text as code, which would give scripts an `eval`.
    engine.register_fn("parse_json", |text: &str| -> RhaiResult<Dynamic> {
        Ok(from_json(
            serde_json::from_str(text).map_err(|error| {
                refuse(|| CallError::NotJson { cause: error.to_string().into() })
            })?,
        ))
    });
    changing("pad").register_into_engine(engine, pad);
    // In WebAssembly, Rhai's `pad` leaves an array as it is if the length does not fit in 32 bits.
    changing("pad").register_into_engine(
        engine,
        |array: &mut Array, length: INT, item: Dynamic| {
            array.resize(as_length(length).max(array.len()), item);
        },
    );
    // Rhai's `chars` returns a private type, which our evaluator could not read.
    engine.register_type_with_name::<Characters>("range").register_iterator::<Characters>();
    engine.register_fn("chars", Characters).register_fn("get$chars", Characters);
}

/// What `text.chars()` gives.
#[derive(Clone)]
pub struct Characters(pub ImmutableString);

impl IntoIterator for Characters {
    type Item = char;
    type IntoIter = std::vec::IntoIter<char>;

    fn into_iter(self) -> Self::IntoIter {
        Vec::from_iter(self.0.chars()).into_iter()
    }
}

/// Starts registering a function that changes its first argument. Rhai refuses to call such a
/// function on a constant.
pub fn changing(name: &str) -> FuncRegistration {
    FuncRegistration::new(name).with_purity(false)
}

fn sort(context: NativeCallContext, array: &mut Array, comparator: FnPtr) -> RhaiResult<()> {
    let order = sorted_order(array.len(), |a, b| {
        let order = comparator.call_raw(&context, None, [array[a].clone(), array[b].clone()])?;
        let negative = order.as_int().map(|n| n < 0).or(order.as_float().map(|n| n < 0.0));
        negative.or(order.as_bool()).map_err(|_| not_an_order())
    })?;
    *array = order.into_iter().map(|index| array[index].take()).collect();
    Ok(())
}

pub fn not_an_order() -> Box<EvalAltResult> {
    refuse(|| CallError::ComparatorNotANumber)
}

/// A merge sort of our own: the standard one may panic on a comparator that contradicts itself,
/// and its number of comparisons, which are counted, may change between Rust versions.
pub fn sorted_order<E>(
    length: usize,
    mut goes_first: impl FnMut(usize, usize) -> Result<bool, E>,
) -> Result<Vec<usize>, E> {
    let mut order: Vec<usize> = (0..length).collect();
    let mut run = 1;
    while run < length {
        let mut merged = Vec::with_capacity(length);
        for pair in order.chunks(2 * run) {
            let (mut left, mut right) = pair.split_at(run.min(pair.len()));
            while let (Some(&from_left), Some(&from_right)) = (left.first(), right.first()) {
                let side = if goes_first(from_right, from_left)? { &mut right } else { &mut left };
                merged.extend(side.split_off_first());
            }
            merged.extend(left.iter().chain(right));
        }
        (order, run) = (merged, 2 * run);
    }
    Ok(order)
}

fn dedup(context: NativeCallContext, array: &mut Array, same: FnPtr) -> RhaiResult<()> {
    let mut kept = Array::new();
    for item in array.iter() {
        let repeated = match kept.last() {
            None => Dynamic::FALSE,
            Some(last) => same.call_raw(&context, None, [last.clone(), item.clone()])?,
        };
        if !repeated.as_bool().map_err(|_| refuse(|| CallError::ComparatorNotATruth))? {
            kept.push(item.clone());
        }
    }
    *array = kept;
    Ok(())
}

fn from_json(json: serde_json::Value) -> Dynamic {
    use serde_json::Value;
    match json {
        Value::Null => Dynamic::UNIT,
        Value::Bool(truth) => truth.into(),
        Value::Number(number) => number
            .as_i64()
            .map_or_else(|| number.as_f64().unwrap_or_default().into(), Dynamic::from_int),
        Value::String(text) => text.into(),
        Value::Array(items) => Dynamic::from_array(items.into_iter().map(from_json).collect()),
        Value::Object(fields) => Dynamic::from_map(
            fields.into_iter().map(|(key, it)| (key.into(), from_json(it))).collect(),
        ),
    }
}

/// Replaces Rhai's `pad`, which silently leaves the text too short when the padding is empty.
fn pad(text: &mut ImmutableString, length: INT, padding: &str) -> RhaiResult<()> {
    let missing = as_length(length).saturating_sub(text.chars().count());
    if missing > 0 && padding.is_empty() {
        return Err(refuse(|| CallError::EmptyPadding));
    }
    if missing > 0 {
        text.make_mut().extend(padding.chars().cycle().take(missing));
    }
    Ok(())
}
