//! Runs a typed command, and shows what comes of it.

use super::arguments::{CommandArgs, OutputArgs};
use super::console::{Console, explain};
use super::conversation::Conversation;
use super::{debug, play, quiz, replay, solve};
use crate::app::matches::MatchGameRequest;
use crate::app::{App, Command, CommandAnswer, FailureJson, Figure, Status};
use crate::games::Failure;
use crate::language::{bail, messages};

messages! {
    enum MisplacedCommand in "terminal-" { InReplAlready }
}

/// What a front still needs after a command's answer has been shown.
#[derive(Default)]
pub struct Executed {
    pub status: Status,
    pub figures: Vec<Figure>,
}

/// Runs a command, and shows its answer or its failure. A language in `output` applies to this
/// command only.
pub fn execute(
    command: &CommandArgs,
    output: OutputArgs,
    app: &mut App,
    console: &mut dyn Console,
) -> Executed {
    let usual_language = app.given_language;
    app.given_language = output.lang.or(usual_language);
    app.given_jobs = command.jobs();
    let progress = console.progress(app.language());
    let usual_observer = std::mem::replace(&mut app.observer, progress);
    let talk =
        &mut Conversation { app, console, json: output.json, all_printed: output.all_printed };
    let executed = dispatch(command, talk).unwrap_or_else(|failure| {
        talk.console.write_error(&explain(&failure, talk.app.language()));
        if let Failure::Script(fault) | Failure::Rules(fault) = &failure {
            talk.app.note_fault(fault);
        }
        if talk.json {
            talk.write_json(&FailureJson::from(&failure));
        }
        Executed { status: Status::of(&failure), figures: Vec::new() }
    });
    (app.given_language, app.observer) = (usual_language, usual_observer);
    app.given_jobs = None;
    executed
}

fn dispatch(command: &CommandArgs, talk: &mut Conversation) -> Result<Executed, Failure> {
    if command.names_no_game()
        && let Some(warning) = talk.app.unused_game()
    {
        talk.console.tell_aside(&talk.words(warning));
    }
    match command {
        // `repl` and `web` are started by the fronts themselves, and cannot be run from here.
        CommandArgs::Repl(_) | CommandArgs::Web(_) => bail!(MisplacedCommand::InReplAlready),
        CommandArgs::Init(args) => run(args.request(), talk),
        CommandArgs::Check(args) => run(args.request(), talk),
        CommandArgs::Play(args) => Ok(present(play::run(&args.request(), talk)?, talk)),
        CommandArgs::Match(args) => match args.replay {
            Some(number) => run(MatchGameRequest { of: args.request(), number }, talk),
            None => run(args.request(), talk),
        },
        CommandArgs::Sweep(args) => run(args.request(), talk),
        CommandArgs::Score(args) => run(args.request(), talk),
        CommandArgs::Tune(args) => run(args.request()?, talk),
        CommandArgs::Explain(args) => run(args.request(), talk),
        CommandArgs::Trace(args) => run(args.request(talk.json), talk),
        CommandArgs::Debug(args) => debug::run(&args.choice(), talk).map(|()| Executed::default()),
        CommandArgs::Profile(args) => run(args.profile_request(), talk),
        CommandArgs::Solve(args) if args.reads_lines() => {
            Ok(Executed { status: solve::each_line(&args.request(), talk), figures: Vec::new() })
        }
        CommandArgs::Solve(args) => run(args.request(), talk),
        CommandArgs::Review(args) if args.quiz && !talk.json => {
            quiz::run(&talk.app.run(&args.request())?.findings, talk);
            Ok(Executed::default())
        }
        CommandArgs::Review(args) => run(args.request(), talk),
        CommandArgs::Replay(args) if args.step && !talk.json => {
            replay::step_through(&talk.app.run(&args.request())?.steps(), talk);
            Ok(Executed::default())
        }
        CommandArgs::Replay(args) => run(args.request(), talk),
        CommandArgs::Refute(args) => run(args.request(), talk),
        CommandArgs::Compare(args) => run(args.request(), talk),
        CommandArgs::Rules(args) => run(args.request(), talk),
        #[cfg(not(target_family = "wasm"))]
        CommandArgs::Grade(args) => run(args.request(), talk),
        #[cfg(not(target_family = "wasm"))]
        CommandArgs::Tournament(args) => run(args.request(), talk),
        #[cfg(not(target_family = "wasm"))]
        CommandArgs::Export(args) => run(args.request(), talk),
        #[cfg(not(target_family = "wasm"))]
        CommandArgs::Gradescope(args) => run(args.request(), talk),
        #[cfg(not(target_family = "wasm"))]
        CommandArgs::Autograde(args) => run(args.request(), talk),
        #[cfg(not(target_family = "wasm"))]
        CommandArgs::Completions { shell } => {
            Ok(present(super::completions::script(*shell, talk.app.language()), talk))
        }
    }
}

fn run(request: impl Command, talk: &mut Conversation) -> Result<Executed, Failure> {
    Ok(present(talk.app.run(&request)?, talk))
}

fn present(answer: impl CommandAnswer, talk: &mut Conversation) -> Executed {
    let executed = Executed { status: answer.status(), figures: answer.figures() };
    if talk.json {
        for notice in answer.notices() {
            talk.console.tell_aside(&talk.words(notice));
        }
        talk.write_json(&answer);
    } else {
        let mut document = answer.into_document();
        if talk.all_printed {
            document.show_all_printed();
        }
        document.append(debug::note_fault(&document, talk.app));
        talk.show(&document);
    }
    executed
}
