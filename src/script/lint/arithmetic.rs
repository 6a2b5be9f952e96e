//! Warns of arithmetic that looks like Python's but gives a different result in Rhai.

use rhai::{ASTNode, Expr, Position, Stmt};
use rustc_hash::FxHashSet;

use super::kinds::{Found, Lint, found};
use super::numbers::{Scope, Types};
use crate::script::host::Host;
use crate::script::syntax_tree::{self, Link, Program, call, chain, is_continuation, variable};

/// The most syntax nodes that are searched for a second logarithm. This keeps the whole check
/// linear in the script's length.
const LONGEST_FORMULA: usize = 100;
const OPERATORS: [&str; 13] =
    ["+", "-", "*", "/", "**", "<", "<=", ">", ">=", "==", "!=", "min", "max"];
const TAKE_DECIMALS: [&str; 5] = ["to_float", "sqrt", "ln", "log", "exp"];
/// Names of variables that count wins. Dividing one by a number of games almost always gives 0.
const COUNTS_OF_WINS: [&str; 3] = ["win", "wins", "won"];
/// Names of variables that are meant to hold a fraction between 0 and 1.
const SHARES: [&str; 6] = ["rate", "winrate", "ratio", "prob", "probability", "fraction"];

/// `a / b` on two integers, where the script goes on to treat the result as a decimal.
pub(super) fn cut_quotients(program: &Program) -> Option<Vec<Found>> {
    let mut moduli: FxHashSet<String> = ["width", "WIDTH"].map(String::from).into_iter().collect();
    let mut has_division = false;
    each_node(program, |path, _| {
        match path.last().and_then(call).map(|it| (&*it.name, &it.args[..])) {
            Some(("%", [_, modulus])) => moduli.extend(written(modulus)),
            Some(("/", _)) => has_division = true,
            _ => {}
        }
    });
    has_division.then_some(())?;
    let mut types = Types::of(program)?;
    let (mut all, mut followed, mut cut) = (FxHashSet::default(), FxHashSet::default(), Vec::new());
    each_node(program, |path, scope| {
        let Some(node) = path.last() else { return };
        let Some(("/", [dividend, divisor])) = call(node).map(|it| (&*it.name, &it.args[..]))
        else {
            return;
        };
        // Some integer divisions are intended: `i / width` is a row, `n / 10` in a script
        // with `n % 10` extracts digits, and `1000 * wins / games` has been scaled to keep
        // its precision.
        let is_meant =
            written(divisor).is_some_and(|it| moduli.contains(&it)) || is_scaled(dividend);
        if is_meant || ![dividend, divisor].iter().all(|it| types.of_value(it, scope).is_integer())
        {
            return;
        }
        match (dividend, divisor) {
            (Expr::IntegerConstant(a, _), Expr::IntegerConstant(b, _))
                if a.checked_rem(*b) == Some(0) =>
            {
                return;
            }
            (Expr::IntegerConstant(..), _) => _ = followed.insert(node.position()),
            // Do not follow `n / 2` through variables, since it is often meant as an index.
            (_, Expr::IntegerConstant(..)) => {}
            _ if is_named(dividend, &COUNTS_OF_WINS) => cut.push(node.position()),
            _ => _ = followed.insert(node.position()),
        }
        all.insert(node.position());
    });
    types.follow(followed)?;
    let (mut as_decimals, mut as_integers) = (Vec::new(), FxHashSet::default());
    each_node(program, |path, scope| {
        as_decimals.extend(taken_for_decimals(path, scope, &types, &all));
        let counts = counts_in(path).into_iter().map(|it| types.of_value(it, scope));
        as_integers.extend(counts.filter(|it| it.is_integer()).filter_map(|it| it.cut_at));
    });
    // `rounds = budget / n` is meant as an integer, even if a decimal is later divided by it.
    cut.extend(as_decimals.into_iter().filter(|at| !as_integers.contains(at)));
    Some(cut.into_iter().filter_map(|at| found(Lint::IntegerDivision, at)).collect())
}

fn each_node(program: &Program, mut visit: impl FnMut(&[ASTNode], Scope)) {
    for (scope, statements) in program.bodies().enumerate() {
        syntax_tree::walk(statements, &mut |path| visit(path, scope));
    }
}

/// The divisions whose results the path's last node treats as decimals.
fn taken_for_decimals(
    path: &[ASTNode],
    scope: Scope,
    types: &Types,
    divisions: &FxHashSet<Position>,
) -> Option<Position> {
    let of = |operand: &Expr| {
        let it = types.of_value(operand, scope);
        let here = matches!(operand, Expr::FnCall(..)).then(|| operand.position());
        (it.cut_at.or(here.filter(|at| divisions.contains(at))), it.decimal)
    };
    let meeting = |a: &Expr, b: &Expr| match (of(a), of(b)) {
        ((Some(at), _), (_, true)) | ((_, true), (Some(at), _)) => Some(at),
        _ => None,
    };
    match path.last()? {
        ASTNode::Stmt(Stmt::Var(it, ..)) if has_word(&it.0.name, &SHARES) => {
            types.of_value(&it.1, scope).cut_at
        }
        ASTNode::Stmt(Stmt::Assignment(it)) => meeting(&it.1.lhs, &it.1.rhs),
        ASTNode::Expr(whole @ (Expr::Dot(..) | Expr::Index(..))) if !is_continuation(path) => {
            let (start, links) = chain(whole);
            let takes_a_decimal = |link: &Link| match link {
                Link::Member(Expr::MethodCall(it, _)) => TAKE_DECIMALS.contains(&&*it.name),
                _ => false,
            };
            types.of_chain(start, &links[..links.iter().position(takes_a_decimal)?], scope).cut_at
        }
        node => match call(node).map(|it| (&*it.name, &it.args[..]))? {
            (name, [a, b]) if OPERATORS.contains(&name) => meeting(a, b),
            (name, [value, ..]) if TAKE_DECIMALS.contains(&name) => {
                types.of_value(value, scope).cut_at
            }
            _ => None,
        },
    }
}

/// The values that the path's last node takes as counts or indexes.
fn counts_in<'a>(path: &[ASTNode<'a>]) -> Vec<&'a Expr> {
    let Some(&node) = path.last() else { return Vec::new() };
    match (node, call(&node).map(|it| (&*it.name, &it.args[..]))) {
        (_, Some((".." | "..=" | "range" | "rand" | "%" | "==" | "!=", all))) => {
            all.iter().collect()
        }
        (_, Some(("/", [_, divisor]))) => vec![divisor],
        (ASTNode::Expr(whole), _) if !is_continuation(path) => {
            let indexes = chain(whole).1.into_iter().filter_map(|link| match link {
                Link::Index(index) => Some(index),
                Link::Member(_) => None,
            });
            indexes.collect()
        }
        _ => Vec::new(),
    }
}

/// The expression as text, if it is a variable or an integer literal.
fn written(value: &Expr) -> Option<String> {
    match value {
        Expr::IntegerConstant(number, _) => Some(number.to_string()),
        _ => variable(value).map(String::from),
    }
}

fn is_scaled(dividend: &Expr) -> bool {
    let is_scale = |factor: &Expr| match factor {
        Expr::IntegerConstant(number, _) => *number >= 10,
        _ => {
            variable(factor).is_some_and(|name| !name.contains(char::is_lowercase))
                || is_scaled(factor)
        }
    };
    call(&ASTNode::Expr(dividend))
        .is_some_and(|it| it.name == "<<" || it.name == "*" && it.args.iter().any(is_scale))
}

/// Whether the value's name ends in one of these words. The name is that of a chain's last field,
/// or else of its variable.
fn is_named(value: &Expr, words: &[&str]) -> bool {
    let (start, links) = chain(value);
    let field = links.iter().rev().find_map(|link| match link {
        Link::Member(Expr::Property(it, _)) => Some(it.2.as_str()),
        _ => None,
    });
    field.or(variable(start)).is_some_and(|name| has_word(name, words))
}

fn has_word(name: &str, words: &[&str]) -> bool {
    name.rsplit('_').next().is_some_and(|last| words.contains(&last))
}

/// Warns of `log(x)`, which has base 10 in Rhai but is the natural logarithm in C and Python.
/// `log(a) / log(b)` gets no warning, since the base cancels.
pub(super) fn common_logarithm(path: &[ASTNode], host: &Host) -> Option<Found> {
    let at = match path.last()? {
        ASTNode::Expr(Expr::MethodCall(it, at)) if it.name == "log" && it.args.is_empty() => *at,
        node if call(node).is_some_and(|it| it.name == "log" && it.args.len() == 1) => {
            node.position()
        }
        _ => return None,
    };
    let has_a_logarithm = |value: &Expr| {
        let (mut has_one, mut nodes) = (false, 0..LONGEST_FORMULA);
        value.walk(&mut Vec::new(), &mut |path| {
            if let Some(ASTNode::Expr(Expr::FnCall(it, _) | Expr::MethodCall(it, _))) = path.last()
            {
                has_one = it.name == "log";
            }
            !has_one && nodes.next().is_some()
        });
        has_one
    };
    let mut quotients = path.iter().rev().take(6).filter_map(call).filter(|it| it.name == "/");
    let is_cancelled = quotients.any(|it| it.args.iter().all(has_a_logarithm));
    (!is_cancelled && !host.origins.contains_key("log")).then_some(())?;
    found(Lint::CommonLogarithm, at)
}
