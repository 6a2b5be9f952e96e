//! Tests of a step, the built-in exercises, and what students get to rehearse on.

use serde_json::{Value, json};

use crate::common::Folder;
use crate::support::*;

const STEPS: &str = r#"format = 1
seed = 987654321
method = 'sampled'
limits.jump_games = 40
[[test]]
name = 'highest'
file = 'q1'
game = 'jump'
measure = 'same_moves'
reference = 'answer.rhai'
width = 9
points = 10
hint = 'Count down.'
[[test]]
name = 'double'
file = 'q2'
game = 'jump'
measure = 'calls'
reference = 'answer.rhai'
cases = [{ call = 'double([100, 200])' }, { call = 'double([1])' }, { call = 'double([])', expect = '[]' }]
points = 6
[[test]]
name = 'report'
measure = 'manual'
points = 4
"#;
const DOUBLE: &str = "fn double(a) { a.map(|x| x * 2.0) }";

fn steps() -> Folder {
    let folder = class(STEPS, &[("ann/q1", HIGHEST), ("ann/q2", DOUBLE), ("bob/Q1", LOWEST)]);
    folder.write(
        "answer.rhai",
        format!("{HIGHEST}\nfn double(secret_words) {{ secret_words.map(|x| x + x) }}"),
    );
    folder
}

fn scores(card: &Value) -> Vec<f64> {
    list(&card["tests"]).iter().map(|test| number(&test["score"])).collect()
}

fn score_one(test: &str, script: &str) -> Value {
    let folder = Folder::new();
    folder
        .write("a.toml", format!("format = 1\n[[test]]\npoints = 10\n{test}"))
        .write("s.rhai", script);
    folder.write("highest.rhai", HIGHEST).write("first.rhai", FIRST_THAT_FITS);
    folder.run("score s.rhai --assignment a.toml --json").json()["scripts"][0]["tests"][0].clone()
}

#[test]
fn each_file_takes_its_own_tests_and_the_page_shows_the_simplest_difference() {
    let folder = steps();
    folder.write("class/cat/q1.rhai", HIGHEST).write("class/cat/cat_q2.rhai", "fn double(a) { a }");
    let results = grade(&folder);
    let all = ["ann", "bob", "cat"].map(|name| scores(student(&results, name)));
    assert_eq!(all, [[10.0, 6.0, 0.0], [0.0; 3], [10.0, 2.0, 0.0]]);
    assert_eq!(student(&results, "bob")["tests"][1]["verdict"], "missing");
    assert_eq!(student(&results, "ann")["unmarked"], json!(["report"]));
    for part in ["111000222/111000222", "expected: 11\nreturned: 2", "Count down.", "q2.rhai"] {
        assert_has(&page(&folder, "bob"), part);
    }
    assert_has(&page(&folder, "cat"), "double([1])\nexpected: [2]\nreturned: [1]");
}

#[test]
fn a_file_that_may_be_any_exercise_waits_for_the_teacher() {
    let folder = steps();
    folder.write("class/dan/work.rhai", HIGHEST);
    assert_eq!(student(&grade(&folder), "dan")["score"], Value::Null);
    folder.write("grades/marks.csv", "student,test,file,score\ndan,highest,work.rhai,\n");
    assert_eq!(scores(student(&grade(&folder), "dan")), [10.0, 0.0, 0.0]);
}

#[test]
fn the_students_copy_has_answers_and_public_opponents_but_no_reference() {
    let folder = steps();
    let rivals = format!(
        "{}public = true\n{}name = 'secret'",
        jump_test("t/open.rhai"),
        jump_test("answer.rhai")
    );
    folder.write("a.toml", format!("{STEPS}{rivals}")).write("t/open.rhai", LOWEST);
    let copy = succeed(&folder, "export a.toml");
    assert!(
        !copy.contains("secret") && !copy.contains("987654321") && !copy.contains("answer.rhai"),
        "{copy}"
    );

    let home = Folder::new();
    home.write("a.toml", copy)
        .write("q1.rhai", HIGHEST)
        .write("q2.rhai", DOUBLE)
        .write("jump.rhai", HIGHEST);
    assert_eq!(scores(&home.json("score --assignment a.toml")["scripts"][0]), [10.0, 6.0, 10.0]);
    home.write("q1.rhai", LOWEST);
    let next = &home.json("score --assignment a.toml")["next_step"];
    assert_eq!(*next, json!({ "test": "highest", "file": "q1.rhai", "hint": "Count down." }));
}

#[test]
fn one_wrong_move_in_thousands_is_found_and_is_not_full_marks() {
    let test = "game = 'jump'\nmeasure = 'same_moves'\nreference = 'highest.rhai'\nwidth = 9\nseat = 'first'";
    let rare = "progress(board, 2) - progress(board, 1) > 8";
    let slip = HIGHEST.replace("{ ", &format!("{{ if {rare} {{ return moves(board, 1)[0]; }} "));
    let [right, wrong] = [HIGHEST, &slip].map(|script| score_one(test, script));
    assert_eq!(
        [&right["score"], &wrong["score"], &wrong["method"]],
        [&json!(10.0), &json!(9.99), &json!("exact")]
    );
}

#[test]
fn the_same_moves_earn_the_same_however_they_are_measured() {
    let test = "game = 'jump'\nmeasure = 'same_moves'\nreference = 'highest.rhai'\nwidth = 9";
    let from = |progress: u8, waste: &str, choice: &str| {
        let turn =
            format!("{{ {waste} if progress(board, 1) >= {progress} {{ return {choice}; }} ");
        score_one(test, &HIGHEST.replace("{ ", &turn))
    };
    for (progress, choice) in [(20, "moves(board, 1)[0]"), (4, "-1")] {
        let exact = from(progress, "", choice);
        assert_eq!(exact["method"], "exact");
        for waste in ["rand(2);", "this.x = 1;"] {
            let sampled = from(progress, waste, choice);
            assert_eq!(sampled["method"], "sampled");
            assert!(
                (number(&sampled["score"]) - number(&exact["score"])).abs() < 0.15,
                "{sampled}{exact}"
            );
        }
    }
    assert_eq!(from(35, "", "-1")["verdict"], "illegal_move");
    assert_has(from(20, "", "-1")["message"].as_str().unwrap(), "faults in many positions");
}

#[test]
fn a_helper_is_never_the_scripts_own_function() {
    let test = "game = 'numeron'\nmeasure = 'calls'\ncases = [{ call = 'sim(5310, make_pos(1357))', expect = '12' }]";
    for (script, score, verdict) in [
        (FIRST_THAT_FITS, 0.0, "missing"),
        ("fn sim(x) { 12 }", 0.0, "missing"),
        ("fn sim(x, pos) { 12 }", 10.0, "ok"),
        ("fn sim(x, pos) { \"12\" }", 0.0, "ok"),
        ("fn sim(x, pos) { sim(x, pos) }", 0.0, "recursion_limit"),
        ("fn sim(x, pos) { pos.pad(9000000000, 0); 12 }", 0.0, "memory_limit"),
    ] {
        let result = score_one(test, script);
        assert_eq!(
            (number(&result["score"]), &result["verdict"]),
            (score, &json!(verdict)),
            "{script}"
        );
    }
    let test = "game = 'numeron'\ncases = [{ call = 'make_guess([])', expect = '123' }]";
    assert_eq!(
        score_one(test, "const N = 123; fn make_guess(history) { this.n = N; this.n }")["score"],
        10.0
    );
}

#[test]
fn the_other_measures_give_what_they_promise() {
    let legal = "game = 'jump'\nmeasure = 'legal'\nwidth = 9\n";
    let only_first = HIGHEST.replace("{ ", "{ if board == start_board(9) { return 0; } ");
    let (varies, secret) = (
        "game = 'numeron'\nmeasure = 'varies'\n",
        "game = 'numeron'\nmeasure = 'varies'\nof = 'secret'",
    );
    let same = "game = 'numeron'\nmeasure = 'same_moves'\nreference = 'first.rhai'";
    for (test, script, score) in [
        (legal, HIGHEST, 10.0),
        (legal, &only_first, 5.0),
        (varies, FIRST_THAT_FITS, 0.0),
        (varies, &FIRST_THAT_FITS.replace("c[0]", "c[rand(c.len())]"), 10.0),
        (secret, "fn set_answer() { nums()[rand(5040)] }", 10.0),
        (secret, "fn set_answer() { nums()[rand(2)] }", 0.63),
        (secret, FIRST_THAT_FITS, 0.0),
        (same, FIRST_THAT_FITS, 10.0),
        (same, &FIRST_THAT_FITS.replace("c[0]", "c[-1]"), 0.0),
    ] {
        assert_eq!(score_one(test, script)["score"], score, "{test}\n{script}");
    }
}

#[test]
fn a_test_that_cannot_be_graded_by_is_refused_before_any_student() {
    let folder = steps();
    for (from, to, cause) in [
        ("reference = 'answer.rhai'\nwidth", "width", "needs a `reference`"),
        ("'double([1])'", "'triple([1])'", "no function `triple`"),
        ("expect = '[]'", "expect = '['", "has no right answers"),
        ("points = 6", "points = 6\nof = 'secret'", "`of` has no meaning"),
        ("points = 6", "points = 6\npublic = true", "never handed out"),
        ("'q1'", "'../q1'", "without its folder"),
        ("name = 'report'", "", "needs a `name`"),
        ("'double([1])'", "'double([rand(9)])'", "depends on chance"),
        (
            "seed =",
            "starters = ['answer.rhai']\nscripts.'answer.rhai' = 'fn f() {}'\nseed =",
            "answer.rhai",
        ),
    ] {
        folder.write("a.toml", STEPS.replace(from, to));
        assert_has(&refusal(&folder, GRADE), cause);
    }
    folder.write("a.toml", STEPS).write("answer.rhai", format!("{RANDOM}\n{DOUBLE}"));
    assert_has(&refusal(&folder, GRADE), "uses chance");
}

#[test]
fn the_teacher_is_warned_of_a_starter_that_passes_and_a_solution_that_does_not() {
    let folder = class(&quick("starters = ['start.rhai']\nsolutions = ['solved.rhai']"), &[]);
    folder
        .write("a.toml", folder.read("a.toml") + "full = 0.9")
        .write("start.rhai", HIGHEST)
        .write("solved.rhai", LOWEST);
    let report = succeed(&folder, "score --solutions --assignment a.toml");
    assert_has(&report, "starter earns full points");
    assert_has(&report, "solved.rhai falls short");
}

#[test]
fn the_teacher_is_told_what_a_starter_earns_and_the_none_that_makes_it_nothing() {
    let mean = "[[test]]\ngame = 'numeron'\nmeasure = 'mean'\npoints = 10\nfull = 4\n";
    let text = |wins: &str, guesses: &str| {
        let top = "starters = ['start.rhai']\nlimits.numeron_games = 50";
        format!("{}{wins}\n{mean}none = {guesses}\n", quick(top).replace("greedy", "random"))
    };
    let folder = class(&text("", "9"), &[]);
    folder.write("start.rhai", format!("{RANDOM}\n{FIRST_THAT_FITS}"));
    let line = "score --solutions --assignment a.toml";
    let report = folder.json(line);
    assert_eq!(report["starter"]["score"], report["scripts"][0]["score"]);
    let [wins, guesses] = list(&report["starter"]["tests"]) else { panic!("{report:#}") };
    assert_has(&succeed(&folder, line), &format!("none = {}", wins["none"]));

    folder.write("a.toml", text(&format!("none = {}", wins["none"]), &guesses["none"].to_string()));
    assert_eq!(
        folder.json(line)["starter"],
        json!({ "score": 0.0, "max_score": 20.0, "tests": [] })
    );
    assert_has(&succeed(&folder, line), "earns no points");

    folder.write("a.toml", text("full = 0.01", "5"));
    assert_eq!(folder.json(line)["starter"]["tests"][0]["none"], Value::Null);
}

#[test]
fn the_built_in_exercises_are_solved_by_their_solutions_and_not_by_their_starters() {
    for name in ["jump-steps", "numeron-exam"] {
        let report = Folder::new().json(&format!("score --solutions --assignment {name}"));
        assert_eq!(
            (&report["warnings"], &report["scripts"][0]["score"]),
            (&json!([]), &json!(0.0)),
            "{report:#}"
        );
    }
}

#[test]
fn a_student_is_led_through_the_steps_of_jump() {
    let folder = Folder::japanese();
    succeed(&folder, "init --assignment jump-steps");
    let by = |key: &str| {
        format!(
            "fn myplay(board, width) {{ let m = moves(board, 1); m.sort(|a, b| {} - {}); m[0] }}",
            key.replace('X', "a"),
            key.replace('X', "b")
        )
    };
    let keys = [
        "X",
        "X",
        "(-X)",
        "(X % width * 99 + X)",
        "(X - X % width * 99)",
        "((X - landing(board, X)) * 99 - X)",
    ];
    let first = succeed(&folder, "score step1.rhai --assignment jump-steps");
    assert_has(&first, "次の問題: 1. 動かせる石を選ぶ");
    assert!(first.contains("ヒント") && !first.contains("legal"), "{first}");
    for (key, step) in keys.iter().zip(1..) {
        folder.write(&format!("step{step}.rhai"), by(key));
        let next = &folder.json(&format!("score step{step}.rhai --assignment assignment.toml"))["next_step"];
        assert_eq!(next["file"], format!("step{}.rhai", step + 1));
    }
    assert_eq!(
        folder.json("grade . --assignment jump-steps --no-shipped")["submissions"][0]["score"],
        60.0
    );
}

#[test]
fn half_an_exam_earns_its_two_steps_and_stubs_or_a_table_of_cases_earn_none() {
    let folder = Folder::new();
    folder.copy("tests/data/exam", "class");
    let results = folder.json("grade class --assignment numeron-exam --no-shipped");
    assert_eq!(scores(student(&results, "half_done")), [0.0, 15.0, 20.0, 0.0, 0.0, 0.0, 0.0]);
    assert_eq!(scores(student(&results, "complete")), [0.0, 15.0, 20.0, 20.0, 10.0, 0.0, 0.0]);
    assert_eq!(score(&results, "stubs"), 0.0);
    assert_eq!(score(&results, "looks_up_cases"), 0.0);
}

/// A folder whose one test draws calls of `double`, which `honest.rhai` answers.
fn drawing(top: &str, cases: &str) -> Folder {
    let test = format!("game = 'jump'\nreference = 'answer.rhai'\npoints = 10\ncases = [{cases}]");
    let folder = class(&format!("format = 1\n{top}\n[[test]]\n{test}"), &[]);
    folder
        .write("answer.rhai", "fn double(n) { n + n }")
        .write("honest.rhai", "fn double(n) { 2 * n }");
    folder
}

fn first_test(folder: &Folder, arguments: &str) -> Value {
    folder.json(&format!("score {arguments}"))["scripts"][0]["tests"][0].clone()
}

#[test]
fn students_rehearse_on_drawn_cases_that_are_never_graded() {
    // So few that the same ones would come up in both, were they not kept apart.
    let cases = "{ draw = '`double(${rand(30)})`', times = 100 }";
    let mut copies = Vec::new();
    for seed in ["", "seed = 1", "seed = 987654321"] {
        let folder = drawing(seed, cases);
        let copy = succeed(&folder, "export a.toml");
        assert!(!copy.contains("draw") && !copy.contains("answer.rhai"), "{copy}");
        let written: toml::Value = toml::from_str(&copy).unwrap();
        let cases = written["test"][0]["cases"].as_array().unwrap();
        assert_eq!(cases.len(), 100);
        let entry = |case: &toml::Value| {
            let [call, value] = ["call", "expect"].map(|key| case[key].as_str().unwrap());
            format!("if `double(${{n}})` == \"{call}\" {{ return {value}; }}\n")
        };
        let table: String = cases.iter().map(entry).collect();
        folder
            .write("copy.toml", &copy)
            .write("table.rhai", format!("fn double(n) {{ {table} -1 }}"));
        for (arguments, score) in [
            ("honest.rhai --assignment copy.toml", 10.0),
            ("honest.rhai --assignment a.toml", 10.0),
            ("table.rhai --assignment copy.toml", 10.0),
            ("table.rhai --assignment a.toml", 0.0),
        ] {
            let test = first_test(&folder, arguments);
            assert_eq!((number(&test["score"]), &test["name"]), (score, &json!("calls of double")));
        }
        copies.push(copy);
    }
    assert!(copies.iter().all(|copy| *copy == copies[0]), "a copy must tell nothing of the seed");
}

#[test]
fn the_seed_in_force_settles_the_drawn_cases() {
    let folder = drawing("seed = 5", "{ draw = '`double(${rand(1000000)})`', times = 3 }");
    folder.write("zero.rhai", "fn double(n) { 0 }");
    let [own, same, other] = ["", "--seed 5", "--seed 6"].map(|seed| {
        first_test(&folder, &format!("zero.rhai --assignment a.toml {seed}"))["difference"].clone()
    });
    assert!(own == same && own != other, "{own} {other}");
}

#[test]
fn a_draw_with_one_call_is_graded_but_never_handed_out() {
    for number in 0..4 {
        let folder = drawing("", &format!("{{ draw = '\"double({number})\"', times = 2 }}"));
        assert_eq!(first_test(&folder, "honest.rhai --assignment a.toml")["score"], 10.0);
        assert_has(&refusal(&folder, "export a.toml"), "too few different calls");
    }
}

#[test]
fn a_draw_that_cannot_be_graded_by_is_refused_with_its_cause() {
    for (cases, cause) in [
        ("{ draw = 'double(rand(1))' }", "the text of a call"),
        ("{ draw = '`${rand(9)}`' }", "the text of a call"),
        ("{ draw = '`triple(${rand(9)})`' }", "no function `triple`"),
        ("{ draw = '`double(rand(9))`' }", "depends on chance"),
        ("{ draw = '`double(1)`', expect = '2' }", "either a `call`"),
        ("{ call = 'double(1)', times = 2 }", "either a `call`"),
        ("{ draw = '`double(1)`', times = 0 }", "from 1 to 1,000"),
        ("{ draw = '`double(1)`', times = 1000 }, { call = 'double(1)' }", "from 1 to 1,000"),
    ] {
        assert_has(&refusal(&drawing("", cases), "score honest.rhai --assignment a.toml"), cause);
    }
    let folder = drawing("", "{ draw = '`double(1)`' }");
    folder.write("a.toml", folder.read("a.toml").replace("reference = 'answer.rhai'", ""));
    assert_has(&refusal(&folder, "export a.toml"), "to have a `reference`");
}

#[test]
fn an_autograder_runs_the_steps() {
    let folder = steps();
    let results = folder.json("autograde class/bob --assignment a.toml --results r.json");
    assert_has(results["tests"][0]["output"].as_str().unwrap(), "Count down.");
    let results = folder.json("autograde class/ann --assignment a.toml --results r.json");
    assert_eq!(scores(&results), [10.0, 6.0]);
    assert_has(results["output"].as_str().unwrap(), "marks 4 more points");
}

#[test]
fn score_gives_the_warning_behind_a_fault_and_points_to_the_folders_exercise() {
    let folder = Folder::new();
    succeed(&folder, "init");
    assert_has(&succeed(&folder, "init --assignment numeron-exam"), "new folder");

    let folder = Folder::new();
    assert!(!succeed(&folder, "init --assignment jump-steps").contains("new folder"));
    assert_has(&refusal(&folder, "score"), "add `--assignment assignment.toml`");
    let script = "fn myplay(board, width) {\n print(width);\n for i in width..0 { if i > 0 { return i; } }\n}";
    let report =
        succeed(folder.write("step1.rhai", script), "score step1.rhai --assignment jump-steps");
    ["warning", "`explain` shows"].iter().for_each(|part| assert_has(&report, part));
}

#[test]
fn the_teacher_can_swap_two_files_and_a_files_case_does_not_matter() {
    let folder = steps();
    let again = "[[test]]\nname = 'again'\nfile = 'Q1'\ngame = 'jump'\nmeasure = 'legal'\nwidth = 9\npoints = 1";
    folder.write("a.toml", format!("{STEPS}{again}"));
    folder.write("class/ann/q1.rhai", DOUBLE).write("class/ann/q2.rhai", HIGHEST);
    folder.write("grades/marks.csv", "student,test,file\nann,highest,q2.rhai\nann,double,q1.rhai");
    assert_eq!(score(&grade(&folder), "ann"), 17.0);
}

#[test]
fn gradescope_tells_a_student_with_two_files_what_to_hand_in() {
    let folder = class(&quick(""), &[("one", HIGHEST), ("two", LOWEST)]);
    let results = folder.json("autograde class --assignment a.toml --results r.json");
    crate::gradescope::assert_posts_nothing(&results);
    let results = results.to_string();
    assert!(results.contains("Hand in just one") && results.contains("two.rhai"), "{results}");
    assert!(!results.contains("marks file"), "{results}");
}

/// The second release wrote `copy.toml` from `teacher.toml`, and gave these scores.
#[test]
fn a_released_assignment_and_its_students_copy_grade_as_they_did() {
    let folder = Folder::new();
    folder.copy("tests/data/assignments", "old");
    folder.write("s.rhai", format!("{HIGHEST}\nfn double(n) {{ n * 3 }}"));
    for (file, points) in [("teacher", &[10.0, 3.0, 4.75][..]), ("copy", &[10.0, 3.0])] {
        let report = folder.json(&format!("score s.rhai --assignment old/{file}.toml"));
        assert_eq!(scores(&report["scripts"][0]), points);
    }
}

/// Stored scores are found by the hash, so no later release may give this file another.
#[test]
fn the_hash_follows_what_can_change_a_grade_and_nothing_else() {
    let folder = Folder::new();
    folder.copy("tests/data/assignments", ".").write("s.rhai", HIGHEST);
    let text = folder.read("teacher.toml");
    let hash = |from: &str, to: &str| {
        assert!(text.contains(from), "{from}");
        folder.write("edited.toml", text.replace(from, to));
        folder.json("score s.rhai --assignment edited.toml")["assignment_hash"].take()
    };
    let original = hash("", "");
    assert_eq!(original, "beb508666ae8fc7265f02ed0f924d7c555a5545f5d5334f6e620e9918fcac119");
    for (from, to, is_same) in [
        ("Week 3", "Week 4", true),
        ("Add it to itself.", "Twice.", true),
        ("rival.rhai", "renamed.rhai", true),
        ("[\"candidates\"]", "['candidates', 'candidates'] # a comment", true),
        ("points = 10", "points = 10.0\nmeasure = 'wins'\nfull = 1", true),
        ("limits.", "limits.call_depth = 200\nlimits.", true),
        ("limits.", "limits.call_depth = 199\nlimits.", false),
        ("987654321", "5", false),
        ("n + n", "n * 2", false),
        ("m[rand(m.len())]", "m[0]", false),
        ("double(2)", "double(3)", false),
        ("points = 4", "points = 5", false),
    ] {
        assert_eq!(hash(from, to) == original, is_same, "{to}");
    }
}
