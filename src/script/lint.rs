//! What Rhai accepts in silence and a beginner never means.

use std::rc::Rc;

use annotate_snippets::Level;
use rhai::{ASTNode, Expr, Position, Stmt};
use serde::{Deserialize, Serialize};

use super::explain::{self, Finding};
use super::helpers::numeron::FIELDS;
use super::host::Host;
use super::lexer::{self, Kind};
use super::syntax_tree::{
    self, CHANGING_METHODS, Function, Link, Program, call, chain, methods, variable,
};
use super::{Helper, Place, Source, fault};
use crate::text::{clipped, nearest};

const MAX_WARNINGS: usize = 20;
const COMPARISONS: [&str; 6] = ["<", "<=", ">", ">=", "==", "!="];
/// Rhai handles these itself, so they are in no list of functions.
const KEYWORD_FUNCTIONS: [&str; 7] =
    ["Fn", "call", "curry", "type_of", "is_shared", "is_def_var", "is_def_fn"];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Warning {
    pub summary: String,
    pub advice: String,
    pub place: Place,
}

impl Warning {
    pub fn render(&self, file: &str, styled: bool) -> String {
        let group = fault::diagnostic(Level::WARNING, &self.summary, file, Some(&self.place));
        fault::render(group.element(Level::HELP.message(self.advice.trim())), styled)
    }
}

type Found = (Finding, Position);

fn found(summary: &str, advice: &str, position: Position) -> Option<Found> {
    Some(((summary.to_owned(), advice.to_owned()), position))
}

pub fn warnings(host: &Host, source: &Source, program: &Program) -> Vec<Warning> {
    let functions = &program.functions;
    let natives: rustc_hash::FxHashSet<String> = host.native_names().into_iter().collect();
    let exists = |name: &str| {
        natives.contains(name)
            || host.origins.contains_key(name)
            || KEYWORD_FUNCTIONS.contains(&name)
    };
    let mut all: Vec<Found> = Vec::new();
    let bodies = functions.iter().map(|function| function.statements());
    for statements in bodies.chain([&program.top_level[..]]) {
        syntax_tree::walk(statements, &mut |path| {
            let Some(node) = path.last().filter(|_| all.len() < MAX_WARNINGS) else { return };
            all.extend(two_indexes(node).or_else(|| chained(node)).or_else(|| empty_range(node)));
            all.extend(unknown_field(path).or_else(|| bypassed_function(node, functions)));
            all.extend(match call(node) {
                Some(call) if !call.is_operator_call() && !exists(&call.name) => {
                    Some((explain::unknown_function(host, &call.name), node.position()))
                }
                _ => None,
            });
        });
        all.extend(statements.iter().rev().skip(1).filter_map(idle_comparison));
    }
    all.extend(functions.iter().filter_map(|function| lost_change(function)));
    if host.functions.get_script_fn("set_answer", 0).is_none() {
        all.extend(functions.iter().filter_map(|function| unused_set_answer(function)));
    }
    all.truncate(MAX_WARNINGS);
    let located = all.into_iter().filter_map(|(it, at)| Some((it, source.locate(at)?)));
    let mut warnings: Vec<Warning> = (located.chain(floor_divisions(source).take(MAX_WARNINGS)))
        .map(|((summary, advice), place)| Warning {
            summary: clipped(&summary, 400),
            advice: clipped(&advice, 400),
            place,
        })
        .collect();
    warnings.sort_by_key(|warning| (warning.place.line, warning.place.column));
    warnings
}

fn two_indexes(node: &ASTNode) -> Option<Found> {
    let ASTNode::Expr(expression) = node else { return None };
    let (start, links) = chain(expression);
    let ("board", [Link::Index(_), Link::Index(_), ..]) = (variable(start)?, &links[..]) else {
        return None;
    };
    found(
        "`board[r][c]` reads a bit of the number in cell `r`: the board is one flat array",
        "write `board[r * width + c]`",
        start.position(),
    )
}

/// A map gives `()` for a field that it lacks.
fn unknown_field(path: &[ASTNode]) -> Option<Found> {
    let ASTNode::Expr(expression) = path.last()? else { return None };
    let (start, links) = chain(expression);
    let walks_history = |name: &str| {
        path.iter().any(|node| {
            matches!(node, ASTNode::Stmt(Stmt::For(it, _))
                if it.0.as_str() == name && variable(&it.2.expr) == Some("history"))
        })
    };
    let member = match (variable(start)?, &links[..]) {
        ("history", [Link::Index(_), Link::Member(member), ..]) => member,
        (name, [Link::Member(member), ..]) if walks_history(name) => member,
        _ => return None,
    };
    let Expr::Property(property, position) = member else { return None };
    FIELDS.iter().all(|field| property.2 != field.0).then_some(())?;
    found(
        &format!("an entry of the history has no field `{}`, so this is `()`", property.2),
        "its fields are guess, hit, miss and sim",
        *position,
    )
}

/// After a dot, Rhai looks for a function with one parameter fewer, and so finds the helper.
fn bypassed_function(node: &ASTNode, functions: &[Rc<Function>]) -> Option<Found> {
    let ASTNode::Expr(Expr::MethodCall(call, position)) = node else { return None };
    let name = Helper::named(&call.name)?.name;
    let takes =
        |count| functions.iter().any(|it| it.name() == name && it.definition.params.len() == count);
    (takes(call.args.len() + 1) && !takes(call.args.len())).then_some(())?;
    found(
        &format!("with a dot, this calls the helper `{name}`, not the script's own function"),
        &format!("write `{name}(x, ...)`"),
        *position,
    )
}

fn is_comparison(node: &ASTNode, operators: &[&str]) -> bool {
    call(node).is_some_and(|call| operators.contains(&call.name.as_str()))
}

fn chained(node: &ASTNode) -> Option<Found> {
    let arguments = &call(node)?.args;
    let inner =
        |index: usize, operators| is_comparison(&ASTNode::Expr(&arguments[index]), operators);
    let (order, equality) = COMPARISONS.split_at(4);
    // `(a < b) == (c < d)` and `(a == b) == true` are meant.
    let is_chain = is_comparison(node, order) && inner(0, order)
        || is_comparison(node, equality)
            && inner(0, equality)
            && matches!(arguments[1], Expr::IntegerConstant(..) | Expr::Index(..));
    is_chain.then_some(())?;
    found(
        "comparisons do not chain: `a < x < b` compares true or false with `b`",
        "write `a < x && x < b`",
        node.position(),
    )
}

fn empty_range(node: &ASTNode) -> Option<Found> {
    let ASTNode::Stmt(Stmt::For(parts, _)) = node else { return None };
    let range = call(&ASTNode::Expr(&parts.2.expr))?;
    let descends = match (range.name.as_str(), &range.args[..]) {
        (
            ".." | "..=" | "range",
            [Expr::IntegerConstant(from, _), Expr::IntegerConstant(to, _)],
        ) => from > to,
        (".." | "..=" | "range", [from, Expr::IntegerConstant(..=0, _)]) => {
            call(&ASTNode::Expr(from)).is_none_or(|negation| negation.args.len() != 1)
        }
        _ => false,
    };
    descends.then_some(())?;
    found(
        "this range is empty, so the loop never runs: a range only counts up",
        "to count 5, 4, ... 0, write `for i in range(5, -1, -1)`",
        parts.2.expr.start_position(),
    )
}

fn idle_comparison(statement: &Stmt) -> Option<Found> {
    let Stmt::Expr(expression) = statement else { return None };
    is_comparison(&ASTNode::Expr(expression), &["=="]).then_some(())?;
    found(
        "this compares, and the result is not used",
        "to set a variable, write `=`",
        expression.position(),
    )
}

/// A function that changes one of its arguments and returns nothing.
fn lost_change(function: &Function) -> Option<Found> {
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

fn unused_set_answer(function: &Function) -> Option<Found> {
    (function.name() == "set_answer"
        || nearest(function.name(), ["set_answer"]).is_some()
            && function.name().to_lowercase().starts_with("set"))
    .then_some(())?;
    found(
        &format!(
            "`{}` is never called, so the secret in a duel is a random one",
            function.definition
        ),
        "write exactly `fn set_answer()`",
        function.position(),
    )
}

/// Python's `a // 2`, of which Rhai sees only the `a`.
fn floor_divisions(source: &Source) -> impl Iterator<Item = (Finding, Place)> {
    let mut after_value = false;
    lexer::tokens(&source.text).filter_map(move |token| {
        let divisor =
            token.text.strip_prefix("//").filter(|_| token.kind == Kind::Comment && after_value);
        if token.kind != Kind::Space || token.text.contains('\n') {
            after_value =
                matches!(token.kind, Kind::Word | Kind::Number) || [")", "]"].contains(&token.text);
        }
        let divisor = divisor?.trim().trim_end_matches([';', ')', ']']);
        (divisor == "width" || divisor.parse::<u64>().is_ok()).then(|| {
            let (summary, advice) = explain::FLOOR_DIVISION;
            ((summary.to_owned(), advice.to_owned()), source.place(token.start))
        })
    })
}
