//! The browser's clock and randomness.

use std::ops::Range;
use std::time::Duration;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::games::Limits;
use crate::jobs::runner::Environment;
use crate::language::Language;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    fn milliseconds_since_epoch() -> f64;
}

pub struct Browser {
    pub language: Language,
}

impl Environment for Browser {
    fn now(&self) -> Duration {
        Duration::from_millis(milliseconds_since_epoch() as u64)
    }

    fn random(&self, range: Range<u64>) -> u64 {
        rand::random_range(range)
    }

    fn language(&self) -> Language {
        self.language
    }

    fn cores(&self, _: &Limits) -> usize {
        1
    }

    fn invocation(&self) -> Option<String> {
        None
    }
}
