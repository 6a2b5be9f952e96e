//! Gradescope's results file, and the autograder that writes it there.

use serde_json::{Value, json};

use crate::common::Folder;
use crate::secrets::{assert_no_secret, class_with_secrets};
use crate::support::*;

const X86_64: u16 = 62;
const AARCH64: u16 = 183;
const LOADED: u32 = 1;
const INTERPRETER: u32 = 3;

/// The headers of a Linux program with one segment, and no code.
fn elf(machine: u16, segment: u32) -> Vec<u8> {
    let (header, program_header) = (64_u16, 56_u16);
    let size = u64::from(header + program_header);
    let mut bytes = b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0".to_vec();
    bytes.extend([2, machine, 1, 0].map(u16::to_le_bytes).concat());
    bytes.extend([0x40_0000, header.into(), 0].map(u64::to_le_bytes).concat());
    bytes.extend([0, 0, header, program_header, 1, 0, 0, 0].map(u16::to_le_bytes).concat());
    bytes.extend([segment, 5].map(u32::to_le_bytes).concat());
    bytes.extend([0, 0x40_0000, 0x40_0000, size, size, 0x1000].map(u64::to_le_bytes).concat());
    bytes
}

/// All that Gradescope shows a student.
fn visible(results: &Value) -> String {
    let tests = list(&results["tests"]).iter().filter(|test| test["visibility"] == "visible");
    tests.chain([&results["output"]]).map(Value::to_string).collect()
}

fn autograde(folder: &Folder) -> Value {
    succeed(folder, "autograde class --assignment a.toml --results results.json");
    read_json(folder, "results.json")
}

#[test]
fn the_results_agree_with_grade_and_show_no_secret() {
    let folder = class_with_secrets();
    let results = autograde(&folder);
    assert_eq!(results["score"], score(&grade(&folder), "a"));
    assert_no_secret(&visible(&results));
    assert_has(&visible(&results), "1 hidden test");
    assert_has(&visible(&results), "saw-9");
    assert_eq!(results["stdout_visibility"], "hidden");
    // The default format would render a student's words as HTML.
    for part in list(&results["tests"]).iter().chain([&results]) {
        assert_eq!(part["output_format"], "text");
    }
}

#[test]
fn hidden_tests_are_one_nameless_entry_that_shows_when_grades_are_published() {
    let hidden = |opponent| jump_test(opponent) + "hidden = true\n";
    let folder = class(&(quick("") + &hidden("random") + &hidden("expert")), &[("a", HIGHEST)]);
    let (results, total) = (autograde(&folder), score(&grade(&folder), "a"));
    let [shown, rest] = list(&results["tests"]) else { panic!("{results:#}") };
    assert_eq!((number(&results["score"]), number(&shown["score"])), (total, HIGHEST_SCORE));
    assert!((number(&rest["score"]) - (total - HIGHEST_SCORE)).abs() < 1e-9, "{results:#}");
    assert_eq!(
        (number(&rest["max_score"]), &rest["visibility"]),
        (20.0, &"after_published".into())
    );
    assert!(["name", "output", "status"].iter().all(|key| rest.get(key).is_none()), "{rest}");
    assert_has(&visible(&results), "2 hidden tests");
}

#[test]
fn the_results_are_in_the_assignments_language() {
    let text = quick("language = 'ja'") + &jump_test("random") + "hidden = true\n";
    let results = autograde(&class(&text, &[("a", HIGHEST)]));
    assert_has(&visible(&results), "非公開のテスト 1 個");
    assert_eq!(results["tests"][0]["name"], "対戦相手: greedy（幅 9・先手）");
    assert!(!results["tests"][0]["output"].to_string().is_ascii(), "{results:#}");
}

#[test]
fn a_broken_or_missing_script_is_told_why() {
    let broken = autograde(&class(&quick(""), &[("a", BROKEN)]));
    assert_eq!((&broken["score"], &broken["tests"][0]["status"]), (&0.0.into(), &"failed".into()));
    assert_has(&visible(&broken), "let x = (1;");

    let folder = class(&quick(""), &[]);
    folder.write("class/report.pdf", "%PDF-1.4");
    assert_has(&visible(&autograde(&folder)), "no script");
}

/// Gradescope would post either of these as the grade.
#[track_caller]
pub fn assert_posts_nothing(results: &Value) {
    assert!(results.get("score").is_none() && results.get("tests").is_none(), "{results:#}");
}

#[test]
fn a_time_limit_that_is_met_twice_is_posted() {
    let text =
        quick(&format!("{NO_OPERATION_LIMIT}limits.jump_seconds = 1")).replace("= 40", "= 1");
    let results = autograde(&class(&text, &[("a", ENDLESS)]));
    assert_eq!(results["score"], 0.0);
    assert_has(&visible(&results), "time_limit");
}

#[test]
fn the_leaderboard_ranks_by_the_visible_tests_alone() {
    let more = "hidden = true\n[[test]]\ngame = 'numeron'\nmeasure = 'mean'\npoints = 5\nnone = 7\nfull = 5";
    let text = |keys: &str| quick(keys) + &jump_test("random") + more;
    let results = autograde(&class(&text("leaderboard = true"), &[("a", HIGHEST)]));
    assert!(number(&results["score"]) > HIGHEST_SCORE);
    let columns = json!([
        { "name": "Points", "value": HIGHEST_SCORE, "order": "desc" },
        { "name": "greedy, width 9, first (%)", "value": 97.5, "order": "desc" },
        { "name": "mean guesses", "value": 50.0, "order": "asc" },
    ]);
    assert_eq!(results["leaderboard"], columns);
    assert_eq!(autograde(&class(&text(""), &[("a", HIGHEST)])).get("leaderboard"), None);
}

#[test]
fn what_a_script_prints_of_sampled_secrets_is_not_shown() {
    let text = "format = 1\nmethod = 'sampled'\nlimits.numeron_games = 10\n\
                [[test]]\ngame = 'numeron'\nmeasure = 'mean'\npoints = 5\nnone = 7\nfull = 5";
    let script = FIRST_THAT_FITS.replace("if c.is", "print(`saw-${c[0]}`); if c.is");
    let shown = visible(&autograde(&class(text, &[("a", &script)])));
    assert!(shown.contains("not shown") && !shown.contains("saw-"), "{shown}");
}

#[test]
fn an_assignment_with_no_seed_of_its_own_is_packed_with_a_secret_one() {
    let folder = class(&quick("").replace("seed = 1", ""), &[]);
    folder.write("own.toml", quick("seed = 77")).write("program", elf(X86_64, LOADED));
    let packed = |name: &str| {
        let shown = succeed(&folder, &format!("gradescope {name} --binary program"));
        let zip = std::fs::File::open(folder.path("autograder.zip")).unwrap();
        let mut zip = zip::ZipArchive::new(zip).unwrap();
        let text = std::io::read_to_string(zip.by_name("assignment.toml").unwrap()).unwrap();
        let seed = text.parse::<toml::Table>().unwrap()["seed"].as_integer().unwrap();
        (seed, shown.contains(&seed.to_string()))
    };
    assert_eq!(packed("own.toml"), (77, false));
    let [first, second, builtin] = ["a.toml", "a.toml", "numeron"].map(packed);
    assert!([first, second, builtin].iter().all(|&(seed, is_shown)| seed >= 1 << 52 && is_shown));
    assert_ne!(first, second);
}

#[test]
fn a_program_that_would_not_run_there_is_refused() {
    let folder = class(&quick(""), &[]);
    for (binary, cause) in [
        (b"MZ, as on Windows".to_vec(), "not a 64-bit Linux program"),
        (elf(AARCH64, LOADED), "x86-64"),
        (elf(X86_64, INTERPRETER), "dynamically"),
        (elf(X86_64, LOADED)[..100].to_vec(), "damaged"),
    ] {
        folder.write("program", binary);
        let error = refusal(&folder, "gradescope a.toml --binary program");
        assert_has(&error, cause);
        assert_has(&error, "+crt-static");
        assert!(!folder.path("autograder.zip").exists());
    }
}

#[cfg(target_os = "linux")]
mod in_its_folder_layout {

    use super::*;

    /// Packs `a.toml`, and sets the zip up as Gradescope does, with `class/a.rhai` handed in.
    fn install(teachers: &Folder) -> Folder {
        let real = std::env::var_os("SAKUSEN_STATIC_BINARY").map(|it| std::fs::read(it).unwrap());
        teachers.write("program", real.clone().unwrap_or_else(|| elf(X86_64, LOADED)));
        succeed(teachers, "gradescope a.toml --binary program");

        let root = Folder::new();
        root.write("submission/jump.rhai", teachers.read("class/a.rhai"));
        // Another process copies the files: one that this process had open for writing could be
        // inherited by another test's child, and would then refuse to run.
        let zip = std::fs::File::open(teachers.path("autograder.zip")).unwrap();
        zip::ZipArchive::new(zip).unwrap().extract(root.path("unpacked")).unwrap();
        shell(&root, "cp -Rp unpacked source && cp -p source/run_autograder . && mkdir results");
        if real.is_none() {
            shell(&root, "cp \"$0\" source/sakusen");
        }
        shell(&root, "bash source/setup.sh");
        root
    }

    fn shell(root: &Folder, line: &str) {
        let output = root.program("sh").args(["-c", line, crate::common::BINARY]).output().unwrap();
        assert!(output.status.success(), "{line}\n{}", String::from_utf8_lossy(&output.stderr));
    }

    #[test]
    fn the_autograder_gives_the_teachers_own_grade() {
        let teachers = class_with_secrets();
        let root = install(&teachers);
        shell(&root, "./run_autograder");
        let results = read_json(&root, "results/results.json");
        assert_eq!(results["score"], score(&grade(&teachers), "a"));
        assert_eq!(list(&results["tests"]).len(), 3);
        assert_no_secret(&visible(&results));
    }

    #[test]
    fn there_are_results_even_if_the_program_cannot_start() {
        for (keys, words) in [("", "The grader failed"), ("language = 'ja'", "先生に知らせて")]
        {
            let root = install(&class(&quick(keys), &[("a", HIGHEST)]));
            shell(&root, "rm source/sakusen && ./run_autograder");
            let results = read_json(&root, "results/results.json");
            assert_has(&results.to_string(), words);
            assert_posts_nothing(&results);
        }
    }

    #[test]
    fn when_the_time_runs_out_finished_tests_are_told_but_no_score_is_posted() {
        let limits = format!("{NO_OPERATION_LIMIT}limits.jump_seconds = 60");
        let text = quick(&limits) + &jump_test("greedy").replace("width = 9", "width = 10");
        let script = "fn myplay(board, width) { while width == 10 { } moves(board, 1)[-1] }";
        let root = install(&class(&text, &[("a", script)]));
        shell(&root, "SAKUSEN_SECONDS=3 ./run_autograder");
        let results = read_json(&root, "results/results.json");
        assert_posts_nothing(&results);
        assert_has(&results.to_string(), "Time ran out after 1 of 2");
        assert_has(&results.to_string(), "greedy, width 9, first: ");
    }
}
