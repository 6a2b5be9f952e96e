//! Code that looks like C or Python, or like the right thing, and means something else.

use std::rc::Rc;

use rhai::{ASTNode, Expr, Stmt};

use super::kinds::{Found, Lint, found};
use crate::games::GameFamily;
use crate::language::Place;
use crate::script::diagnostics::{Finding, Habit};
use crate::script::helpers::numeron::FIELDS;
use crate::script::lexer::{self, Kind};
use crate::script::syntax_tree::{Function, Link, call, chain, variable};
use crate::script::{Helper, Source};
use crate::text::nearest;

pub(super) fn two_indexes(node: &ASTNode) -> Option<Found> {
    let ASTNode::Expr(expression) = node else { return None };
    let (start, links) = chain(expression);
    let ("board", [Link::Index(_), Link::Index(_), ..]) = (variable(start)?, &links[..]) else {
        return None;
    };
    found(Lint::TwoIndexes, start.position())
}

pub(super) fn indexed_guess(node: &ASTNode) -> Option<Found> {
    let ASTNode::Expr(expression) = node else { return None };
    chain(expression).1.windows(2).find_map(|pair| match pair {
        [Link::Member(Expr::Property(it, position)), Link::Index(_)] if it.2 == "guess" => {
            found(Lint::IndexedGuess, *position)
        }
        _ => None,
    })
}

/// Warns of a field that the entries of the history do not have. Rhai silently gives `()` for it.
pub(super) fn unknown_field(path: &[ASTNode]) -> Option<Found> {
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
    found(Lint::UnknownField { name: property.2.to_string() }, *position)
}

/// Warns when `x.f(y)` calls the helper `f` although the script defines its own `f(x, y)`. After a
/// dot, Rhai looks for a script function with one parameter fewer.
pub(super) fn bypassed_function(node: &ASTNode, functions: &[Rc<Function>]) -> Option<Found> {
    let ASTNode::Expr(Expr::MethodCall(call, position)) = node else { return None };
    let name = Helper::named(&call.name)?.name;
    let takes =
        |count| functions.iter().any(|it| it.name() == name && it.definition.params.len() == count);
    (takes(call.args.len() + 1) && !takes(call.args.len())).then_some(())?;
    found(Lint::BypassedFunction { name: name.to_owned() }, *position)
}

pub(super) fn empty_range(node: &ASTNode) -> Option<Found> {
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
    found(Lint::EmptyRange, parts.2.expr.start_position())
}

pub(super) fn unused_set_answer(function: &Function) -> Option<Found> {
    (function.name() == "set_answer"
        || nearest(function.name(), ["set_answer"]).is_some()
            && function.name().to_lowercase().starts_with("set"))
    .then_some(())?;
    found(Lint::UnusedSetAnswer { call: function.definition.to_string() }, function.position())
}

pub(super) fn swapped_parameters(function: &Function) -> Option<Found> {
    let (name, parameters) = GameFamily::Board.entry();
    let reversed = function.definition.params.iter().rev().map(|it| it.as_str());
    (function.name() == name && reversed.eq(parameters.iter().copied())).then_some(())?;
    found(Lint::SwappedParameters, function.position())
}

/// Warns of `n =+ 1`, and of `"${x}"` in double quotes, where it is not interpolated.
pub(super) fn misplaced_signs(source: &Source) -> impl Iterator<Item = (Finding, Place)> {
    lexer::code(&source.text).filter_map(|token| {
        let (before, rest) = source.text.split_at(token.start);
        let habit = match rest.get(..3) {
            Some(signs @ ("=+ " | "=- "))
                if token.kind == Kind::Symbol && before.ends_with(' ') =>
            {
                Habit::ReversedAssignment {
                    word: signs[..2].into(),
                    meant: format!("{}=", &signs[1..2]),
                }
            }
            _ if token.kind == Kind::Text
                && token.text.starts_with('"')
                && token.text.ends_with('"')
                && token.text.contains("${") =>
            {
                Habit::PlainInterpolation
            }
            _ => return None,
        };
        Some((habit.into(), source.place(token.start)))
    })
}

/// Python's `a // 2` and `a //= 2`, of which Rhai sees only the `a`.
pub(super) fn floor_divisions(source: &Source) -> impl Iterator<Item = (Finding, Place)> {
    let mut after_value = false;
    lexer::tokens(&source.text).filter_map(move |token| {
        let divisor =
            token.text.strip_prefix("//").filter(|_| token.kind == Kind::Comment && after_value);
        if token.kind != Kind::Space || token.text.contains('\n') {
            after_value =
                matches!(token.kind, Kind::Word | Kind::Number) || [")", "]"].contains(&token.text);
        }
        let divisor = divisor?.trim_start_matches('=').trim().trim_end_matches([';', ')', ']']);
        (divisor == "width" || divisor.parse::<u64>().is_ok())
            .then(|| (Habit::FloorDivision.into(), source.place(token.start)))
    })
}
