//! Compiles statements other than loops and `switch`.

use rhai::{ASTFlags, EvalAltResult, Expr, FlowControl, Ident, Stmt};

use super::{Compiler, Local, Target};
use crate::script::evaluator::code::{Handler, HandlerKind};
use crate::script::evaluator::step::{GlobalUsage, Operand, Step};
use crate::script::evaluator::value::Value;

impl Compiler<'_> {
    pub(super) fn block(&mut self, statements: &[Stmt], target: Target) {
        let Some((last, others)) = statements.split_last() else {
            return self.deliver_unit(target);
        };
        self.scoped(|it| {
            others.iter().for_each(|statement| it.statement(statement, Target::Nowhere));
            it.statement(last, target);
        });
    }

    pub(super) fn statement(&mut self, statement: &Stmt, target: Target) {
        self.tick(statement.position());
        match statement {
            Stmt::Var(parts, flags, _) => {
                self.definition(&parts.0, &parts.1, parts.2.map(|it| it.get()), *flags);
                self.deliver_unit(target);
            }
            _ => self.scoped(|it| it.scoped_statement(statement, target)),
        }
    }

    fn scoped_statement(&mut self, statement: &Stmt, target: Target) {
        match statement {
            Stmt::Noop(_) => self.deliver_unit(target),
            Stmt::Expr(expression) => self.evaluate(expression, target),
            Stmt::Block(block) => self.block(block.statements(), target),
            Stmt::Assignment(parts) => {
                self.assignment(&parts.1.lhs, &parts.0, &parts.1.rhs);
                self.deliver_unit(target);
            }
            Stmt::If(parts, _) => self.choice(parts, target),
            Stmt::Switch(parts, _) => self.switch(&parts.0, &parts.1, target),
            Stmt::While(parts, _) => self.while_loop(parts, target),
            Stmt::Do(parts, flags, _) => {
                self.do_loop(parts, !flags.contains(ASTFlags::NEGATED), target)
            }
            Stmt::For(parts, _) => self.for_loop(&parts.0, parts.1.as_ref(), &parts.2, target),
            Stmt::BreakLoop(value, flags, _) => {
                self.leave_round(value.as_deref(), flags.contains(ASTFlags::BREAK))
            }
            Stmt::TryCatch(parts, _) => self.attempt(parts, target),
            // With this flag it is a `throw`.
            Stmt::Return(value, flags, position) if flags.contains(ASTFlags::BREAK) => {
                let thrown = self.register();
                match value {
                    Some(value) => self.evaluate(value, Target::Into(thrown)),
                    None => self.load(Value::Unit, thrown),
                }
                self.step(Step::Throw(Operand::Temporary(thrown), *position));
            }
            Stmt::Return(..) if self.is_top_level => self.step(Step::Decline),
            Stmt::Return(Some(value), ..) => self.evaluate(value, Target::Return),
            Stmt::Return(None, ..) => self.deliver_unit(Target::Return),
            Stmt::Share(variables) => {
                for (name, index) in variables.iter() {
                    self.capture(name, index.map(|it| it.get()));
                }
                self.deliver_unit(target);
            }
            _ => self.step(Step::Decline),
        }
    }

    /// `let` or `const`. With an index, it replaces a variable of the same block.
    fn definition(&mut self, name: &Ident, value: &Expr, index: Option<usize>, flags: ASTFlags) {
        let (register, is_constant) = (self.register(), flags.contains(ASTFlags::CONSTANT));
        self.evaluate(value, Target::Into(register));
        let Some(index) = index else {
            self.declare(&name.name, register, is_constant);
            return;
        };
        self.free -= 1;
        match self.resolve(&name.name, Some(index)) {
            Some(Local { register: old, .. }) => {
                self.put(Operand::Temporary(register), old);
                let place = self.scope.len() - index;
                self.scope[place].is_constant = is_constant;
            }
            None => self.step(Step::Decline),
        }
    }

    /// Finds a variable by the parser's index, which counts from the end of the scope, or else
    /// by name. Rhai's index is wrong after a `let` that is a whole arm of a `switch`, and then
    /// this gives `None`.
    pub(super) fn resolve(&self, name: &str, index: Option<usize>) -> Option<Local> {
        let Some(index) = index else { return self.named(name) };
        self.scope.get(self.scope.len().checked_sub(index)?).filter(|it| it.name == name).cloned()
    }

    fn capture(&mut self, name: &Ident, index: Option<usize>) {
        let step = match self.resolve(&name.name, index) {
            Some(_) if self.usage.is_lent(&name.name) => return,
            Some(local) => {
                Step::Capture { variable: local.register, is_constant: local.is_constant }
            }
            None if index.is_some() => Step::Decline,
            None if self.constant(&name.name).is_some() => return,
            None => Step::Global {
                to: self.register(),
                name: name.name.clone(),
                position: name.pos,
                usage: GlobalUsage::Check,
            },
        };
        self.step(step);
    }

    fn choice(&mut self, parts: &FlowControl, target: Target) {
        let (otherwise, end) = (self.label(), self.label());
        self.branch(&parts.expr, false, otherwise);
        self.block(parts.body.statements(), target);
        let has_else = !parts.branch.is_empty() || target != Target::Nowhere;
        if has_else && target != Target::Return {
            self.jump(end);
        }
        self.bind(otherwise);
        self.block(parts.branch.statements(), target);
        self.bind(end);
    }

    fn attempt(&mut self, parts: &FlowControl, target: Target) {
        let (caught, catch, end) = (self.register(), self.label(), self.label());
        let start = self.code.instructions.len();
        self.block(parts.body.statements(), target);
        self.jump(end);

        self.bind(catch);
        let middle = self.code.instructions.len();
        let variable = if let Expr::Variable(variable, ..) = &parts.expr {
            let register = self.register();
            Some(self.declare(&variable.1, register, false).register)
        } else {
            None
        };
        let kind = HandlerKind::Catch { variable, target: catch };
        self.code.handlers.push(Handler { instructions: start..middle, caught, kind });
        self.block(parts.branch.statements(), Target::Nowhere);
        let instructions = middle..self.code.instructions.len();
        self.code.handlers.push(Handler { instructions, caught, kind: HandlerKind::Rethrow });
        self.deliver_unit(target);
        self.bind(end);
    }

    pub(super) fn unbound_this(&mut self, this: &Expr) {
        self.step(Step::Fail(EvalAltResult::ErrorUnboundThis, this.position()));
    }
}
