//! How a job tells how far it has got.

use std::ops::Range;

/// Hears the share that is done, from 0 to 1.
pub type Progress<'a> = &'a dyn Fn(f64);

/// The progress of one of `parts` equal parts of a job.
pub fn part(progress: Progress, index: usize, parts: usize) -> impl Fn(f64) {
    move |share| progress((index as f64 + share) / parts as f64)
}

/// The progress of the part of a job that takes it from the start of `span` to its end.
pub fn stretch(progress: Progress, span: Range<f64>) -> impl Fn(f64) {
    move |share| progress(span.start + share * (span.end - span.start))
}
