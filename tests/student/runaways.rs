//! Scripts that would hang the interpreter, exhaust its memory or abort it.

use serde_json::Value;

use crate::common::Folder;
use crate::support::*;

const VERDICTS: [(&str, &str); 23] = [
    ("clock", "runtime_error"),
    ("closure_chain", "operation_limit"),
    ("cycle_to_json", "operation_limit"),
    ("deep_parentheses", "compile_error"),
    ("doubling_constants", "memory_limit"),
    ("doubling_curry", "memory_limit"),
    ("endless_comparator", "operation_limit"),
    ("endless_loop", "operation_limit"),
    ("endless_print", "operation_limit"),
    ("endless_recursion", "recursion_limit"),
    ("endless_top_level", "operation_limit"),
    ("eval", "compile_error"),
    ("growing_memo", "memory_limit"),
    ("huge_array", "memory_limit"),
    ("import", "compile_error"),
    ("limit_caught", "operation_limit"),
    ("nesting_printed", "time_limit"),
    ("pad_with_nothing", "runtime_error"),
    ("sleep", "runtime_error"),
    ("sleep_float", "runtime_error"),
    ("slow_operation", "operation_limit"),
    ("string_squared", "memory_limit"),
    ("work_in_callbacks", "operation_limit"),
];

fn runaways() -> Vec<(String, String)> {
    let parentheses = format!("let x = {}1{};", "(".repeat(20_000), ")".repeat(20_000));
    let doubling = (0..45).map(|n| format!("const A{} = [A{n}, A{n}];\n", n + 1));
    let constants = format!("const A0 = [1, 1];\n{}{LOWEST}", doubling.collect::<String>());
    let mut all = scripts_in("tests/data/runaway");
    all.push(("deep_parentheses".into(), myplay(&parentheses)));
    all.push(("doubling_constants".into(), constants));
    assert_eq!(all.len(), VERDICTS.len());
    all
}

fn verdict_of(runaway: &str) -> &'static str {
    let row = VERDICTS.iter().find(|(name, _)| *name == runaway);
    row.unwrap_or_else(|| panic!("{runaway} has no expected verdict")).1
}

fn unless_verdict(name: &str, verdict: &str, report: &Value) -> Option<String> {
    (report["verdict"] != verdict).then(|| format!("{name} is no {verdict}: {}", report["message"]))
}

/// Uses the default limits, but more time unless the clock is to stop the script: on a slow
/// machine the clock would otherwise come before the expected limit.
fn unless_checked_as(name: &str, verdict: &str, source: &str) -> Option<String> {
    let limits = if verdict == "time_limit" { "" } else { "jump_seconds = 30" };
    let folder = Folder::new();
    folder.write("s.rhai", source).write("short.toml", short_assignment(limits));
    let run = folder.run("check s.rhai --assignment short.toml --json");
    assert_eq!(run.status, 1, "{name}\n{}{}", run.out, run.err);
    unless_verdict(name, verdict, &run.json())
}

#[test]
fn every_runaway_gets_its_own_verdict_from_check() {
    let runaways = runaways().into_iter();
    assert_none(
        runaways.filter_map(|(name, source)| unless_checked_as(&name, verdict_of(&name), &source)),
    );
}

#[test]
fn a_class_of_runaways_costs_the_honest_nothing() {
    let folder = Folder::new();
    folder.write("short.toml", short_assignment("memory_mib = 32\njump_seconds = 3"));
    for class in ["calm", "wild"] {
        // They come before, among and after the runaways.
        for (student, source) in [("aaa", HIGHEST), ("mmm", ANY_MOVE), ("zzz", LOWEST)] {
            folder.write(&format!("{class}/{student}.rhai"), source);
        }
    }
    for (name, source) in runaways() {
        folder.write(&format!("wild/{name}.rhai"), source);
    }
    let [calm, wild] = ["calm", "wild"].map(|class| {
        let options = "--assignment short.toml --no-shipped --jobs 1";
        assert_eq!(folder.run(&format!("grade {class} {options} --out {class}-grades")).status, 0);
        let results = folder.read(&format!("{class}-grades/results.json"));
        list(&serde_json::from_str::<Value>(&results).unwrap()["submissions"]).to_vec()
    });
    assert_eq!((calm.len(), wild.len()), (3, 26));
    for submission in &wild {
        match calm.iter().find(|honest| honest["student"] == submission["student"]) {
            Some(honest) => assert_eq!(submission["tests"], honest["tests"]),
            None => {
                let name = text(&submission["student"]);
                assert_none(unless_verdict(name, verdict_of(name), &submission["tests"][0]));
                assert_close(&submission["score"], 0.0);
            }
        }
    }
}

#[test]
fn other_built_ins_cannot_run_away_either() {
    let too_deep = [
        format!("let x = {}width;", "1 + ".repeat(100_000)),
        format!("let x = {}width;", "- ".repeat(100_000)),
        format!("board{};", ".f()".repeat(100_000)),
        format!("{}1{};", "`${".repeat(20_000), "}`".repeat(20_000)),
    ];
    let [opening, closing] = ["[", "]"].map(|bracket| bracket.repeat(300));
    let nested =
        format!("let a = []; for i in 0..400 {{ a = {opening}take(a){closing}; }} print(a);");
    let others = [
        ("crashed", nested.as_str()),
        ("memory_limit", "blob(9000000000);"),
        ("memory_limit", "let b = blob(); b.pad(9000000000, 1);"),
        ("memory_limit", "let s = \"x\"; loop { s += s; }"),
        ("memory_limit", "loop { board += board; }"),
        ("operation_limit", "for x in range(0.0, 1.0, 1e-300) {}"),
        ("runtime_error", "for i in range(0, 9, 0) {}"),
        ("runtime_error", "for x in range(1e300, 2e300, 1.0) {}"),
        ("runtime_error", "let s = \"\"; s.pad(900000, '['); parse_json(`{\"a\": ${s}`);"),
        ("runtime_error", "parse_json(`{\"a\": loop {} }`);"),
        ("runtime_error", "Fn(\"eval\").call(\"1\");"),
        ("runtime_error", "[1000].map(\"sleep\");"),
        ("runtime_error", "(-9223372036854775807 - 1).abs();"),
        ("runtime_error", "let f = 0; f = || f.call(); f.call();"),
    ];
    // Wine 8 runs out of stack while it reports this overflow, and then ends only that thread.
    let is_under_wine = std::env::var_os("SAKUSEN_TEST_BINARY").is_some();
    let others = others.into_iter().filter(|it| !is_under_wine || it.0 != "crashed");
    let all = too_deep.iter().map(|statement| ("compile_error", statement.as_str())).chain(others);
    assert_none(all.filter_map(|(verdict, statement)| {
        unless_checked_as(&statement[..statement.len().min(60)], verdict, &myplay(statement))
    }));
}
