//! Standard input when it is no terminal, with a look ahead for an `else` or a `.method()`.

use std::collections::VecDeque;
use std::io::BufRead;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::app::Observer;
use crate::language::Language;
use crate::prompt::entries::Lines;
use crate::terminal::console::Console;
use crate::terminal::stdio::Terminal;

/// How long to wait for a line that might continue a statement. The wait must be short, because a
/// program that drives the REPL may send nothing until it gets an answer.
const LOOK_AHEAD: Duration = Duration::from_millis(50);

pub struct Piped {
    lines: VecDeque<String>,
    batches: Receiver<Vec<String>>,
    terminal: Terminal,
}

impl Piped {
    pub fn start() -> Piped {
        let (sender, batches) = mpsc::sync_channel(1);
        std::thread::spawn(move || std::iter::from_fn(batch).try_for_each(|it| sender.send(it)));
        Piped { lines: VecDeque::new(), batches, terminal: Terminal::default() }
    }
}

/// Reads all the lines that have already arrived, as one batch. Lines that were written together
/// then stay together, even if the machine is too busy to meet `LOOK_AHEAD`.
fn batch() -> Option<Vec<String>> {
    let mut input = std::io::stdin().lock();
    let buffered = input.fill_buf().ok().filter(|bytes| !bytes.is_empty())?;
    let count = buffered.split_inclusive(|&byte| byte == b'\n').count();
    let is_last_open = count > 1 && !buffered.ends_with(b"\n");
    drop(input);
    // Leave an incomplete last line for the next batch, since its end may be slow to arrive.
    let lines = (0..count - usize::from(is_last_open)).map_while(|_| Terminal::default().ask(""));
    Some(lines.collect())
}

impl Lines for Piped {
    fn wait(&mut self) {
        if self.lines.is_empty() {
            self.lines.extend(self.batches.recv().unwrap_or_default());
        }
    }

    fn take(&mut self) -> Option<String> {
        self.wait();
        self.lines.pop_front()
    }

    fn peek(&mut self, ahead: usize) -> Option<&str> {
        while self.lines.len() <= ahead {
            self.lines.extend(self.batches.recv_timeout(LOOK_AHEAD).ok()?);
        }
        Some(&self.lines[ahead])
    }
}

impl Console for Piped {
    fn write(&mut self, text: &str) {
        self.terminal.write(text);
    }

    fn write_error(&mut self, text: &str) {
        self.terminal.write_error(text);
    }

    fn progress(&self, language: Language) -> Arc<dyn Observer> {
        self.terminal.progress(language)
    }

    fn ask(&mut self, prompt: &str) -> Option<String> {
        self.write(prompt);
        let line = self.take();
        if !prompt.is_empty() {
            self.say(line.as_deref().unwrap_or_default());
        }
        line
    }
}
