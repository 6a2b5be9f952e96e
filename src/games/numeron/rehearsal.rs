//! Plays one trial game of Numeron for the `check` command.

use super::guessing::{GuessOutcome, SecretSearch};
use super::{Code, NumeronPlayer};
use crate::games::chance::{Role, Streams};
use crate::games::{Ending, GameMemory};

/// Calls `set_answer`, if there is one, and then guesses at a uniformly random secret.
pub fn play(
    player: &NumeronPlayer,
    seed: u64,
    name: &str,
    number: u64,
    after_each: impl FnMut(),
) -> Ending {
    let [mut stream, mut secret_stream] =
        [Role::Player, Role::Secrets].map(|role| Streams::new(seed, name, role).game(number));
    let mut memory = GameMemory::default();
    let setter = player.script().filter(|script| script.has_set_answer());
    if let Some(Err(fault)) = setter.map(|script| script.secret_with(&mut stream, &mut memory)) {
        return GuessOutcome::Faulted(0, fault).alone();
    }
    let search = SecretSearch::new(
        player,
        Code::from_index(secret_stream.index(Code::COUNT)),
        false,
        &mut stream,
    );
    search.with_memory(memory).finish(&mut stream, after_each).0.alone()
}
