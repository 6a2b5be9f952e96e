//! Makes top-level constants visible in every function, without letting them carry state.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use rhai::{
    ASTNode, Dynamic, Engine, EvalContext, Expr, FnCallExpr, FnPtr, ImmutableString, Scope, Stmt,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::diagnostics::{CallError, refuse};
use super::meter::RhaiResult;
use super::syntax_tree::{self, CHANGING_METHODS, Program, methods};

/// How deeply a constant may be nested. `freeze` is recursive, and a closure can contain itself, so
/// it needs a limit.
const MAX_NESTING: usize = 200;

/// Methods that neither change their object nor call back into the script.
pub const READING_METHODS: [&str; 7] =
    ["len", "is_empty", "contains", "get", "extract", "keys", "values"];

/// The strongest use that any function makes of a constant. It decides whether functions get the
/// constant's value itself or a copy.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Use {
    /// Functions get the value itself. A copy would make `TABLE[i]` take time in proportion to the
    /// table's length.
    OnlyRead,
    /// Functions get a copy inside a shared cell. Rhai marks whatever we give it as read-only, and
    /// without the cell that mark would follow the value into an array or a loop's variable.
    Unknown,
    /// Functions get a plain copy, which Rhai marks as read-only, so the change is an error.
    Changed,
}

#[derive(Default)]
pub struct Constants {
    values: RefCell<FxHashMap<ImmutableString, (Dynamic, Use)>>,
    uses: RefCell<FxHashMap<ImmutableString, Use>>,
    /// Names that the top level declares more than once. Their values may still change, so they are
    /// not cached in `values` until the top level has ended.
    declared_again: RefCell<FxHashSet<ImmutableString>>,
}

impl Constants {
    /// Has Rhai look here for variables that are not in scope. This slows every variable a little.
    pub fn register(self: &Rc<Self>, engine: &mut Engine) {
        let constants = self.clone();
        #[allow(deprecated, reason = "only a mark of an API that may change, and Rhai is pinned")]
        engine.on_var(move |name, index, context| constants.resolve(name, index, &context));
    }

    /// The body of Rhai's `on_var` callback: the constant of this name, or `None` to let Rhai look
    /// the variable up as usual.
    #[inline]
    pub fn resolve(
        &self,
        name: &str,
        index: usize,
        context: &EvalContext,
    ) -> RhaiResult<Option<Dynamic>> {
        if index > 0 || context.scope().contains(name) {
            return Ok(None);
        }
        if let Some(value) = self.give(name) {
            return Ok(Some(value));
        }
        // The top level is still running, and has called a function.
        let so_far = context.global_runtime_state().constants.as_ref();
        if let Some(value) = so_far.and_then(|so_far| so_far.borrow().get(name).cloned()) {
            self.define(name, value)?;
        }
        let value = self.give(name);
        if self.declared_again.borrow().contains(name) {
            self.values.borrow_mut().remove(name);
        }
        Ok(value)
    }

    fn give(&self, name: &str) -> Option<Dynamic> {
        let values = self.values.borrow();
        let (value, used) = values.get(name)?;
        Some(if *used == Use::Unknown { value.clone().into_shared() } else { value.clone() })
    }

    /// Notes how a script uses its constants, before its top level runs.
    pub fn analyse(&self, program: &Program) {
        self.uses.replace(uses(program));
        let mut declared = FxHashSet::default();
        let again = program.top_level.iter().filter_map(|statement| match statement {
            Stmt::Var(it, ..) => declared.replace(it.0.name.clone()),
            _ => None,
        });
        self.declared_again.replace(again.collect());
    }

    /// Takes the constants out of a scope in which the top level has run.
    pub fn adopt(&self, scope: &Scope) -> RhaiResult<()> {
        let mut seen = FxHashSet::default();
        // The latest declaration of a name comes first, and shadows the earlier ones.
        for (name, constant, value) in scope.iter_raw() {
            if seen.insert(name) && constant {
                self.define(name, value.flatten_clone())?;
            }
        }
        Ok(())
    }

    fn define(&self, name: &str, mut value: Dynamic) -> RhaiResult<()> {
        let holds_closure = freeze(&mut value, 0).ok_or_else(|| {
            refuse(|| CallError::ConstantTooDeep { name: name.to_owned(), count: MAX_NESTING })
        })?;
        let used = self.use_in_source(name);
        // A call that looks like a reading method, such as `M.len()`, may really run a closure that
        // is stored in the map, and that closure may change the map.
        let used = if holds_closure { used.max(Use::Unknown) } else { used };
        let value =
            if used == Use::OnlyRead { value.into_read_only().into_shared() } else { value };
        self.values.borrow_mut().insert(name.into(), (value, used));
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.values.borrow().is_empty()
    }

    /// Drops the constants that an abandoned run of the top level has defined.
    pub fn forget(&self) {
        self.values.take();
    }

    pub fn use_in_source(&self, name: &str) -> Use {
        self.uses.borrow().get(name).copied().unwrap_or(Use::Unknown)
    }

    /// As [`Constants::use_in_source`], but allowing for the constant's value once it has one.
    pub fn use_of(&self, name: &str) -> Use {
        self.values.borrow().get(name).map_or_else(|| self.use_in_source(name), |it| it.1)
    }

    pub fn has(&self, name: &str) -> bool {
        self.values.borrow().contains_key(name)
    }

    /// Passes a constant's value to `look`. `None` if there is no such constant, or if some
    /// function tries to change it.
    pub fn inspect<T>(&self, name: &str, look: impl FnOnce(&Dynamic) -> Option<T>) -> Option<T> {
        self.values.borrow().get(name).filter(|it| it.1 != Use::Changed).and_then(|it| look(&it.0))
    }

    /// Copies of the constants, by name.
    pub fn copies(&self) -> BTreeMap<ImmutableString, Dynamic> {
        let values = self.values.borrow();
        values.iter().map(|(name, (value, _))| (name.clone(), value.flatten_clone())).collect()
    }
}

/// Gives closures their own copies of what they captured. Returns whether `value` holds any
/// closure, or `None` if it is nested too deeply.
pub fn freeze(value: &mut Dynamic, depth: usize) -> Option<bool> {
    fn freeze_all<'a>(parts: impl Iterator<Item = &'a mut Dynamic>, depth: usize) -> Option<bool> {
        parts.into_iter().try_fold(false, |any, part| Some(freeze(part, depth + 1)? || any))
    }
    if depth > MAX_NESTING {
        return None;
    }
    if value.is_shared() {
        *value = value.flatten_clone();
    }
    if let Some(mut closure) = value.write_lock::<FnPtr>() {
        return freeze_all(closure.iter_curry_mut(), depth).map(|_| true);
    }
    if let Ok(mut array) = value.as_array_mut() {
        return freeze_all(array.iter_mut(), depth);
    }
    match value.as_map_mut() {
        Ok(mut map) => freeze_all(map.values_mut(), depth),
        Err(_) => Some(false),
    }
}

/// How functions use each name that is not one of their own variables.
fn uses(program: &Program) -> FxHashMap<ImmutableString, Use> {
    let own: FxHashSet<&str> = program.functions.iter().map(|function| function.name()).collect();
    let is_number = |it: &Expr| matches!(it, Expr::IntegerConstant(..) | Expr::FloatConstant(..));
    let of_method = |call: &FnCallExpr| match call.name.as_str() {
        method if own.contains(method) => Use::Unknown,
        method if CHANGING_METHODS.contains(&method) => Use::Changed,
        // If all the arguments are numbers, a built-in method has no closure to call back. And a
        // built-in that would change the value refuses a read-only value.
        method if READING_METHODS.contains(&method) || call.args.iter().all(is_number) => {
            Use::OnlyRead
        }
        _ => Use::Unknown,
    };
    let assigns = |node: Option<&ASTNode>, target: &Expr| matches!(node, Some(ASTNode::Stmt(Stmt::Assignment(it))) if std::ptr::eq(&it.1.lhs, target));
    let mut uses: FxHashMap<ImmutableString, Use> = FxHashMap::default();
    for function in &program.functions {
        syntax_tree::walk(function.statements(), &mut |path| {
            let [above @ .., parent, ASTNode::Expr(named @ Expr::Variable(it, None, _))] = path
            else {
                return;
            };
            let (None, name, ..) = &**it else { return };
            let used = match parent {
                _ if assigns(Some(parent), named) => Use::Changed,
                ASTNode::Expr(chain @ (Expr::Index(sides, ..) | Expr::Dot(sides, ..))) => {
                    let most = methods(chain).map(of_method).max().unwrap_or(Use::OnlyRead);
                    match above.last() {
                        // The constant is only used as an index, as in `a[N]`, and Rhai
                        // copies indexes.
                        _ if !std::ptr::eq(&sides.lhs, *named) => Use::OnlyRead,
                        Some(ASTNode::Expr(Expr::Index(..) | Expr::Dot(..))) => {
                            most.min(Use::Unknown)
                        }
                        statement if assigns(statement, chain) => Use::Changed,
                        _ => most,
                    }
                }
                ASTNode::Stmt(
                    Stmt::For(..)
                    | Stmt::Var(..)
                    | Stmt::Assignment(..)
                    | Stmt::Return(..)
                    | Stmt::Expr(..),
                ) => Use::OnlyRead,
                // `call` and `curry` pass on the value itself. All other calls copy it.
                _ => match syntax_tree::call(parent) {
                    Some(call) if !["call", "curry"].contains(&call.name.as_str()) => Use::OnlyRead,
                    _ => Use::Unknown,
                },
            };
            let so_far = uses.entry(name.clone()).or_insert(used);
            *so_far = used.max(*so_far);
        });
    }
    uses
}
