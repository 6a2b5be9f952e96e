//! Text from the bytes that editors and spreadsheets save.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The text without its byte-order mark. `None` for data that is not text, for text with invalid
/// bytes, and for UTF-16 without a mark.
pub fn decode(bytes: &[u8]) -> Option<String> {
    // A byte-order mark overrules the detected encoding.
    let (text, _, is_damaged) = detect(bytes).decode(bytes);
    let controls = text.bytes().filter(|byte| matches!(byte, 1..=8 | 14..=25)).count();
    let is_text = !is_damaged && !text.contains('\0') && controls <= 2 + text.len() / 100;
    is_text.then(|| text.into_owned())
}

/// As [`decode`], with every line ended by `\n`.
pub fn decode_lines(bytes: &[u8]) -> Option<String> {
    // Old DOS editors end a file with Ctrl-Z.
    Some(decode(bytes)?.trim_end_matches('\x1a').replace("\r\n", "\n").replace('\r', "\n"))
}

/// Guesses the encoding of a zip's file names that are not UTF-8. `None` if they seem to be
/// Western: a zip stores those in CP437, which `chardetng` does not know and misreads as Japanese
/// punctuation.
pub fn of_file_names(names: &[u8]) -> Option<&'static Encoding> {
    let encoding = guess(names, Some(b"jp"));
    let text = encoding.decode_without_bom_handling(names).0;
    let letters = text.chars().filter(|c| !c.is_ascii() && c.is_alphabetic()).count();
    (!encoding.is_single_byte() && letters > text.matches('\u{fffd}').count()).then_some(encoding)
}

/// Guesses the encoding. For short texts `chardetng` needs a hint of the country, and no hint suits
/// every file. With Japan as the hint, it reads `François` as `Fran輟is`. With no hint, it reads
/// Shift JIS `print("表")` as Western text, in which a stray backslash escapes the closing quote.
/// So the guess for Japan is used only if it gives Japanese words.
fn detect(bytes: &[u8]) -> &'static Encoding {
    // Nearly every file is UTF-8, and the detector would try two dozen other encodings on it.
    if str::from_utf8(bytes).is_ok() {
        return encoding_rs::UTF_8;
    }
    let in_japan = guess(bytes, Some(b"jp"));
    let (text, _, is_damaged) = in_japan.decode(bytes);
    if !is_damaged && has_japanese_word(&text) { in_japan } else { guess(bytes, None) }
}

fn guess(bytes: &[u8], country: Option<&[u8]>) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(country, Utf8Detection::Allow)
}

/// Whether the text has real Japanese in it. Western text that is misread as Japanese has only
/// single kanji inside Latin words, which do not count.
fn has_japanese_word(text: &str) -> bool {
    let characters: Vec<char> = format!(" {text} ").chars().collect();
    characters.windows(3).any(|around| match around[1] {
        '\u{3000}'..='\u{30ff}' | '\u{ff01}'..='\u{ff5e}' => true,
        '\u{2010}'..='\u{9fff}' => !around.iter().any(char::is_ascii_alphabetic),
        _ => around.iter().all(|c| ('ｦ'..='ﾟ').contains(c)),
    })
}

#[cfg(test)]
mod tests {
    use encoding_rs::{EUC_JP, SHIFT_JIS, WINDOWS_1252};

    use super::*;

    #[test]
    fn legacy_encodings_are_told_apart() {
        let cases = [
            (SHIFT_JIS, "// 表の一番小さい石を動かす\n"),
            (SHIFT_JIS, "print(\"表\");"),
            (SHIFT_JIS, "let\u{3000}x = 1；"),
            (SHIFT_JIS, "id,name\n1,鈴木\n"),
            (WINDOWS_1252, "id,name\n1,François\n2,Müller\n"),
            (EUC_JP, "// 表の一番小さい石を動かす\n"),
            (EUC_JP, "print(\"勝利条件\");"),
            (EUC_JP, "let\u{3000}x = 1;"),
            (WINDOWS_1252, "// déplace la pièce\n"),
            (WINDOWS_1252, "// don’t move; Größe ± 1\n"),
            (WINDOWS_1252, "ID;Vollständiger Name;Änderbar;Zuletzt geändert"),
            (SHIFT_JIS, "print(\"可能\"); // ①"),
            (WINDOWS_1252, "let\u{a0}x = “a”;"),
        ];
        for (encoding, text) in cases {
            assert_eq!(decode(&encoding.encode(text).0), Some(text.to_owned()));
        }
    }

    #[test]
    fn utf16_needs_a_mark() {
        let text = "// 石\nfn f() {}";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for (mark, bytes) in [([0xff, 0xfe], little), ([0xfe, 0xff], big)] {
            assert_eq!(decode(&bytes), None);
            assert_eq!(decode(&[&mark, &bytes[..]].concat()).unwrap(), text);
        }
    }

    #[test]
    fn binary_or_damaged_data_is_not_text() {
        assert_eq!(decode(b"\xef\xbb\xbfcaf\xe9"), None);
        assert_eq!(decode(b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0"), None);
    }
}
