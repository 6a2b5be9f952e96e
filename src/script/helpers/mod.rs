//! The functions that Sakusen adds to Rhai.

pub mod catalogue;
mod jump;
pub mod numeron;
#[cfg(test)]
mod reference_page;
mod registry;
pub mod rhai_words;
mod rules;
pub mod values;

use std::cell::Cell;
use std::rc::Rc;

use rhai::{Array, Engine, INT};

use super::builtins::changing;
use super::diagnostics::{CallError, refuse};
use super::meter::{Meter, RhaiResult};
use crate::games::Conditions;
use catalogue::{Helper, Topic};
pub use numeron::history_value;
use registry::Registry;
pub use rules::{Charge, OtherView, RulesHelpers};

/// The helpers that depend on the board game.
#[derive(Clone)]
pub enum GameHelpers {
    Jump,
    /// For a strategy in a game from a rules file.
    Rules(Rc<dyn RulesHelpers>),
    /// For the rules file itself.
    WithinRules(Rc<Cell<OtherView>>),
}

impl GameHelpers {
    /// Whether `name` is a helper that this game replaces or leaves out, so that the evaluator must
    /// not use its usual fast version.
    pub fn lacks_builtin(&self, name: &str) -> bool {
        let topic = || Helper::named(name).map(|it| it.topic);
        match self {
            GameHelpers::Jump => false,
            GameHelpers::Rules(_) => matches!(topic(), Some(Topic::Board | Topic::Jump)),
            GameHelpers::WithinRules(_) => topic().is_some(),
        }
    }
}

pub fn register(
    engine: &mut Engine,
    meter: &Rc<Meter>,
    conditions: &Conditions,
    game: &GameHelpers,
) {
    let mut registry = Registry { engine, conditions };
    match game {
        GameHelpers::Jump => jump::register(&mut registry),
        GameHelpers::Rules(rules) => {
            rules::register_for_strategy(&mut registry, rules.clone(), meter)
        }
        GameHelpers::WithinRules(view) => {
            return rules::register_for_rules(&mut registry, view.clone());
        }
    }
    numeron::register(&mut registry, meter);
    let counter = meter.clone();
    registry.add("operations_left", move || counter.operations_left().min(INT::MAX as u64) as INT);
    let drawer = meter.clone();
    registry.add("rand", move |bound: INT| -> RhaiResult<INT> {
        if bound < 1 {
            return Err(refuse(|| CallError::BadBound { number: bound }));
        }
        drawer.draw(|stream| stream.below(bound as u64) as INT)
    });
    if !conditions.withholds("shuffle") {
        let meter = meter.clone();
        changing("shuffle").register_into_engine(engine, move |array: &mut Array| {
            meter.charge(array.len())?;
            meter.draw(|stream| stream.shuffle(array))
        });
    }
}
