//! The thread that reloads scripts and runs the watched command while the prompt waits.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};

use rustyline::ExternalPrinter;

use super::editor::Prompt;
use crate::app::Observer;
use crate::language::{Language, Message, messages};
use crate::prompt::ReplState;
use crate::terminal::console::Console;
use crate::terminal::progress::ProgressDisplay;
use crate::terminal::stdio::has_colour;

messages! {
    enum BackgroundNote in "repl-" { Stoppable { progress: String } }
}

pub fn start(shared: &Arc<Mutex<ReplState>>, prompt: &mut Prompt) {
    let (Some(mut printer), Ok(mut state)) = (prompt.printer(), shared.lock()) else { return };
    // Printing blocks while the user is completing a word with Tab, so it runs on a separate thread
    // that holds no lock.
    let (texts, to_print) = mpsc::channel();
    std::thread::spawn(move || to_print.into_iter().for_each(|text| _ = printer.print(text)));

    let ((saved, saves), restart) = (mpsc::channel(), state.restart.clone());
    state.scripts.watch(move || {
        restart.on_save();
        saved.send(()).ok();
    });
    let (shared, assistance) = (Arc::clone(shared), prompt.assistance());
    std::thread::spawn(move || {
        for () in saves {
            let Ok(mut state) = shared.lock() else { return };
            state.catch_up(&mut AbovePrompt(texts.clone()));
            assistance.update(&state);
        }
    });
}

/// Prints above the line that is being edited.
#[derive(Clone)]
struct AbovePrompt(Sender<String>);

impl Console for AbovePrompt {
    fn write(&mut self, text: &str) {
        let plain = || anstream::adapter::strip_str(text).to_string();
        // The editor would print an empty text as an empty line.
        if !text.is_empty() {
            self.0.send(if has_colour() { text.to_owned() } else { plain() }).ok();
        }
    }

    fn write_error(&mut self, text: &str) {
        self.write(text);
    }

    fn ask(&mut self, _: &str) -> Option<String> {
        None
    }

    fn progress(&self, language: Language) -> Arc<dyn Observer> {
        let console = self.clone();
        Arc::new(ProgressDisplay::in_lines(language, move |line| {
            let note = BackgroundNote::Stoppable { progress: line.to_owned() };
            console.clone().tell(&Message::from(note).text(language));
        }))
    }
}
