//! A script that a front keeps loaded.

use std::path::PathBuf;

use crate::jobs::scripts::Inspection;
use crate::script::Source;

/// The most recent version of a script file that loaded successfully.
#[derive(Clone)]
pub struct LoadedScript {
    pub path: PathBuf,
    pub source: Source,
    pub inspection: Inspection,
}
