//! `switch`. Rhai keeps only a hash of each case's value, so a subject is found by the same hash.

use rhai::{Expr, SwitchCasesCollection};
use rustc_hash::FxHashMap;

use super::{Compiler, Target};
use crate::script::evaluator::code::{Label, Op};
use crate::script::evaluator::step::Step;
use crate::script::host::switch_hash;

impl Compiler<'_> {
    pub(super) fn switch(&mut self, subject: &Expr, parts: &SwitchCasesCollection, target: Target) {
        let value = self.register();
        self.evaluate(subject, Target::Into(value));
        let arms: Vec<Label> = parts.expressions.iter().map(|_| self.label()).collect();
        let is_unguarded =
            |arm: usize| matches!(parts.expressions[arm].lhs, Expr::BoolConstant(true, _));
        let [ranges, nothing, end] = [(); 3].map(|()| self.label());
        let default = parts.def_case.map_or(nothing, |arm| arms[arm]);
        let otherwise = if parts.ranges.is_empty() { default } else { ranges };

        // If a value's first arm has a guard, the value jumps to code that tests its arms' guards
        // in turn. Values with the same list of arms share that code.
        let mut guarded: FxHashMap<&[usize], Label> = FxHashMap::default();
        let cases: FxHashMap<u64, Label> = (parts.cases.iter())
            .map(|(&hash, case)| match case.blocks[..] {
                [arm, ..] if is_unguarded(arm) => (hash, arms[arm]),
                _ => (hash, *guarded.entry(&case.blocks).or_insert_with(|| self.label())),
            })
            .collect();
        self.code.tables.push(std::array::from_fn(|number| {
            cases.get(&switch_hash(&(number as i64).into())).copied().unwrap_or(otherwise)
        }));
        self.emit(Op::Switch, [0, value, 0], self.code.tables.len() as i32 - 1);
        self.otherwise(self.now(), Step::Switch { subject: value, cases, otherwise });

        for (list, label) in guarded {
            self.bind(label);
            list.iter().for_each(|&arm| self.guard(&parts.expressions[arm].lhs, arms[arm]));
            self.jump(otherwise);
        }
        self.bind(ranges);
        for range in &parts.ranges {
            let (arm, next) = (range.index(), self.label());
            self.step(Step::JumpUnlessIn(value, range.clone()));
            self.aim(next);
            self.guard(&parts.expressions[arm].lhs, arms[arm]);
            self.bind(next);
        }
        self.jump(default);

        for (arm, label) in parts.expressions.iter().zip(arms) {
            self.bind(label);
            self.evaluate(&arm.rhs, target);
            self.jump(end);
        }
        self.bind(nothing);
        self.deliver_unit(target);
        self.bind(end);
    }

    fn guard(&mut self, condition: &Expr, arm: Label) {
        match condition {
            Expr::BoolConstant(true, _) => self.jump(arm),
            Expr::BoolConstant(false, _) => {}
            _ => self.branch(condition, true, arm),
        }
    }
}
