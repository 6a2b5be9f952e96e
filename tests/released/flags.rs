//! Every released command, flag and named value is still accepted.

use crate::common::Folder;

/// `a|b` stands for a line with each.
const LINES: &[&str] = &[
    "repl a.rhai b.rhai --assignment jump|numeron|a.toml",
    "init week",
    "check a.rhai --position 111000222/111000222 --chance 00000000000000ff --assignment jump",
    "check a.rhai --history 0123:12|none",
    "check a.rhai --set-answer --game jump|numeron",
    "play jump|numeron a.rhai --save a.toml --seed 1",
    "play jump --first you|me|a|opponent|b",
    "play jump --width 9|10",
    "match a b --exact --save games --game jump --assignment jump --width 9|10",
    "match a b --games 5 --openings --replay 1 --seed 1 --first a|b|alternate",
    "sweep a --seed 1 --assignment numeron",
    "solve - --to-move black|white",
    "review a b --secret 0123 --markdown a.md --html a.html --side a|b",
    "review a --width 9 --seed 1 --game jump --assignment jump --first a|b|alternate",
    "replay a.toml --step",
    "refute a.rhai --save lines --width 9 --assignment jump --first a|b|alternate",
    "compare a b --seed 1 --game jump --assignment jump",
    "grade a b --out c --moodle d.csv --appeal e --appeal f --no-shipped --assignment jump",
    "grade a --jobs 1|256",
    "tournament a b c --games 5 --out d --jobs 1 --seed 1 --game jump --assignment jump",
    "export jump --out a.toml",
    "gradescope jump --binary a --out a.zip",
    "autograde a --results a.json --assignment jump",
    "completions bash|zsh|fish|elvish|powershell",
];

fn each_choice(line: &str) -> Vec<String> {
    match line.split(' ').find(|word| word.contains('|')) {
        Some(choices) => choices.split('|').map(|it| line.replace(choices, it)).collect(),
        None => vec![line.to_owned()],
    }
}

#[test]
fn every_released_flag_is_accepted() {
    let folder = Folder::new();
    // A final `--help` has the line read up to there, and nothing run.
    let read = |line: &str| folder.run(&format!("{line} --json --help"));
    for wrong in ["match --no-such-flag", "match --first c", "no-such-command"] {
        assert_eq!(read(wrong).status, 2, "{wrong} must be refused, or this test shows nothing");
    }
    for line in LINES.iter().flat_map(|line| each_choice(line)) {
        let run = read(&line);
        assert_eq!(run.status, 0, "{line}\n{}", run.err);
    }
    for line in ["--version", "-V", "-h", "help", "help match"] {
        let run = folder.run(line);
        assert!(run.status == 0 && run.out.contains("sakusen"), "{line}\n{}", run.err);
    }
}
