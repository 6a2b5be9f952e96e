//! Starts this folder's workbench, or hands over to the one that is running.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::address::{Address, Claimed, RememberedAddress};
use super::folder::{self, Folder};
use super::opening::Opening;
use super::scripts::ServedScripts;
use super::server;
use super::shared::Workbench;
use crate::app::store::Store;
use crate::app::{App, GameChoice};
use crate::desktop::resume::is_exercise_with;
use crate::desktop::{self, Disk};
use crate::games::Failure;
use crate::language::Message;
use crate::scoring::assignment::{self, Assignment};
use crate::terminal::arguments::WebArgs;
use crate::terminal::workbench::Opened;
use crate::workbench::assignment::ServedAssignment;

/// How long to wait for a running workbench to answer. One that takes longer is probably suspended.
const HANDOVER_SECONDS: u64 = 10;

/// The program's one workbench, which starts when it is first opened.
#[derive(Default)]
pub struct WebHost(Option<Arc<Workbench>>);

impl WebHost {
    /// Starts the workbench or reuses a running one, and opens it in the browser. The scripts that
    /// `app` has loaded are loaded in the workbench too.
    pub fn open(&mut self, app: &App, args: &WebArgs) -> Result<Opened, Failure> {
        args.scripts.iter().try_for_each(|path| folder::require_file(path))?;
        let store = if app.store.is_on_disk() {
            app.store.clone()
        } else {
            desktop::store::of_working_folder()
        };
        let (opening, note) = plan(app, args, &store);
        let assignment = ServedAssignment::open(
            desktop::app(),
            opening.assignment.clone(),
            opening.game.clone(),
        )?;
        // If a workbench is already running and the user named nothing, leave its scripts as they
        // are, instead of loading the last session again.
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
                // Ignore a failure to launch the browser, since the address is printed anyway.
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
        // Write the session now, so that a warning can be shown in the terminal if the store is
        // unwritable.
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
    // Use the folder's assignment if it has a rules file. Otherwise a script written for that game
    // would be run as a Jump strategy.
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

/// Asks the workbench in another process to open these files. Returns the result of its
/// [`Workbench::open`], or `None` if it does not answer.
fn hand_over(address: &RememberedAddress, opening: &Opening) -> Option<Result<String, Message>> {
    let request = minreq::post(address.start_url())
        .with_header("Content-Type", "application/json")
        .with_body(serde_json::to_vec(opening).ok()?)
        .with_timeout(HANDOVER_SECONDS);
    serde_json::from_slice(request.send().ok()?.as_bytes()).ok()
}
