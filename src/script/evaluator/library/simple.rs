//! Functions of one or two values that take one operation and have no effect.

use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use crate::games::jump::{Board, Colour, Width};
use crate::games::numeron::Code;
use crate::script::evaluator::code::Op;
use crate::script::evaluator::value::Value;
use crate::script::helpers::numeron;
use crate::script::sizes::as_index;

pub struct Simple {
    pub name: &'static str,
    pub arity: usize,
    /// A function of one argument ignores the second.
    pub apply: fn(&Value, &Value) -> Option<Value>,
    /// The most used functions have an instruction of their own.
    pub op: Option<Op>,
}

const fn function(
    name: &'static str,
    arity: usize,
    apply: fn(&Value, &Value) -> Option<Value>,
) -> Simple {
    Simple { name, arity, apply, op: None }
}

impl Simple {
    const fn with(self, op: Op) -> Simple {
        Simple { op: Some(op), ..self }
    }
}

pub static FUNCTIONS: &[Simple] = &[
    function("len", 1, |a, _| len(a).map(|length| Value::Int(length as i64))).with(Op::Len),
    function("is_empty", 1, |a, _| is_empty(a).map(Value::truth)).with(Op::IsEmpty),
    function("contains", 2, contains),
    function("get", 2, get),
    function("min", 2, |a, b| pick(a, b, i64::min, |x, y| x <= y)),
    function("max", 2, |a, b| pick(a, b, i64::max, |x, y| x >= y)),
    function("abs", 1, |a, _| match *a {
        Value::Int(number) => number.checked_abs().map(Value::Int),
        _ => decimal(a, f64::abs),
    }),
    function("sign", 1, |a, _| Some(Value::Int(a.int()?.signum()))),
    function("is_even", 1, |a, _| Some(Value::truth(a.int()? % 2 == 0))),
    function("is_odd", 1, |a, _| Some(Value::truth(a.int()? % 2 != 0))),
    function("to_float", 1, |a, _| Some(Value::float(a.int()? as f64))),
    function("to_int", 1, |a, _| match *a {
        Value::Char(code) => Some(Value::Int(code as i64)),
        _ => a.decimal().filter(|number| number.abs() < 9e18).map(|it| Value::Int(it as i64)),
    }),
    function("to_string", 1, |a, _| a.int().map(numeral)),
    function("sqrt", 1, |a, _| decimal(a, f64::sqrt)),
    function("floor", 1, |a, _| decimal(a, f64::floor)),
    function("ceiling", 1, |a, _| decimal(a, f64::ceil)),
    function("round", 1, |a, _| decimal(a, f64::round)),
    function("exp", 1, |a, _| decimal(a, libm::exp)),
    function("ln", 1, |a, _| decimal(a, libm::log)),
    function("log", 1, |a, _| decimal(a, libm::log10)),
    function("log", 2, |a, b| {
        Some(Value::float(libm::log(a.decimal()?) / libm::log(b.decimal()?)))
    }),
    function("tanh", 1, |a, _| decimal(a, libm::tanh)),
    function("player1_movable", 2, |a, b| movable(a, b, Colour::Black)),
    function("player2_movable", 2, |a, b| movable(a, b, Colour::White)),
    function("moves", 2, moves).with(Op::Moves),
    function("landing", 2, landing).with(Op::Landing),
    function("after_move", 2, after_move).with(Op::AfterMove),
    function("progress", 2, progress).with(Op::Progress),
    function("winner", 1, |a, _| winner(a)).with(Op::Winner),
    function("outcome", 2, outcome),
    function("start_board", 1, |a, _| Some(Value::from_board(Board::start(Width::of(a.int()?)?)))),
    function("board_text", 1, |a, _| Some(Value::Text(a.board()?.to_string().into()))),
    function("show", 1, |a, _| Some(Value::Text(a.board()?.plain().drawing().into()))),
    function("sim", 2, sim).with(Op::Sim),
    function("make_pos", 1, |a, _| Some(Value::integers(numeron::places(code(a)?)))),
    function("digits", 1, |a, _| Some(Value::integers(numeron::digits(a.int()?)?))),
];

pub fn len(value: &Value) -> Option<usize> {
    match value {
        Value::Map(map) => Some(map.len()),
        Value::Text(text) => Some(text.chars().count()),
        Value::Foreign(blob) => blob.as_blob_ref().ok().map(|blob| blob.len()),
        array => array.len(),
    }
}

pub fn is_empty(value: &Value) -> Option<bool> {
    value.text().map(|text| text.is_empty()).or_else(|| Some(len(value)? == 0))
}

fn contains(whole: &Value, part: &Value) -> Option<Value> {
    Some(Value::truth(match (whole, part) {
        (Value::Map(map), Value::Text(key)) => map.get(key).is_some(),
        (Value::Text(text), Value::Text(part)) => text.contains(part.as_str()),
        (Value::Text(text), Value::Char(_)) => text.contains(part.char()?),
        (Value::Foreign(range), Value::Int(number)) => match range.read_lock::<Range<i64>>() {
            Some(range) => range.contains(number),
            None => range.read_lock::<RangeInclusive<i64>>()?.contains(number),
        },
        _ => return None,
    }))
}

fn get(whole: &Value, key: &Value) -> Option<Value> {
    match whole {
        Value::Map(map) => Some(map.get(key.text()?).cloned().unwrap_or_default()),
        _ => whole.len().and(key.int()).map(|index| {
            whole.place(index).and_then(|place| whole.item(place)).unwrap_or_default()
        }),
    }
}

#[inline(always)]
fn pick(
    a: &Value,
    b: &Value,
    of_integers: fn(i64, i64) -> i64,
    keeps_first: fn(f64, f64) -> bool,
) -> Option<Value> {
    if let (&Value::Int(x), &Value::Int(y)) = (a, b) {
        return Some(Value::Int(of_integers(x, y)));
    }
    let (x, y) = (a.number()?, b.number()?);
    Some(Value::float(if keeps_first(x, y) { x } else { y }))
}

#[inline(always)]
fn decimal(value: &Value, function: fn(f64) -> f64) -> Option<Value> {
    value.decimal().map(|number| Value::float(function(number)))
}

thread_local! {
    /// The strings "0" to "99". They are the usual keys of a map of counts, and sharing them lets
    /// the map compare keys by address.
    static NUMERALS: Rc<[Value]> = crate::guard::unmetered(|| {
        (0..100).map(|number| Value::Text(number.to_string().into())).collect()
    });
}

pub fn numeral(number: i64) -> Value {
    let known = NUMERALS.with(|numerals| numerals.get(as_index(number)).cloned());
    known.unwrap_or_else(|| Value::Text(number.to_string().into()))
}

fn movable(board: &Value, cell: &Value, side: Colour) -> Option<Value> {
    let board = board.board()?;
    let cell = board.cell(cell.int()?);
    Some(Value::truth(cell.is_some_and(|cell| board.movable(side).has(cell))))
}

#[inline(always)]
pub fn moves(board: &Value, player: &Value) -> Option<Value> {
    Some(Value::Cells(board.board()?.movable(Colour::from_number(player.int()?)?).key()))
}

#[inline(always)]
pub fn landing(board: &Value, cell: &Value) -> Option<Value> {
    let board = board.board()?;
    let to = board.cell(cell.int()?).and_then(|cell| board.landing(cell));
    Some(Value::Int(to.map_or(-1, |cell| cell.index() as i64)))
}

#[inline(always)]
pub fn after_move(board: &Value, cell: &Value) -> Option<Value> {
    let board = board.board()?;
    board.after(board.cell(cell.int()?)?).map(Value::from_board)
}

#[inline(always)]
pub fn progress(board: &Value, player: &Value) -> Option<Value> {
    Some(Value::Int(board.board()?.progress(Colour::from_number(player.int()?)?)))
}

#[inline(always)]
pub fn winner(board: &Value) -> Option<Value> {
    Some(Value::Int(board.board()?.winner().map_or(0, |side| side.number().into())))
}

/// Handles only a game that is not over, which is nearly every call. Rhai's version does the rest.
fn outcome(board: &Value, player: &Value) -> Option<Value> {
    Colour::from_number(player.int()?)?;
    board.board()?.winner().is_none().then_some(Value::Unit)
}

#[inline(always)]
pub fn code(number: &Value) -> Option<Code> {
    Code::from_number(number.int()?).ok()
}

#[inline(always)]
pub fn sim(guess: &Value, secret: &Value) -> Option<Value> {
    #[inline(never)]
    fn by_places(guess: Code, places: &[Value]) -> Option<i64> {
        numeron::similarity_to_places(guess, places.len(), |digit| places.get(digit)?.int())
    }
    Some(Value::Int(match secret {
        Value::Array(places) => by_places(code(guess)?, places)?,
        _ => code(guess)?.answer(code(secret)?).similarity().into(),
    }))
}
