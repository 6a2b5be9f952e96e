//! A script's integers as lengths and indices. `usize` has only 32 bits in WebAssembly, where a cast
//! would turn a huge number into a small one.

/// A negative or huge number gives an index that nothing has.
#[inline(always)]
pub fn as_index(number: i64) -> usize {
    usize::try_from(number as u64).unwrap_or(usize::MAX)
}

/// A negative number gives 0, and a huge one a length that nothing can have.
#[inline]
pub fn as_length(number: i64) -> usize {
    as_index(number.max(0))
}
