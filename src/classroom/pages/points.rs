//! A score as pages show it.

use crate::language::{Message, messages};

messages! {
    enum PointsText in "feedback-" { NotGraded }
}

pub fn points(score: Option<f64>, max_score: f64) -> Message {
    score.map_or(PointsText::NotGraded.into(), |score| format!("{score:.2} / {max_score}").into())
}
