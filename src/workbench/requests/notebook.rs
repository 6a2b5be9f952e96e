//! The page's requests about the student's pinned positions and report.

use serde::{Deserialize, Serialize};

use super::NoParams;
use crate::app::analysis::game::game_key;
use crate::app::analysis::positions::{ReportedPosition, WriteUp, WriteUpRequest};
use crate::app::store::notebook::{MAX_TEXT_LENGTH, Notebook, NotebookChange};
use crate::games::Failure;
use crate::workbench::call::PageCall;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NotebookReply {
    #[serde(flatten)]
    notebook: Notebook,
    revision: String,
    /// False if the notebook is held only in memory, and so will be lost when the program stops.
    is_saved: bool,
    max_text_length: usize,
}

pub fn read(call: &mut PageCall, _: NoParams) -> Result<NotebookReply, Failure> {
    let file = &call.app.store.notebook;
    // Read the revision before the contents, so that a change in between makes the page ask again.
    let revision = file.revision();
    let (notebook, is_saved) = (file.read(), file.is_saved());
    Ok(NotebookReply { notebook, revision, is_saved, max_text_length: MAX_TEXT_LENGTH })
}

pub fn change(call: &mut PageCall, change: NotebookChange) -> Result<NotebookReply, Failure> {
    call.app.store.notebook.update(|notebook| notebook.apply(&change))?;
    read(call, NoParams {})
}

pub fn browser_emptied(call: &mut PageCall, _: NoParams) -> Result<(), Failure> {
    call.host.note_browser_emptied();
    Ok(())
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WriteUpQuestion {
    /// The script to use for a position that names no script, or whose script cannot be read.
    script: Option<String>,
    /// Used if the draft has no title.
    title: String,
}

/// Renders the student's report as HTML. The draft is read from the store rather than sent by the
/// page, since it may exceed the size limit of a request.
pub fn write_up(call: &mut PageCall, question: WriteUpQuestion) -> Result<WriteUp, Failure> {
    let notebook = call.app.store.notebook.read();
    let game = game_key(&call.app.default_board_game()?);
    let positions = notebook.reported.iter().filter(|it| it.game == game).map(|position| {
        let mut names = position.script.iter().chain(&question.script);
        ReportedPosition {
            position: position.clone(),
            player: names.find_map(|name| call.spec(name).ok()),
            comment: notebook.text(&position.comment_key()).to_owned(),
        }
    });
    let title = notebook.text(&Notebook::key_in(game.as_deref(), "title"));
    let request = WriteUpRequest {
        title: if title.trim().is_empty() { &question.title } else { title }.to_owned(),
        author: notebook.text("author").to_owned(),
        positions: positions.collect(),
        with_scripts: !notebook.omits_scripts,
    };
    Ok(call.app.run(&request)?.0)
}
