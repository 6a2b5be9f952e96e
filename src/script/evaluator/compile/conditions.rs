//! Conditions, compiled to jumps without making a `true` or a `false`.

use rhai::{Expr, FnCallExpr, Position};

use super::Compiler;
use crate::script::evaluator::code::{Label, Op};
use crate::script::evaluator::library::Operator;
use crate::script::evaluator::step::{Blame, Operand, Step};

fn comparison(call: &FnCallExpr) -> Option<Operator> {
    Operator::spelt(&call.name).filter(|it| it.compares() && call.args.len() == 2)
}

fn is_negation(call: &FnCallExpr) -> bool {
    call.name == "!" && call.args.len() == 1
}

fn is_surely_boolean(expression: &Expr) -> bool {
    match expression {
        Expr::FnCall(call, _) => comparison(call).is_some() || is_negation(call),
        _ => matches!(expression, Expr::And(..) | Expr::Or(..)),
    }
}

impl Compiler<'_> {
    /// Compiles a condition that jumps to `label` if its value equals `when`.
    pub(super) fn branch(&mut self, condition: &Expr, when: bool, label: Label) {
        self.scoped(|it| match condition {
            Expr::And(operands, _) | Expr::Or(operands, _) => {
                it.tick(condition.position());
                it.short_circuit(operands, matches!(condition, Expr::Or(..)), when, label);
            }
            Expr::FnCall(call, position) if comparison(call).is_some() => {
                it.tick(*position);
                it.compare(call, *position, when, label);
            }
            Expr::FnCall(call, position) if is_negation(call) => {
                it.tick(*position);
                if is_surely_boolean(&call.args[0]) {
                    return it.branch(&call.args[0], !when, label);
                }
                let operand = it.argument(&call.args[0], &[]);
                let step = Step::Mismatch(operand, Blame::Not(it.site(call, *position, 0)));
                it.test(operand, !when, label, step);
            }
            _ => {
                let operand = it.operand(condition, &[]);
                let step = Step::Mismatch(operand, Blame::Condition(condition.position()));
                it.test(operand, when, label, step);
            }
        })
    }

    fn test(&mut self, operand: Operand, when: bool, label: Label, step: Step) {
        let register = self.in_register(operand);
        self.emit(Op::JumpIf, [when.into(), register, 0], 0);
        self.aim(label);
        self.otherwise(self.now(), step);
    }

    /// Compiles `&&` or `||` as `branch` does. `decisive` is the value that ends the evaluation
    /// early: true for `||`, and false for `&&`.
    pub(super) fn short_circuit(
        &mut self,
        operands: &[Expr],
        decisive: bool,
        when: bool,
        label: Label,
    ) {
        let (skip, last) = (self.label(), operands.len() - 1);
        for operand in &operands[..last] {
            self.branch(operand, decisive, if when == decisive { label } else { skip });
        }
        self.branch(&operands[last], when, label);
        self.bind(skip);
    }

    fn compare(&mut self, call: &FnCallExpr, position: Position, when: bool, label: Label) {
        use Operator::*;
        let left = self.argument(&call.args[0], &call.args[1..]);
        let right = self.argument(&call.args[1], &[]);
        let (site, b) = (self.site(call, position, 0), self.in_register(left));
        let operator = site.operator.expect("it is a comparison");
        let (op, is_negated, [b, c], number) = match (operator, right) {
            (Less | AtLeast, Operand::Int(n)) => {
                (Op::JumpIfLessThanInt, operator == AtLeast, [b, 0], n)
            }
            (More | AtMost, Operand::Int(n)) => {
                (Op::JumpIfMoreThanInt, operator == AtMost, [b, 0], n)
            }
            (_, Operand::Int(n)) => (Op::JumpIfEqualToInt, operator == NotEqual, [b, 0], n),
            (Less, _) => (Op::JumpIfLess, false, [b, self.in_register(right)], 0),
            (More, _) => (Op::JumpIfLess, false, [self.in_register(right), b], 0),
            (AtMost, _) => (Op::JumpIfAtMost, false, [b, self.in_register(right)], 0),
            (AtLeast, _) => (Op::JumpIfAtMost, false, [self.in_register(right), b], 0),
            _ => (Op::JumpIfEqual, operator == NotEqual, [b, self.in_register(right)], 0),
        };
        self.emit(op, [(when != is_negated).into(), b, c], number);
        self.aim(label);
        self.otherwise(self.now(), Step::Compare { when, site, operands: [left, right] });
    }
}
