//! Every built-in function and helper beside stock Rhai, on small values and on large ones.
//!
//! `SAKUSEN_BENCH_ONLY` keeps only the statements that hold its text.

use super::measure::{Cost, median_cost};
use super::{SAKUSEN, stock};

/// One a line. Each leaves its values about as large as it found them.
const STATEMENTS: &str = include_str!("library.txt");

const SIZES: [usize; 2] = [16, 8192];
/// A statement is repeated until stock Rhai takes this long over it.
const SECONDS: f64 = 0.04;

/// What a statement may use. Those that mention `N` have that many parts.
const VARIABLES: [(&str, &str); 12] = [
    ("a", "let a = []; for k in 0..N { a.push(k * 7919 % N); }"),
    ("rows", "let rows = []; for k in 0..N { rows.push([k, k]); }"),
    ("ds", "let ds = []; for k in 0..N { ds.push(k * 7919 % N * 0.5); }"),
    ("words", "let words = []; for k in 0..N { words.push(`w${k * 7919 % N}`); }"),
    ("secrets", "let secrets = nums().extract(0, N);"),
    ("m", "let m = #{}; for k in 0..N { m[`k${k}`] = k; }"),
    ("s", "let s = \"\"; s.pad(N, \"ab cdefg\");"),
    ("b", "let b = blob(N, 97);"),
    ("x", "let x = 1234;"),
    ("d", "let d = 0.75;"),
    ("c", "let c = 'q';"),
    ("board", "let board = start_board(9);"),
];

/// No script has these, or they end it.
const UNTIMED: [&str; 4] = ["timestamp", "elapsed", "sleep", "exit"];

fn mentions(text: &str, name: &str) -> bool {
    text.split(|it: char| !it.is_alphanumeric() && it != '_').any(|word| word == name)
}

fn script(statement: &str, size: usize, repeats: u64) -> String {
    let used = VARIABLES.iter().filter(|variable| mentions(statement, variable.0));
    let body = format!(
        "{} for i in 0..{repeats} {{ {statement} }}",
        String::from_iter(used.map(|it| it.1))
    );
    let words = body.split_inclusive(|it: char| !it.is_alphanumeric());
    let sized = words.map(|word| match word.strip_prefix('N') {
        Some(rest) if !rest.starts_with(char::is_alphanumeric) => format!("{size}{rest}"),
        _ => word.to_owned(),
    });
    format!("fn twice(n) {{ n + n }} fn make_guess(history) {{ {} 123 }}", String::from_iter(sized))
}

/// The cost of one call of `make_guess`, and of starting Sakusen.
pub fn first_guess(script: &str) -> Cost {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("script.rhai");
    std::fs::write(&path, script).unwrap();
    median_cost(&[SAKUSEN, "check", path.to_str().unwrap(), "--history=none", "--json"])
}

pub fn run() {
    let engine = stock::engine();
    let names = engine.collect_fn_metadata(None, |it| Some(it.metadata.name.to_string()), true);
    let mut missing: Vec<&str> = (names.iter())
        .map(|name| name.rsplit('$').next().unwrap())
        .filter(|name| match name.starts_with(char::is_alphabetic) {
            true => !mentions(STATEMENTS, name) && !UNTIMED.contains(name),
            false => !STATEMENTS.contains(name),
        })
        .collect();
    missing.dedup();
    assert!(missing.is_empty(), "library.txt has no statement for {missing:?}");

    let only = std::env::var("SAKUSEN_BENCH_ONLY").unwrap_or_default();
    let start_up = first_guess(&script("", 0, 0)).cpu;
    let ratio = |statement: &str, size| {
        let (mut repeats, mut theirs) = (1, 0.0);
        while theirs < SECONDS {
            repeats *= if theirs < SECONDS / 8.0 { 4 } else { 2 };
            theirs = stock::first_guess(&engine, &script(statement, size, repeats));
        }
        (first_guess(&script(statement, size, repeats)).cpu - start_up).max(SECONDS / 100.0)
            / theirs
    };
    println!("our time over stock Rhai's, with {} parts and with {}:", SIZES[0], SIZES[1]);
    let mut all = Vec::new();
    for statement in STATEMENTS.lines().filter(|it| !it.is_empty() && it.contains(&only)) {
        let has_size = script(statement, 0, 0) != script(statement, 1, 0);
        let sizes = &SIZES[..if has_size { 2 } else { 1 }];
        let ratios = Vec::from_iter(sizes.iter().map(|&size| ratio(statement, size)));
        println!(
            "{:<14}{statement}",
            String::from_iter(ratios.iter().map(|it| format!("{it:>6.2}")))
        );
        all.extend(ratios);
    }
    all.sort_by(f64::total_cmp);
    let above = |bound| all.iter().filter(|&&ratio| ratio > bound).count();
    let (count, median, worst) = (all.len(), all[all.len() / 2], all[all.len() - 1]);
    println!(
        "of {count} ratios the median is {median:.2} and the worst {worst:.2}; {} are above 1.5",
        above(1.5)
    );
}
