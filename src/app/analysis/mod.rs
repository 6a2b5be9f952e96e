//! Requests that look into one player, for a front with a board to click. None writes a file.

pub mod duel;
pub mod line;
pub mod mistakes;
pub mod positions;
pub mod secrets;

use serde::Serialize;

use super::{App, CommandAnswer, PlayerChoice};
use crate::games::chance::{Role, Stream, Streams};
use crate::games::{Failure, GameFamily};
use crate::jobs::PlayerSpec;
use crate::report::Document;

/// The same on every save, so that a figure changes only when the script does.
const SEED: u64 = 1;

fn fixed_stream() -> Stream {
    Streams::new(SEED, "study", Role::Player).game(0)
}

fn player_of(
    game: GameFamily,
    choice: &PlayerChoice,
    app: &mut App,
) -> Result<PlayerSpec, Failure> {
    let player = app.player(Some(choice), Some(game), &app.conditions(None, None)?)?;
    app.require(&player, game)?;
    Ok(player)
}

/// An answer that its front draws, and that has no document.
#[derive(Serialize)]
#[serde(transparent)]
pub struct Drawn<T>(pub T);

impl<T: Serialize> CommandAnswer for Drawn<T> {
    fn into_document(self) -> Document {
        Document::default()
    }
}
