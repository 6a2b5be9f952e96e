//! A separate Rhai engine with no meter, for two things that Rhai offers only as statements:
//! iterating over a value, as `for` does, and turning an error into a value, as `catch` does.

use std::cell::Cell;

use rhai::{AST, Dynamic, Engine, EvalAltResult, Scope};

use super::builtins;
use super::meter::RhaiResult;
use crate::guard;

const MAX_ITEMS: usize = 1 << 15;

const LISTING: &str = "let items = []; for item in subject { if items.len() == most { return; } items.push(item); } items";
const CATCHING: &str = "try { raise() } catch (error) { caught = error; throw; }";

thread_local! {
    static RAISED: Cell<Option<Box<EvalAltResult>>> = const { Cell::new(None) };

    static ENGINE: (Engine, [AST; 2]) = guard::unmetered(|| {
        let mut engine = Engine::new_raw();
        builtins::register(&mut engine);
        engine.set_optimization_level(rhai::OptimizationLevel::None);
        engine.set_max_strings_interned(0);
        engine.register_fn("raise", || -> RhaiResult<()> { RAISED.take().map_or(Ok(()), Err) });
        let scripts = [LISTING, CATCHING].map(|text| engine.compile(text).expect("it is valid"));
        (engine, scripts)
    });
}

/// What a `for` loop would run over, as an array, unless that is too long.
pub fn items(subject: Dynamic) -> Option<Dynamic> {
    let mut scope = Scope::new();
    scope.push_dynamic("subject", subject).push("most", MAX_ITEMS as rhai::INT);
    let items =
        ENGINE.with(|(engine, [listing, _])| engine.eval_ast_with_scope(&mut scope, listing));
    items.ok().filter(Dynamic::is_array)
}

/// The value that a `catch` would put in its variable for this error, and the error itself.
pub fn caught(error: Box<EvalAltResult>) -> Option<(Dynamic, Box<EvalAltResult>)> {
    if let EvalAltResult::ErrorRuntime(thrown, _) = error.unwrap_inner() {
        return Some((thrown.clone(), error));
    }
    let has_position = !error.position().is_none();
    RAISED.set(Some(error));
    let mut scope = Scope::new();
    scope.push("caught", ());
    let error =
        ENGINE.with(|(engine, [_, catching])| engine.run_ast_with_scope(&mut scope, catching));
    let mut fields: rhai::Map = scope.get_value("caught")?;
    // If the error had no position, Rhai has given it the position of `raise()` in
    // `CATCHING`. Remove that.
    fields.retain(|name, _| has_position || !["line", "position"].contains(&name.as_str()));
    Some((fields.into(), error.err()?))
}
