//! Locks between processes.

use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

const RETRY: Duration = Duration::from_millis(2);

/// Locks this file, which is created if need be. Fails with `WouldBlock` if another process holds
/// it for longer than `timeout`. On a file system that has no locks, it succeeds without one.
/// The system releases the lock when the file is dropped or its process ends.
pub fn exclusive(path: &Path, timeout: Duration) -> io::Result<File> {
    let file = File::options().create(true).truncate(false).write(true).open(path)?;
    let started = Instant::now();
    while let Err(TryLockError::WouldBlock) = file.try_lock() {
        if started.elapsed() >= timeout {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        std::thread::sleep(RETRY);
    }
    Ok(file)
}
