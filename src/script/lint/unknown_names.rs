//! Finds all unknown functions and variables at once. Rhai would report only one on each run.

use rhai::{ASTNode, Expr, FnCallExpr, Position, Stmt};
use rustc_hash::{FxHashMap, FxHashSet};

use super::kinds::Found;
use crate::script::Source;
use crate::script::diagnostics::{self, Finding};
use crate::script::host::Host;
use crate::script::syntax_tree::{
    self, Function, Link, Program, call, chain, is_continuation, is_local, variable,
};

/// The most names that are explained, since explaining one reads the whole script.
const MAX_NAMES: usize = 20;
/// Rhai handles these itself, so they are in no list of functions.
const KEYWORD_FUNCTIONS: [&str; 7] =
    ["Fn", "call", "curry", "type_of", "is_shared", "is_def_var", "is_def_fn"];

#[derive(Clone, PartialEq, Eq, Hash)]
enum Unknown {
    Function(String),
    /// A function that never takes so many arguments.
    Arguments(String, usize),
    Variable {
        name: String,
        in_function: bool,
    },
}

/// The names that a script can use.
struct Known {
    /// The numbers of parameters of the functions of each name.
    natives: FxHashMap<String, Vec<usize>>,
    own: FxHashMap<String, Vec<usize>>,
    constants: FxHashSet<String>,
    /// Every name that may be a map's field. A field may hold a closure, so a method of such a name
    /// is not reported.
    fields: FxHashSet<String>,
}

pub(super) fn unknown_names(host: &Host, source: &Source, program: &Program) -> Vec<Found> {
    let known = Known::of(host, program);
    let mut uses: Vec<(Unknown, Position)> = Vec::new();
    for (index, statements) in program.bodies().enumerate() {
        let function = program.functions.get(index).map(|it| &**it);
        syntax_tree::walk(statements, &mut |path| uses.extend(known.lacks(path, function)));
    }
    uses.sort_by_key(|it| it.1);
    let mut explained: FxHashMap<Unknown, Finding> = FxHashMap::default();
    let explain = |(unknown, position): (Unknown, Position)| {
        (explained.len() < MAX_NAMES || explained.contains_key(&unknown)).then_some(())?;
        let finding = explained.entry(unknown).or_insert_with_key(|unknown| match unknown {
            Unknown::Function(name) => diagnostics::not_a_function(source, name)
                .unwrap_or_else(|| diagnostics::unknown_function(host, name)),
            Unknown::Arguments(name, count) => diagnostics::wrong_count(host, name, *count),
            Unknown::Variable { name, in_function } => {
                let offset = source.offset(position).unwrap_or(0);
                diagnostics::unknown_variable(source, name, offset, *in_function, &host.variables)
            }
        });
        Some((finding.clone(), position))
    };
    uses.into_iter().filter_map(explain).collect()
}

impl Known {
    fn of(host: &Host, program: &Program) -> Known {
        let [mut natives, mut own] = [(); 2].map(|()| FxHashMap::<String, Vec<usize>>::default());
        let signatures = host.engine.collect_fn_metadata(
            None,
            |it| Some((it.metadata.name.to_string(), it.metadata.num_params)),
            true,
        );
        signatures
            .into_iter()
            .for_each(|(name, count)| natives.entry(name).or_default().push(count));
        for function in &program.functions {
            own.entry(function.name().to_owned())
                .or_default()
                .push(function.definition.params.len());
        }
        let (mut constants, mut fields) = (FxHashSet::default(), FxHashSet::default());
        for statement in &program.top_level {
            if let Stmt::Var(it, flags, _) = statement
                && flags.contains(rhai::ASTFlags::CONSTANT)
            {
                constants.insert(it.0.name.to_string());
            }
        }
        for statements in program.bodies() {
            syntax_tree::walk(statements, &mut |path| match path.last() {
                Some(ASTNode::Expr(Expr::Map(it, _))) => {
                    fields.extend(it.1.keys().map(ToString::to_string))
                }
                Some(ASTNode::Expr(Expr::Property(it, _))) => _ = fields.insert(it.2.to_string()),
                Some(ASTNode::Expr(Expr::StringConstant(key, _))) => {
                    _ = fields.insert(key.to_string())
                }
                _ => {}
            });
        }
        Known { natives, own, constants, fields }
    }

    /// The unknown names that the path's last node uses.
    fn lacks(&self, path: &[ASTNode], function: Option<&Function>) -> Vec<(Unknown, Position)> {
        match path.last() {
            Some(ASTNode::Expr(it @ Expr::Variable(..))) => {
                let unknown = self.lacks_variable(it, function).map(|name| Unknown::Variable {
                    name: name.to_owned(),
                    in_function: function.is_some(),
                });
                Vec::from_iter(unknown.map(|unknown| (unknown, it.position())))
            }
            Some(ASTNode::Expr(whole @ (Expr::Dot(..) | Expr::Index(..))))
                if !is_continuation(path) =>
            {
                let (start, links) = chain(whole);
                // In `math.log(x)`, report only the unknown `math`, and not `log` as well.
                let skipped = usize::from(self.lacks_variable(start, function).is_some());
                let unknown = links.iter().skip(skipped).filter_map(|link| match link {
                    Link::Member(Expr::MethodCall(it, at)) if !self.fields.contains(&*it.name) => {
                        Some((self.lacks_function(it, true)?, *at))
                    }
                    _ => None,
                });
                unknown.collect()
            }
            Some(node) => {
                let call =
                    call(node).filter(|it| !it.is_operator_call() && it.namespace.is_empty());
                Vec::from_iter(
                    call.and_then(|it| Some((self.lacks_function(it, false)?, node.position()))),
                )
            }
            None => Vec::new(),
        }
    }

    fn lacks_variable<'a>(&self, value: &'a Expr, function: Option<&Function>) -> Option<&'a str> {
        // A function's name is a value too.
        let is_global = |name| self.constants.contains(name) || self.own.contains_key(name);
        variable(value).filter(|&name| !is_local(value, function) && !is_global(name))
    }

    fn lacks_function(&self, call: &FnCallExpr, is_method: bool) -> Option<Unknown> {
        let (name, count) = (call.name.as_str(), call.args.len());
        // A script's method gets its object as `this`, but a built-in method gets it as a
        // first argument.
        let with_object = count + usize::from(is_method);
        match (self.own.get(name), self.natives.get(name)) {
            _ if KEYWORD_FUNCTIONS.contains(&name) => None,
            (Some(counts), _) if counts.contains(&count) => None,
            (_, Some(counts)) if counts.contains(&with_object) => None,
            (None, None) => Some(Unknown::Function(name.to_owned())),
            _ => Some(Unknown::Arguments(name.to_owned(), with_object)),
        }
    }
}
