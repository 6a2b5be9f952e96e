//! Makes top-level constants visible in every function, without letting them carry state.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{ASTNode, Dynamic, Engine, Expr, FnPtr, ImmutableString, Scope, Stmt};
use rustc_hash::{FxHashMap, FxHashSet};

use super::meter::RhaiResult;
use super::syntax_tree::{self, Program, methods, variable};

/// Freezing is recursive, and a closure can hold itself.
const MAX_NESTING: usize = 200;

/// Methods that neither change their object nor call back into the script.
const READING_METHODS: [&str; 6] = ["len", "is_empty", "contains", "get", "keys", "values"];

#[derive(Default)]
pub struct Constants {
    values: RefCell<FxHashMap<ImmutableString, Dynamic>>,
    /// Rhai copies a constant each time that it is named, which would make `TABLE[i]` as slow as
    /// the table is long. Those that the source provably only reads are lent instead.
    lendable: RefCell<FxHashSet<ImmutableString>>,
}

impl Constants {
    /// Answers for variables that are not in scope. This slows every variable a little.
    pub fn register(self: &Rc<Self>, engine: &mut Engine) {
        let constants = self.clone();
        #[allow(deprecated, reason = "only a mark of an API that may change, and Rhai is pinned")]
        engine.on_var(move |name, index, context| {
            if index > 0 || context.scope().contains(name) {
                return Ok(None);
            }
            if let Some(value) = constants.values.borrow().get(name) {
                return Ok(Some(value.clone()));
            }
            // The top level is still running, and has called a function.
            let so_far = context.global_runtime_state().constants.as_ref();
            match so_far.and_then(|so_far| so_far.borrow().get(name).cloned()) {
                Some(value) => constants.define(name, value).map(Some),
                None => Ok(None),
            }
        });
    }

    pub fn lend_those_only_read(&self, program: &Program) {
        self.lendable.replace(only_read(program));
    }

    /// Takes the constants out of a scope in which the top level has run.
    pub fn adopt(&self, scope: &Scope) -> RhaiResult<()> {
        let mut seen = FxHashSet::default();
        // The latest of a name comes first, and hides the others.
        for (name, constant, value) in scope.iter_raw() {
            if seen.insert(name) && constant {
                drop(self.define(name, value.flatten_clone())?);
            }
        }
        Ok(())
    }

    fn define(&self, name: &str, mut value: Dynamic) -> RhaiResult<Dynamic> {
        let holds_closure = freeze(&mut value, 0).ok_or_else(|| {
            format!("the constant `{name}` contains itself, or nests over {MAX_NESTING} deep")
        })?;
        let is_collection = value.is_array() || value.is_map() || value.is_blob();
        if is_collection && !holds_closure && self.lendable.borrow().contains(name) {
            value = value.into_read_only().into_shared();
        }
        self.values.borrow_mut().insert(name.into(), value.clone());
        Ok(value)
    }

    /// Copies of the constants, by name.
    pub fn copies(&self) -> std::collections::BTreeMap<ImmutableString, Dynamic> {
        let values = self.values.borrow();
        values.iter().map(|(name, value)| (name.clone(), value.flatten_clone())).collect()
    }
}

/// Gives closures their own copies of what they captured. Says whether there was any closure.
fn freeze(value: &mut Dynamic, depth: usize) -> Option<bool> {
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

/// The names that functions use only in ways that cannot change or keep the value.
fn only_read(program: &Program) -> FxHashSet<ImmutableString> {
    let functions = &program.functions;
    let reads = |method: &str| {
        READING_METHODS.contains(&method) && functions.iter().all(|own| own.name() != method)
    };
    let mut verdicts: FxHashMap<ImmutableString, bool> = FxHashMap::default();
    for function in functions {
        syntax_tree::walk(function.statements(), &mut |path| {
            let [above @ .., parent, ASTNode::Expr(used)] = path else { return };
            let Some(name) = variable(used) else { return };
            let harmless = match parent {
                ASTNode::Expr(chain @ (Expr::Index(..) | Expr::Dot(..))) => {
                    let assigned = matches!(above.last(), Some(ASTNode::Stmt(Stmt::Assignment(it)))
                        if std::ptr::eq(&it.1.lhs, *chain));
                    !assigned && methods(chain).all(reads)
                }
                ASTNode::Stmt(Stmt::For(..) | Stmt::Var(..)) => true,
                // These two pass a lent value on as it is; all other calls copy it.
                _ => syntax_tree::call(parent)
                    .is_some_and(|call| !["call", "curry"].contains(&call.name.as_str())),
            };
            *verdicts.entry(name.into()).or_insert(true) &= harmless;
        });
    }
    verdicts.into_iter().filter_map(|(name, harmless)| harmless.then_some(name)).collect()
}
