//! Compiles expressions other than calls and chains.

use rhai::{Dynamic, Expr, ImmutableString, Position};

use super::{Compiler, Local, Target};
use crate::script::constants::Use;
use crate::script::evaluator::code::{Op, Register};
use crate::script::evaluator::conversion::Conversion;
use crate::script::evaluator::library::Builtin;
use crate::script::evaluator::step::{Access, GlobalUsage, Operand, Step};
use crate::script::evaluator::value::Value;
use crate::script::syntax_tree::{self, Link};

/// An array or map literal is built this many elements at a time, to limit the registers it needs.
const BATCH: usize = 16;

/// Whether its value and its operations are known without running it.
fn is_literal(expression: &Expr) -> bool {
    match expression {
        Expr::Array(items, _) => items.iter().all(is_literal),
        Expr::Map(parts, _) => parts.0.iter().all(|entry| is_literal(&entry.1)),
        Expr::InterpolatedString(..) => false,
        _ => expression.is_constant(),
    }
}

impl Compiler<'_> {
    pub(super) fn evaluate(&mut self, expression: &Expr, target: Target) {
        self.scoped(|it| match (expression, target) {
            (Expr::Stmt(block), _) => {
                it.tick(block.position());
                it.block(block.statements(), target);
            }
            (_, Target::Into(to)) => {
                it.tick(expression.position());
                it.compute(expression, to);
            }
            _ => {
                let operand = it.operand(expression, &[]);
                it.deliver(operand, target);
            }
        })
    }

    /// Compiles an expression as an operand. A variable is used straight from its register, unless
    /// one of the expressions in `later`, which run before the operand is used, may change it.
    pub(super) fn operand(&mut self, expression: &Expr, later: &[Expr]) -> Operand {
        if let Some(operand) = self.at_hand(expression, later) {
            self.tick(expression.position());
            return operand;
        }
        let register = self.register();
        self.evaluate(expression, Target::Into(register));
        Operand::Temporary(register)
    }

    pub(super) fn at_hand(&self, expression: &Expr, later: &[Expr]) -> Option<Operand> {
        let small = |number: i64| i32::try_from(number).ok().map(Operand::Int);
        if let Expr::IntegerConstant(number, _) = expression {
            return small(*number);
        }
        match self.local(expression) {
            Some(local) if local.may_be_captured => None,
            Some(local) => (!later.iter().any(|later| self.may_change(later, local.register)))
                .then_some(Operand::Variable(local.register)),
            None => small(self.constant(self.global_name(expression)?)?.0.int()?),
        }
    }

    /// The variable, or `this`, if the expression is just that.
    pub(super) fn local(&self, expression: &Expr) -> Option<Local> {
        match expression {
            Expr::ThisPtr(_) => self.this.map(|(register, access)| Local {
                name: ImmutableString::new(),
                register,
                is_constant: access == Access::ReadOnly,
                may_be_captured: false,
            }),
            Expr::Variable(parts, short, _) if parts.2.is_empty() => {
                let index = short.map(|it| it.get().into()).or(parts.0.map(|it| it.get()));
                self.resolve(&parts.1, index)
            }
            _ => None,
        }
    }

    /// The variable's name, if it is not a local variable and has no `module::` prefix.
    pub(super) fn global_name<'e>(&self, expression: &'e Expr) -> Option<&'e ImmutableString> {
        let Expr::Variable(parts, None, _) = expression else { return None };
        (parts.0.is_none() && parts.2.is_empty() && self.named(&parts.1).is_none())
            .then_some(&parts.1)
    }

    /// A top-level constant, once the top level has ended.
    pub(super) fn constant(&self, name: &ImmutableString) -> Option<(Value, Use)> {
        self.evaluator.constant(self.host, name).filter(|_| self.evaluator.is_loaded)
    }

    /// The value of `global::NAME`. Rhai marks that value read-only and we cannot, so this gives
    /// `None` where the script could notice the difference.
    pub(super) fn qualified(&self, expression: &Expr) -> Option<Value> {
        let Expr::Variable(parts, ..) = expression else { return None };
        let is_known = parts.2.path.len() == 1 && parts.2.root() == "global";
        (is_known && self.usage.is_copied(expression))
            .then(|| self.constant(&parts.1))?
            .map(|it| it.0)
    }

    /// Whether Rhai may evaluate the expression to a shared value, such as a captured variable.
    pub(super) fn may_alias(&self, expression: &Expr) -> bool {
        match expression {
            Expr::Coalesce(operands, _) => operands.iter().any(|it| self.may_alias(it)),
            Expr::ThisPtr(_) => self.this.is_some_and(|this| this.1 == Access::Copy),
            Expr::Variable(..) => self.local(expression).is_none_or(|it| it.may_be_captured),
            _ => false,
        }
    }

    pub(super) fn may_change(&self, expression: &Expr, variable: Register) -> bool {
        let is_it = |it: &Expr| self.local(it).is_some_and(|local| local.register == variable);
        let any = |parts: &[Expr]| parts.iter().any(|part| self.may_change(part, variable));
        match expression {
            Expr::Variable(..) | Expr::ThisPtr(_) => false,
            Expr::Array(parts, _) | Expr::InterpolatedString(parts, _) => any(parts),
            Expr::And(parts, _) | Expr::Or(parts, _) | Expr::Coalesce(parts, _) => any(parts),
            Expr::FnCall(call, _) => {
                let is_harmless = call.is_operator_call()
                    || self.evaluator.function(&call.name, call.args.len()).is_some()
                    || Builtin::named(&call.name, call.args.len()).simple.is_some();
                any(&call.args) || !is_harmless && call.args.first().is_some_and(is_it)
            }
            Expr::Index(..) | Expr::Dot(..) => {
                let (root, links) = syntax_tree::chain(expression);
                self.may_change(root, variable)
                    || links.iter().any(|link| match link {
                        Link::Index(index) => self.may_change(index, variable),
                        Link::Member(Expr::MethodCall(call, _)) => is_it(root) || any(&call.args),
                        Link::Member(_) => false,
                    })
            }
            _ => !expression.is_constant(),
        }
    }

    pub(super) fn literal(&mut self, value: &Dynamic, to: Register) {
        match Conversion::new(self.evaluator).import(value) {
            Some(Value::Text(text)) => self.load(Value::Text(self.evaluator.intern(&text)), to),
            Some(value) => self.load(value, to),
            None => self.step(Step::Decline),
        }
    }

    /// Adds a tick for each element of an array or map literal, including nested elements.
    fn parts_of_literal(&mut self, expression: &Expr) {
        let parts: Vec<&Expr> = match expression {
            Expr::Array(items, _) => items.iter().collect(),
            Expr::Map(parts, _) => parts.0.iter().map(|entry| &entry.1).collect(),
            _ => return,
        };
        for part in parts {
            self.tick(part.position());
            self.parts_of_literal(part);
        }
    }

    /// Compiles an expression whose own tick the caller has already added.
    pub(super) fn compute(&mut self, expression: &Expr, to: Register) {
        match expression {
            _ if is_literal(expression) => {
                self.parts_of_literal(expression);
                self.literal(&expression.get_literal_value(None).unwrap_or_default(), to);
            }
            Expr::Variable(..) | Expr::ThisPtr(_) => self.variable(expression, to),
            Expr::Array(items, _) => self.gather(items.iter().collect(), None, true, to),
            Expr::Map(parts, _) => {
                let (keys, values): (Vec<_>, _) = parts
                    .0
                    .iter()
                    .map(|(key, value)| (self.evaluator.intern(&key.name), value))
                    .unzip();
                // Rhai's parser has put the constant entries in a template, and they cost nothing.
                let has_constants = parts.1.len() > keys.len();
                if has_constants {
                    self.literal(&parts.1.clone().into(), to);
                }
                self.gather(values, Some(&keys), !has_constants, to);
            }
            Expr::InterpolatedString(parts, _) => self.interpolate(parts, to),
            Expr::And(operands, _) | Expr::Or(operands, _) => {
                let (yes, end) = (self.label(), self.label());
                self.short_circuit(operands, matches!(expression, Expr::Or(..)), true, yes);
                self.load(Value::False, to);
                self.jump(end);
                self.bind(yes);
                self.load(Value::True, to);
                self.bind(end);
            }
            Expr::Coalesce(operands, _) => {
                let end = self.label();
                for (place, operand) in operands.iter().enumerate() {
                    if place > 0 {
                        self.emit(Op::JumpIfUnit, [false.into(), to, 0], 0);
                        self.aim(end);
                    }
                    self.evaluate(operand, Target::Into(to));
                }
                self.bind(end);
            }
            Expr::FnCall(call, position) => self.call(call, *position, to),
            Expr::Index(..) | Expr::Dot(..) => self.chain(expression, to),
            _ => self.step(Step::Decline),
        }
    }

    pub(super) fn variable(&mut self, expression: &Expr, to: Register) {
        match (self.local(expression), self.global_name(expression)) {
            (Some(local), _) if local.may_be_captured => {
                self.emit(Op::Load, [to, local.register, 0], 0);
                self.otherwise(self.now(), Step::Decline);
            }
            (Some(local), _) => self.put(Operand::Variable(local.register), to),
            (None, Some(name)) => self.global(name, expression.position(), to),
            (None, None) if matches!(expression, Expr::ThisPtr(_)) => self.unbound_this(expression),
            (None, None) => match self.qualified(expression) {
                Some(value) => self.load(value, to),
                None => self.step(Step::Decline),
            },
        }
    }

    fn global(&mut self, name: &ImmutableString, position: Position, to: Register) {
        match self.constant(name) {
            Some((value, _)) => self.load(value, to),
            None => self.step(Step::Global {
                to,
                name: name.clone(),
                position,
                usage: GlobalUsage::Read,
            }),
        }
    }

    /// Compiles an array literal, or a map literal if there are `keys`. If `is_new` is false, the
    /// values are added to the container that is already in `to`.
    fn gather(
        &mut self,
        values: Vec<&Expr>,
        keys: Option<&[ImmutableString]>,
        is_new: bool,
        to: Register,
    ) {
        for (batch, values) in values.chunks(BATCH).enumerate() {
            self.scoped(|it| {
                let first = it.free as Register;
                for value in values {
                    let register = it.register();
                    it.evaluate(value, Target::Into(register));
                }
                let keys = keys.map(|keys| keys[batch * BATCH..][..values.len()].to_vec());
                let values = first..it.free as Register;
                it.step(Step::Gather { to, is_first: is_new && batch == 0, values, keys });
            });
        }
    }

    fn interpolate(&mut self, parts: &[Expr], to: Register) {
        self.load(Value::Text(ImmutableString::new()), to);
        for part in parts {
            match part {
                Expr::StringConstant(text, position) if text.is_empty() => self.tick(*position),
                _ => self.scoped(|it| {
                    let operand = it.operand(part, &[]);
                    it.step(Step::Append { to, part: operand, position: part.position() });
                }),
            }
        }
    }
}
