//! Registers the helpers that the assignment does not withhold.

use rhai::{Engine, FuncRegistration, RhaiNativeFunc, Variant};

use crate::games::Conditions;

pub(super) struct Registry<'a> {
    pub engine: &'a mut Engine,
    pub conditions: &'a Conditions,
}

impl Registry<'_> {
    pub fn add<A: 'static, const N: usize, const X: bool, R: Variant + Clone, const F: bool>(
        &mut self,
        name: &str,
        function: impl RhaiNativeFunc<A, N, X, R, F> + 'static,
    ) {
        if !self.conditions.withholds(name) {
            FuncRegistration::new(name).register_into_engine(self.engine, function);
        }
    }
}
