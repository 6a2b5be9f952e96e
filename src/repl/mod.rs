//! The REPL. One thread runs the prompt, and another reloads scripts and runs the watched command
//! after each save. They take turns to lock the same [`ReplState`].

mod background;
mod completion;
mod editor;
mod piped;

use std::sync::{Arc, Mutex, PoisonError};

use rustyline::error::ReadlineError;

use crate::app::{App, Status};
use crate::desktop::resume::{Resumed, is_exercise_with};
use crate::desktop::worker::{Launcher, Worker};
use crate::language::messages;
use crate::prompt::{NextStep, ReplState, entries, help};
use crate::terminal::arguments::ReplArgs;
use crate::terminal::console::Console;
use crate::terminal::explain;
use crate::terminal::stdio::{Terminal, is_interactive};
use crate::terminal::workbench::Opener;
use editor::Prompt;
use piped::Piped;

messages! {
    enum InputProblem in "repl-" { NotUtf8 }
}

pub fn run(mut app: App, args: &ReplArgs, workbench: Opener) -> Status {
    let (interrupt, language) = (app.interrupt(), app.language());
    ctrlc::set_handler(move || _ = interrupt.set()).ok();
    app.store = crate::desktop::store::of_working_folder();
    app.default_game = args.game.game.clone();
    let prompt = is_interactive().then(Prompt::new).and_then(Result::ok);
    let (assignment, scripts) = (args.conditions.assignment.clone(), args.scripts.clone());
    // Resume the last session only at an interactive prompt. Piped input must give the same output
    // whatever was done in the folder before.
    let mut start = match prompt {
        Some(_) => app.store.resume(assignment.as_deref(), &scripts),
        None => Resumed { assignment, scripts, note: None },
    };
    // An exercise's files all define the same function, so load only the one that was used last.
    if args.scripts.is_empty()
        && start.assignment.as_ref().is_some_and(|it| is_exercise_with(it, &[]))
    {
        start.scripts = Vec::from_iter(start.scripts.pop());
    }
    let worker = Arc::new(Mutex::new(Worker::new(Launcher::find(), app.interrupt()).stateful()));
    let state = match ReplState::new(app, start.assignment.clone(), worker, workbench) {
        Ok(state) => state,
        Err(failure) => {
            Terminal::default().write_error(&explain(&failure, language));
            return Status::of(&failure);
        }
    };
    match prompt {
        Some(prompt) => converse(state, start, prompt),
        None => read_piped(state, args),
    }
    Status::Done
}

fn converse(state: ReplState, start: Resumed, mut prompt: Prompt) {
    prompt.show(&help::welcome(start.scripts.is_empty()), state.app.language());
    start.note.into_iter().for_each(|note| state.say(note, &mut prompt));
    let (interrupt, restart) = (state.app.interrupt(), state.restart.clone());
    let shared = Arc::new(Mutex::new(state));
    let lock = || shared.lock().unwrap_or_else(PoisonError::into_inner);
    background::start(&shared, &mut prompt);
    let mut state = lock();
    state.load(&start.scripts, &mut prompt);
    loop {
        interrupt.clear();
        prompt.assistance().update(&state);
        drop(state);
        let read = prompt.read();
        // Interrupt any reload or watched command that is still running, so the typed line runs
        // first.
        restart.stop();
        state = lock();
        interrupt.clear();
        match read {
            Ok(()) => state.give_up_watched_run(&mut prompt),
            Err(ReadlineError::Interrupted) => state.give_up(&mut prompt),
            Err(ReadlineError::Io(error)) if error.kind() == std::io::ErrorKind::InvalidData => {
                state.say(InputProblem::NotUtf8, &mut prompt);
            }
            Err(_) => return,
        }
        while let Some(entry) = prompt.next_entry() {
            if state.enter(&entry, &mut prompt) == NextStep::Quit {
                return;
            }
            // Ctrl-C stops the rest of a paste too.
            if interrupt.check().is_err() {
                prompt.discard_lines();
            }
        }
    }
}

fn read_piped(mut state: ReplState, args: &ReplArgs) {
    let mut piped = Piped::start();
    state.load(&args.scripts, &mut piped);
    while let Some(entry) = entries::next_entry(&mut piped) {
        state.app.interrupt().clear();
        if state.enter(&entry, &mut piped) == NextStep::Quit {
            return;
        }
    }
}
