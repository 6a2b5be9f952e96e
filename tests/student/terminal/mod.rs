//! The REPL as a person at a terminal sees it.

mod carrying_on;
mod lines;
mod screen;
mod slow_saves;

use crate::common::Folder;
use crate::support::*;
use screen::Screen;

const ASK: &str = "myplay(start_board(9), 9)";

fn with_script(folder: &Folder) -> Screen {
    Screen::open(folder.write("s.rhai", LOWEST), &["repl", "s.rhai"], false).0
}

/// Saves as many editors do, so that a half-written file is never seen.
fn save_by_rename(folder: &Folder, source: &str) {
    folder.write("s.rhai~", source);
    std::fs::rename(folder.path("s.rhai~"), folder.path("s.rhai")).unwrap();
}

#[test]
fn what_the_welcome_suggests_works_in_an_empty_folder() {
    let folder = Folder::new();
    let (mut screen, welcome) = Screen::open(&folder, &[], false);
    let start = welcome.find(":match").unwrap_or_else(|| panic!("{welcome}"));
    let suggestion = welcome[start..].split("  ").next().unwrap();
    assert_shows(&screen.enter(suggestion), &["win", "%"]);
}

#[test]
fn a_save_is_announced_at_the_waiting_prompt_and_keeps_what_was_typed() {
    let folder = Folder::new();
    let mut screen = with_script(&folder);
    assert_eq!(screen.enter(ASK), "2");
    screen.press("100 + ");
    screen.wait_for("+");
    folder.write("s.rhai", HIGHEST);
    screen.wait_for("Reloaded s.rhai");
    assert_eq!(screen.enter(ASK), "111");
}

#[test]
fn saving_by_rename_works_every_time() {
    let folder = Folder::new();
    let mut screen = with_script(&folder);
    for (source, choice) in [(HIGHEST, "11"), (LOWEST, "2"), (HIGHEST, "11")] {
        save_by_rename(&folder, source);
        screen.wait_for("Reloaded s.rhai");
        assert_eq!(screen.enter(ASK), choice);
    }
}

#[test]
fn a_broken_save_shows_its_error_and_keeps_the_last_good_version() {
    let folder = Folder::new();
    let mut screen = with_script(&folder);
    for (source, error) in [
        (myplay("int i;"), "s.rhai:2"),
        (format!("blob(9000000000);\n{HIGHEST}"), "memory_limit"),
        (HIGHEST.replace("myplay", "myPlay"), "myPlay"),
    ] {
        save_by_rename(&folder, &source);
        assert_shows(&screen.wait_for("last good version"), &[error]);
        assert_eq!(screen.enter(ASK), "2");
        assert_shows(&screen.enter(":check"), &["plays legally"]);
    }
    save_by_rename(&folder, HIGHEST);
    screen.wait_for("Reloaded s.rhai");
    assert_eq!(screen.enter(ASK), "11");
}

#[test]
fn watch_reruns_a_command_and_shows_the_change() {
    let folder = Folder::new();
    let mut screen = with_script(&folder);
    assert_shows(&screen.enter(":watch match greedy --exact --width 9 --first a"), &["3.01%"]);
    save_by_rename(&folder, HIGHEST);
    screen.wait_for("3.01% → 97.74%");
    screen.enter(":unwatch");
    save_by_rename(&folder, LOWEST);
    screen.wait_for("Reloaded s.rhai");
    screen.press("1000 + 1\r");
    assert!(!screen.wait_for("1001").contains("greedy"));
}

#[test]
fn watching_the_score_keeps_every_save_and_marks_the_best() {
    let folder = Folder::new();
    let mut screen = with_script(folder.write("short.toml", short_assignment("")));
    screen.enter(":watch score --assignment short.toml");
    for source in [HIGHEST, LOWEST] {
        save_by_rename(&folder, source);
        screen.wait_for("writes it to a new file");
    }
    assert_shows(&screen.enter(":history"), &["1  ", "2  ", "best", "3  "]);
    screen.enter(":history 2 --write");
    assert_eq!([folder.read("s-v2.rhai"), folder.read("s.rhai")], [HIGHEST, LOWEST]);
}

#[test]
fn in_an_exercise_the_file_saved_last_plays_and_has_a_history() {
    let test = |file: &str| {
        format!(
            "[[test]]\nfile = '{file}'\ngame = 'jump'\nmeasure = 'legal'\nwidth = 9\npoints = 1\n"
        )
    };
    let folder = Folder::new();
    folder.write("a.toml", format!("format = 1\nmethod = 'sampled'\n{}{}", test("q1"), test("q2")));
    folder.run("init --assignment a.toml");
    let (mut screen, _) =
        Screen::open(&folder, &["repl", "q1.rhai", "--assignment", "a.toml"], false);
    screen.enter(":watch score");
    folder.write("q2.rhai", HIGHEST);
    screen.wait_for("total: 0.00");
    let history = screen.enter(":history");
    assert!(history.contains("q2.rhai") && !history.contains("q1.rhai"), "{history}");
    screen.enter(":watch");
    assert_shows(&screen.enter(":match random --games 4"), &["q2.rhai against random"]);
}

#[test]
fn watch_keeps_its_seeds() {
    let folder = Folder::new();
    let mut screen = with_script(&folder);
    screen.enter(":watch match random");
    save_by_rename(&folder, &format!("// The same play.\n{LOWEST}"));
    assert_shows(&screen.wait_for("since the last save"), &["400 games", "No change"]);
}

#[test]
fn ctrl_c_stops_a_job_and_keeps_the_variables() {
    let folder = Folder::new();
    let mut screen = with_script(&folder);
    screen.enter("let x = 42;");
    screen.start(":match random --games 1000000000");
    // Only the progress bar comes before the end.
    screen.wait_for("%");
    screen.press("\x03");
    screen.wait_for_prompt();
    assert_eq!(screen.enter("x"), "42");
    assert_shows(&screen.enter(":check"), &["plays legally"]);
}

#[test]
fn ctrl_c_stops_a_runaway_expression() {
    let folder = Folder::new();
    let limits = "top_level_operations = 1_000_000_000_000\ntop_level_seconds = 600";
    folder.write("long.toml", short_assignment(limits)).write("s.rhai", LOWEST);
    let (mut screen, _) =
        Screen::open(&folder, &["repl", "s.rhai", "--assignment", "long.toml"], false);
    screen.enter("let x = 42;");
    screen.start("loop {}");
    let output = screen.interrupt();
    assert!(!output.contains("_limit"), "{output}");
    assert_eq!(screen.enter("x") != "42", output.contains("lost"), "{output}");
    assert_eq!(screen.enter(ASK), "2");
}

#[test]
fn ctrl_c_clears_the_line_and_ctrl_d_leaves() {
    let folder = Folder::new();
    let mut screen = with_script(&folder);
    screen.press("nonsense\x03");
    screen.wait_for_prompt();
    assert_eq!(screen.enter("6 * 7"), "42");
    screen.press("\x04");
    assert!(screen.ends_well());
}

#[test]
fn tab_completes_commands_functions_paths_and_opponents() {
    let folder = desk();
    let mut screen = with_script(&folder);
    assert_shows(&screen.enter(&format!(":sol\t {START}")), &["loses in 56 turns"]);
    assert_shows(&screen.enter(":match gree\t --games 4"), &["s.rhai against greedy"]);
    assert_shows(&screen.enter(":load hi\t"), &["Loaded high.rhai"]);
    screen.enter("let my_total = 42;");
    assert_eq!(screen.enter("my_to\t"), "42");
    for (typed, completed) in [("player1_m\t", "ovable"), ("myp\t", "lay")] {
        screen.press(typed);
        screen.wait_for(completed);
        screen.press("\x03");
        screen.wait_for_prompt();
    }
}

#[test]
fn an_unfinished_entry_goes_on_and_a_paste_runs_whole() {
    let folder = Folder::new();
    let mut screen = with_script(&folder);
    screen.enter("fn twice(x) {\rx * 2\r}");
    assert_eq!(screen.enter("twice(21)"), "42");
    assert_eq!(screen.enter("\x1b[200~let a = 5;\nlet b = 6;\na * b\x1b[201~"), "30");
}

#[test]
fn history_outlives_a_crash_and_the_session() {
    let folder = Folder::new();
    let mut screen = with_script(&folder);
    screen.enter("6 * 7");
    assert_shows(&screen.enter("blob(9000000000)"), &["memory_limit", "variables", "lost"]);
    assert_eq!(screen.enter("\x1b[A\x1b[A"), "42");
    screen.press("\x04");
    assert!(screen.ends_well());
    assert_eq!(with_script(&folder).enter("\x1b[A"), "42");
}

#[test]
fn colour_is_used_unless_no_color_is_set() {
    let is_coloured = |output: &str| {
        let ends = |it: &str| {
            it.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').starts_with('m')
        };
        output.split("\x1b[").skip(1).any(ends)
    };
    for has_colour in [true, false] {
        let folder = Folder::new();
        let (mut screen, mut output) =
            Screen::open(folder.write("s.rhai", LOWEST), &["repl", "s.rhai"], has_colour);
        screen.press("let x = oops(\"a\");\r");
        output += &screen.wait_for_prompt();
        save_by_rename(&folder, HIGHEST);
        output += &screen.wait_for("(Jump)");
        assert_eq!(is_coloured(&output), has_colour, "{output:?}");
    }
}
