//! Starts this folder's workbench, or hands over to the one that is running.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::address::{Address, Claimed, RememberedAddress};
use super::assignment::ServedAssignment;
use super::folder::{self, Folder};
use super::opening::Opening;
use super::scripts::ServedScripts;
use super::server;
use super::workbench::Workbench;
use crate::app::store::Store;
use crate::app::{App, GameChoice};
use crate::desktop::Disk;
use crate::desktop::resume::is_exercise_with;
use crate::games::Failure;
use crate::language::Message;
use crate::scoring::assignment::{self, Assignment};
use crate::terminal::arguments::WebArgs;
use crate::terminal::workbench::Opened;

/// A workbench that takes longer to answer has been suspended.
const HANDOVER_SECONDS: u64 = 10;

/// The program's one workbench, which starts when it is first opened.
#[derive(Default)]
pub struct WebHost(Option<Arc<Workbench>>);

impl WebHost {
    /// The scripts that `app` has loaded are loaded there too.
    pub fn open(&mut self, app: &App, args: &WebArgs) -> Result<Opened, Failure> {
        args.scripts.iter().try_for_each(|path| folder::require_file(path))?;
        let store = if app.store.is_on_disk() {
            app.store.clone()
        } else {
            crate::desktop::store::of_working_folder()
        };
        let (opening, note) = plan(app, args, &store);
        let assignment = ServedAssignment::open(opening.assignment.clone(), opening.game.clone())?;
        // A workbench that is running is sent only what was named, not the last session again.
        let names_something = !args.scripts.is_empty()
            || !app.loaded.is_empty()
            || args.conditions.assignment.is_some()
            || app.default_assignment.is_some()
            || named_game(app, args).is_some();
        let further = match names_something {
            true => opening.clone(),
            false => Opening { files: Vec::new(), assignment: None, game: None, ..opening.clone() },
        };
        let opened = |address: &RememberedAddress, visit: String, is_elsewhere, notes| {
            if !args.no_open {
                // Without a browser, the printed address will do.
                open::that_detached(format!("{}{visit}", address.origin())).ok();
            }
            Ok(Opened { url: address.url(), is_elsewhere, notes })
        };
        if let Some(bench) = &self.0 {
            return opened(bench.address.remembered(), bench.open(further)?, false, Vec::new());
        }
        let folder = Arc::new(Folder::current()?);
        let mut claimed = Address::claim(folder.path(), args.port)?;
        let (listener, address) = loop {
            match claimed {
                Claimed::Own(listener, address) => break (listener, address),
                Claimed::Running(address) => match hand_over(&address, &further) {
                    Some(visit) => return opened(&address, visit?, true, Vec::new()),
                    None => claimed = Address::unremembered(args.port)?,
                },
            }
        };
        // Written now, so that the terminal can say if nothing will be kept.
        let scripts = opening.files.iter().filter(|it| !folder::is_record(it));
        assignment.remember(&store, scripts);
        let notes = note.into_iter().chain(address.note()).chain(store.warnings()).collect();
        let bench = self.0.insert(Arc::new(Workbench {
            address,
            scripts: ServedScripts::start(Arc::clone(&folder), store.clone(), assignment),
            folder,
            store,
            language: Mutex::new(app.language()),
            idle_apps: Mutex::default(),
        }));
        let visit = bench.open(opening)?;
        server::spawn(listener, Arc::clone(bench))?;
        opened(bench.address.remembered(), visit, false, notes)
    }
}

/// What to open: whatever was named, with the rest from the last session. The message says if the
/// assignment came from that session.
fn plan(app: &App, args: &WebArgs, store: &Store) -> (Opening, Option<Message>) {
    let named = app.loaded.iter().map(|it| &it.path).chain(&args.scripts).cloned();
    let (records, scripts): (Vec<_>, Vec<_>) = named.partition(|it| folder::is_record(it));
    let assignment = args.conditions.assignment.as_deref().or(app.default_assignment.as_deref());
    let names_nothing = assignment.is_none() && scripts.is_empty();
    let game = named_game(app, args).or_else(|| store.last_game().filter(|_| names_nothing));
    let resumed = store.resume_game(game.as_deref(), assignment, &scripts);
    let in_folder = Path::new(assignment::FILE);
    // Without its assignment, a script for a rules file would be taken for one that plays Jump.
    let has_rules =
        |it| Assignment::open(&Disk, it).is_ok_and(|it| it.rules_files().next().is_some());
    let is_meant = game.is_none()
        && in_folder.is_file()
        && (args.is_from_desktop
            || is_exercise_with(in_folder, &resumed.scripts)
            || has_rules(in_folder));
    let assignment = resumed.assignment.or_else(|| is_meant.then(|| in_folder.to_owned()));
    let files = [records, resumed.scripts].concat();
    (Opening { files, assignment, game, language: app.given_language }, resumed.note)
}

fn named_game(app: &App, args: &WebArgs) -> Option<PathBuf> {
    args.game.game.as_ref().or(app.default_game.as_ref()).map(|game| match game {
        GameChoice::File(path) => path.clone(),
        built_in => built_in.family().keyword().into(),
    })
}

/// Gives what [`Workbench::open`] gave there, or `None` if that workbench does not answer.
fn hand_over(address: &RememberedAddress, opening: &Opening) -> Option<Result<String, Message>> {
    let request = minreq::post(address.start_url())
        .with_header("Content-Type", "application/json")
        .with_body(serde_json::to_vec(opening).ok()?)
        .with_timeout(HANDOVER_SECONDS);
    serde_json::from_slice(request.send().ok()?.as_bytes()).ok()
}
