//! Reading and writing files, decoding their text, and computing digests.

pub mod cache;
pub mod digest;
pub mod encoding;
pub mod files;
pub mod memory;
pub mod versioned;

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Locks a mutex even if a thread has panicked with it, for data that is never left half changed.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
