//! The browser host: the workbench and the prompt as a WebAssembly module, for Web Workers.
//!
//! One worker is the [`Coordinator`]. It holds the files, answers the page's requests, and runs no
//! script. The others call [`worker::run_job`]. `page/engine/` starts them, carries the messages of
//! [`protocol`] between them, and ends a worker whose call takes too long.
//!
//! Without shared memory, which would need special headers, one worker cannot wait for another. So a
//! request that needs a job's output is abandoned, and [attempted](attempt) again when the output has
//! come. Jobs are deterministic, so each attempt takes the same path as the last, and gets further.

mod attempt;
mod coordinator;
mod files;
mod host;
mod prompt;
mod protocol;
mod request;
mod stack;
mod worker;

use crate::guard::Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;
