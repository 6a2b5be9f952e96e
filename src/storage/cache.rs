//! Large results that are slow to work out, kept by the host from one run to the next.

use std::io::{self, Read, Write};

/// A store of byte strings. Each entry's key is a digest of all the inputs that it was computed
/// from.
///
/// An entry may vanish at any time, and no failure is reported: the caller then computes the entry
/// again.
pub trait Cache {
    /// `digest` is in hexadecimal. Treat a read error, or bytes that do not parse, as a miss.
    fn load(&self, digest: &str) -> Option<Box<dyn Read>>;

    /// Nothing is kept if `write` fails.
    fn save(&self, digest: &str, write: &dyn Fn(&mut dyn Write) -> io::Result<()>);
}

/// Keeps nothing.
pub struct NoCache;

impl Cache for NoCache {
    fn load(&self, _: &str) -> Option<Box<dyn Read>> {
        None
    }

    fn save(&self, _: &str, _: &dyn Fn(&mut dyn Write) -> io::Result<()>) {}
}
