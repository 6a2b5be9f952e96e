//! Work whose result no one ever sees.

use rhai::{ASTNode, Expr, Stmt};

use super::{Found, found};
use crate::script::Helper;
use crate::script::host::Host;
use crate::script::syntax_tree::{
    self, CHANGING_METHODS, Function, Program, call, chain, methods, variable,
};

/// These give a new value, and leave what they are given as it was.
const COPYING_FUNCTIONS: [&str; 6] =
    ["filter", "extract", "order", "order_by", "order_desc", "to_int"];

/// Statements that work out a value which is then dropped.
pub(super) fn thrown_away(program: &Program, host: &Host) -> Vec<Found> {
    fn search(statements: &[Stmt], gives_result: bool, host: &Host, all: &mut Vec<Found>) {
        for (index, statement) in statements.iter().enumerate() {
            let is_last = index + 1 == statements.len();
            let is_used = is_last && gives_result;
            match statement {
                Stmt::If(it, _) => {
                    search(it.body.statements(), is_used, host, all);
                    search(it.branch.statements(), is_used, host, all);
                }
                Stmt::Block(block) => search(block.statements(), is_used, host, all),
                Stmt::While(it, _) | Stmt::Do(it, ..) => {
                    search(it.body.statements(), false, host, all)
                }
                Stmt::For(it, _) => search(it.2.body.statements(), false, host, all),
                Stmt::Expr(value) if !is_used => all.extend(idle(value, host)),
                Stmt::Var(it, ..) if is_last && !it.0.name.starts_with('_') => {
                    all.extend(last_let(&it.0))
                }
                _ => {}
            }
        }
    }
    let mut all = Vec::new();
    for function in &program.functions {
        search(function.statements(), true, host, &mut all);
    }
    for statement in program.top_level.iter().filter(|it| !matches!(it, Stmt::Var(..))) {
        search(std::slice::from_ref(statement), true, host, &mut all);
    }
    all
}

fn idle(value: &Expr, host: &Host) -> Option<Found> {
    let last_call = call(&ASTNode::Expr(value)).or(methods(value).last());
    let is_plain =
        matches!(value, Expr::Variable(..) | Expr::Index(..) | Expr::IntegerConstant(..));
    match last_call.map(|call| call.name.as_str()) {
        Some("==") => found(
            "this compares, and the result is not used",
            "to set a variable, write `=`",
            value.position(),
        ),
        Some(name) if host.origins.contains_key(name) => None,
        Some(name) => {
            let is_helper = Helper::named(name).is_some_and(|helper| helper.topic != "Chance");
            (is_helper || COPYING_FUNCTIONS.contains(&name)).then_some(())?;
            found(
                &format!("`{name}` changes nothing, and its result is not used"),
                "keep the result, as in `x = ...;`, or `return` it, or `print` it",
                value.start_position(),
            )
        }
        None if is_plain => found(
            "this value is not used: only a function's very last one is its result",
            "write `return` before it",
            value.start_position(),
        ),
        None => None,
    }
}

fn last_let(variable: &rhai::Ident) -> Option<Found> {
    let name = &variable.name;
    found(
        &format!("this makes a new `{name}`, which ends unused at the next `}}`"),
        &format!(
            "to change an earlier `{name}`, leave out the `let`; to return it, add `return {name};`"
        ),
        variable.pos,
    )
}

/// Rhai refuses any other change to a constant, but lets a map's copy take a new key.
pub(super) fn changed_constant(node: &ASTNode, host: &Host) -> Option<Found> {
    let ASTNode::Stmt(Stmt::Assignment(assignment)) = node else { return None };
    // Rhai gives each of a function's own variables a slot, and this one has none.
    let start @ Expr::Variable(it, None, _) = chain(&assignment.1.lhs).0 else { return None };
    let (None, name, ..) = &**it else { return None };
    host.constants.has(name).then_some(())?;
    found(
        &format!("`{name}` is a constant, so what is put in it is never kept"),
        "keep a table in a `let` inside the call, and reach it as `this`: `table.search(...)`",
        start.position(),
    )
}

/// A function that changes one of its arguments and returns nothing.
pub(super) fn lost_change(function: &Function) -> Option<Found> {
    let statements = function.statements();
    let (mut change, mut returns) = (None, gives_a_value(statements));
    syntax_tree::walk(statements, &mut |path| {
        let changed = match path.last() {
            Some(ASTNode::Stmt(Stmt::Return(Some(_), ..))) => return returns = true,
            Some(ASTNode::Stmt(Stmt::Assignment(it))) if variable(&it.1.lhs).is_none() => &it.1.lhs,
            Some(ASTNode::Expr(it))
                if methods(it).any(|call| CHANGING_METHODS.contains(&call.name.as_str())) =>
            {
                it
            }
            _ => return,
        };
        let start = chain(changed).0;
        let parameter =
            variable(start).filter(|name| function.definition.params.iter().any(|it| it == name));
        change = change.take().or(parameter.map(|name| (name.to_owned(), start.position())));
    });
    let (parameter, position) =
        change.filter(|_| !returns && !syntax_tree::is_closure(function.name()))?;
    let name = function.name();
    found(
        &format!("`{name}` changes its own copy of `{parameter}`, and the caller never sees it"),
        &format!("end the function with `{parameter}`, and call it as `x = {name}(x, ...)`"),
        position,
    )
}

fn gives_a_value(statements: &[Stmt]) -> bool {
    match statements.last() {
        Some(Stmt::Expr(last)) => {
            let prints = call(&ASTNode::Expr(last)).is_some_and(|call| call.name == "print");
            !prints
                && !methods(last)
                    .last()
                    .is_some_and(|call| CHANGING_METHODS.contains(&call.name.as_str()))
        }
        Some(Stmt::If(choice, _)) => {
            gives_a_value(choice.body.statements()) || gives_a_value(choice.branch.statements())
        }
        Some(Stmt::Block(block)) => gives_a_value(block.statements()),
        Some(Stmt::FnCall(..) | Stmt::Switch(..)) => true,
        _ => false,
    }
}
