//! A loaded player, and what all games need of a script. Each family of games extends `Scripted`
//! with the calls that it makes.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{GameFamily, Printout};

/// What a script has used since its test began. A call that is answered from the cache counts as if
/// it had run.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub calls: u64,
    pub operations: u64,
    pub most_in_a_call: u64,
}

/// The cached result of a call that gives the same result every time. It is kept small, since a
/// long match spends most of its time looking these up.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Remembered<T> {
    /// `None` for a fault.
    pub value: Option<T>,
    pub printed: bool,
    pub operations: u32,
}

impl<T> Remembered<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Remembered<U> {
        let Remembered { value, printed, operations } = self;
        Remembered { value: value.map(change), printed, operations }
    }
}

/// What every game needs of a loaded script.
pub trait Scripted {
    fn name(&self) -> &str;

    /// Whether the script's function for this game could use `this`, its
    /// [`GameMemory`](super::GameMemory).
    fn mentions_this(&self, game: GameFamily) -> bool;

    /// Starts the usage and the printed text afresh, as if the script had just been loaded.
    fn begin_test(&self);

    fn usage(&self) -> Usage;

    /// Adds to the usage what another worker used while running the same script.
    fn charge(&self, usage: Usage);

    fn take_printed(&self) -> Printout;

    /// Whether more of the script's printed text would still be kept.
    fn keeps_printed(&self) -> bool;

    /// Drops whatever it prints for the rest of the test.
    fn stop_keeping_printed(&self);

    /// Adds to the printed text what the same script printed in another worker.
    fn adopt_printed(&self, printout: Printout);

    /// Does `work`, leaving the usage and the printed text as they were.
    fn off_the_record(&self, work: &mut dyn FnMut());
}

/// One of a game's built-in opponents, or a script that plays it.
pub enum Player<Builtin, Script: ?Sized> {
    Builtin(Builtin),
    Script(Rc<Script>),
}

impl<Builtin, Script: Scripted + ?Sized> Player<Builtin, Script> {
    pub fn script(&self) -> Option<&Script> {
        match self {
            Player::Builtin(_) => None,
            Player::Script(script) => Some(script),
        }
    }

    pub fn take_printed(&self) -> Printout {
        self.script().map(Script::take_printed).unwrap_or_default()
    }

    pub fn name(&self) -> &str
    where
        Builtin: Copy + Into<&'static str>,
    {
        match self {
            Player::Builtin(opponent) => (*opponent).into(),
            Player::Script(script) => script.name(),
        }
    }
}
