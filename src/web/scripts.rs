//! The thread that reloads the workbench's scripts on every save, and publishes their snapshot.

use std::sync::{Arc, mpsc};

use tokio::sync::watch;

use super::folder::Folder;
use crate::app::App;
use crate::app::reload::{Halt, Restart};
use crate::app::store::Store;
use crate::desktop;
use crate::workbench::assignment::ServedAssignment;
use crate::workbench::loader::{ScriptChange, ScriptLoader, ScriptsSnapshot};

enum ReloadRequest {
    Change(ScriptChange),
    /// Switches to another assignment. This unloads every script, since they were loaded under the
    /// old assignment's limits.
    ChangeAssignment(Arc<ServedAssignment>),
    Refresh,
}

pub struct ServedScripts {
    requests: mpsc::Sender<ReloadRequest>,
    restart: Restart,
    snapshot: watch::Receiver<ScriptsSnapshot>,
}

impl ServedScripts {
    pub fn start(folder: Arc<Folder>, store: Store, assignment: ServedAssignment) -> ServedScripts {
        let app = App { store, ..desktop::app() };
        let restart = Restart::new(app.interrupt());
        let (requests, inbox) = mpsc::channel();
        let loader = ScriptLoader::new(app, Arc::new(assignment));
        let (publisher, snapshot) = watch::channel(loader.snapshot().clone());
        let scripts =
            ServedScripts { requests: requests.clone(), restart: restart.clone(), snapshot };
        let mut thread = ReloadThread { loader, folder, restart, requests, publisher };
        thread.watch();
        std::thread::spawn(move || inbox.iter().for_each(|request| thread.handle(request)));
        scripts
    }

    pub fn change(&self, change: ScriptChange) {
        self.requests.send(ReloadRequest::Change(change)).ok();
    }

    pub fn change_assignment(&self, assignment: ServedAssignment) {
        self.requests.send(ReloadRequest::ChangeAssignment(Arc::new(assignment))).ok();
    }

    pub fn stop_loading(&self) {
        self.restart.stop();
    }

    pub fn snapshot(&self) -> ScriptsSnapshot {
        self.snapshot.borrow().clone()
    }

    pub fn subscribe(&self) -> watch::Receiver<ScriptsSnapshot> {
        self.snapshot.clone()
    }
}

struct ReloadThread {
    loader: ScriptLoader,
    folder: Arc<Folder>,
    restart: Restart,
    requests: mpsc::Sender<ReloadRequest>,
    publisher: watch::Sender<ScriptsSnapshot>,
}

impl ReloadThread {
    fn watch(&mut self) {
        let (requests, restart) = (self.requests.clone(), self.restart.clone());
        self.loader.followed.watch(move || {
            restart.on_save();
            requests.send(ReloadRequest::Refresh).ok();
        });
    }

    fn handle(&mut self, request: ReloadRequest) {
        self.loader.app.interrupt().clear();
        match request {
            ReloadRequest::Change(change @ ScriptChange::Follow(_)) => {
                return self.loader.change(change);
            }
            ReloadRequest::ChangeAssignment(assignment) => {
                self.loader = ScriptLoader::new(self.loader.app.clone(), assignment);
                self.watch();
                return self.publish();
            }
            ReloadRequest::Change(change) => self.loader.change(change),
            ReloadRequest::Refresh => {}
        }
        self.loader.unload_where(|path| self.folder.has_left_folder(path));
        self.loader.note_loading();
        self.publish();
        while self.restart.during(|| self.loader.load()) == Halt::Outdated {}
        self.loader.finish();
        self.publish();
    }

    fn publish(&self) {
        self.publisher.send_replace(self.loader.snapshot().clone());
    }
}
