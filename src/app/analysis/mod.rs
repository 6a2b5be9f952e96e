//! The workbench's questions about a player or a position. None writes a file.

pub mod duel;
pub mod game;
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

/// A fixed seed, so that a result changes only when the script does.
pub(super) const SEED: u64 = 1;

/// The random stream for single questions. Its name, "study", seeds it: renaming it would change
/// the choices shown for a script that uses random numbers.
pub(super) fn fixed_stream() -> Stream {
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

/// An answer that has no document, since the page draws it from its JSON.
#[derive(Serialize)]
#[serde(transparent)]
pub struct JsonOnly<T>(pub T);

impl<T: Serialize> CommandAnswer for JsonOnly<T> {
    fn into_document(self) -> Document {
        Document::default()
    }
}
