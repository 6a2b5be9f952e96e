//! Files as people save them.

use encoding_rs::{EUC_JP, Encoding, SHIFT_JIS, WINDOWS_1252};

use crate::common::Folder;
use crate::support::*;

/// In Shift_JIS, the second bytes of 表 and ソ are a backslash.
const JAPANESE: &str = "いちばん左の石を動かす表ソ";
const WESTERN: &str = "café – déjà vu";

fn script(words: &str) -> String {
    format!("// {words}\n{}", myplay(&format!("print(\"{words}\"); // {words}")))
}

fn encoded(source: &str, encoding: &'static Encoding) -> Vec<u8> {
    let (bytes, _, is_lossy) = encoding.encode(source);
    assert!(!is_lossy);
    bytes.into_owned()
}

fn utf_16(source: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    source.encode_utf16().flat_map(bytes).collect()
}

fn assert_plays_as(clean: &str, forms: &[(&str, Vec<u8>)]) {
    let game = |bytes: &[u8]| {
        Folder::new()
            .write("s.rhai", bytes)
            .run("match s.rhai random --seed 1 --replay 1 --json")
            .out
    };
    let expected = game(clean.as_bytes());
    assert_shows(&expected, &["moves"]);
    let different = forms.iter().filter(|(_, bytes)| game(bytes) != expected);
    assert_none(different.map(|(name, _)| name.to_string()));
}

#[test]
fn every_encoding_plays_and_prints_as_the_clean_file_does() {
    let clean = script(JAPANESE);
    let marked = format!("\u{feff}{clean}");
    assert_plays_as(
        &clean,
        &[
            ("UTF-8 with a mark", marked.clone().into()),
            ("UTF-16LE with a mark", utf_16(&marked, u16::to_le_bytes)),
            ("UTF-16BE with a mark", utf_16(&marked, u16::to_be_bytes)),
            ("Shift_JIS", encoded(&clean, SHIFT_JIS)),
            ("EUC-JP", encoded(&clean, EUC_JP)),
        ],
    );
    let western = script(WESTERN);
    assert_plays_as(&western, &[("Windows-1252", encoded(&western, WINDOWS_1252))]);
    let circled = script("①髙");
    assert_plays_as(&circled, &[("CP932", encoded(&circled, SHIFT_JIS))]);
}

#[test]
fn utf_16_without_a_mark_is_refused_with_what_to_do() {
    for folder in [Folder::new(), Folder::japanese()] {
        let run =
            folder.write("s.rhai", utf_16(&script("x"), u16::to_le_bytes)).run("check s.rhai");
        assert_ne!(run.status, 0);
        assert_shows(&(run.out + run.err.as_str()), &["UTF-8"]);
    }
}

#[test]
fn line_ends_and_odd_spaces_change_nothing() {
    let clean = script("x");
    let [ideographic, no_break] = ["\u{3000}", "\u{a0}"].map(|space| clean.replace(' ', space));
    assert_plays_as(
        &clean,
        &[
            ("CRLF", clean.replace('\n', "\r\n").into()),
            ("CR", clean.replace('\n', "\r").into()),
            ("ideographic spaces in Shift_JIS", encoded(&ideographic, SHIFT_JIS)),
            ("ideographic spaces in EUC-JP", encoded(&ideographic, EUC_JP)),
            ("no-break spaces in Windows-1252", encoded(&no_break, WINDOWS_1252)),
            ("ideographic spaces", ideographic.into()),
            ("no-break spaces", no_break.into()),
        ],
    );
}

#[test]
fn errors_keep_their_line_whatever_ends_it() {
    for end in ["\r\n", "\r"] {
        assert_eq!(check(myplay("oops();").replace('\n', end))["line"], 2);
    }
}

#[test]
fn strings_and_comments_keep_their_characters() {
    let source = myplay("print(\"a\u{3000}；“\" + `\u{a0}${\u{3000}1}` + '（'); /* ； */ // “");
    let report = check_with(source, &format!("--position {START}"));
    assert_eq!(report["printed"], "a\u{3000}；“\u{a0}1（\n", "{report}");
}

#[test]
fn a_full_width_character_is_named_with_the_one_to_type() {
    for (statement, found, meant) in [
        ("print（1);", '（', '('),
        ("let ｙ = 1;", 'ｙ', 'y'),
        ("let y ＝ 1;", '＝', '='),
        ("let y = １;", '１', '1'),
        ("let y = [1、2];", '、', ','),
        ("let y = 2 − 1;", '−', '-'),
        ("print(“a”);", '“', '"'),
        ("print(‘a’);", '‘', '\''),
    ] {
        let report = check(myplay(statement));
        assert_eq!(report["line"], 2);
        let parts = ["compile_error", &format!("`{found}`"), &format!("`{meant}`")];
        assert_shows(&explanation(&report), &parts);
    }
}

#[test]
fn what_is_not_a_script_is_refused_plainly() {
    let oversized = format!("{LOWEST}{}", " ".repeat(1 << 20));
    for (bytes, reason) in [
        (&b""[..], "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"%PDF-1.4\n\xe2\xe3", "PDF"),
        (b"PK\x03\x04\x14\0\x06\0word/", "Word"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0", "Word"),
        (b"{\\rtf1\\ansi fn}", "RTF"),
        (oversized.as_bytes(), "limit"),
    ] {
        assert_shows(&explanation(&check(bytes)), &["unreadable", reason]);
    }
    assert_plays(&oversized[..1 << 20]);
}

#[test]
fn a_path_may_hold_spaces_and_japanese() {
    let (folder, path) = (Folder::new(), "第3回 課題/私の 作戦.rhai");
    folder.write(path, HIGHEST);
    assert_eq!(folder.feed(&["check", path, "--json"], "").json()["verdict"], "ok");
    let input = format!(":load \"{path}\"\nmyplay(start_board(9), 9)\n");
    assert_shows(&folder.feed(&[], &input).out, &["Loaded", "私の 作戦.rhai", "\n11\n"]);

    let fault = folder.write(path, myplay("oops();")).feed(&["check", path, "--json"], "").json();
    let command = text(&fault["reproduce"]).replace("sakusen ", ":");
    let again = folder.feed(&[], &command);
    assert_shows(&(again.out + &again.err), &["no function `oops`"]);
}

#[test]
fn a_huge_record_or_assignment_is_refused_at_the_limit() {
    let folder = Folder::new();
    folder.write("s.rhai", LOWEST);
    folder.write("big.toml", format!("format = 1\nmoves = [{}]", "1,".repeat(3_000_000)));
    for line in ["replay big.toml", "review big.toml", "check s.rhai --assignment big.toml"] {
        assert_shows(&folder.run(line).err, &["big.toml is too large", "1 MiB"]);
    }
}

#[test]
fn init_and_export_write_japanese_comments_on_files_that_work() {
    let folder = Folder::japanese();
    assert_shows(&folder.run("init").out, &["jump.rhai を作りました"]);
    for name in ["jump.rhai", "numeron.rhai", "assignment.toml", "assignment-numeron.toml"] {
        assert_shows(&folder.read(name), &["ください"]);
    }
    folder.run("export assignment.toml --out copy.toml");
    assert_shows(&folder.read("copy.toml"), &["# 提出する前に"]);
    assert_eq!(folder.json("check jump.rhai --assignment copy.toml")["verdict"], "ok");
}

#[test]
fn an_upper_case_ending_is_still_a_scripts() {
    let folder = Folder::new();
    folder.write("S.RHAI", LOWEST);
    assert_shows(&folder.run("replay S.RHAI").err, &["is a script"]);
    assert_shows(&folder.feed(&[], ":watch check S.RHAI\n").out, &["on every save"]);
}
