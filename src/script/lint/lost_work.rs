//! Work whose result no one ever sees.

use rhai::{ASTNode, Expr, FnCallExpr, Stmt};

use super::kinds::{Found, Lint, found};
use crate::games::GameFamily;
use crate::script::Helper;
use crate::script::helpers::catalogue::Topic;
use crate::script::host::Host;
use crate::script::syntax_tree::{
    self, CHANGING_METHODS, Function, Link, Program, call, chain, methods, variable,
};

/// These give a new value, and leave what they are given as it was.
const COPYING_FUNCTIONS: [&str; 6] =
    ["filter", "extract", "order", "order_by", "order_desc", "to_int"];

/// These change their object and give `()`.
const METHODS_WITHOUT_A_RESULT: [&str; 20] = [
    "push",
    "append",
    "insert",
    "clear",
    "truncate",
    "chop",
    "reverse",
    "sort",
    "sort_by",
    "sort_desc",
    "dedup",
    "shuffle",
    "pad",
    "splice",
    "trim",
    "replace",
    "crop",
    "make_upper",
    "make_lower",
    "mixin",
];

/// Rhai refuses most changing methods on a constant, but these silently change a copy instead.
const QUIETLY_CHANGING_METHODS: [&str; 7] =
    ["retain", "drain", "sort_by", "replace", "mixin", "fill_with", "crop"];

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
        Some("==") => found(Lint::UnusedComparison, value.position()),
        Some(name) if host.origins.contains_key(name) => None,
        Some(name) => {
            let is_helper = Helper::named(name).is_some_and(|helper| helper.topic != Topic::Chance);
            (is_helper || COPYING_FUNCTIONS.contains(&name)).then_some(())?;
            found(Lint::UnusedResult { name: name.to_owned() }, value.start_position())
        }
        None if is_plain => found(Lint::UnusedValue, value.start_position()),
        None => None,
    }
}

fn last_let(variable: &rhai::Ident) -> Option<Found> {
    found(Lint::UnusedVariable { name: variable.name.to_string() }, variable.pos)
}

/// Warns of a change to a constant. Rhai refuses most such changes, but silently makes some to a
/// copy, such as adding a key to a map.
pub(super) fn changed_constant(node: &ASTNode, host: &Host) -> Option<Found> {
    let changes = |call: &FnCallExpr| {
        QUIETLY_CHANGING_METHODS.contains(&call.name.as_str())
            && !host.origins.contains_key(call.name.as_str())
    };
    let changed = match node {
        ASTNode::Stmt(Stmt::Assignment(assignment)) => &assignment.1.lhs,
        ASTNode::Expr(it) if methods(it).next().is_some_and(changes) => it,
        _ => return None,
    };
    // Only a variable with no slot can be a constant, since Rhai gives every local variable a slot.
    let start @ Expr::Variable(it, None, _) = chain(changed).0 else { return None };
    let (None, name, ..) = &**it else { return None };
    host.constants.has(name).then_some(())?;
    found(Lint::ConstantChanged { name: name.to_string() }, start.position())
}

/// Warns of using the result of a method that works in place and gives `()`: `let b = a.sort();`.
pub(super) fn nothing_used(path: &[ASTNode], host: &Host) -> Option<Found> {
    let [.., parent, ASTNode::Expr(value)] = path else { return None };
    match parent {
        ASTNode::Expr(Expr::Dot(..) | Expr::Index(..)) => None,
        ASTNode::Stmt(Stmt::Return(..) | Stmt::Var(..) | Stmt::Assignment(..) | Stmt::For(..)) => {
            resultless_method(value, true, host)
        }
        _ => resultless_method(value, call(parent).is_some(), host),
    }
}

/// Like `nothing_used`, for the last expression of a function that a game calls.
pub(super) fn nothing_returned(function: &Function, host: &Host) -> Option<Found> {
    let Some(Stmt::Expr(last)) = function.statements().last() else { return None };
    let mut entries = GameFamily::ALL.into_iter().map(|game| game.entry().0).chain(["set_answer"]);
    entries.any(|name| name == function.name()).then_some(())?;
    resultless_method(last, true, host)
}

/// The first method in a chain that gives `()` although its result is used: by the next link, or,
/// if `is_used`, as the chain's value.
fn resultless_method(value: &Expr, is_used: bool, host: &Host) -> Option<Found> {
    let mut links = chain(value).1;
    if !is_used {
        links.pop();
    }
    links.into_iter().find_map(|link| {
        let Link::Member(Expr::MethodCall(call, position)) = link else { return None };
        let name = call.name.as_str();
        (METHODS_WITHOUT_A_RESULT.contains(&name) && !host.origins.contains_key(name))
            .then_some(())?;
        found(Lint::GivesNothing { name: name.to_owned() }, *position)
    })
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
    found(Lint::ArgumentChanged { function: function.name().to_owned(), name: parameter }, position)
}

fn gives_a_value(statements: &[Stmt]) -> bool {
    match statements.last() {
        Some(Stmt::Expr(last)) => {
            let prints = call(&ASTNode::Expr(last)).is_some_and(|call| call.name == "print");
            let gives_nothing = |call: &FnCallExpr| {
                call.name == "set" || METHODS_WITHOUT_A_RESULT.contains(&call.name.as_str())
            };
            !prints && !methods(last).last().is_some_and(gives_nothing)
        }
        Some(Stmt::If(choice, _)) => {
            gives_a_value(choice.body.statements()) || gives_a_value(choice.branch.statements())
        }
        Some(Stmt::Block(block)) => gives_a_value(block.statements()),
        Some(Stmt::FnCall(..) | Stmt::Switch(..)) => true,
        _ => false,
    }
}
