//! The slow path: what happens when the instruction loop needs a step, more fuel or more registers,
//! or meets an error.

use super::steps::Flow;
use super::{Machine, Ran, Unwind};
use crate::guard;
use crate::script::evaluator::code::{Bytecode, CodePlace};

impl<'a> Machine<'a> {
    /// Deals with an interruption at the `current` instruction, and says where to go on.
    #[inline(never)]
    pub(super) fn resume(
        &mut self,
        code: &'a Bytecode,
        base: usize,
        current: usize,
        deadline: i64,
        interruption: Interruption,
    ) -> Ran<CodePlace> {
        self.base = base;
        let it = &code.instructions[current];
        let again = CodePlace { instruction: current, tick: it.tick };
        let outcome = match interruption {
            Interruption::Step => self.fall_back(code, current, deadline),
            Interruption::Jump => {
                self.settle(code, deadline, it.tick).map(|()| target(code, current))
            }
            Interruption::Again => self.settle(code, deadline, it.tick).map(|()| again),
            Interruption::Call(end) => {
                self.reach(end);
                self.settle(code, deadline, it.tick).map(|()| again)
            }
            Interruption::Failure(failure) => Err(failure),
        };
        outcome.or_else(|failure| self.catch(code, current, failure))
    }

    /// Updates `fuel` for having reached this tick, and refuels if it has run out.
    #[inline(always)]
    fn settle(&mut self, code: &Bytecode, deadline: i64, tick: u32) -> Ran<()> {
        self.fuel = deadline - i64::from(tick);
        if self.fuel < 0 { self.refuel(&|ago| code.ticks[tick as usize - ago]) } else { Ok(()) }
    }

    #[inline(always)]
    fn fall_back(&mut self, code: &'a Bytecode, mut last: usize, deadline: i64) -> Ran<CodePlace> {
        let fallback = loop {
            match &code.steps[last] {
                Some(fallback) => break fallback,
                None => last += 1,
            }
        };
        self.settle(code, deadline, fallback.tick)?;
        self.top = self.base + fallback.free;
        // If the step ends the process, this count tells where the call was.
        guard::publish_operations(self.operations());
        let flow = self.step(&fallback.step)?;
        if guard::alarm().is_some() {
            self.check_memory()?;
            // Steps can be slow, so Ctrl-C must not wait for the end of the slice.
            self.flush();
        }
        Ok(match flow {
            Flow::Next => CodePlace { instruction: last + 1, tick: code.instructions[last].tick },
            Flow::Jump => target(code, last),
            Flow::Goto(label) => code.labels[label],
        })
    }
}

pub enum Interruption {
    Step,
    /// The fuel ran out before a jump.
    Jump,
    /// The fuel ran out before an instruction that has done nothing yet.
    Again,
    /// A call needs more fuel, or needs the stack to reach this index.
    Call(usize),
    Failure(Unwind),
}

fn target(code: &Bytecode, jump: usize) -> CodePlace {
    let it = &code.instructions[jump];
    CodePlace { instruction: it.target as usize, tick: it.tick.wrapping_add_signed(it.skipped) }
}
