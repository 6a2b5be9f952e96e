//! Compiles chains such as `a[i].len()`, which Rhai evaluates and counts in a way of its own.

use rhai::Expr;

use super::compile::{Compiler, Effects};
use super::natives::{Change, Native};
use super::tree::{Node, Place};
use crate::script::syntax_tree::{Link, chain};

/// A link, with its index or its arguments compiled.
enum Step<'a> {
    Index(Node),
    Property(&'a str),
    Method(&'a str, Vec<Node>),
}

impl<'a> Compiler<'a> {
    pub fn chain(&mut self, expression: &'a Expr) -> Option<Node> {
        let (start, links) = chain(expression);
        let (mut steps, drawing_steps) = self.steps(&links)?;
        if let Some(Step::Method(name, arguments)) = steps.last()
            && let Some(change) =
                Change::method(name, arguments.len()).filter(|_| self.allows(name))
        {
            let Some(Step::Method(_, arguments)) = steps.pop() else { return None };
            self.operations += 1;
            self.effects.draws += usize::from(change == Change::Shuffle);
            return Some(Node::Change(change, self.place_of(start, steps)?.into(), arguments));
        }
        let Effects { draws, changes } = self.effects;
        let mut node = self.expression(start);
        let mut drawing_parts = drawing_steps + usize::from(self.effects.draws > draws);
        for step in steps {
            node = match step {
                Step::Index(index) => {
                    self.operations += 1;
                    match node {
                        Node::Index(array, earlier) => {
                            Node::Index(array, earlier.into_iter().chain([index]).collect())
                        }
                        array => Node::Index(array.into(), vec![index]),
                    }
                }
                Step::Property(name) => {
                    self.operations += 1;
                    Node::Native(Native::property(name)?, vec![node])
                }
                Step::Method(name, arguments) => {
                    drawing_parts += usize::from(name == "rand");
                    self.native(name, [node].into_iter().chain(arguments).collect())?
                }
            };
        }
        (drawing_parts <= 1 && self.effects.changes == changes).then_some(node)
    }

    /// The left side of an assignment.
    pub fn place(&mut self, target: &'a Expr) -> Option<Place> {
        let (start, links) = chain(target);
        let (steps, _) = self.steps(&links)?;
        self.place_of(start, steps)
    }

    fn place_of(&mut self, start: &Expr, steps: Vec<Step>) -> Option<Place> {
        self.operations += 1 + steps.len() as u64;
        let indexes = steps
            .into_iter()
            .map(|step| if let Step::Index(index) = step { Some(index) } else { None });
        Some(Place { slot: self.changeable(start)?, indexes: indexes.collect::<Option<_>>()? })
    }

    /// The steps, and how many of them may draw. Rhai evaluates all their operands before the start
    /// of the chain, so they may change no variable, and only one may draw.
    fn steps(&mut self, links: &[Link<'a>]) -> Option<(Vec<Step<'a>>, usize)> {
        let (before, changes) = (self.operations, self.effects.changes);
        let (mut steps, mut drawing) = (Vec::new(), 0);
        for link in links {
            let draws = self.effects.draws;
            self.operations += 1;
            steps.push(match link {
                Link::Index(index) => Step::Index(self.expression(index)),
                Link::Member(Expr::Property(property, _)) => Step::Property(&property.2),
                // With the object as `this`, a function of the script would come first.
                Link::Member(Expr::MethodCall(call, _))
                    if !self.functions.contains_key(&(&call.name, call.args.len())) =>
                {
                    Step::Method(
                        &call.name,
                        call.args.iter().map(|argument| self.argument(argument)).collect(),
                    )
                }
                Link::Member(_) => return None,
            });
            drawing += usize::from(self.effects.draws > draws);
        }
        // A lone step with nothing to evaluate is free.
        let is_free = match (links, &steps[..]) {
            ([Link::Index(index)], _) => index.is_constant(),
            (_, [Step::Method(_, arguments)]) => arguments.is_empty(),
            (_, [_]) => true,
            _ => false,
        };
        if is_free {
            self.operations = before;
        }
        (self.effects.changes == changes && drawing <= 1).then_some((steps, drawing))
    }
}
