//! Counts what a call uses, and stops it at a limit.
//!
//! A limit is latched: once one is passed, every further operation of the call fails too. So a
//! `try`, or a built-in function that swallows its callback's errors, gains nothing.

use std::cell::{Cell, RefCell};
use std::panic::{AssertUnwindSafe, catch_unwind};

use rhai::{Dynamic, EvalAltResult, Position};

use super::diagnostics;
use super::game_memory_account::GameMemoryAccount;
use super::printed::{Printed, PrintedMark};
use crate::games::chance::{Stream, mix};
use crate::games::{Allowance, Fault, Limits};
use crate::guard::{self, Alarm, CallId, Cause};

pub type RhaiResult<T> = Result<T, Box<EvalAltResult>>;

/// A traced call runs in Rhai's interpreter, under an observer, so it gets this much more time.
const TRACING_SLOWDOWN: u32 = 5;

/// Why a call was stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Operations,
    Depth,
    Memory,
    Time,
    Crash,
    Interrupt,
}

/// A call that is about to run.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub id: CallId,
    pub file: &'a str,
    pub allowance: Allowance,
    /// The call's random numbers. `None` where drawing them is not allowed, as at the top level.
    pub stream: Option<Stream>,
}

/// The operations and the levels of depth that the running call may still use.
pub struct Room {
    pub operations: u64,
    pub depth: u64,
}

/// The meter's state at one moment of a call, to rewind to later. It must be taken before
/// any limit is met.
#[derive(Clone, Copy)]
pub struct Mark {
    operations: u64,
    ceiling: u64,
    depth: u64,
    stream: Option<Stream>,
    printed: PrintedMark,
    has_printed: bool,
}

impl Mark {
    pub fn stream(&self) -> Option<Stream> {
        self.stream
    }
}

pub struct Meter {
    limits: Limits,
    operations: Cell<u64>,
    /// `allowance` is what the running call may use, and `ceiling` is the count of operations at
    /// which it is stopped. The ceiling is 0 once a limit is met. It is also below the allowance
    /// when a call that killed a worker is run again, only as far as is safe.
    allowance: Cell<Allowance>,
    ceiling: Cell<u64>,
    is_tracing: Cell<bool>,
    /// When tracing a call that once killed its worker: how many operations it can safely run.
    safe_operations: Cell<u64>,
    /// How many of Rhai's next operations will not be counted.
    waived: Cell<u64>,
    depth: Cell<u64>,
    stop: Cell<Option<Stop>>,
    /// Where each function was when the call was stopped, innermost first.
    trace: RefCell<Vec<(String, Position)>>,
    traced_depth: Cell<u64>,
    stream: Cell<Option<Stream>>,
    /// The id that the call takes at its first random draw. It includes the stream's state, since
    /// from then on the stream affects whether the call kills the worker.
    id_after_chance: Cell<Option<CallId>>,
    /// The bytes held by the script's code and constants, and by anything that its calls leaked.
    resident_bytes: Cell<isize>,
    pub memory: GameMemoryAccount,
    pub printed: RefCell<Printed>,
    has_printed: Cell<bool>,
    /// Whether the running call is inside a call of another meter. If so, the clock belongs to that
    /// outer call, and must not be restarted.
    is_nested: Cell<bool>,
}

impl Meter {
    pub fn new(limits: &Limits) -> Meter {
        Meter {
            limits: limits.clone(),
            operations: Cell::new(0),
            allowance: Cell::new(limits.top_level()),
            ceiling: Cell::new(0),
            is_tracing: Cell::new(false),
            safe_operations: Cell::new(u64::MAX),
            waived: Cell::new(0),
            depth: Cell::new(0),
            stop: Cell::new(None),
            trace: RefCell::default(),
            traced_depth: Cell::new(0),
            stream: Cell::new(None),
            id_after_chance: Cell::new(None),
            resident_bytes: Cell::new(0),
            memory: GameMemoryAccount::default(),
            printed: RefCell::new(Printed::new(limits.output_bytes)),
            has_printed: Cell::new(false),
            is_nested: Cell::new(false),
        }
    }

    /// Runs `work` within the limits. If this call has killed an earlier worker, the result is that
    /// fault, and `work` is run only as far as is safe, to find the line.
    pub fn run<T>(
        &self,
        mut call: Call,
        work: impl FnOnce() -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        if self.is_tracing.get() {
            // If tracing ends the worker, the call itself must not be blamed.
            call.id = CallId(mix(!call.id.0));
        }
        self.allowance.set(call.allowance);
        let id_after_chance = call.stream.map(|stream| CallId(mix(call.id.0 ^ stream.state())));
        self.stream.set(call.stream);
        self.id_after_chance.set(id_after_chance);
        self.has_printed.set(false);
        let death =
            guard::earlier_death(call.id).or_else(|| guard::earlier_death(id_after_chance?));
        let Some(death) = death else {
            return self.run_for(
                call.allowance.operations.min(self.safe_operations.get()),
                call,
                work,
            );
        };
        let stop = match death.cause {
            Cause::Memory => Stop::Memory,
            Cause::Time => Stop::Time,
            Cause::Crash => Stop::Crash,
        };
        let fault = diagnostics::limit(stop, call, &self.limits).killed(death.safe_operations);
        // How far a slow call gets depends on the machine, so none of this run may show in a grade.
        let printed = self.printed.replace(Printed::new(0));
        let located = death.safe_operations.and_then(|safe| self.run_for(safe, call, work).err());
        self.printed.replace(printed);
        self.has_printed.set(false);
        self.operations.set(0);
        self.stream.set(call.stream);
        if death.call != call.id {
            self.draw(|stream| stream.below(1)).ok();
        }
        Err(match located {
            Some(located) => fault.located_like(located),
            None => fault,
        })
    }

    fn run_for<T>(
        &self,
        operations: u64,
        call: Call,
        work: impl FnOnce() -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        self.restart(operations);
        let time = call.allowance.time;
        let time = if self.is_tracing.get() { time * TRACING_SLOWDOWN } else { time };
        let (result, kept) = guard::enter(call.id, self.free_bytes(), time, || {
            let result = catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
                let too_large = panic.downcast_ref::<&str>() == Some(&"capacity overflow");
                self.latch(if too_large { Stop::Memory } else { Stop::Crash });
            });
            if guard::alarm().is_some() {
                self.latch_overrun();
            }
            result.ok()
        });
        self.resident_bytes.set(self.resident_bytes.get() + kept);
        self.conclude(operations, call, result)
    }

    /// Runs `work` within its own limits on operations and depth, in the middle of another meter's
    /// call. The outer call's limits on memory and time still apply.
    pub fn run_within_another<T>(
        &self,
        call: Call,
        work: impl FnOnce() -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        self.stream.set(call.stream);
        self.has_printed.set(false);
        guard::unmetered(|| self.restart(call.allowance.operations));
        self.is_nested.set(true);
        let result = work();
        self.is_nested.set(false);
        guard::unmetered(|| self.conclude(call.allowance.operations, call, Some(result)))
    }

    /// The call's final result. If a limit was met, that is the fault, whatever the call returned.
    /// `result` is `None` after a panic.
    #[inline]
    fn conclude<T>(
        &self,
        operations: u64,
        call: Call,
        result: Option<Result<T, Fault>>,
    ) -> Result<T, Fault> {
        self.operations.set(self.operations.get().min(operations));
        let limit = |stop| diagnostics::limit(stop, call, &self.limits);
        match (self.stop.get(), result) {
            (None, Some(result)) => result,
            (Some(stop), Some(Err(located))) => Err(limit(stop).located_like(located)),
            (stop, _) => Err(limit(stop.unwrap_or(Stop::Crash))),
        }
    }

    /// The memory limit in bytes, minus what the script holds outside `this`.
    pub fn free_bytes(&self) -> isize {
        self.resident_bytes.update(|bytes| bytes + self.memory.take_leaked());
        // WebAssembly cannot count as far as the highest limit.
        (self.limits.memory_mib << 20).min(isize::MAX as u64 / 4 * 3) as isize
            - self.resident_bytes.get()
    }

    #[inline]
    pub fn room(&self) -> Room {
        Room {
            operations: self.ceiling.get().saturating_sub(self.operations.get()),
            depth: self.limits.call_depth - self.depth.get(),
        }
    }

    #[inline]
    fn restart(&self, ceiling: u64) {
        self.operations.set(0);
        self.ceiling.set(ceiling);
        self.waived.set(0);
        self.depth.set(0);
        self.stop.set(None);
        self.traced_depth.set(u64::MAX);
        self.trace.borrow_mut().clear();
    }

    #[inline]
    pub fn mark(&self) -> Mark {
        Mark {
            operations: self.operations.get(),
            ceiling: self.ceiling.get(),
            depth: self.depth.get(),
            stream: self.stream.get(),
            printed: self.printed.borrow().mark(),
            has_printed: self.has_printed.get(),
        }
    }

    /// Takes back all that an abandoned attempt has done since the mark.
    pub fn rewind(&self, mark: Mark) {
        self.resume_from(mark);
        self.printed.borrow_mut().rewind(mark.printed);
        self.has_printed.set(mark.has_printed);
    }

    /// Resets the count of operations, the depth and the random stream to those of the mark, which
    /// may come from an earlier call. Printed text is left alone.
    pub fn resume_from(&self, mark: Mark) {
        guard::unmetered(|| self.restart(mark.ceiling));
        guard::clear_memory_alarm();
        if !self.is_nested.get() {
            guard::restart_clock();
        }
        self.operations.set(mark.operations);
        self.depth.set(mark.depth);
        self.stream.set(mark.stream);
    }

    /// Counts operations that are known to be within the limit.
    #[inline]
    pub fn add(&self, operations: i64) {
        self.operations.set(self.operations.get().wrapping_add_signed(operations));
        guard::publish_operations(self.operations.get());
    }

    /// Leaves this many more of Rhai's next operations uncounted.
    pub fn waive(&self, operations: u64) {
        self.waived.set(self.waived.get() + operations);
    }

    pub fn end_waiver(&self) {
        self.waived.set(0);
    }

    /// Counts one of Rhai's operations, and says whether the call may go on.
    #[inline]
    pub fn allows_rhai_one(&self) -> bool {
        match self.waived.get().checked_sub(1) {
            Some(left) => {
                self.waived.set(left);
                true
            }
            None => self.allows(1),
        }
    }

    /// Counts operations, and says whether the call may go on.
    #[inline]
    pub fn allows(&self, operations: u64) -> bool {
        let total = self.operations.get() + operations;
        self.operations.set(total);
        guard::publish_operations(total);
        let allowed = total <= self.ceiling.get() && guard::alarm().is_none();
        if !allowed {
            self.latch_overrun();
        }
        allowed
    }

    /// Charges a helper's work.
    #[inline]
    pub fn charge(&self, operations: usize) -> RhaiResult<()> {
        if self.allows(operations as u64) { Ok(()) } else { Err(terminated()) }
    }

    #[cold]
    fn latch_overrun(&self) {
        self.latch(match guard::alarm() {
            Some(Alarm::Memory) => Stop::Memory,
            Some(Alarm::Interrupt) => Stop::Interrupt,
            None => Stop::Operations,
        });
    }

    fn latch(&self, stop: Stop) {
        self.stop.set(self.stop.get().or(Some(stop)));
        self.ceiling.set(0);
    }

    /// Runs the body of one of the script's functions, a level deeper.
    #[inline]
    pub fn descend(
        &self,
        function: &str,
        body: impl FnOnce() -> RhaiResult<Dynamic>,
    ) -> RhaiResult<Dynamic> {
        let depth = self.depth.get() + 1;
        if depth > self.limits.call_depth {
            self.stop_for_depth();
            return Err(terminated());
        }
        self.depth.set(depth);
        let result = guard::at_depth(depth, body);
        self.depth.set(depth - 1);
        result.inspect_err(|error| self.note_unwinding(function, error))
    }

    pub fn set_depth_left(&self, levels: u64) {
        self.depth.set(self.limits.call_depth - levels);
    }

    /// Adds `function` and the error's position to the trace, if the error is leaving the function
    /// because a limit was met.
    pub fn note_unwinding(&self, function: &str, error: &EvalAltResult) {
        let depth = self.depth.get() + 1;
        if self.is_stopped() && depth < self.traced_depth.get() {
            self.traced_depth.set(depth);
            guard::unmetered(|| {
                self.trace.borrow_mut().push((function.to_owned(), error.position()))
            });
        }
    }

    pub fn stop_for_depth(&self) {
        self.latch(Stop::Depth);
    }

    pub fn stop_for_memory(&self) -> Box<EvalAltResult> {
        self.latch(Stop::Memory);
        terminated()
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.get().is_some()
    }

    #[inline]
    pub fn is_out_of_memory(&self) -> bool {
        guard::alarm() == Some(Alarm::Memory)
    }

    /// Where the call was when it met a limit, if it did.
    pub fn trace(&self) -> Option<Vec<(String, Position)>> {
        self.stop.get().map(|_| self.trace.borrow().clone())
    }

    #[inline]
    pub fn draw<T>(&self, draw: impl FnOnce(&mut Stream) -> T) -> RhaiResult<T> {
        let Some(mut stream) = self.stream.get() else {
            return Err(diagnostics::refuse(|| diagnostics::CallError::ChanceAtTopLevel));
        };
        if let Some(id) = self.id_after_chance.take() {
            guard::rename(id);
        }
        let drawn = draw(&mut stream);
        self.stream.set(Some(stream));
        Ok(drawn)
    }

    pub fn print(&self, line: &str) {
        self.has_printed.set(true);
        guard::unmetered(|| self.printed.borrow_mut().push_line(line));
    }

    pub fn restart_printing(&self) {
        self.printed.replace(Printed::new(self.limits.output_bytes));
    }

    pub fn operations_left(&self) -> u64 {
        self.allowance.get().operations.saturating_sub(self.operations.get())
    }

    /// The running call's operations, without any that it tried past the limit.
    pub fn allowed_operations(&self) -> u64 {
        self.operations.get().min(self.allowance.get().operations)
    }

    /// Marks all later calls as traced. They get more time, and ids of their own.
    pub fn begin_tracing(&self) {
        self.is_tracing.set(true);
    }

    /// Stops later calls after this many operations, if that is below their limit.
    pub fn stop_after(&self, operations: Option<u64>) {
        self.safe_operations.set(operations.unwrap_or(u64::MAX));
    }

    /// Ends a traced call whose remaining steps are not wanted.
    pub fn stop_tracing(&self) -> Box<EvalAltResult> {
        self.latch(Stop::Interrupt);
        terminated()
    }

    /// Forgets that the last call met a limit, so that an unrelated error can be explained without
    /// that call's trace.
    pub fn forget_stop(&self) {
        self.stop.set(None);
    }

    /// Does `work` in the middle of a call, with a whole call's allowance of operations, and then
    /// restores the meter. Also gives the limit that `work` met, if any, and what it printed.
    pub fn aside<T>(&self, work: impl FnOnce() -> T) -> (T, Option<Stop>, String) {
        let mark = self.mark();
        let printed = self.printed.replace(Printed::new(self.limits.output_bytes));
        self.ceiling.set(mark.operations + self.allowance.get().operations);
        let result = work();
        let stop = self.stop.get();
        let text = guard::unmetered(|| self.printed.replace(printed).take());
        self.rewind(mark);
        (result, stop, text)
    }

    /// The fault for a limit that was met during [`aside`](Self::aside).
    pub fn limit_fault(&self, stop: Stop, file: &str) -> Fault {
        let (allowance, stream) = (self.allowance.get(), Some(Stream::default()));
        diagnostics::limit(stop, Call { id: CallId(0), file, allowance, stream }, &self.limits)
    }

    /// The operations of the last call.
    pub fn operations(&self) -> u64 {
        self.operations.get()
    }

    /// The stream as the last call left it.
    pub fn stream(&self) -> Option<Stream> {
        self.stream.get()
    }

    /// Whether the last call printed.
    pub fn has_printed(&self) -> bool {
        self.has_printed.get()
    }
}

fn terminated() -> Box<EvalAltResult> {
    EvalAltResult::ErrorTerminated(Dynamic::UNIT, Position::NONE).into()
}
