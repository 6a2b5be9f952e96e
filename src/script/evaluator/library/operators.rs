//! Operators, on the types of value for which Rhai counts no extra operation.

use std::cmp::Ordering;
use std::rc::Rc;

use rhai::Dynamic;

use crate::script::evaluator::conversion::MAX_NESTING;
use crate::script::evaluator::value::Value;

#[derive(Clone, Copy, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    Power,
    ShiftLeft,
    ShiftRight,
    And,
    Or,
    Xor,
    Equal,
    NotEqual,
    Less,
    AtMost,
    More,
    AtLeast,
    Until,
    Through,
}

use Operator::*;

impl Operator {
    /// In the order of the declaration.
    pub const ALL: [(Operator, &str); 19] = [
        (Add, "+"),
        (Subtract, "-"),
        (Multiply, "*"),
        (Divide, "/"),
        (Modulo, "%"),
        (Power, "**"),
        (ShiftLeft, "<<"),
        (ShiftRight, ">>"),
        (And, "&"),
        (Or, "|"),
        (Xor, "^"),
        (Equal, "=="),
        (NotEqual, "!="),
        (Less, "<"),
        (AtMost, "<="),
        (More, ">"),
        (AtLeast, ">="),
        (Until, ".."),
        (Through, "..="),
    ];

    pub fn spelt(symbol: &str) -> Option<Operator> {
        Operator::ALL.iter().find(|it| it.1 == symbol).map(|it| it.0)
    }

    pub fn compares(self) -> bool {
        matches!(self, Equal | NotEqual | Less | AtMost | More | AtLeast)
    }

    #[inline(always)]
    pub fn on_integers(self, x: i64, y: i64) -> Option<Value> {
        let shift = || u32::try_from(y).ok();
        Some(Value::Int(match self {
            Add => x.checked_add(y)?,
            Subtract => x.checked_sub(y)?,
            Multiply => x.checked_mul(y)?,
            Divide => x.checked_div(y)?,
            Modulo => x.checked_rem(y)?,
            Power => x.checked_pow(shift()?)?,
            ShiftLeft => x.checked_shl(shift()?)?,
            ShiftRight => x.checked_shr(shift()?)?,
            And => x & y,
            Or => x | y,
            Xor => x ^ y,
            _ => return self.on_order(x.cmp(&y)),
        }))
    }

    #[inline(always)]
    fn on_order(self, order: Ordering) -> Option<Value> {
        Some(Value::truth(match self {
            Equal => order.is_eq(),
            NotEqual => order.is_ne(),
            Less => order.is_lt(),
            AtMost => order.is_le(),
            More => order.is_gt(),
            AtLeast => order.is_ge(),
            _ => return None,
        }))
    }

    fn on_decimals(self, x: f64, y: f64) -> Option<Value> {
        Some(match self {
            Add => Value::float(x + y),
            Subtract => Value::float(x - y),
            Multiply => Value::float(x * y),
            Divide => Value::float(x / y),
            Modulo => Value::float(x % y),
            Power => Value::float(libm::pow(x, y)),
            Equal | NotEqual => Value::truth((lead(x, y).abs() <= f64::EPSILON) == (self == Equal)),
            Less => Value::truth(decimal_less(x, y)),
            AtMost => Value::truth(decimal_at_most(x, y)),
            More => Value::truth(decimal_less(y, x)),
            AtLeast => Value::truth(decimal_at_most(y, x)),
            _ => return None,
        })
    }

    pub fn apply(self, left: &Value, right: &Value) -> Option<Value> {
        let range = |range: Dynamic| Some(Value::Foreign(Rc::new(range)));
        match (left, right) {
            (&Value::Int(x), &Value::Int(y)) => match self {
                Until => range((x..y).into()),
                Through => range((x..=y).into()),
                _ => self.on_integers(x, y),
            },
            (Value::Int(_) | Value::Float(_), Value::Int(_) | Value::Float(_)) => {
                self.on_decimals(left.number()?, right.number()?)
            }
            (Value::False | Value::True, Value::False | Value::True) => {
                let (x, y) = (left.bool()?, right.bool()?);
                match self {
                    And => Some(Value::truth(x & y)),
                    Or => Some(Value::truth(x | y)),
                    Xor => Some(Value::truth(x ^ y)),
                    _ => self.on_order(x.cmp(&y)),
                }
            }
            (Value::Text(x), Value::Text(y)) if self == Add => Some(Value::Text(x + y)),
            (Value::Text(x), Value::Char(_)) if self == Add => Some(Value::Text(x + right.char()?)),
            (Value::Char(_), Value::Text(y)) if self == Add => {
                Some(Value::Text(format!("{}{y}", left.char()?).into()))
            }
            (Value::Text(x), Value::Text(y)) if self == Subtract => Some(Value::Text(x - y)),
            (Value::Text(x), Value::Text(y)) => self.on_order(x.as_str().cmp(y.as_str())),
            (Value::Char(x), Value::Char(y)) => self.on_order(x.cmp(y)),
            (Value::Text(x), Value::Char(_)) if matches!(self, Equal | NotEqual) => {
                Some(Value::truth(x.chars().eq([right.char()?]) == (self == Equal)))
            }
            (Value::Char(_), Value::Text(_)) if matches!(self, Equal | NotEqual) => {
                self.apply(right, left)
            }
            (Value::Text(_), Value::Char(_)) | (Value::Char(_), Value::Text(_)) => None,
            _ if !self.compares() => None,
            (Value::Unit, Value::Unit) => Some(Value::truth(self == Equal)),
            _ => (left.type_name()? != right.type_name()?).then(|| Value::truth(self == NotEqual)),
        }
    }
}

/// How far `y` is above `x`, relative to their size: Rhai compares decimals with a tolerance.
#[inline(always)]
fn lead(x: f64, y: f64) -> f64 {
    if x == y {
        0.0
    } else if x == 0.0 || y == 0.0 || x.is_infinite() || y.is_infinite() {
        y - x
    } else {
        (y - x) / x.abs().max(y.abs())
    }
}

#[inline(always)]
pub fn decimal_less(x: f64, y: f64) -> bool {
    x < y && lead(x, y) > f64::EPSILON
}

#[inline(always)]
pub fn decimal_at_most(x: f64, y: f64) -> bool {
    lead(x, y) > -f64::EPSILON
}

/// Compares as the library does with the elements of an array, adding its operations to `cost`.
#[inline]
pub fn equal(left: &Value, right: &Value, cost: &mut u64) -> Option<bool> {
    equal_within(MAX_NESTING, left, right, cost)
}

fn equal_within(levels: usize, left: &Value, right: &Value, cost: &mut u64) -> Option<bool> {
    *cost += 1;
    let levels = levels.checked_sub(1)?;
    match (left, right) {
        (Value::Int(x), Value::Int(y)) => Some(x == y),
        (Value::Map(x), Value::Map(y)) => {
            if x.len() != y.len() {
                return Some(false);
            }
            for (key, ours) in x.sorted()? {
                if !y
                    .get(key)
                    .map_or(Some(false), |theirs| equal_within(levels, ours, theirs, cost))?
                {
                    return Some(false);
                }
            }
            Some(true)
        }
        _ if left.len().is_some() && right.len().is_some() => {
            if left.len() != right.len() {
                return Some(false);
            }
            for (ours, theirs) in left.items()?.zip(right.items()?) {
                if !equal_within(levels, &ours, &theirs, cost)? {
                    return Some(false);
                }
            }
            Some(true)
        }
        _ => Equal.apply(left, right)?.bool(),
    }
}
