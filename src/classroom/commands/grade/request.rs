//! The arguments of `grade`.

use std::path::PathBuf;

use serde::Deserialize;

use crate::classroom::intake::Layout;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GradeRequest {
    /// What to grade. If empty, the loaded script is graded, or with `add` the class in `out`.
    #[serde(default)]
    pub paths: Vec<PathBuf>,
    pub out: PathBuf,
    /// Whether to add `paths` to the class that is already in `out`, instead of replacing it.
    #[serde(default)]
    pub add: bool,
    /// Whether the hand-ins in `paths` are late.
    #[serde(default)]
    pub late: bool,
    /// The assignment to grade, in a download that holds several.
    pub folder: Option<String>,
    pub roster: Option<PathBuf>,
    pub marks: Option<PathBuf>,
    /// Earlier years' submissions, to compare with.
    #[serde(default)]
    pub archive: Vec<PathBuf>,
    pub moodle: Option<PathBuf>,
    /// What the assignment is worth in Canvas.
    pub canvas_points: Option<f64>,
    #[serde(default)]
    pub appeal: Vec<String>,
    #[serde(default)]
    pub no_shipped: bool,
    /// Overrules the layout that the download seems to have.
    pub layout: Option<Layout>,
    pub jobs: Option<usize>,
    pub assignment: Option<PathBuf>,
}
