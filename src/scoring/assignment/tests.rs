use std::path::Path;

use proptest::prelude::*;

use super::*;
use crate::language::Result;
use crate::storage::memory::MemoryFiles;
use crate::text::joined;

/// Format 1 as released. It must open in every later version.
const FORMAT_1: &str = "format = 1\ntitle = 'T'\nseed = 7\nmethod = 'sampled'\nwithheld = ['moves']\n\
    [limits]\njump_games = 20\n\
    [[test]]\ngame = 'jump'\nopponent = 'greedy'\nwidth = 9\nseat = 'first'\npoints = 4\nnone = 0.2\nfull = 0.8\n\
    [[test]]\nname = 'secret'\ngame = 'numeron'\nmeasure = 'mean'\npoints = 6\nnone = 7\nfull = 5\nhidden = true\n";

fn files() -> MemoryFiles {
    let answers = crate::scoring::shipped::answers();
    MemoryFiles::with_shipped(answers.map(|it| (it.name.into(), it.text.into())).collect())
}

fn parsed(text: &str) -> Result<Assignment> {
    validate::parse(&files(), text, Path::new("a.toml"))
}

#[test]
fn format_1_opens() {
    let assignment = parsed(FORMAT_1).unwrap();
    assert_eq!((assignment.seed, assignment.conditions.limits.jump_games), (7, 20));
    assert_eq!([0.1, 0.5, 0.9].map(|result| assignment.tests[0].score(result)), [0.0, 2.0, 4.0]);
    assert_eq!(assignment.tests[1].score(5.5), 4.5);
}

#[test]
fn the_students_copy_opens_and_has_no_secrets() {
    let text = parsed(FORMAT_1).unwrap().students_copy(Language::Japanese, |_| Err(())).unwrap();
    assert!(!text.contains("seed") && !text.contains("secret"), "{text}");
    let copy = parsed(&text).unwrap();
    assert_eq!(
        (copy.tests.len(), copy.omitted_tests, copy.conditions.limits.jump_games),
        (1, 1, 20)
    );
}

#[test]
fn the_built_in_assignments_are_worth_100_and_list_the_real_defaults() {
    for (game, tests) in [(GameFamily::Board, 12), (GameFamily::Numeron, 5)] {
        let assignment = Assignment::builtin(game);
        assert_eq!(assignment.tests.len(), tests);
        assert_eq!(assignment.tests.iter().map(|test| test.points).sum::<f64>(), 100.0);
        let is_limit = |line: &str| line.split(' ').nth(2) == Some("=");
        let lines = Assignment::builtin_text(game, Language::English).lines();
        let text = joined(lines.map(|line| if is_limit(line) { &line[2..] } else { line }), "\n");
        let uncommented = parsed(&text).unwrap();
        assert_eq!(uncommented.written.limits.len(), 11);
        assert_eq!(uncommented.hash(), assignment.hash());
    }
}

#[test]
fn a_mistake_gives_its_line_and_its_likely_meaning() {
    for (from, to, line, meaning) in [
        ("format = 1", "format = 2", 1, "upgrade"),
        ("seed", "sead", 3, "mean `seed`"),
        ("'sampled'", "'sample'", 4, "mean `sampled`"),
        ("'moves'", "'move'", 5, "mean `moves`"),
        ("jump_games", "jump_game", 7, "mean `jump_games`"),
        ("jump_games = 20", "withheld = []", 7, "above `[limits]`"),
        ("jump_games = 20", "seed = 3", 7, "above `[limits]`"),
        ("hidden = true", "language = 'ja'", 23, "above `[limits]`"),
        ("seed = 7", "jump_games = 7", 3, "under `[limits]`"),
        ("seed = 7", "field = 1", 3, "unknown key `field`"),
        ("seed = 7", "language = 'jp'", 3, "en, ja"),
        ("points = 4\n", "", 8, "`points` is missing"),
        ("'greedy'", "'ｇｒｅｅｄｙ'", 10, "mean `greedy`"),
        ("'greedy'", "\"mine\\teacher.rhai\"", 10, "backslash"),
        ("= 20", "= 0", 7, "from 1 to"),
        ("'greedy'", "'gredy'", 10, "mean `greedy`"),
        ("width = 9", "width = 8", 11, "9 or 10"),
        ("width = 9", "width = ９", 11, "half-width"),
        ("width = 9\n", "", 8, "needs a `width`"),
        ("points = 4", "points = nan", 13, "`points`"),
        ("0.8", "80", 15, "0.75 for 75%"),
        ("full = 5", "full = 8", 22, "lower than"),
    ] {
        let error = parsed(&FORMAT_1.replace(from, to)).unwrap_err().text(Language::English);
        assert!(error.contains(&format!("a.toml:{line}:")) && error.contains(meaning), "{error}");
    }
    let error = parsed("format = 1\n[test]\ngame = 'jump'").unwrap_err().text(Language::English);
    assert!(error.contains("`[[test]]`"), "{error}");
}

#[test]
fn the_built_in_assignments_differ_only_in_their_comments() {
    for game in GameFamily::ALL {
        let texts =
            [Language::English, Language::Japanese].map(|it| Assignment::builtin_text(game, it));
        // The commented-out default limits must also be the same in both languages.
        let [english, japanese] = texts.map(|text| {
            let is_default = |line: &str| line.split(' ').nth(2) == Some("=");
            let lines = text.lines().map(|line| if is_default(line) { &line[2..] } else { line });
            let code = lines.map(|line| line.split('#').next().unwrap().trim());
            code.filter(|line| !line.is_empty()).collect::<Vec<_>>()
        });
        assert_eq!(english, japanese);
        assert_eq!(parsed(texts[1]).unwrap().hash(), Assignment::builtin(game).hash());
    }
}

#[test]
fn the_language_changes_no_name_and_no_hash_and_goes_with_every_copy() {
    let japanese = parsed(&FORMAT_1.replace("seed", "language = 'ja'\nseed")).unwrap();
    assert_eq!(japanese.tests[0].name, "greedy, width 9, first");
    assert_eq!(japanese.hash(), parsed(FORMAT_1).unwrap().hash());
    for copy in [
        japanese.students_copy(Language::English, |_| Err(())).unwrap(),
        japanese.as_files().remove(0).1,
    ] {
        assert_eq!(parsed(&copy).unwrap().language, Some(Language::Japanese));
    }
}

#[test]
fn a_name_is_the_same_however_it_was_saved() {
    let named = |name: &str| parsed(&FORMAT_1.replace("secret", name)).unwrap();
    for saved in ["ケ\u{3099}ーム 1", "ゲーム\u{a0}1"] {
        assert_eq!(named(saved).hash(), named("ゲーム 1").hash());
    }
    // NFC would replace U+FA10 and U+212B, but they are typed on purpose and must be kept.
    let rare = "\u{fa10}\u{3000}\u{212b}";
    assert_eq!(named(rare).tests[1].name, rare);
}

fn in_both(message: Message) -> [String; 2] {
    [Language::English, Language::Japanese].map(|language| message.text(language))
}

#[test]
fn a_reader_sees_the_title_or_else_the_name_and_neither_changes_the_hash() {
    for (keys, shown) in [
        ("", ["secret", "secret"]),
        ("title = 'Mean'", ["Mean", "Mean"]),
        ("title_ja = '平均'", ["secret", "平均"]),
        ("title = ' '\ntitle_ja = ''", ["secret", "secret"]),
        ("title = 'Mean'\ntitle_ja = '平均'", ["Mean", "平均"]),
    ] {
        let assignment = parsed(&format!("{FORMAT_1}{keys}")).unwrap();
        assert_eq!(in_both(assignment.tests[1].title()), shown);
        assert_eq!(assignment.hash(), parsed(FORMAT_1).unwrap().hash());
    }
    let top = "title_ja = '題'\ndescription = 'Read this.'\nleaderboard = true\nseed";
    let manual = "[[test]]\nname = 'report'\ntitle_ja = 'レポート'\nmeasure = 'manual'\npoints = 1";
    let assignment = parsed(&(FORMAT_1.replace("seed", top) + manual)).unwrap();
    assert_eq!(in_both(assignment.title()), ["T", "題"]);
    assert_eq!(in_both(assignment.title_of("report")), ["report", "レポート"]);
    assert_eq!(in_both(assignment.description.unwrap()), ["Read this."; 2]);
}

#[test]
fn a_generated_title_is_the_name_in_english_and_is_kept_in_the_students_copy() {
    let tests = [
        "game = 'jump'\nopponent = 'greedy'\nwidth = 9\nseat = 'first'",
        "game = 'jump'\nmeasure = 'legal'\nwidth = 9",
        "game = 'jump'\nmeasure = 'legal'\nwidth = 9",
        "game = 'jump'\nmeasure = 'legal'\nwidth = 10\nseat = 'second'\nfile = 'q1'",
        "game = 'jump'\nreference = 'shipped:jump_1_lowest_first.rhai'\nwidth = 9\nhidden = true",
        "game = 'numeron'\nreference = 'shipped:exam/smallest.rhai'\nhidden = true",
        "game = 'numeron'\nopponent = 'shipped:exam/smallest.rhai'\nhidden = true",
        "game = 'numeron'\ncases = [{ call = 'f(1)', expect = '1' }]",
        "game = 'numeron'\nmeasure = 'varies'",
        "game = 'numeron'\nmeasure = 'varies'\nof = 'secret'",
    ];
    let tests = tests.map(|keys| format!("[[test]]\npoints = 1\n{keys}\n")).concat();
    let assignment = parsed(&format!("format = 1\n{tests}")).unwrap();
    for test in assignment.tests.iter().chain(&Assignment::for_any_script().tests) {
        let [english, japanese] = in_both(test.title());
        assert!(english == test.name && !japanese.is_ascii(), "{english} {japanese}");
    }
    assert_eq!(in_both(assignment.tests[2].title())[1], "ルールどおりの手（幅 9）（テスト 3）");
    let copy = assignment.students_copy(Language::English, |_| Err(())).unwrap();
    for test in parsed(&copy).unwrap().tests {
        assert_eq!(in_both(test.title()), in_both(assignment.title_of(&test.name)));
    }
}

#[test]
fn due_is_a_local_time_and_a_date_alone_is_the_end_of_its_day() {
    let with = |due: &str| parsed(&FORMAT_1.replace("seed", &format!("due = {due}\nseed")));
    for (written, meant) in [
        ("2027-01-15T23:59:00", "2027-01-15T23:59:00"),
        ("2027-01-15 17:00", "2027-01-15T17:00:00"),
        ("'2027-01-15 17:00:30'", "2027-01-15T17:00:30"),
        ("2027-01-15", "2027-01-15T23:59:59.999999999"),
    ] {
        let assignment = with(written).unwrap();
        assert_eq!(assignment.due.unwrap().to_string(), meant);
        let copy = assignment.students_copy(Language::English, |_| Err(())).unwrap();
        assert_eq!(parsed(&copy).unwrap().due, assignment.due);
    }
    for (written, code) in [
        ("2027-01-15T23:59:00+09:00", "has-offset"),
        ("2027-01-15T23:59:00Z", "has-offset"),
        ("23:59:00", "not-a-date"),
        ("20270115", "not-a-date"),
        ("'1/2/2027'", "not-a-date"),
    ] {
        assert_eq!(with(written).unwrap_err().code().unwrap(), format!("assignment-due-{code}"));
    }
}

#[test]
fn only_a_teachers_file_has_a_seed_of_its_own() {
    assert!(parsed(FORMAT_1).unwrap().has_own_seed());
    assert!(!parsed(&FORMAT_1.replace("seed = 7", "")).unwrap().has_own_seed());
    for name in builtin::NAMES {
        assert!(!Assignment::named(&files(), name).unwrap().has_own_seed());
        for language in [Language::English, Language::Japanese] {
            let written = parsed(&Assignment::template(name, 1234, language).unwrap()).unwrap();
            assert_eq!((written.has_own_seed(), written.seed), (true, 1234));
        }
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded())]

    #[test]
    fn any_damage_gives_an_assignment_or_a_line(at in 0..FORMAT_1.len(), damage in "\\PC{0,4}") {
        if let Err(error) = parsed(&[&FORMAT_1[..at], &damage, &FORMAT_1[at + 1..]].concat()) {
            prop_assert!(error.text(Language::Japanese).contains("a.toml"));
        }
    }
}
