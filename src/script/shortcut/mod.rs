//! A faster way to run the plain core of Rhai: integers, booleans, arrays, loops and functions.
//!
//! Rhai alone defines what a script means. This module must reach the same value with the same
//! count of operations, or give up. It gives up at anything else: a string, a closure, a `print`,
//! an error, a limit. Since a call has no effects, Rhai then simply runs it from the start.

mod chains;
mod compile;
mod machine;
mod natives;
mod operators;
#[cfg(test)]
mod tests;
mod tree;
mod value;

use std::cell::{Cell, RefCell};

use rhai::Dynamic;

use super::host::Host;
use super::syntax_tree::Program;
use machine::{Machine, Scratch};
use tree::Code;
pub use value::Value;

/// A script that keeps needing Rhai is no longer tried here first.
const PATIENCE: i64 = 20;

pub struct Shortcut {
    code: Code,
    scratch: RefCell<Scratch>,
    credit: Cell<i64>,
}

impl Shortcut {
    pub fn new(program: &Program, host: &Host) -> Shortcut {
        Shortcut {
            code: compile::program(program, host),
            scratch: RefCell::default(),
            credit: Cell::new(PATIENCE),
        }
    }

    /// Runs a call that the meter has just begun. After `None`, the meter is as it was.
    pub fn call(&self, host: &Host, function: &str, arguments: &[Value]) -> Option<Dynamic> {
        if self.credit.get() <= 0 {
            return None;
        }
        let (meter, scratch) = (&*host.meter, &mut *self.scratch.borrow_mut());
        let stream = meter.stream();
        let result = Machine::run(&self.code, meter, scratch, function, arguments);
        self.credit.set(self.credit.get() + if result.is_some() { 1 } else { -1 });
        match result {
            Some((value, operations)) => meter.allows(operations).then_some(value),
            None => {
                meter.rewind(stream);
                None
            }
        }
    }
}
