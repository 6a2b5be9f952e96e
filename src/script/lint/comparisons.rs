//! Comparisons that come out the same whatever is compared.

use rhai::{ASTNode, Expr, Stmt};

use super::kinds::{Found, Lint, found};
use crate::games::GameFamily;
use crate::script::host::Host;
use crate::script::syntax_tree::{self, Function, Link, call, chain, variable};

const COMPARISONS: [&str; 6] = ["<", "<=", ">", ">=", "==", "!="];
const GIVE_TRUE_OR_FALSE: [&str; 4] =
    ["player1_movable", "player2_movable", "is_empty", "contains"];

fn is_comparison(node: &ASTNode, operators: &[&str]) -> bool {
    call(node).is_some_and(|call| operators.contains(&call.name.as_str()))
}

pub(super) fn chained(node: &ASTNode) -> Option<Found> {
    let arguments = &call(node)?.args;
    let inner =
        |index: usize, operators| is_comparison(&ASTNode::Expr(&arguments[index]), operators);
    let (order, equality) = COMPARISONS.split_at(4);
    // `(a < b) == (c < d)` and `(a == b) == true` are intended, and get no warning.
    let is_chain = is_comparison(node, order) && inner(0, order)
        || is_comparison(node, equality)
            && inner(0, equality)
            && matches!(arguments[1], Expr::IntegerConstant(..) | Expr::Index(..));
    is_chain.then_some(())?;
    found(Lint::ChainedComparison, node.position())
}

/// Warns of comparing values of different types. They are never equal, and Rhai raises no error.
pub(super) fn mixed_types(node: &ASTNode, host: &Host) -> Option<Found> {
    is_comparison(node, &COMPARISONS).then_some(())?;
    let [left, right] = &call(node)?.args[..] else { return None };
    let last = match chain(left).1.last() {
        Some(Link::Member(member)) => *member,
        _ => left,
    };
    match (last, right) {
        (Expr::FnCall(it, _) | Expr::MethodCall(it, _), Expr::IntegerConstant(..))
            if GIVE_TRUE_OR_FALSE.contains(&it.name.as_str())
                && !host.origins.contains_key(it.name.as_str()) =>
        {
            found(Lint::TruthComparedWithNumber { name: it.name.to_string() }, node.position())
        }
        (Expr::Property(it, _), Expr::StringConstant(..)) if it.2 == "guess" => {
            found(Lint::GuessComparedWithString, node.position())
        }
        (Expr::Index(..), Expr::StringConstant(..) | Expr::CharConstant(..))
            if variable(chain(left).0) == Some("board") =>
        {
            found(Lint::CellComparedWithText, node.position())
        }
        _ => None,
    }
}

/// Warns when `make_guess` compares its parameter with a number. Students may know an exam version
/// of Numeron, in which `make_guess(k)` is given a count, but here it is given the history.
pub(super) fn history_as_count(function: &Function) -> Option<Found> {
    let [history] = &function.definition.params[..] else { return None };
    (function.name() == GameFamily::Numeron.entry().0).then_some(())?;
    let (mut first, mut is_replaced) = (None, false);
    syntax_tree::walk(function.statements(), &mut |path| match path.last() {
        Some(ASTNode::Stmt(Stmt::Var(it, ..))) => is_replaced |= it.0.name == *history,
        Some(ASTNode::Stmt(Stmt::Assignment(it))) => {
            is_replaced |= variable(&it.1.lhs) == Some(history)
        }
        Some(node) if is_comparison(node, &COMPARISONS) => {
            if let Some([left, Expr::IntegerConstant(..)]) = call(node).map(|it| &it.args[..])
                && variable(left) == Some(history)
            {
                first = first.or(Some(node.position()));
            }
        }
        _ => {}
    });
    found(
        Lint::HistoryComparedWithNumber { name: history.to_string() },
        first.filter(|_| !is_replaced)?,
    )
}
