//! Normalises Unicode in names, so that names that look the same also compare equal.

use unicode_normalization::{UnicodeNormalization, is_nfc};

/// `name` with its accents and voicing marks composed, and its no-break spaces made plain.
pub fn one_spelling(name: &str) -> String {
    // NFC would also replace some single characters, such as the older forms of kanji in people's
    // names. These are typed on purpose, so they are kept. Replacing one in a test's name would
    // also change the test's random streams.
    let is_kept = |c: char| !is_nfc(c.encode_utf8(&mut [0; 4]));
    let characters: Vec<char> = name.replace('\u{a0}', " ").chars().collect();
    let spelt = |run: &[char]| match is_kept(run[0]) {
        true => String::from_iter(run),
        false => run.iter().copied().nfc().collect(),
    };
    characters.chunk_by(|&a, &b| is_kept(a) == is_kept(b)).map(spelt).collect()
}
