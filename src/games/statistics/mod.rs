//! Intervals, ratings and rankings.

mod intervals;
pub mod rating;

pub use intervals::{Interval, combined, mean_and_radius, wilson};

/// Sorts the items by descending weight. Items of equal weight keep their order.
pub fn by_weight<T>(items: impl IntoIterator<Item = (T, f64)>) -> Vec<(T, f64)> {
    let mut items: Vec<_> = items.into_iter().collect();
    items.sort_by(|a, b| b.1.total_cmp(&a.1));
    items
}
