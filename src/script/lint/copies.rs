//! Changes to a copy that nothing reads. In Python, an argument or an element that is given a
//! name is the same object as the original; in Rhai it is a copy.

use rhai::{ASTNode, Expr, Position, Stmt};
use rustc_hash::FxHashMap;

use super::kinds::{Found, Lint, found};
use crate::script::host::Host;
use crate::script::syntax_tree::{
    self, CHANGING_METHODS, Function, Link, call, chain, is_continuation, variable,
};

/// Methods that add elements. Reading only `len()` afterwards does not count as using the change,
/// since that is just how a script finds the new element's index.
const GROWING_METHODS: [&str; 3] = ["push", "append", "insert"];
/// Methods that change the copy but are called for their result, so they count as reads.
const TAKING_METHODS: [&str; 3] = ["pop", "shift", "remove"];

/// A node's number in the order of the source.
type Order = usize;

/// A variable that starts as a copy.
#[derive(Default)]
struct Copied {
    /// The variable that it is taken from. `None` for an argument.
    original: Option<String>,
    /// How many loops stand around its declaration.
    loops: usize,
    /// The first change to each field. The key `None` is for changes to the variable as an array.
    changes: FxHashMap<Option<String>, Change>,
    /// The last read of each field. The key `None` is for reads of the whole variable.
    reads: FxHashMap<Option<String>, Order>,
    /// Like `reads`, but for reads of only the length.
    lengths: FxHashMap<Option<String>, Order>,
}

struct Change {
    position: Position,
    /// A read after this may see the change. In a loop, it is the loop's start.
    seen_from: Order,
    only_grows: bool,
}

impl Copied {
    /// The first change that no read can see.
    fn unseen_change(&self) -> Option<(&Option<String>, &Change)> {
        let is_read = |reads: &FxHashMap<Option<String>, Order>,
                       field: &Option<String>,
                       from: Order| match field {
            None => reads.values().any(|&read| read > from),
            Some(_) => {
                [field, &None].iter().any(|it| reads.get(*it).is_some_and(|&read| read > from))
            }
        };
        let unseen = self.changes.iter().filter(|(field, it)| {
            !is_read(&self.reads, field, it.seen_from)
                && (it.only_grows || !is_read(&self.lengths, field, it.seen_from))
        });
        unseen.min_by_key(|(_, it)| it.position)
    }
}

pub(super) fn unseen_changes(function: &Function, host: &Host) -> Vec<Found> {
    // A closure's first parameters are the variables that it shares.
    if syntax_tree::is_closure(function.name()) {
        return Vec::new();
    }
    let parameters =
        function.definition.params.iter().map(|it| (it.to_string(), Copied::default()));
    let mut copies: FxHashMap<String, Copied> = parameters.collect();
    // The order of each node on the path.
    let (mut orders, mut count) = (Vec::<Order>::new(), 0);
    syntax_tree::walk(function.statements(), &mut |path| {
        count += 1;
        orders.truncate(path.len() - 1);
        orders.push(count);
        let is_loop = |node: &ASTNode| {
            matches!(node, ASTNode::Stmt(Stmt::For(..) | Stmt::While(..) | Stmt::Do(..)))
        };
        let loops = || path.iter().zip(&orders).filter(|it| is_loop(it.0)).map(|it| *it.1);
        if let Some((name, original)) = declared_copy(path) {
            let copy = || Copied {
                original: Some(original.to_owned()),
                loops: loops().count(),
                ..Copied::default()
            };
            copies.entry(name.to_owned()).or_insert_with(copy);
        }
        let Some((name, field, usage, position)) = use_of_variable(path, host) else { return };
        let Some(copy) = copies.get_mut(name) else { return };
        match usage {
            Usage::Change { only_grows } => {
                let seen_from = loops().nth(copy.loops).unwrap_or(count);
                copy.changes.entry(field).or_insert(Change { position, seen_from, only_grows });
            }
            Usage::Length => _ = copy.lengths.insert(field, count),
            Usage::Read | Usage::Capture => {
                let last = copy.reads.entry(field).or_default();
                *last = if usage == Usage::Capture { Order::MAX } else { count.max(*last) };
            }
        }
    });
    let warning = |(name, copy): (&String, &Copied)| {
        let ((field, change), name, function) =
            (copy.unseen_change()?, name.clone(), function.name().to_owned());
        let lint = match (copy.original.clone(), field) {
            (Some(original), _) => Lint::CopyChanged { name, original },
            (None, Some(_)) => Lint::NodeChanged { function, name },
            (None, None) => Lint::ArgumentChanged { function, name },
        };
        found(lint, change.position)
    };
    copies.iter().filter_map(warning).collect()
}

/// The two names of `let child = node.children[i]`, or of `for child in node.children`.
fn declared_copy<'a>(path: &[ASTNode<'a>]) -> Option<(&'a str, &'a str)> {
    let (name, value) = match *path.last()? {
        ASTNode::Stmt(Stmt::Var(it, ..)) => (&it.0.name, &it.1),
        ASTNode::Stmt(Stmt::For(it, _)) => (&it.0.name, &it.2.expr),
        _ => return None,
    };
    syntax_tree::methods(value).next().is_none().then_some(())?;
    match chain(value).0 {
        Expr::ThisPtr(_) => Some((name, "this")),
        start => Some((name, variable(start)?)),
    }
}

#[derive(PartialEq)]
enum Usage {
    Read,
    Length,
    /// Captured by a closure, which may read it at any later time.
    Capture,
    Change {
        only_grows: bool,
    },
}

/// If the path ends in a variable: its name, the field that is used, how, and where.
fn use_of_variable<'a>(
    path: &[ASTNode<'a>],
    host: &Host,
) -> Option<(&'a str, Option<String>, Usage, Position)> {
    let [above @ .., ASTNode::Expr(start)] = path else { return None };
    let (name, position) = (variable(start)?, start.position());
    let (whole, above) = match above {
        [further @ .., ASTNode::Expr(whole @ (Expr::Dot(sides, ..) | Expr::Index(sides, ..)))]
            if std::ptr::eq(&sides.lhs, *start) && !is_continuation(above) =>
        {
            (*whole, further)
        }
        _ => (*start, above),
    };
    let links = chain(whole).1;
    let field = match links.first() {
        Some(Link::Member(Expr::Property(it, _))) if it.2 != "len" => Some(it.2.to_string()),
        Some(Link::Index(Expr::StringConstant(key, _))) => Some(key.to_string()),
        _ => None,
    };
    let method = syntax_tree::methods(whole)
        .next()
        .map(|it| it.name.as_str())
        .filter(|it| !host.origins.contains_key(*it));
    let usage = match (above.last(), method) {
        (Some(ASTNode::Stmt(Stmt::Assignment(it))), _) if std::ptr::eq(&it.1.lhs, whole) => {
            // A new value for the whole variable neither reads nor changes the copy.
            (!links.is_empty()).then_some(Usage::Change { only_grows: false })?
        }
        (Some(parent), _) if call(parent).is_some_and(|it| it.name == "curry") => Usage::Capture,
        (_, Some(method)) if TAKING_METHODS.contains(&method) => Usage::Read,
        (_, Some(method)) if CHANGING_METHODS.contains(&method) => {
            Usage::Change { only_grows: GROWING_METHODS.contains(&method) }
        }
        (_, Some("len")) => Usage::Length,
        _ => Usage::Read,
    };
    Some((name, field, usage, position))
}
