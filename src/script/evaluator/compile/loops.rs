//! `while`, `loop`, `do` and `for`.

use rhai::{Expr, FlowControl, Ident, StmtBlock};

use super::{Compiler, Loop, Target};
use crate::script::evaluator::code::{Label, Op, Register};
use crate::script::evaluator::library::Operator;
use crate::script::evaluator::step::{Site, Step};
use crate::script::evaluator::value::Value;

impl Compiler<'_> {
    fn round(&mut self, body: &StmtBlock, next_round: Label, end: Label, target: Target) {
        self.loops.push(Loop { next_round, end, target });
        self.block(body.statements(), Target::Nowhere);
        self.loops.pop();
    }

    /// `break` or `continue`.
    pub(super) fn leave_round(&mut self, value: Option<&Expr>, is_break: bool) {
        let Some(&Loop { next_round, end, target }) = self.loops.last() else {
            return self.step(Step::Decline);
        };
        let target = if is_break { target } else { Target::Nowhere };
        match value {
            Some(value) => self.evaluate(value, target),
            None => self.deliver_unit(target),
        }
        self.jump(if is_break { end } else { next_round });
    }

    pub(super) fn while_loop(&mut self, parts: &FlowControl, target: Target) {
        let [start, test, end] = [(); 3].map(|()| self.label());
        if matches!(parts.expr, Expr::BoolConstant(true, _)) {
            self.bind(start);
            if parts.body.is_empty() {
                self.tick(parts.body.position());
            }
            self.round(&parts.body, start, end, target);
            self.jump(start);
        } else {
            self.jump(test);
            self.bind(start);
            self.round(&parts.body, test, end, target);
            self.bind(test);
            self.branch(&parts.expr, true, start);
            self.deliver_unit(target);
        }
        self.bind(end);
    }

    pub(super) fn do_loop(&mut self, parts: &FlowControl, goes_on_when: bool, target: Target) {
        let (start, end) = (self.label(), self.label());
        self.bind(start);
        // In Rhai, `continue` skips the condition.
        self.round(&parts.body, start, end, target);
        self.branch(&parts.expr, goes_on_when, start);
        self.deliver_unit(target);
        self.bind(end);
    }

    pub(super) fn for_loop(
        &mut self,
        name: &Ident,
        counter: Option<&Ident>,
        parts: &FlowControl,
        target: Target,
    ) {
        let [start, next_round, done, end] = [(); 4].map(|()| self.label());
        let state = self.register();
        let range = self.sequence(&parts.expr, state);
        while self.free < usize::from(state) + 3 {
            self.register();
        }
        let counter = counter.map(|name| (self.loop_variable(name), self.register()));
        if let Some((_, count)) = counter {
            self.load(Value::Int(-1), count);
        }
        let (variable, may_be_captured) = self.loop_variable(name);
        // The elements of `global::NAME` are read-only too.
        if self.qualified(&parts.expr).is_some_and(|over| over.len().is_some()) {
            if may_be_captured {
                self.step(Step::Decline);
            }
            self.scope.last_mut().expect("it was just declared").is_constant = true;
        }
        let item = if may_be_captured { self.register() } else { variable };

        let is_stepped = range.as_ref().is_some_and(|site| site.call.args.len() == 3);
        let is_inclusive = range.as_ref().is_some_and(|it| it.operator == Some(Operator::Through));
        let (first, next) = match &range {
            None => (Op::First, Op::Next),
            Some(_) if is_stepped => (Op::Step, Op::Next),
            Some(_) => (Op::FirstInRange, Op::NextInRange),
        };
        let before = self.now();
        if let Some(site) = range.as_ref().filter(|site| site.operator.is_none()) {
            self.tick(site.position);
        }
        self.emit(first, [item, state, 0], is_inclusive.into());
        self.aim(done);
        let position = parts.expr.start_position();
        self.otherwise(before, Step::First { state, variable: item, range, position });

        self.bind(start);
        if let Some(((variable, _), count)) = counter {
            self.emit(Op::AddInt, [count, count, 0], 1);
            self.otherwise(self.now(), Step::Decline);
            self.store(variable, count);
        }
        if may_be_captured {
            self.store(variable, item);
        }
        if parts.body.is_empty() {
            self.tick(parts.body.position());
        }
        self.round(&parts.body, next_round, end, target);
        self.bind(next_round);
        self.emit(next, [item, state, 0], 0);
        self.aim(start);
        self.otherwise(self.now(), Step::Decline);
        self.bind(done);
        self.deliver_unit(target);
        self.bind(end);
    }

    /// All the rounds share one variable, so a closure from an earlier round sees it change.
    fn loop_variable(&mut self, name: &Ident) -> (Register, bool) {
        let register = self.register();
        let may_be_captured = self.declare(&name.name, register, false).may_be_captured;
        if may_be_captured {
            self.load(Value::Unit, register);
        }
        (register, may_be_captured)
    }

    fn store(&mut self, variable: Register, from: Register) {
        let is_captured = self.scope.iter().any(|it| it.register == variable && it.may_be_captured);
        self.emit(if is_captured { Op::Store } else { Op::Copy }, [variable, from, 0], 0);
        self.otherwise(self.now(), Step::Decline);
    }

    /// Compiles what a `for` runs over into the registers from `state` on. For a range it compiles
    /// only the arguments, and returns the call that would build the range.
    fn sequence(&mut self, over: &Expr, state: Register) -> Option<Site> {
        let (call, position) = match over {
            Expr::FnCall(call, position) if !call.is_qualified() && !call.capture_parent_scope => {
                (call, *position)
            }
            _ => return self.whole_sequence(over, state),
        };
        let count = call.args.len();
        match (call.name.as_str(), count) {
            (".." | "..=", 2) => {
                self.tick(position);
                self.argument_into(&call.args[0], state);
                let end = self.register();
                self.argument_into(&call.args[1], end);
            }
            ("range", 2 | 3) if self.evaluator.function("range", count).is_none() => {
                self.tick(position);
                self.consecutive_arguments(call, state);
            }
            _ => return self.whole_sequence(over, state),
        }
        Some(self.site(call, position, 0))
    }

    fn whole_sequence(&mut self, over: &Expr, state: Register) -> Option<Site> {
        self.evaluate(over, Target::Into(state));
        None
    }
}
