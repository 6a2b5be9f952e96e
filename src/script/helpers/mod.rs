//! The functions that Sakusen adds to Rhai.

pub mod catalogue;
mod jump;
pub mod numeron;
#[cfg(test)]
mod reference_page;

use std::rc::Rc;

use rhai::{Array, Engine, FuncRegistration, INT, RhaiNativeFunc, Variant};

use super::builtins::changing;
use super::diagnostics::{CallError, refuse};
use super::meter::{Meter, RhaiResult};
use crate::games::Conditions;
pub use jump::board_value;
pub use numeron::history_value;

/// Registers the helpers that the assignment does not withhold.
struct Registry<'a> {
    engine: &'a mut Engine,
    conditions: &'a Conditions,
}

impl Registry<'_> {
    fn add<A: 'static, const N: usize, const X: bool, R: Variant + Clone, const F: bool>(
        &mut self,
        name: &str,
        function: impl RhaiNativeFunc<A, N, X, R, F> + 'static,
    ) {
        if !self.conditions.withholds(name) {
            FuncRegistration::new(name).register_into_engine(self.engine, function);
        }
    }
}

pub fn register(engine: &mut Engine, meter: &Rc<Meter>, conditions: &Conditions) {
    let mut registry = Registry { engine, conditions };
    jump::register(&mut registry);
    numeron::register(&mut registry, meter);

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
