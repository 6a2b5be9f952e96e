//! Scripts beside the same strategies in Python.

use std::process::Command;

use super::measure::{Cost, cost, median, median_cost, this_program};
use super::{HERE, SAKUSEN, baselines, compare};

/// Each is one line that leaves the choice of move as it is.
const FEATURES: [(&str, &str); 10] = [
    ("a decimal", "let half = width / 2.0;"),
    ("a string", "let name = `width ${width}`.to_upper();"),
    ("a map", "let seen = #{ width: width }; seen.turns = 1;"),
    ("a closure", "let wide = board.filter(|cell| cell < width);"),
    ("a function pointer", "let size = Fn(\"abs\").call(width);"),
    ("switch", "let half = switch width { 9 => 4, _ => 5 };"),
    ("do", "let n = 0; do { n += 1; } until n > 2;"),
    ("try", "try { board[99]; } catch (error) { }"),
    ("print", "print(board);"),
    ("a blob", "let bytes = blob(width, 1); bytes[0] = 2;"),
];

pub fn cpython() -> String {
    std::env::var("PYTHON").unwrap_or(if cfg!(windows) { "python" } else { "python3" }.to_owned())
}

fn pypy() -> Option<String> {
    let program = std::env::var("PYPY").unwrap_or("pypy3".to_owned());
    Command::new(&program).arg("--version").output().is_ok().then_some(program)
}

/// Prints our cost beside each Python's, and gives the ratios to CPython and to PyPy.
fn against_python(job: &str, ours: Cost, file: &str, arguments: &[&str]) -> [Option<f64>; 2] {
    let file = format!("{HERE}/{file}");
    [(job, "CPython", Some(cpython())), ("", "PyPy", pypy())].map(|(job, name, program)| {
        let seconds = cost(&[&[program?.as_str(), &file], arguments].concat()).cpu;
        compare(job, ours, name, seconds);
        Some(seconds / ours.cpu)
    })
}

pub fn script(name: &str) -> String {
    format!("{HERE}/scripts/{name}.rhai")
}

fn play(path: &str, games: &str) -> Cost {
    let settings = ["--width=9", "--first=a", "--seed=1", "--jobs=1", "--games", games];
    median_cost(&[&[SAKUSEN, "match", path, "random"], &settings[..]].concat())
}

fn sweep_of(name: &str) -> Cost {
    median_cost(&[SAKUSEN, "sweep", &script(name), "--jobs=1"])
}

pub fn jump() {
    let ascending = play(&script("ascending"), "100000");
    against_python(
        "100,000 games of ascending.rhai",
        ascending,
        "baselines.py",
        &["lowest", "100000"],
    );
    let search = play(&script("search"), "300");
    against_python("300 games of search.rhai", search, "baselines.py", &["search", "300"]);

    let folder = tempfile::tempdir().unwrap();
    let (path, entry) = (folder.path().join("search.rhai"), "fn myplay(board, width) {");
    for (feature, line) in FEATURES {
        let text = include_str!("scripts/search.rhai").replace(entry, &format!("{entry} {line}"));
        std::fs::write(&path, text).unwrap();
        let with_it = play(&path.display().to_string(), "300").cpu;
        println!("  with {feature}: {:.2} times its own time", with_it / search.cpu);
    }
}

pub fn sweep() {
    let (helped, scanning) = (sweep_of("first_candidate"), sweep_of("scan"));
    let [ratio, _] = against_python("sweep of scan.rhai", scanning, "baselines.py", &["sweep"]);
    let stock = cost(&[&this_program(), "--stock-sweep"]).cpu * baselines::SECRET_STRIDE as f64;
    compare("", scanning, "stock Rhai, scaled from a tenth", stock);
    compare("sweep of first_candidate.rhai", helped, "CPython", ratio.unwrap() * scanning.cpu);
}

pub fn everyday() {
    let jobs = [("weights", "200"), ("memo", "100"), ("closures", "200"), ("rollouts", "20")];
    let mut ratios = Vec::from(jobs.map(|(name, games)| {
        let (job, ours) = (format!("{games} games of {name}.rhai"), play(&script(name), games));
        against_python(&job, ours, "everyday.py", &[name, games])
    }));
    ratios.push(against_python(
        "sweep of entropy.rhai",
        sweep_of("entropy"),
        "everyday.py",
        &["entropy"],
    ));
    for (column, python) in ["CPython", "PyPy"].into_iter().enumerate() {
        if let Some(product) = ratios.iter().map(|row| row[column]).product::<Option<f64>>() {
            println!("geometric mean: {:.1}x {python}", product.powf(1.0 / ratios.len() as f64));
        }
    }
}

pub fn exact() {
    let one_move = script("one_move");
    beside_the_release("the exact grade of one_move.rhai", |program| {
        let out = tempfile::tempdir().unwrap();
        let out = format!("--out={}", out.path().display());
        cost(&[program, "grade", &one_move, "--assignment=jump", "--jobs=1", "--no-shipped", &out])
    });
    beside_the_release("the first chances on width 10", |program| {
        cost(&[program, "explain", &one_move, "--position=1110002022/1110000222"])
    });
}

/// `SAKUSEN_BENCH_RELEASE` can name an earlier `sakusen` to compare.
fn beside_the_release(job: &str, run: impl Fn(&str) -> Cost) {
    let ours = median(|| run(SAKUSEN));
    match std::env::var("SAKUSEN_BENCH_RELEASE").map(|program| median(|| run(&program))) {
        Ok(earlier) => {
            compare(
                job,
                ours,
                &format!("the earlier, in {:.0} MiB", earlier.peak_mib),
                earlier.cpu,
            );
            println!("  by the clock: {:.2} s, and the earlier {:.2} s", ours.clock, earlier.clock);
        }
        Err(_) => println!("{job} takes {:.1} s, in {:.0} MiB", ours.cpu, ours.peak_mib),
    }
}
