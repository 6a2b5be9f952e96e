//! What a script keeps in `this` through one game.

use std::any::Any;
use std::rc::Rc;

/// A script's `this` for one game.
///
/// Start each game with `GameMemory::default()`, and pass the same memory to each of that script's
/// calls in the game, in order. A clone is cheap and independent, so a walk can branch. A call that
/// ends in a fault leaves the memory as it was.
#[derive(Clone, Default)]
pub struct GameMemory(Option<Rc<dyn Any>>);

impl GameMemory {
    /// Whether `this` is still the empty map. If not, the next answer may depend on earlier calls,
    /// and so cannot be looked up by position alone.
    #[inline]
    pub fn is_blank(&self) -> bool {
        self.0.is_none()
    }

    /// Whether a clone of this memory still exists and shares its content.
    pub fn is_shared(&self) -> bool {
        self.0.as_ref().is_some_and(|content| Rc::strong_count(content) > 1)
    }

    /// Wraps the value of `this`. Its type is known only to the code that runs scripts.
    pub fn holding(content: impl Any) -> GameMemory {
        GameMemory(Some(Rc::new(content)))
    }

    #[inline]
    pub fn content<T: Any>(&self) -> Option<&T> {
        self.0.as_deref()?.downcast_ref()
    }
}
