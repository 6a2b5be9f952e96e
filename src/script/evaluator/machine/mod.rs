//! Runs compiled code. This file holds the registers, and calls the script's functions.

mod arrays;
mod callbacks;
mod catching;
mod chains;
mod fuel;
mod instructions;
mod interruptions;
mod look_ahead;
mod loops;
mod maps;
mod memory;
mod methods;
mod operators;
mod reading;
mod rhai_calls;
mod steps;

use std::rc::Rc;

use rhai::{EvalAltResult, Position};

use super::code::{Bytecode, Register, WINDOW};
use super::compile::Variant;
use super::step::{Access, Operand};
use super::value::{Pointer, Value};
use super::{CALL_TICKS, Evaluator};
use crate::games::numeron::CandidateCache;
use crate::guard;
use crate::script::host::Host;
use crate::script::meter::Meter;
use fuel::SLICE;
pub use fuel::is_too_much_work;

pub enum Unwind {
    Error(Box<EvalAltResult>),
    /// Rhai must run the whole call instead.
    Declined,
}

pub type Ran<T> = Result<T, Unwind>;

impl From<EvalAltResult> for Unwind {
    fn from(error: EvalAltResult) -> Unwind {
        Unwind::Error(error.into())
    }
}

pub trait OrDecline<T> {
    fn or_decline(self) -> Ran<T>;
}

impl<T> OrDecline<T> for Option<T> {
    #[inline(always)]
    fn or_decline(self) -> Ran<T> {
        self.ok_or(Unwind::Declined)
    }
}

/// Buffers and caches that are kept between calls, only for speed.
#[derive(Default)]
pub struct Scratch {
    stack: Vec<Value>,
    candidate_cache: CandidateCache,
    numbers: Option<Value>,
}

pub struct Machine<'a> {
    evaluator: &'a Evaluator,
    host: &'a Host,
    meter: &'a Meter,
    scratch: &'a mut Scratch,
    /// The registers of all calls in progress. They are not cleared when a function returns.
    stack: Vec<Value>,
    /// Indexes into `stack`. The running function's registers start at `base`, and the registers of
    /// a function that it calls start at `top`.
    base: usize,
    top: usize,
    /// The end of the registers that this call has used.
    reached: usize,
    /// The meter grants operations in batches. `granted` is the size of this batch, and `fuel` is
    /// what is left of it. The meter counts the used ones only at the next `flush` or `refuel`.
    fuel: i64,
    granted: i64,
    depth_left: u64,
    text: String,
    spare_pointers: Vec<Rc<Pointer>>,
    /// Whether an array or a map may hold a closure.
    pub has_stored_closure: bool,
    /// How many values have been converted or searched. This is overhead that Rhai would not have.
    extra_work: u64,
}

impl Drop for Machine<'_> {
    fn drop(&mut self) {
        self.flush();
        self.stack[..self.reached].iter_mut().for_each(|register| register.set(Value::Unit));
        self.scratch.stack = std::mem::take(&mut self.stack);
    }
}

impl<'a> Machine<'a> {
    #[inline]
    pub fn new(evaluator: &'a Evaluator, host: &'a Host, scratch: &'a mut Scratch) -> Self {
        let mut stack = std::mem::take(&mut scratch.stack);
        if stack.is_empty() {
            stack = guard::unmetered(|| vec![Value::Unit; 3 * WINDOW]);
        }
        let room = host.meter.room();
        let granted = room.operations.min(SLICE) as i64;
        Machine {
            evaluator,
            host,
            meter: &host.meter,
            scratch,
            stack,
            base: 0,
            top: 0,
            reached: 0,
            fuel: granted,
            granted,
            depth_left: room.depth,
            text: String::new(),
            spare_pointers: Vec::new(),
            has_stored_closure: false,
            extra_work: 0,
        }
    }

    /// Runs the top level. Its variables stay in their registers.
    pub fn run_top_level(&mut self, code: &'a Bytecode) -> Ran<&[Value]> {
        self.reach(code.registers);
        self.run(code, 0).map(|()| &self.stack[..])
    }

    /// Runs the body of a function whose call Rhai has made and counted.
    pub fn run_body(
        &mut self,
        function: usize,
        arguments: Vec<Value>,
        this: Option<&mut Value>,
    ) -> Ran<Value> {
        let variant = Variant { this: this.is_some().then_some(Access::Writable), captured: 0 };
        let code = self.prepare(function, variant);
        arguments.into_iter().enumerate().for_each(|(place, it)| self.pass(place, it));
        self.with_this(code, this, |it| it.run(code, 0))
    }

    #[inline(always)]
    fn register(&mut self, register: Register) -> &mut Value {
        &mut self.stack[self.base + usize::from(register)]
    }

    #[inline(always)]
    fn fetch(&mut self, operand: Operand) -> Value {
        match operand {
            Operand::Variable(register) => self.register(register).copy(),
            Operand::Temporary(register) => self.register(register).take(),
            Operand::Int(number) => Value::Int(number.into()),
        }
    }

    /// Sets an argument for [`Machine::invoke`]. Arguments past the last register overwrite it,
    /// which is harmless, since a function with that many parameters is declined.
    #[inline(always)]
    pub fn pass(&mut self, place: usize, argument: Value) {
        self.stack[self.top + place.min(WINDOW - 1)].set(argument);
    }

    /// Passes a pointer's curried values, and says how many of them may be captured variables.
    #[inline(always)]
    fn pass_all(&mut self, values: &[Value]) -> usize {
        let mut captured = 0;
        for (place, value) in values.iter().enumerate() {
            if let Value::Captured(variable) = value {
                captured = place + 1;
                self.pass(place, Value::Captured(variable.clone()));
            } else {
                self.pass(place, value.copy());
            }
        }
        captured
    }

    /// Calls a function of the script on the arguments that were passed.
    #[inline]
    pub fn invoke(
        &mut self,
        function: usize,
        this: Option<(&mut Value, Access)>,
        captured: usize,
        position: Position,
    ) -> Ran<Value> {
        let code =
            self.prepare(function, Variant { this: this.as_ref().map(|this| this.1), captured });
        self.invoke_code(code, this, position)
    }

    /// Compiles a function if need be, and makes room for its registers.
    #[inline(always)]
    fn prepare(&mut self, function: usize, variant: Variant) -> &'a Bytecode {
        let code = self.evaluator.code(self.host, self.evaluator.slot(function, variant));
        if self.top + code.registers > self.reached {
            self.reach(self.top + code.registers);
        }
        code
    }

    /// Makes the registers up to `end` usable.
    fn reach(&mut self, end: usize) {
        self.reached = self.reached.max(end);
        if self.stack.len() < end + 2 * WINDOW {
            guard::unmetered(|| self.stack.resize(2 * (end + WINDOW), Value::Unit));
        }
    }

    #[inline(always)]
    fn invoke_code(
        &mut self,
        code: &'a Bytecode,
        this: Option<(&mut Value, Access)>,
        position: Position,
    ) -> Ran<Value> {
        self.ticks(CALL_TICKS, position)?;
        self.with_this(code, this.map(|this| this.0), |it| it.enter(code, it.top, || position))
    }

    /// Moves `this` into the function's register, calls `run`, and moves `this` back. Gives the
    /// function's result.
    #[inline(always)]
    fn with_this(
        &mut self,
        code: &Bytecode,
        this: Option<&mut Value>,
        run: impl FnOnce(&mut Self) -> Ran<()>,
    ) -> Ran<Value> {
        let (base, top) = (self.base, self.top);
        let mut this = this.zip(code.this).map(|(this, at)| (this, top + usize::from(at)));
        if let Some((object, at)) = &mut this {
            self.stack[*at].set(object.take());
        }
        let outcome = run(self);
        (self.base, self.top) = (base, top);
        if let Some((object, at)) = this {
            object.set(self.stack[at].take());
        }
        outcome.map(|()| self.stack[top].take())
    }

    #[inline(always)]
    fn enter(
        &mut self,
        code: &'a Bytecode,
        base: usize,
        position: impl Fn() -> Position,
    ) -> Ran<()> {
        if self.depth_left == 0 {
            return Err(self.too_deep(position()));
        }
        self.depth_left -= 1;
        let outcome = self.run(code, base);
        self.depth_left += 1;
        match outcome {
            Ok(()) => Ok(()),
            Err(failure) => Err(self.unwound(code, failure, position())),
        }
    }

    #[cold]
    fn too_deep(&mut self, position: Position) -> Unwind {
        self.flush();
        self.meter.stop_for_depth();
        EvalAltResult::ErrorTerminated(().into(), position).into()
    }

    /// Wraps an error that is leaving a function, as Rhai would. `position` is that of the call.
    #[cold]
    #[inline(never)]
    fn unwound(&mut self, code: &Bytecode, failure: Unwind, position: Position) -> Unwind {
        let Unwind::Error(mut error) = failure else { return failure };
        self.meter.set_depth_left(self.depth_left);
        self.meter.note_unwinding(&code.name, &error);
        if error.is_system_exception() || matches!(*error, EvalAltResult::Exit(..)) {
            error.set_position(position);
            return Unwind::Error(error);
        }
        EvalAltResult::ErrorInFunctionCall(code.name.to_string(), String::new(), error, position)
            .into()
    }
}
