//! What a function does with its variables, as far as compiling it needs to know beforehand.

use rhai::{ASTFlags, ASTNode, Expr, FnCallExpr, FnPtr, ImmutableString, Stmt};
use rustc_hash::FxHashSet;

use crate::script::evaluator::Evaluator;
use crate::script::evaluator::library::{Builtin, Native};
use crate::script::host::Host;
use crate::script::syntax_tree::{self, methods};

#[derive(Default)]
pub struct VariableUses {
    /// The names that a closure captures.
    captured: FxHashSet<ImmutableString>,
    /// The variables that are used in some way, such as being assigned to, that could reveal
    /// whether a closure shares the variable or has a copy.
    exposed: FxHashSet<ImmutableString>,
    /// The addresses of each `global::NAME` that is only read or copied. Rhai marks the value as
    /// read-only, and anywhere else the mark would travel with it.
    copied_globals: FxHashSet<usize>,
}

fn address(expression: &Expr) -> usize {
    std::ptr::from_ref(expression).addr()
}

impl VariableUses {
    pub fn of(evaluator: &Evaluator, host: &Host, statements: &[Stmt]) -> VariableUses {
        let mut usage = VariableUses::default();
        syntax_tree::walk(statements, &mut |path| match path {
            [.., ASTNode::Stmt(Stmt::Share(variables))] => {
                usage.captured.extend(variables.iter().map(|variable| variable.0.name.clone()));
            }
            [.., ASTNode::Stmt(Stmt::For(parts, _))] => {
                usage.exposed.extend(parts.1.iter().chain([&parts.0]).map(|it| it.name.clone()));
            }
            [above @ .., ASTNode::Expr(variable @ Expr::Variable(parts, ..))] => {
                let is_plain =
                    || evaluator.constant(host, &parts.1).is_some_and(|it| it.0.is_plain());
                if !parts.2.is_empty() && drops_marks(evaluator, above, is_plain()) {
                    usage.copied_globals.insert(address(variable));
                } else if !only_reads(evaluator, host, above, variable, &parts.1) {
                    usage.exposed.insert(parts.1.clone());
                }
            }
            _ => {}
        });
        usage
    }

    /// Whether closures must share the variable.
    pub fn is_shared(&self, name: &str) -> bool {
        self.captured.contains(name) && self.exposed.contains(name)
    }

    /// Whether the variable is captured but only read, so that closures can simply be
    /// given its value.
    pub fn is_lent(&self, name: &str) -> bool {
        self.captured.contains(name) && !self.exposed.contains(name)
    }

    pub fn is_copied(&self, global: &Expr) -> bool {
        self.copied_globals.contains(&address(global))
    }
}

fn copies_arguments(evaluator: &Evaluator, call: &FnCallExpr) -> bool {
    call.is_operator_call()
        || call.name == "print"
        || evaluator.function(&call.name, call.args.len()).is_some()
        || Builtin::named(&call.name, call.args.len()).simple.is_some()
}

fn drops_marks(evaluator: &Evaluator, above: &[ASTNode], is_plain: bool) -> bool {
    match above.last() {
        // Joining two arrays or maps keeps their elements' read-only marks.
        Some(ASTNode::Expr(Expr::FnCall(call, _))) if call.name == "+" => is_plain,
        Some(ASTNode::Expr(Expr::FnCall(call, _))) => copies_arguments(evaluator, call),
        Some(ASTNode::Stmt(Stmt::Assignment(parts))) => !parts.0.is_op_assignment(),
        Some(ASTNode::Expr(parent)) => matches!(
            parent,
            Expr::Index(..)
                | Expr::Dot(..)
                | Expr::InterpolatedString(..)
                | Expr::And(..)
                | Expr::Or(..)
        ),
        Some(ASTNode::Stmt(parent)) => {
            matches!(parent, Stmt::Var(..) | Stmt::If(..) | Stmt::For(..) | Stmt::Switch(..))
        }
        _ => false,
    }
}

fn only_reads(
    evaluator: &Evaluator,
    host: &Host,
    above: &[ASTNode],
    variable: &Expr,
    name: &str,
) -> bool {
    use ASTNode::{Expr as E, Stmt as S};
    let is_assigned = |statement: &Stmt, place: &Expr| matches!(statement, Stmt::Assignment(parts) if std::ptr::eq(&parts.1.lhs, place));
    match above {
        // The variable is captured by a closure that is passed straight to `map` or the like. That
        // counts as a read if the closure also only reads the variable.
        [
            ..,
            E(Expr::MethodCall(method, _)),
            E(Expr::Stmt(block)),
            S(_),
            E(Expr::FnCall(curry, _)),
        ] if let [Stmt::Share(_), _] = block.statements() => {
            let native = Builtin::named(&method.name, method.args.len() + 1).native;
            let Expr::DynamicConstant(pointer, _) = &curry.args[0] else { return false };
            let closure =
                pointer.read_lock::<FnPtr>().and_then(|it| evaluator.callee(&it).function);
            matches!(native, Some(Native::CallsBack(_)))
                && evaluator.methods(&method.name, method.args.len()).is_empty()
                && closure
                    .is_some_and(|closure| !evaluator.usage(host, closure).exposed.contains(name))
        }
        [.., E(Expr::FnCall(call, _))] => {
            let is_special = ["call", "curry", "is_shared"].contains(&call.name.as_str());
            copies_arguments(evaluator, call)
                || !is_special && !std::ptr::eq(&call.args[0], variable)
        }
        [.., outer, E(chain @ (Expr::Index(sides, ..) | Expr::Dot(sides, ..)))] => {
            let is_link = matches!(outer, E(Expr::Index(it, flags, _))
                if std::ptr::eq(&it.rhs, *chain) && !flags.contains(ASTFlags::BREAK));
            let is_changed =
                methods(chain).next().is_some() || matches!(outer, S(it) if is_assigned(it, chain));
            is_link || !std::ptr::eq(&sides.lhs, variable) || !is_changed
        }
        [.., E(parent)] => matches!(
            parent,
            Expr::MethodCall(..) | Expr::Array(..) | Expr::Map(..) | Expr::InterpolatedString(..)
        ),
        [.., S(parent @ Stmt::Assignment(_))] => !is_assigned(parent, variable),
        [.., S(parent)] => {
            matches!(parent, Stmt::Var(..) | Stmt::Return(..) | Stmt::Expr(_) | Stmt::For(..))
        }
        _ => false,
    }
}
