//! What all requests share.

use std::sync::{Arc, Mutex};

use super::address::Address;
use super::folder::Folder;
use super::scripts::ServedScripts;
use crate::app::App;
use crate::app::store::Store;
use crate::desktop::lock::locked;
use crate::language::Language;

pub struct Workbench {
    pub address: Address,
    pub folder: Arc<Folder>,
    pub scripts: ServedScripts,
    pub store: Store,
    /// For requests that name no language.
    pub language: Mutex<Language>,
    /// Apps that no request is using, kept because their worker processes are already running.
    pub idle_apps: Mutex<Vec<App>>,
}

impl Workbench {
    pub fn language(&self) -> Language {
        *locked(&self.language)
    }
}
