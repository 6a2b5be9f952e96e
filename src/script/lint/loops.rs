//! Loops that never reach their second round.

use rhai::{ASTFlags, ASTNode, Position, Stmt};

use super::kinds::{Found, Lint, found};
use crate::script::syntax_tree;

/// Warns of a search loop that always returns in its first round, because the `return` for "nothing
/// found" was put inside it. A loop with no `if` is taken to be intended, and gets no warning.
pub(super) fn return_in_first_round(node: &ASTNode) -> Option<Found> {
    let body = match node {
        ASTNode::Stmt(Stmt::For(it, _)) => it.2.body.statements(),
        ASTNode::Stmt(Stmt::While(it, _) | Stmt::Do(it, ..)) => it.body.statements(),
        _ => return None,
    };
    let position = certain_return(body)?;
    let (mut chooses, mut continues) = (false, false);
    syntax_tree::walk(body, &mut |path| match path.last() {
        Some(ASTNode::Stmt(Stmt::If(..))) => chooses = true,
        Some(ASTNode::Stmt(Stmt::BreakLoop(_, flags, _))) => {
            continues |= !flags.contains(ASTFlags::BREAK)
        }
        _ => {}
    });
    (chooses && !continues).then_some(())?;
    found(Lint::ReturnInFirstRound, position)
}

/// If every path through the statements ends in a `return`, the position of the last `return`.
fn certain_return(statements: &[Stmt]) -> Option<Position> {
    match statements.last()? {
        // With this flag it is a `throw`.
        Stmt::Return(_, flags, position) => (!flags.contains(ASTFlags::BREAK)).then_some(*position),
        Stmt::If(choice, _) => {
            certain_return(choice.body.statements()).and(certain_return(choice.branch.statements()))
        }
        Stmt::Block(block) => certain_return(block.statements()),
        _ => None,
    }
}
