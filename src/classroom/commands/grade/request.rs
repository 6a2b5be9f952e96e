//! The arguments of `grade`.

use std::path::PathBuf;

use serde::Deserialize;

use crate::classroom::intake::Layout;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GradeRequest {
    /// Without any, the loaded script; or, with `add`, the class as it stands.
    #[serde(default)]
    pub paths: Vec<PathBuf>,
    pub out: PathBuf,
    /// Keeps the class that is in `out`.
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
