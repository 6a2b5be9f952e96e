//! More stack for a deep recursion, on a host whose stacks are small.

use super::call::HOOKS;

/// Rhai's interpreter needs several kilobytes for each call of a script's function, and a browser
/// gives a worker half a megabyte.
const LEVELS_PER_STACK: u64 = 16;

/// Runs the body of a script's function that is `depth` calls deep.
#[inline]
pub fn at_depth<T>(depth: u64, body: impl FnOnce() -> T) -> T {
    let hook = || HOOKS.get()?.on_new_stack;
    let Some(on_new_stack) = depth.is_multiple_of(LEVELS_PER_STACK).then(hook).flatten() else {
        return body();
    };
    let (mut body, mut result) = (Some(body), None);
    on_new_stack(&mut || result = body.take().map(|it| it()));
    result.expect("the host runs the work once")
}
