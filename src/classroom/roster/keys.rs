//! Names and numbers in a form that is the same however they were typed.

use unicode_normalization::UnicodeNormalization;

use crate::text::typed;

/// The most words in a name or an id. A run of digits counts as a word of its own.
const LONGEST_RUN: usize = 8;
/// An ASCII key shorter than this could occur in a file's name by chance, so it must come first.
const SHORT: usize = 4;
/// Words such as "assignment" that Japanese file names attach to a person's name with no space.
const UNSPACED_WORDS: [&str; 8] = ["課題", "提出", "演習", "問題", "解答", "修正", "最終", "再"];
/// Each string is the usual form of a kanji in names, followed by its variant forms.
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

/// The text in lower-case, half-width letters without accents.
fn letters(text: &str) -> String {
    typed(text).nfd().filter(|c| !('\u{300}'..='\u{36f}').contains(c)).nfc().collect()
}

/// The key by which a name or an id is compared: only its letters and digits. A number's leading
/// zeros are removed too, since spreadsheets drop them.
pub fn name_key(text: &str) -> String {
    let key: String = letters(text).chars().filter(|c| c.is_alphanumeric()).collect();
    let is_number = key.bytes().all(|byte| byte.is_ascii_digit());
    let zeros = key.len() - key.trim_start_matches('0').len();
    key[if is_number { zeros.min(key.len().saturating_sub(1)) } else { 0 }..].to_owned()
}

/// Replaces variant kanji by their usual forms, such as 髙 by 高. Names that differ only in this way
/// may still belong to two people.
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

/// The known keys that occur in a file's name, except those that are part of a longer known key.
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
    // Each word, and whether a separator or the end of the text follows it.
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
