//! The results of finished pairs, one a line in a single file, so that a tournament can resume. If
//! the process is killed mid-line, that line does not parse and its pair is played again.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::sync::Mutex;

use rustc_hash::FxHashMap;

use super::pair_result::PairResult;
use crate::classroom::store::Store;
use crate::desktop::files::cannot_write;
use crate::language::Result;

pub struct Journal {
    earlier: FxHashMap<String, PairResult>,
    file: Mutex<File>,
    path: PathBuf,
}

impl Journal {
    pub fn open(store: &Store) -> Result<Journal> {
        let path = store.state_path("pairs");
        let text = std::fs::read_to_string(&path).unwrap_or_default();
        let earlier = text.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
        let file =
            File::options().create(true).append(true).open(&path).map_err(cannot_write(&path))?;
        Ok(Journal { earlier, file: Mutex::new(file), path })
    }

    /// What an earlier run found, unless it is to be played again.
    pub fn finished(&self, key: &str) -> Option<PairResult> {
        self.earlier.get(key).cloned().filter(|result| !result.retry)
    }

    pub fn add(&self, key: &str, result: PairResult) -> Result<PairResult> {
        let line = format!("\n{}", serde_json::json!([key, result]));
        let mut file = self.file.lock().expect("no thread panics while writing");
        file.write_all(line.as_bytes()).map_err(cannot_write(&self.path))?;
        Ok(result)
    }
}
