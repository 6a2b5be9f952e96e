//! Ordinary scripts that an evaluator can easily make slower than stock Rhai, or than their like.

use super::library::first_guess;
use super::measure::{cost_with_input, median_cost};
use super::{HERE, SAKUSEN, stock};

const SEARCH: &str = include_str!("scripts/search.rhai");
const GAMES: usize = 100;

fn slow(name: &str) -> String {
    std::fs::read_to_string(format!("{HERE}/slow/{name}.rhai")).unwrap()
}

/// The CPU seconds of a match on width 9, moving first against `random`.
fn play(script: &str, games: usize, jobs: &str) -> f64 {
    let folder = tempfile::tempdir().unwrap();
    let (path, games) = (folder.path().join("script.rhai"), games.to_string());
    std::fs::write(&path, script).unwrap();
    let settings = ["--width=9", "--first=a", "--seed=1", "--jobs", jobs, "--games", &games];
    median_cost(&[&[SAKUSEN, "match", path.to_str().unwrap(), "random"], &settings[..]].concat())
        .cpu
}

fn report(job: &str, seconds: f64, baseline: &str, theirs: f64) {
    println!("{job:<52}{seconds:>7.3} s  {:>5.2} of {baseline} ({theirs:.3} s)", seconds / theirs);
}

pub fn run() {
    let engine = stock::engine();
    let start_up = first_guess("fn make_guess(history) { 123 }").cpu;
    for name in ["growing_by_mixin", "keys_from_boards", "slices", "table_passed_down"] {
        // The shortest take less time than starting a process does.
        let repeats = if ["growing_by_mixin", "slices"].contains(&name) { 30 } else { 1 };
        let once = slow(name).replace("fn make_guess", "fn once");
        let script =
            format!("{once} fn make_guess(h) {{ for i in 0..{repeats} {{ once(h); }} 123 }}");
        report(
            name,
            first_guess(&script).cpu - start_up,
            "stock Rhai",
            stock::first_guess(&engine, &script),
        );
    }

    let large_this = slow("large_this");
    let unwritten = play(&large_this, GAMES, "1");
    for write in ["this.turn += 1;", "this.book[board_text(board)] = 1;"] {
        let script = large_this.replace("// WRITE", write);
        let (job, written) = (format!("large_this with {write}"), play(&script, GAMES, "1"));
        report(&job, written, "stock Rhai", stock::games(&engine, &script, GAMES));
        report("", written, "no write", unwritten);
    }

    let entry = "fn myplay(board, width) {";
    for jobs in ["1", "2"] {
        let silent = play(SEARCH, 300, jobs);
        for print in ["print(width);", "print(board);"] {
            let printing = play(&SEARCH.replace(entry, &format!("{entry} {print}")), 300, jobs);
            report(
                &format!("300 games of search, --jobs {jobs}, with {print}"),
                printing,
                "no print",
                silent,
            );
        }
    }
    at_the_prompt();
}

fn at_the_prompt() {
    let deep = "fn make_guess(history) { for i in 0..40 { value(start_board(9), 1, 12, -2000, 2000); } 123 }";
    let (script, folder) = (format!("{SEARCH}{deep}"), tempfile::tempdir().unwrap());
    let [path, typed] = ["script.rhai", "typed"].map(|name| folder.path().join(name));
    std::fs::write(&path, &script).unwrap();
    std::fs::write(&typed, "make_guess([])\n").unwrap();
    let prompt = cost_with_input(&[SAKUSEN, "repl", path.to_str().unwrap()], &typed).cpu;
    report("a deep search, called at the prompt", prompt, "`check`", first_guess(&script).cpu);
}
