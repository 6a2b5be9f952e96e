//! Whether a value is an integer or a decimal, as far as a script's text shows.
//!
//! Each variable, field and function's result has one type for the whole script, whatever the
//! order of the statements, and an array has the type of its elements. So a variable that is ever
//! given a decimal is never taken for an integer.

use std::cell::Cell;
use std::ops::BitOr;

use rhai::{ASTNode, Dynamic, Expr, FnCallExpr, FnPtr, Position, Stmt};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::games::GameFamily;
use crate::script::helpers::numeron::FIELDS;
use crate::script::syntax_tree::{
    self, Link, Program, call, chain, is_continuation, is_local, variable,
};

/// The most syntax nodes that are visited, which bounds the time. A script that needs more
/// is not analysed.
const MAX_STEPS: usize = 3_000_000;

const GIVE_INTEGERS: [&str; 20] = [
    "len",
    "to_int",
    "parse_int",
    "index_of",
    "sign",
    "rand",
    "..",
    "..=",
    "moves",
    "landing",
    "after_move",
    "progress",
    "winner",
    "start_board",
    "sim",
    "make_pos",
    "digits",
    "nums",
    "candidates",
    "partition",
];
const GIVE_DECIMALS: [&str; 13] = [
    "to_float",
    "parse_float",
    "sqrt",
    "ln",
    "log",
    "exp",
    "sin",
    "cos",
    "tanh",
    "floor",
    "ceiling",
    "round",
    "fraction",
];
/// These give their first argument, or some of its elements.
const KEEP_THE_TYPE: [&str; 9] =
    ["abs", "pop", "shift", "remove", "get", "extract", "filter", "values", "range"];
/// These put their last argument into their first.
const STORE: [&str; 5] = ["push", "append", "insert", "pad", "set"];

/// What a value may be. The default is a value that has not been seen yet.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Type {
    integer: bool,
    pub decimal: bool,
    other: bool,
    /// The position of an integer division whose truncated result has flowed into this value.
    pub cut_at: Option<Position>,
}

impl Type {
    const INTEGER: Type = Type { integer: true, decimal: false, other: false, cut_at: None };
    const DECIMAL: Type = Type { integer: false, decimal: true, ..Type::INTEGER };
    const UNKNOWN: Type = Type { integer: false, other: true, ..Type::INTEGER };

    pub(super) fn is_integer(self) -> bool {
        self.integer && !self.decimal && !self.other
    }

    fn of_constant(value: &Dynamic) -> Type {
        match value.as_array_ref() {
            Ok(elements) => {
                elements.iter().map(Type::of_constant).fold(Type::default(), Type::bitor)
            }
            Err(_) if value.is_int() => Type::INTEGER,
            Err(_) if value.is_float() => Type::DECIMAL,
            Err(_) if value.is_unit() => Type::default(),
            Err(_) => Type::UNKNOWN,
        }
    }
}

impl BitOr for Type {
    type Output = Type;

    fn bitor(self, that: Type) -> Type {
        Type {
            integer: self.integer || that.integer,
            decimal: self.decimal || that.decimal,
            other: self.other || that.other,
            cut_at: self.cut_at.or(that.cut_at),
        }
    }
}

/// A function's place in [`Program::functions`]. The top level comes after them all.
pub(super) type Scope = usize;

/// Where a value is kept.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Holder {
    Variable(Scope, String),
    /// A field of this name, in any map.
    Field(String),
    Result(Scope),
}

pub(super) struct Types<'a> {
    program: &'a Program,
    functions: FxHashMap<(&'a str, usize), Scope>,
    held: FxHashMap<Holder, Type>,
    /// The type that is assumed for a holder into which nothing is stored.
    unseen: Type,
    /// The divisions whose result is followed from one holder to the next.
    followed: FxHashSet<Position>,
    steps_left: Cell<usize>,
}

impl<'a> Types<'a> {
    pub(super) fn of(program: &'a Program) -> Option<Types<'a>> {
        let signatures = program.functions.iter().map(|it| (it.name(), it.definition.params.len()));
        let mut types = Types {
            program,
            functions: signatures.zip(0..).collect(),
            held: FIELDS.iter().map(|it| (Holder::Field(it.0.into()), Type::INTEGER)).collect(),
            unseen: Type::default(),
            followed: FxHashSet::default(),
            steps_left: Cell::new(MAX_STEPS),
        };
        let (name, parameters) = GameFamily::Board.entry();
        let given = types.passed(name, &vec![Type::INTEGER; parameters.len()]);
        types.held.extend(given);
        types.settle()?;
        types.unseen = Type::UNKNOWN;
        types.settle()?;
        Some(types)
    }

    /// From now on [`Type::cut_at`] tells where the results of these divisions go.
    pub(super) fn follow(&mut self, divisions: FxHashSet<Position>) -> Option<()> {
        self.followed = divisions;
        self.settle()
    }

    fn settle(&mut self) -> Option<()> {
        let program = self.program;
        while self.step() {
            let mut has_changed = false;
            for (scope, statements) in program.bodies().enumerate() {
                let mut keep = |types: &mut Types, (holder, new): (Holder, Type)| {
                    if new != Type::default() {
                        let held = types.held.entry(holder).or_default();
                        has_changed |= *held | new != *held;
                        *held = *held | new;
                    }
                };
                syntax_tree::walk(statements, &mut |path| {
                    if self.step() {
                        self.stores(path, scope).into_iter().for_each(|it| keep(self, it));
                    }
                });
                let result = (Holder::Result(scope), self.of_block(statements, scope));
                keep(self, result);
            }
            if !has_changed {
                return self.step().then_some(());
            }
        }
        None
    }

    fn step(&self) -> bool {
        self.steps_left.replace(self.steps_left.get().saturating_sub(1)) > 0
    }

    /// What the path's last node stores: each holder that it writes to, with the type of the value.
    fn stores(&self, path: &[ASTNode], scope: Scope) -> Vec<(Holder, Type)> {
        let own = |name: &str| Holder::Variable(scope, name.to_owned());
        let of = |expression| self.of_value(expression, scope);
        match path.last() {
            Some(ASTNode::Stmt(Stmt::Var(it, ..))) => vec![(own(&it.0.name), of(&it.1))],
            Some(ASTNode::Stmt(Stmt::For(it, _))) => {
                let counter = it.1.iter().map(|it| (own(&it.name), Type::INTEGER));
                counter.chain([(own(&it.0.name), of(&it.2.expr))]).collect()
            }
            Some(ASTNode::Stmt(Stmt::Assignment(it))) => {
                let (start, links) = chain(&it.1.lhs);
                Vec::from_iter(self.holder(start, &links, scope).map(|to| (to, of(&it.1.rhs))))
            }
            Some(ASTNode::Stmt(Stmt::Return(Some(value), ..))) => {
                vec![(Holder::Result(scope), of(value))]
            }
            Some(ASTNode::Expr(Expr::Map(entries, _))) => {
                let computed = entries.0.iter().map(|(key, value)| (&*key.name, of(value)));
                let constant =
                    entries.1.iter().map(|(key, value)| (&**key, Type::of_constant(value)));
                computed.chain(constant).map(|(key, it)| (Holder::Field(key.into()), it)).collect()
            }
            Some(ASTNode::Expr(whole @ Expr::Dot(..) | whole @ Expr::Index(..)))
                if !is_continuation(path) =>
            {
                let (start, links) = chain(whole);
                let stores = links.iter().enumerate().flat_map(|(index, link)| {
                    let Link::Member(Expr::MethodCall(call, _)) = link else { return Vec::new() };
                    let object = self.holder(start, &links[..index], scope);
                    let mut stores = self.stores_of_call(call, object.clone(), scope);
                    // A script's own method can do anything to its `this`.
                    if self.functions.contains_key(&(&*call.name, call.args.len())) {
                        stores.extend(object.map(|it| (it, Type::UNKNOWN)));
                    }
                    stores
                });
                stores.collect()
            }
            Some(node) => call(node).map_or(Vec::new(), |call| {
                let object = call.args.first().map(chain);
                let object = object.and_then(|(start, links)| self.holder(start, &links, scope));
                self.stores_of_call(call, object, scope)
            }),
            None => Vec::new(),
        }
    }

    fn stores_of_call(
        &self,
        call: &FnCallExpr,
        object: Option<Holder>,
        scope: Scope,
    ) -> Vec<(Holder, Type)> {
        let arguments = || Vec::from_iter(call.args.iter().map(|it| self.of_value(it, scope)));
        match (&*call.name, &call.args[..]) {
            (name, all) if self.functions.contains_key(&(name, all.len())) => {
                self.passed(name, &arguments())
            }
            (name, [.., last]) if STORE.contains(&name) => {
                Vec::from_iter(object.map(|to| (to, self.of_value(last, scope))))
            }
            // The parser's form of a closure. It shares the variables that it captures.
            ("curry", [Expr::DynamicConstant(closure, _), captured @ ..]) => {
                let Some(name) = closure.read_lock::<FnPtr>().map(|it| it.fn_name().to_owned())
                else {
                    return Vec::new();
                };
                let counts = captured.len()..captured.len() + 4;
                let inner =
                    counts.filter_map(|count| self.functions.get(&(&*name, count)).copied());
                let shared = inner.flat_map(|inner| captured.iter().map(move |it| (inner, it)));
                let both_ways = shared.filter_map(|(inner, value)| {
                    let [outer, inner] = [scope, inner]
                        .map(|it| Some(Holder::Variable(it, variable(value)?.into())));
                    let inner = inner?;
                    Some([
                        (outer?, self.held.get(&inner).copied().unwrap_or_default()),
                        (inner, self.of_value(value, scope)),
                    ])
                });
                both_ways.flatten().collect()
            }
            _ => Vec::new(),
        }
    }

    /// Pairs the parameters of one of the script's functions with the types of these arguments.
    fn passed(&self, function: &str, arguments: &[Type]) -> Vec<(Holder, Type)> {
        let Some(&scope) = self.functions.get(&(function, arguments.len())) else {
            return Vec::new();
        };
        let parameters = self.program.functions[scope].definition.params.iter();
        parameters
            .map(|it| Holder::Variable(scope, it.to_string()))
            .zip(arguments.iter().copied())
            .collect()
    }

    /// The last field of a chain, or else its variable.
    fn holder(&self, start: &Expr, links: &[Link], scope: Scope) -> Option<Holder> {
        for link in links.iter().rev() {
            match link {
                Link::Member(Expr::Property(it, _)) => {
                    return Some(Holder::Field(it.2.to_string()));
                }
                Link::Index(Expr::StringConstant(key, _)) => {
                    return Some(Holder::Field(key.to_string()));
                }
                Link::Member(_) => return None,
                Link::Index(_) => {}
            }
        }
        let functions = &self.program.functions;
        let is_own = is_local(start, functions.get(scope).map(|it| &**it));
        Some(Holder::Variable(
            if is_own { scope } else { functions.len() },
            variable(start)?.to_owned(),
        ))
    }

    fn held_by(&self, holder: Option<Holder>) -> Type {
        holder.map_or(Type::UNKNOWN, |it| self.held.get(&it).copied().unwrap_or(self.unseen))
    }

    pub(super) fn of_value(&self, expression: &Expr, scope: Scope) -> Type {
        let any_of = |all: &[Expr]| {
            all.iter().map(|it| self.of_value(it, scope)).fold(Type::default(), Type::bitor)
        };
        match expression {
            _ if !self.step() => Type::UNKNOWN,
            Expr::IntegerConstant(..) => Type::INTEGER,
            Expr::FloatConstant(..) => Type::DECIMAL,
            Expr::DynamicConstant(value, _) => Type::of_constant(value),
            Expr::Unit(_) => Type::default(),
            Expr::Map(entries, _) if entries.1.is_empty() => Type::default(),
            Expr::Array(elements, _) => any_of(elements),
            Expr::Coalesce(choices, _) => any_of(choices),
            Expr::Stmt(block) => self.of_block(block.statements(), scope),
            Expr::FnCall(call, position) => self.of_call(call, None, *position, scope),
            Expr::Variable(..) => self.held_by(self.holder(expression, &[], scope)),
            Expr::Dot(..) | Expr::Index(..) => {
                let (start, links) = chain(expression);
                self.of_chain(start, &links, scope)
            }
            _ => Type::UNKNOWN,
        }
    }

    pub(super) fn of_chain(&self, start: &Expr, links: &[Link], scope: Scope) -> Type {
        links.iter().fold(self.of_value(start, scope), |object, link| match link {
            Link::Member(Expr::MethodCall(call, position)) => {
                self.of_call(call, Some(object), *position, scope)
            }
            Link::Member(Expr::Property(it, _)) if it.2 == "len" => Type::INTEGER,
            Link::Member(Expr::Property(it, _)) => {
                self.held_by(Some(Holder::Field(it.2.to_string())))
            }
            Link::Index(Expr::StringConstant(key, _)) => {
                self.held_by(Some(Holder::Field(key.to_string())))
            }
            Link::Index(_) => object,
            Link::Member(_) => Type::UNKNOWN,
        })
    }

    fn of_block(&self, statements: &[Stmt], scope: Scope) -> Type {
        match statements.last() {
            Some(Stmt::Expr(value)) => self.of_value(value, scope),
            Some(Stmt::FnCall(call, position)) => self.of_call(call, None, *position, scope),
            Some(Stmt::Block(block)) => self.of_block(block.statements(), scope),
            Some(Stmt::If(it, _)) => {
                self.of_block(it.body.statements(), scope)
                    | self.of_block(it.branch.statements(), scope)
            }
            Some(Stmt::Switch(it, _)) => {
                let arms = it.1.expressions.iter().map(|arm| self.of_value(&arm.rhs, scope));
                arms.fold(Type::default(), Type::bitor)
            }
            None | Some(Stmt::Return(..) | Stmt::For(..) | Stmt::While(..)) => Type::default(),
            Some(_) => Type::UNKNOWN,
        }
    }

    /// The type of a call's result. For a method call, `object` is the type of the object.
    fn of_call(&self, call: &FnCallExpr, object: Option<Type>, at: Position, scope: Scope) -> Type {
        let name = call.name.as_str();
        if let Some(&function) = self.functions.get(&(name, call.args.len())) {
            return self.held_by(Some(Holder::Result(function)));
        }
        let mut arguments =
            object.into_iter().chain(call.args.iter().map(|it| self.of_value(it, scope)));
        match name {
            "+" | "-" | "*" | "/" | "**" | "min" | "max" => {
                let cut_at = self.followed.contains(&at).then_some(at);
                arguments.fold(Type { cut_at, ..Type::default() }, Type::bitor)
            }
            "%" => Type { cut_at: None, ..arguments.fold(Type::default(), Type::bitor) },
            _ if GIVE_INTEGERS.contains(&name) => Type::INTEGER,
            _ if GIVE_DECIMALS.contains(&name) => Type::DECIMAL,
            _ if KEEP_THE_TYPE.contains(&name) => arguments.next().unwrap_or(Type::UNKNOWN),
            _ => Type::UNKNOWN,
        }
    }
}
