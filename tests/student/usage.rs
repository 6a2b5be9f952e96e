//! `--help`, usage errors and the commands' own refusals, in both languages.

use crate::common::Folder;
use crate::support::LOWEST;

#[test]
fn the_language_flag_acts_on_help_wherever_it_stands() {
    let folder = Folder::new();
    let help = Folder::japanese().run("match --help").out;
    for word in ["使い方: sakusen match", "引数:", "オプション:", "[省略時: 400]", "例:"]
    {
        assert!(help.contains(word), "{word}\n{help}");
    }
    for line in ["--lang ja match --help", "match -h --lang=ja", "help match --lang ja"] {
        assert_eq!(folder.run(line).out, help, "{line}");
    }
    assert!(Folder::japanese().run("--help --lang en").out.contains("Usage: sakusen"));
}

#[test]
fn no_heading_of_a_japanese_help_is_left_in_english() {
    let folder = Folder::japanese();
    for line in ["--help", "grade --help", "play -h", "completions -h", "help help"] {
        let help = folder.run(line).out;
        for word in ["Usage", "Options", "Commands", "Arguments", "Print", "default", "possible"] {
            assert!(help.contains("使い方") && !help.contains(word), "{line}: {word}\n{help}");
        }
    }
}

#[test]
fn a_usage_error_names_its_cause_in_either_language() {
    let folder = Folder::new();
    for (line, english, japanese) in [
        ("mach", "Did you mean `match`?", "`mach` というコマンドはありません"),
        ("match --exakt", "Did you mean `--exact`?", "`--exakt` という引数"),
        ("solve", "are required: `<POSITION>`", "次の引数が必要です: `<POSITION>`"),
        ("match random random --width 8", "no width 8", "幅 8"),
        ("match --first c", "values are `a`, `b`", "選べる値は `a`、`b`"),
        ("match --games 0", "a whole number from 1 to", "までの整数にしてください"),
        ("match --seed x", "a whole number from 0 to", "までの整数にしてください"),
        ("match --seed", "needs a value", "には値が必要です"),
        ("match a b c", "`c` is one value too many", "`c` が余っています"),
        ("match --exact --exact", "more than once", "1 回しか指定できません"),
        ("match --exact --openings", "cannot be used with `--openings`", "一緒には使えません"),
        ("review --html a.rhai", "that is a script", "これはスクリプトです"),
    ] {
        for (language, cause) in [("en", english), ("ja", japanese)] {
            let run = folder.run(&format!("{line} --lang {language}"));
            assert_eq!((run.status, run.out.as_str()), (2, ""), "{line}");
            assert!(run.err.contains(cause), "{line}\n{}", run.err);
        }
    }
}

#[test]
fn a_refusal_has_the_same_code_in_both_languages() {
    let folder = Folder::new();
    folder.write("mine.rhai", LOWEST);
    for (language, hint) in [("en", "Did you mean `mine.rhai`?"), ("ja", "`mine.rhai` の間違い")]
    {
        let json = folder.run(&format!("match mine random --json --lang {language}")).json();
        assert_eq!(json["code"], "players-unknown");
        assert!(json["error"].as_str().unwrap().contains(hint), "{json}");
    }
}

#[test]
fn a_review_samples_the_games_that_it_is_told_to() {
    let folder = Folder::new();
    folder.write("mine.rhai", LOWEST);
    let jump = folder.json("review mine.rhai random --width 9 --games 20 --seed 1");
    assert_eq!([&jump["seats"][0]["games"], &jump["seats"][1]["games"]], [10, 10]);
    assert_eq!(folder.json("review sequential minimax --games 6 --seed 1")["games"], 6);
}
