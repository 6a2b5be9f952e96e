//! Calls of functions and operators.

use rhai::{Dynamic, Expr, FnCallExpr, Position};

use super::{Compiler, Target, Variant};
use crate::script::evaluator::CALL_TICKS;
use crate::script::evaluator::code::{Op, Register, WINDOW};
use crate::script::evaluator::library::{Builtin, Operator};
use crate::script::evaluator::step::{Access, GlobalUsage, Operand, Site, Step};
use crate::script::evaluator::value::Value;
use crate::script::syntax_tree;

impl Compiler<'_> {
    /// `objects` is 1 for a method, whose object is not among its arguments.
    pub(super) fn site(&self, call: &FnCallExpr, position: Position, objects: usize) -> Site {
        let blamed = if objects == 0 { Expr::start_position } else { Expr::position };
        let placeholder = |argument: &Expr| Expr::Unit(blamed(argument));
        let template = FnCallExpr {
            namespace: call.namespace.clone(),
            name: call.name.clone(),
            hashes: call.hashes,
            args: call.args.iter().map(placeholder).collect(),
            capture_parent_scope: false,
            op_token: call.op_token.clone(),
        };
        let (name, arguments) = (call.name.as_str(), objects + call.args.len());
        let builtin = match self.host.game.lacks_builtin(name) {
            _ if self.host.conditions.withholds(name) => Builtin::default(),
            true => Builtin::under_rules(name, arguments),
            false => Builtin::named(name, arguments),
        };
        Site { call: template.into(), position, operator: Operator::spelt(&call.name), builtin }
    }

    /// Compiles an argument. Rhai counts a literal argument as one operation, however large it is.
    pub(super) fn argument(&mut self, argument: &Expr, later: &[Expr]) -> Operand {
        if self.at_hand(argument, later).is_some() {
            return self.operand(argument, later);
        }
        let register = self.register();
        self.argument_into(argument, register);
        Operand::Temporary(register)
    }

    pub(super) fn argument_into(&mut self, argument: &Expr, to: Register) {
        match argument.get_literal_value(None) {
            Some(value) => {
                self.tick(argument.start_position());
                self.literal(&value, to);
            }
            None => self.evaluate(argument, Target::Into(to)),
        }
    }

    /// Whether Rhai reads this first argument after the other arguments, as it does
    /// with a variable.
    fn is_read_last(&self, first: &Expr) -> bool {
        match first {
            Expr::ThisPtr(_) => self.this.is_some_and(|this| this.1 != Access::Copy),
            _ => matches!(first, Expr::Variable(..)),
        }
    }

    /// Puts the arguments in `first`, which is the last register in use, and those after it.
    pub(super) fn consecutive_arguments(&mut self, call: &FnCallExpr, first: Register) {
        let Some((head, rest)) = call.args.split_first() else { return };
        let is_read_last = self.is_read_last(head);
        if is_read_last {
            self.tick(head.position())
        } else {
            self.argument_into(head, first)
        }
        for argument in rest {
            let register = self.register();
            self.argument_into(argument, register);
        }
        if is_read_last {
            self.variable(head, first);
        }
    }

    pub(super) fn call(&mut self, call: &FnCallExpr, position: Position, to: Register) {
        let count = call.args.len();
        match (call.name.as_str(), count) {
            _ if call.is_qualified() || call.capture_parent_scope || count >= WINDOW => {
                self.step(Step::Decline)
            }
            (_, 1) if call.is_operator_call() => self.unary(call, position, to),
            (_, 2) if call.is_operator_call() => self.binary(call, position, to),
            ("call", 1..) | ("curry", 2..) => self.through_pointer(call, position, to),
            ("is_shared" | "is_def_var", _) => self.step(Step::Decline),
            ("Fn", 1) if let Some(pointer) = literal_pointer(call) => {
                self.tick(call.args[0].position());
                self.literal(&pointer, to);
            }
            (name, _) => match self.evaluator.function(name, count) {
                Some(function) => self.script_call(function, call, position, to),
                None => self.library_call(call, position, to),
            },
        }
    }

    fn script_call(
        &mut self,
        function: usize,
        call: &FnCallExpr,
        position: Position,
        to: Register,
    ) {
        let first = if usize::from(to) + 1 == self.free { to } else { self.register() };
        self.consecutive_arguments(call, first);
        (0..CALL_TICKS).for_each(|_| self.tick(position));
        let slot = self.evaluator.slot(function, Variant { this: None, captured: 0 });
        self.emit(Op::Call, [first, 0, 0], slot as i32);
        self.put(Operand::Temporary(first), to);
    }

    fn library_call(&mut self, call: &FnCallExpr, position: Position, to: Register) {
        let head = call.args.first().filter(|head| self.is_read_last(head));
        if let Some(head) = head {
            self.tick(head.position());
        }
        let mut operands: Vec<Operand> = (usize::from(head.is_some())..call.args.len())
            .map(|place| self.argument(&call.args[place], &call.args[place + 1..]))
            .collect();
        let mut by_reference = false;
        if let Some(head) = head {
            let operand = self.at_hand(head, &[]).unwrap_or_else(|| {
                let register = self.register();
                self.variable(head, register);
                Operand::Temporary(register)
            });
            operands.insert(0, operand);
            // Rhai passes a copy of a constant or of a captured variable, but always `this` itself.
            match self.local(head) {
                Some(local) if !local.is_constant => {
                    (operands[0], by_reference) = (Operand::Variable(local.register), true);
                    if local.may_be_captured {
                        return self.captured_first(call, position, to, operands, operand);
                    }
                }
                Some(_) if matches!(head, Expr::ThisPtr(_)) && !self.only_reads(call) => {
                    return self.step(Step::Decline);
                }
                _ => {}
            }
        }
        let site = self.site(call, position, 0);
        let before = self.quick_call(&site, &operands, to);
        self.otherwise(before, Step::Function { to, site, operands, by_reference });
    }

    /// Compiles a call whose first argument is a variable that may be captured. Rhai passes it by
    /// reference only if it has not been captured yet, which the step checks at run time.
    fn captured_first(
        &mut self,
        call: &FnCallExpr,
        position: Position,
        to: Register,
        operands: Vec<Operand>,
        loaded: Operand,
    ) {
        let site = self.site(call, position, 0);
        let before = self.quick_call(&site, &[&[loaded], &operands[1..]].concat(), to);
        self.otherwise(before, Step::Function { to, site, operands, by_reference: true });
    }

    fn only_reads(&self, call: &FnCallExpr) -> bool {
        Builtin::named(&call.name, call.args.len()).simple.is_some() || call.name == "print"
    }

    /// Emits the instruction for a function of the library, and gives the tick at which it begins.
    fn quick_call(&mut self, site: &Site, operands: &[Operand], to: Register) -> u32 {
        let before = self.now();
        match site.builtin.op(false) {
            Some((op, number)) => {
                let b = self.in_register(operands[0]);
                let c = operands.get(1).map_or(b, |&operand| self.in_register(operand));
                self.tick(site.position);
                self.emit(op, [to, b, c], number);
            }
            None => self.emit(Op::Step, [0; 3], 0),
        }
        before
    }

    /// `call(f, ..)` and `curry(f, ..)`, which pass on a captured variable itself.
    fn through_pointer(&mut self, call: &FnCallExpr, position: Position, to: Register) {
        let mut operands = vec![self.argument(&call.args[0], &call.args[1..])];
        for (place, argument) in call.args.iter().enumerate().skip(1) {
            let later = &call.args[place + 1..];
            let (local, global) = (self.local(argument), self.global_name(argument));
            let operand = match (local, global) {
                // A later argument may change this variable, and whether Rhai reads it before or
                // after depends on the kind of pointer. So decline.
                (Some(local), _) if later.iter().any(|it| self.may_change(it, local.register)) => {
                    None
                }
                (Some(local), _) if local.may_be_captured => {
                    self.tick(argument.position());
                    Some(Operand::Variable(local.register))
                }
                _ if self.is_lent(argument) => Some(self.argument(argument, later)),
                (None, Some(name)) => {
                    let (to, name, position) = (self.register(), name.clone(), argument.position());
                    self.tick(position);
                    self.step(Step::Global { to, name, position, usage: GlobalUsage::Capture });
                    Some(Operand::Temporary(to))
                }
                _ if self.may_alias(argument) => None,
                _ => Some(self.argument(argument, later)),
            };
            let Some(operand) = operand else { return self.step(Step::Decline) };
            operands.push(operand);
        }
        self.step(match call.name.as_str() {
            "curry" => {
                let is_lent = call.args.iter().any(|argument| self.is_lent(argument));
                Step::Curry { to, pointer: operands.remove(0), values: operands, is_lent }
            }
            _ => Step::CallPointer { to, site: self.site(call, position, 0), operands },
        });
    }

    fn is_lent(&self, argument: &Expr) -> bool {
        syntax_tree::variable(argument).is_some_and(|name| self.usage.is_lent(name))
    }

    fn unary(&mut self, call: &FnCallExpr, position: Position, to: Register) {
        let operand = self.argument(&call.args[0], &[]);
        let op = match call.name.as_str() {
            "-" => Op::Negate,
            "!" => Op::Not,
            _ => Op::Step,
        };
        let from = self.in_register(operand);
        self.emit(op, [to, from, 0], 0);
        self.otherwise(self.now(), Step::Unary { to, site: self.site(call, position, 0), operand });
    }

    fn binary(&mut self, call: &FnCallExpr, position: Position, to: Register) {
        let left = self.argument(&call.args[0], &call.args[1..]);
        let operands = [left, self.argument(&call.args[1], &[])];
        let site = self.site(call, position, 0);
        self.arithmetic(site.operator, operands, to);
        self.otherwise(self.now(), Step::Binary { to, site, operands });
    }

    /// Emits the instruction for an operator.
    pub(super) fn arithmetic(
        &mut self,
        operator: Option<Operator>,
        operands: [Operand; 2],
        to: Register,
    ) {
        use Operator::*;
        let Some(operator) = operator else { return self.emit(Op::Step, [0; 3], 0) };
        let (op, operand, number) = match (operator, operands) {
            (Add, [other, Operand::Int(n)] | [Operand::Int(n), other]) => (Op::AddInt, other, n),
            (Subtract, [other, Operand::Int(n)]) if n != i32::MIN => (Op::AddInt, other, -n),
            (Subtract, [Operand::Int(n), other]) => (Op::SubtractFromInt, other, n),
            (Multiply, [other, Operand::Int(n)] | [Operand::Int(n), other]) => {
                (Op::MultiplyByInt, other, n)
            }
            (Divide, [other, Operand::Int(n @ 1..)]) => (Op::DivideByInt, other, n),
            (Modulo, [other, Operand::Int(n @ 1..)]) => (Op::ModuloInt, other, n),
            _ => {
                let holds = |x: i64| matches!(operator.on_integers(x, 1), Some(Value::True));
                let (op, number) = match operator {
                    Add => (Op::Add, 0),
                    Subtract => (Op::Subtract, 0),
                    Multiply => (Op::Multiply, 0),
                    Divide => (Op::Divide, 0),
                    _ if operator.compares() => {
                        (Op::Compare, (0..3).map(|x| i32::from(holds(x)) << x).sum())
                    }
                    _ => (Op::Integers, operator as i32),
                };
                let [b, c] = operands.map(|operand| self.in_register(operand));
                return self.emit(op, [to, b, c], number);
            }
        };
        let from = self.in_register(operand);
        self.emit(op, [to, from, 0], number);
    }
}

fn literal_pointer(call: &FnCallExpr) -> Option<Dynamic> {
    let Expr::StringConstant(name, _) = &call.args[0] else { return None };
    rhai::FnPtr::new(name.clone()).ok().map(Dynamic::from)
}
