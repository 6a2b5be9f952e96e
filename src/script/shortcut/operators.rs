//! Binary operators. Where Rhai would report an error, these give `None`.

use super::Value;

#[derive(Clone, Copy, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    ShiftLeft,
    ShiftRight,
    BitAnd,
    BitOr,
    BitXor,
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

impl Operator {
    pub fn spelt(symbol: &str) -> Option<Operator> {
        use Operator::*;
        Some(match symbol {
            "+" => Add,
            "-" => Subtract,
            "*" => Multiply,
            "/" => Divide,
            "%" => Remainder,
            "**" => Power,
            "<<" => ShiftLeft,
            ">>" => ShiftRight,
            "&" => BitAnd,
            "|" => BitOr,
            "^" => BitXor,
            "==" => Equal,
            "!=" => NotEqual,
            "<" => Less,
            "<=" => AtMost,
            ">" => Greater,
            ">=" => AtLeast,
            _ => return None,
        })
    }

    /// `None` also if this is no comparison.
    #[inline(always)]
    pub fn compare(self, a: i64, b: i64) -> Option<bool> {
        use Operator::*;
        Some(match self {
            Equal => a == b,
            NotEqual => a != b,
            Less => a < b,
            AtMost => a <= b,
            Greater => a > b,
            AtLeast => a >= b,
            _ => return None,
        })
    }

    /// `None` also if this is a comparison.
    #[inline(always)]
    pub fn calculate(self, a: i64, b: i64) -> Option<i64> {
        use Operator::*;
        match self {
            Add => a.checked_add(b),
            Subtract => a.checked_sub(b),
            Multiply => a.checked_mul(b),
            Divide => a.checked_div(b),
            Remainder => a.checked_rem(b),
            Power => a.checked_pow(b.try_into().ok()?),
            ShiftLeft => a.checked_shl(b.try_into().ok()?),
            ShiftRight => a.checked_shr(b.try_into().ok()?),
            BitAnd => Some(a & b),
            BitOr => Some(a | b),
            BitXor => Some(a ^ b),
            _ => None,
        }
    }

    /// Also gives the operations that Rhai counts beyond those of integers.
    #[inline(always)]
    pub fn apply(self, a: &Value, b: &Value) -> Option<(Value, u64)> {
        match (a, b) {
            (&Value::Int(a), &Value::Int(b)) => Some((
                self.compare(a, b)
                    .map(Value::Bool)
                    .or_else(|| self.calculate(a, b).map(Value::Int))?,
                0,
            )),
            _ => self.apply_to_others(a, b),
        }
    }

    fn apply_to_others(self, a: &Value, b: &Value) -> Option<(Value, u64)> {
        let equal = match (a, b) {
            (Value::Bool(a), Value::Bool(b)) => a == b,
            (Value::Unit, Value::Unit) => true,
            (Value::Unit, Value::Int(_)) | (Value::Int(_), Value::Unit) => false,
            _ if self == Operator::Add => {
                return Some((Value::list(a.items()?.chain(b.items()?)), 1));
            }
            _ => return None,
        };
        matches!(self, Operator::Equal | Operator::NotEqual)
            .then(|| (Value::Bool(equal == (self == Operator::Equal)), 0))
    }
}
