//! Comparisons that come out the same whatever is compared.

use rhai::{ASTNode, Expr};

use super::{Found, found};
use crate::script::host::Host;
use crate::script::syntax_tree::{Link, call, chain};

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

/// Values of different types are never equal, and comparing them is no error.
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
            found(
                &format!("`{}` gives true or false, which never equals a number", it.name),
                &format!("test it by itself: `if {0}(...)`, or `if !{0}(...)`", it.name),
                node.position(),
            )
        }
        (Expr::Property(it, _), Expr::StringConstant(..)) if it.2 == "guess" => found(
            "a `guess` in the history is an integer, which never equals a string",
            "write 123 for \"0123\"",
            node.position(),
        ),
        _ => None,
    }
}

/// Rhai compares decimal numbers with a tolerance relative to their size, which infinity defeats.
pub(super) fn infinity(node: &ASTNode) -> Option<Found> {
    let division = call(node).filter(|call| call.name == "/")?;
    matches!(division.args[..], [_, Expr::FloatConstant(divisor, _)] if *divisor == 0.0)
        .then_some(())?;
    found(
        "this is infinite, and in Rhai no number is less or greater than infinity",
        "use a large number, such as 1000000",
        node.position(),
    )
}
