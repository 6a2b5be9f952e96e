//! Names that look the same are the same, whichever program saved them.

use unicode_normalization::{UnicodeNormalization, is_nfc};

/// `name` with its accents and voicing marks composed, and its no-break spaces made plain.
pub fn one_spelling(name: &str) -> String {
    // NFC also replaces some single characters, such as the older forms of kanji in people's
    // names. Those are typed on purpose, and a test so named must keep its games.
    let is_kept = |c: char| !is_nfc(c.encode_utf8(&mut [0; 4]));
    let characters: Vec<char> = name.replace('\u{a0}', " ").chars().collect();
    let spelt = |run: &[char]| match is_kept(run[0]) {
        true => String::from_iter(run),
        false => run.iter().copied().nfc().collect(),
    };
    characters.chunk_by(|&a, &b| is_kept(a) == is_kept(b)).map(spelt).collect()
}
