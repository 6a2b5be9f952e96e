//! Sorting without a comparator.

use std::cmp::Ordering;

use crate::script::evaluator::value::Value;

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Ascending,
    Descending,
}

/// Whether it is an array whose items are all of one type that has an order.
pub fn is_sortable(array: &Value) -> bool {
    let Value::Array(items) = array else { return array.len().is_some() };
    let all = |is_of_type: fn(&Value) -> bool| items.iter().all(is_of_type);
    items.len() < 2
        || all(|it| matches!(it, Value::Int(_)))
        || all(|it| matches!(it, Value::Float(_)))
        || all(|it| matches!(it, Value::Text(_)))
        || all(|it| matches!(it, Value::Char(_)))
        || all(|it| matches!(it, Value::False | Value::True))
}

pub fn sort(items: &mut [Value], direction: Direction) {
    let directed = |order: Ordering| match direction {
        Direction::Ascending => order,
        Direction::Descending => order.reverse(),
    };
    if let Some(Value::Int(_)) = items.first() {
        let flip = if direction == Direction::Descending { !0 } else { 0 };
        return items.sort_unstable_by_key(|item| item.int().unwrap_or_default() ^ flip);
    }
    items.sort_by(|a, b| {
        directed(match (a, b) {
            (&Value::Float(a), &Value::Float(b)) => {
                let (a, b) = (f64::from_bits(a), f64::from_bits(b));
                a.partial_cmp(&b).unwrap_or_else(|| a.is_nan().cmp(&b.is_nan()))
            }
            (Value::Text(a), Value::Text(b)) => a.as_str().cmp(b.as_str()),
            (Value::Char(a), Value::Char(b)) => a.cmp(b),
            _ => a.bool().cmp(&b.bool()),
        })
    });
}
