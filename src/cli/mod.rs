//! The command line: one command, and its exit status.

pub mod explorer;

use crate::app::{App, Status};
use crate::terminal::arguments::{CommandArgs, OutputArgs, Unparsed, WebArgs};
use crate::terminal::console::Console;
use crate::terminal::execute;
use crate::terminal::stdio::Terminal;
use crate::terminal::workbench::{self, Opener};

pub fn run(mut app: App, command: &CommandArgs, output: OutputArgs) -> Status {
    // `grade` and `tournament` catch Ctrl-C, so that they can save their finished work. For other
    // commands, Ctrl-C simply ends this process, and the workers end with it.
    if matches!(command, CommandArgs::Grade(_) | CommandArgs::Tournament(_)) {
        let interrupt = app.interrupt();
        let stop_or_exit = move || {
            if interrupt.set() {
                std::process::exit(Status::Failed as i32);
            }
        };
        ctrlc::set_handler(stop_or_exit).ok();
    }
    execute(command, output, &mut app, &mut Terminal::new(output.lang)).status
}

/// Opens the workbench, and lets it serve until Ctrl-C, unless another program is serving it.
pub fn serve(app: &App, args: &WebArgs, output: OutputArgs, opener: Opener) -> Status {
    let (stop, stopped) = std::sync::mpsc::channel();
    let handler = stop.clone();
    ctrlc::set_handler(move || _ = handler.send(())).ok();
    match workbench::open(&opener, args, output, app, &mut Terminal::new(output.lang)) {
        Ok(true) => _ = stopped.recv(),
        Ok(false) => {}
        Err(status) => return status,
    }
    Status::Done
}

/// Shows the help, the version or a usage error.
pub fn show(unparsed: &Unparsed) -> Status {
    if unparsed.is_error {
        Terminal::default().write_error(&unparsed.text);
        return Status::Failed;
    }
    Terminal::default().write(&unparsed.text);
    Status::Done
}
