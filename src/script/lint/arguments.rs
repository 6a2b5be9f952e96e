//! A guess given to a function that indexes it: Rhai then reads the number's bits.

use rhai::{ASTNode, Expr, Stmt};
use rustc_hash::FxHashMap;

use super::kinds::{Found, Lint, found};
use crate::script::syntax_tree::{self, Link, Program, call, chain, variable};

/// The parameters that each function indexes. The outer key is the function's name and number of
/// parameters, and the inner map goes from a parameter's position to its name.
pub(super) struct IndexedParameters<'a>(FxHashMap<(&'a str, usize), FxHashMap<usize, &'a str>>);

impl<'a> IndexedParameters<'a> {
    pub(super) fn of(program: &'a Program) -> IndexedParameters<'a> {
        let mut all = FxHashMap::default();
        for function in &program.functions {
            let names = function.definition.params.iter().map(|it| it.as_str());
            let (mut places, mut indexed): (FxHashMap<_, _>, FxHashMap<_, _>) =
                (names.zip(0..).collect(), FxHashMap::default());
            syntax_tree::walk(function.statements(), &mut |path| match path.last() {
                Some(ASTNode::Expr(expression)) => {
                    let (start, links) = chain(expression);
                    let name =
                        variable(start).filter(|_| matches!(links[..], [Link::Index(_), ..]));
                    let parameter = name.and_then(|name| places.get_key_value(name));
                    indexed.extend(parameter.map(|(&name, &place)| (place, name)));
                }
                // From here on the name may hold something else, as after `let y = digits(y)`.
                Some(ASTNode::Stmt(Stmt::Var(it, ..))) => _ = places.remove(it.0.as_str()),
                Some(ASTNode::Stmt(Stmt::Assignment(it))) => {
                    variable(&it.1.lhs).map(|name| places.remove(name));
                }
                _ => {}
            });
            all.insert((function.name(), function.definition.params.len()), indexed);
        }
        IndexedParameters(all)
    }

    pub(super) fn given_a_guess(&self, node: &ASTNode) -> Option<Found> {
        let call = call(node)?;
        let indexed = self.0.get(&(call.name.as_str(), call.args.len()))?;
        call.args.iter().enumerate().find_map(|(place, argument)| {
            let Link::Member(Expr::Property(property, _)) = chain(argument).1.pop()? else {
                return None;
            };
            let name = indexed.get(&place).filter(|_| property.2 == "guess")?.to_string();
            found(
                Lint::GuessForArray { function: call.name.to_string(), name },
                argument.start_position(),
            )
        })
    }
}
