//! Runs work on a new stack, which a browser makes for each call through `WebAssembly.promising`. The
//! work never waits for a promise, so it has ended when that call returns.

use scoped_tls_hkt::scoped_thread_local;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// Calls [`run_pending_work`]: on a new stack if the browser can make one.
    #[wasm_bindgen(js_namespace = sakusenHost, js_name = onNewStack)]
    fn call_back_on_new_stack();
}

scoped_thread_local!(static mut WORK: for<'a> &'a mut (dyn FnMut() + 'a));

pub fn on_new_stack(work: &mut dyn FnMut()) {
    let mut has_returned = false;
    let mut noted = || {
        work();
        has_returned = true;
    };
    WORK.set(&mut noted, call_back_on_new_stack);
    if !has_returned {
        // The promise has swallowed the error that ends this worker.
        wasm_bindgen::throw_str("the work on a new stack did not return");
    }
}

#[wasm_bindgen(js_name = runPendingWork)]
pub fn run_pending_work() {
    WORK.with(|work| work());
}
