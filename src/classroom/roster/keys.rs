//! Names and numbers in a form that is the same however they were typed.

use unicode_normalization::UnicodeNormalization;

use crate::text::typed;

/// No name has more words, even with its digits counted apart.
const LONGEST_RUN: usize = 8;
/// A shorter number or login could be part of any file's name, such as an exercise's number.
const SHORT: usize = 4;
/// Written next to a Japanese name with no space between.
const UNSPACED_WORDS: [&str; 8] = ["課題", "提出", "演習", "問題", "解答", "修正", "最終", "再"];
/// The usual form of a kanji in names, and then the forms that are often typed as it.
const KANJI_FORMS: [&str; 24] = [
    "高髙",
    "崎﨑嵜碕",
    "辺邊邉",
    "斉斎齋齊",
    "沢澤",
    "浜濱濵",
    "広廣",
    "桜櫻",
    "国國",
    "吉𠮷",
    "徳德",
    "瀬瀨",
    "島嶋嶌",
    "柳栁",
    "富冨",
    "恵惠",
    "真眞",
    "竜龍",
    "滝瀧",
    "関關",
    "黒黑",
    "桑桒",
    "峰峯",
    "蔵藏",
];

#[derive(Clone, Copy, PartialEq)]
enum WritingSystem {
    Digits,
    Latin,
    Hiragana,
    Katakana,
    Other,
}

fn writing(c: char) -> Option<WritingSystem> {
    Some(match c {
        _ if !c.is_alphanumeric() => return None,
        '0'..='9' => WritingSystem::Digits,
        ..'\u{250}' => WritingSystem::Latin,
        '\u{3041}'..='\u{309f}' => WritingSystem::Hiragana,
        '\u{30a0}'..='\u{30ff}' => WritingSystem::Katakana,
        _ => WritingSystem::Other,
    })
}

/// In small, half-width letters without accents.
fn letters(text: &str) -> String {
    typed(text).nfd().filter(|c| !('\u{300}'..='\u{36f}').contains(c)).nfc().collect()
}

/// Only the letters and digits. A spreadsheet drops a number's leading zeros, so they go too.
pub fn name_key(text: &str) -> String {
    let key: String = letters(text).chars().filter(|c| c.is_alphanumeric()).collect();
    let is_number = key.bytes().all(|byte| byte.is_ascii_digit());
    let zeros = key.len() - key.trim_start_matches('0').len();
    key[if is_number { zeros.min(key.len().saturating_sub(1)) } else { 0 }..].to_owned()
}

/// With 髙 as 高, and so on. Names that differ only so may still be two people's.
pub fn in_usual_kanji(text: &str) -> String {
    let usual =
        |c: char| KANJI_FORMS.iter().find(|it| !c.is_ascii() && it.contains(c))?.chars().next();
    text.chars().map(|c| usual(c).unwrap_or(c)).collect()
}

pub fn name_words(name: &str) -> Vec<String> {
    let name = letters(name);
    name.split(|c: char| !c.is_alphanumeric())
        .filter(|it| !it.is_empty())
        .map(String::from)
        .collect()
}

/// A name's keys, with the family name first or last.
pub fn name_keys(name: &str) -> Vec<String> {
    let words = name_words(name);
    let turned = |at: usize| name_key(&[&words[at..], &words[..at]].concat().concat());
    (0..words.len().min(LONGEST_RUN)).map(turned).collect()
}

/// The known keys in a file's name, but for those that lie inside a longer one.
pub fn keys_within(text: &str, is_known: impl Fn(&str) -> bool) -> Vec<String> {
    let unglued = UNSPACED_WORDS.iter().fold(letters(text), |text, word| text.replace(word, " "));
    let mut found = known_runs(&letters(text), &is_known);
    if found.is_empty() {
        found = known_runs(&unglued, &is_known);
    }
    found
}

fn known_runs(text: &str, is_known: &impl Fn(&str) -> bool) -> Vec<String> {
    let characters: Vec<char> = text.chars().collect();
    let mut pieces = characters.chunk_by(|&a, &b| writing(a) == writing(b)).peekable();
    // Each with whether a separator or the end follows it.
    let mut words: Vec<(String, bool)> = Vec::new();
    while let Some(piece) = pieces.next() {
        let is_closed = pieces.peek().is_none_or(|next| writing(next[0]).is_none());
        words.extend(writing(piece[0]).map(|_| (piece.iter().collect(), is_closed)));
    }
    let (mut found, mut covered) = (Vec::new(), 0);
    for start in 0..words.len() {
        let ends = (start + 1).max(covered + 1)..=words.len().min(start + LONGEST_RUN);
        let known = |end: usize| {
            let run: String = words[start..end].iter().map(|it| &*it.0).collect();
            let stands_out =
                run.len() >= SHORT || !run.is_ascii() || start == 0 && words[end - 1].1;
            Some((name_key(&run), end)).filter(|(key, _)| stands_out && is_known(key))
        };
        if let Some((key, end)) = ends.rev().find_map(known) {
            found.push(key);
            covered = end;
        }
    }
    found
}
