//! Runs each job beside its baseline, and prints the ratio of their CPU times.
//! `cargo bench -- WORD` runs only the parts with that name: jump, sweep, everyday, library, cliffs,
//! exact, cores, solve, rules, prove, grade, copies, watch, workbench, debugger, page.

mod baselines;
mod class;
mod cliffs;
mod copies;
mod cores;
mod debugger;
mod library;
mod measure;
mod rules;
mod scripts;
mod stock;
#[cfg(unix)]
mod watch;

use measure::{Cost, MEASURE, cost, median_cost, this_program};
use sakusen::numeron::{Goal, Search};

const SAKUSEN: &str = env!("CARGO_BIN_EXE_sakusen");
const HERE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/speed");

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.first().map(String::as_str) {
        Some(MEASURE) => measure::be_the_parent(&arguments[1..]),
        Some("--stock-sweep") => baselines::stock_sweep(),
        Some("--plain-solve") => baselines::plain_solve(),
        Some("--prove") => {
            assert_eq!(Search::new(Goal::fewest_guesses()).best_tree().total(), 26274)
        }
        // Only `cargo bench` passes this; `cargo test --benches` should not take minutes.
        _ if arguments.iter().any(|it| it == "--bench") => {
            let parts: [(&str, fn()); 16] = [
                ("jump", scripts::jump),
                ("sweep", scripts::sweep),
                ("everyday", scripts::everyday),
                ("library", library::run),
                ("cliffs", cliffs::run),
                ("exact", scripts::exact),
                ("cores", cores::run),
                ("solve", solve),
                ("rules", rules::run),
                ("prove", prove),
                ("grade", grade),
                ("copies", copies::run),
                ("watch", watch),
                ("workbench", || time_in_a_browser("workbench-speed.mjs", &[])),
                ("debugger", debugger::run),
                ("page", page),
            ];
            let is_wanted =
                |name: &str| arguments.len() == 1 || arguments.iter().any(|it| it == name);
            parts.into_iter().filter(|part| is_wanted(part.0)).for_each(|(_, run)| run());
        }
        _ => {}
    }
}

fn compare(job: &str, ours: Cost, baseline: &str, seconds: f64) {
    let Cost { cpu, peak_mib, .. } = ours;
    println!(
        "{job:<38}{cpu:>7.3} s{peak_mib:>5.0} MiB  {:>7.1}x {baseline} ({seconds:.2} s)",
        seconds / cpu
    );
}

fn solve() {
    let ours = median_cost(&[SAKUSEN, "solve", "1110000222/1110000222"]);
    compare(
        "solving width 10",
        ours,
        "a memoised search",
        cost(&[&this_program(), "--plain-solve"]).cpu,
    );
}

fn prove() {
    let ours = median_cost(&[&this_program(), "--prove"]);
    match std::env::var("SAKUSEN_BENCH_PROVER") {
        Ok(prover) => compare("proving 26274", ours, "the other prover", cost(&[&prover]).cpu),
        Err(_) => println!(
            "proving 26274 takes {:.2} s; SAKUSEN_BENCH_PROVER can name a program to compare",
            ours.cpu
        ),
    }
}

fn grade() {
    let run = |students, jobs, settings| {
        let folder = tempfile::tempdir().unwrap();
        let ([class, assignment], out) =
            (class::write(folder.path(), students, settings), folder.path().join("out"));
        let it = cost(&[
            SAKUSEN,
            "grade",
            &class,
            "--assignment",
            &assignment,
            "--jobs",
            jobs,
            "--no-shipped",
            "--out",
            &out.display().to_string(),
        ]);
        println!(
            "grading {students} with --jobs {jobs}: {:.1} s by the clock, {:.0} MiB in the largest process",
            it.clock, it.peak_mib
        );
        it.clock
    };
    let (one, two) = (run(300, "1", ""), run(300, "2", ""));
    println!("two cores are {:.2}x as fast as one", one / two);
    let brief = "method = 'sampled'\nlimits = { jump_games = 10, memory_mib = 16, jump_operations = 100_000 }";
    let (small, large) = (run(300, "2", brief), run(3000, "2", brief));
    println!("on a briefer assignment, ten times the class takes {:.1}x as long", large / small);
}

fn watch() {
    #[cfg(unix)]
    for command in ["match expert", "match random --exact"] {
        println!(
            "from a save to the result of `:watch {command}`: {:.0} ms",
            watch::latency(SAKUSEN, command)
        );
    }
}

fn page() {
    let page = concat!(env!("CARGO_MANIFEST_DIR"), "/target/sakusen.html");
    match std::path::Path::new(page).is_file() {
        true => time_in_a_browser("page-speed.mjs", &[page]),
        false => println!("timing the page needs `.ci/page` to have built it"),
    }
}

/// The script gets `arguments`, and then the program's path.
fn time_in_a_browser(script: &str, arguments: &[&str]) {
    let script = format!("{}/.ci/browser/{script}", env!("CARGO_MANIFEST_DIR"));
    let status =
        std::process::Command::new("node").arg(script).args(arguments).arg(SAKUSEN).status();
    if !status.is_ok_and(|it| it.success()) {
        println!("timing the workbench needs Node, Chromium, and `npm install` in .ci/browser");
    }
}
