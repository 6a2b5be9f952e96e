//! How a job tells how far it has got.

use std::ops::Range;

/// A callback that is given the share of the work that is done, from 0 to 1.
pub type Progress<'a> = &'a dyn Fn(f64);

/// A progress callback for part `index` of a job that has `parts` equal parts.
pub fn part(progress: Progress, index: usize, parts: usize) -> impl Fn(f64) {
    move |share| progress((index as f64 + share) / parts as f64)
}

/// A progress callback for one part of a job. It maps the part's 0 to 1 onto `span` of the whole
/// job's progress.
pub fn stretch(progress: Progress, span: Range<f64>) -> impl Fn(f64) {
    move |share| progress(span.start + share * (span.end - span.start))
}
