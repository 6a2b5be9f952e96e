//! Scripts that would hang the interpreter, exhaust its memory or abort it.

use serde_json::Value;

use crate::common::Folder;
use crate::support::*;

const FAULTS: [&str; 7] = [
    "compile_error",
    "runtime_error",
    "operation_limit",
    "recursion_limit",
    "memory_limit",
    "time_limit",
    "crashed",
];

fn runaways() -> Vec<(String, String)> {
    let parentheses = format!("let x = {}1{};", "(".repeat(20_000), ")".repeat(20_000));
    let doubling = (0..45).map(|n| format!("const A{} = [A{n}, A{n}];\n", n + 1));
    let constants = format!("const A0 = [1, 1];\n{}{LOWEST}", doubling.collect::<String>());
    let mut all = scripts_in("tests/data/runaway");
    all.push(("deep_parentheses".into(), myplay(&parentheses)));
    all.push(("doubling_constants".into(), constants));
    assert_eq!(all.len(), 23);
    all
}

fn unless_fault(name: &str, report: &Value) -> Option<String> {
    (!FAULTS.contains(&text(&report["verdict"]))).then(|| format!("{name}: {}", report["message"]))
}

#[test]
fn every_runaway_gets_a_fault_from_check() {
    assert_none(runaways().iter().filter_map(|(name, source)| unless_fault(name, &check(source))));
}

#[test]
fn a_class_of_runaways_costs_the_honest_nothing() {
    let folder = Folder::new();
    folder.write("short.toml", short_assignment("memory_mib = 32\njump_seconds = 1"));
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
                assert_none(unless_fault(text(&submission["student"]), &submission["tests"][0]));
                assert_close(&submission["score"], 0.0);
            }
        }
    }
}

#[test]
fn other_built_ins_cannot_run_away_either() {
    let statements = [
        "blob(9000000000);".to_owned(),
        "let b = blob(); b.pad(9000000000, 1);".into(),
        "let s = \"x\"; loop { s += s; }".into(),
        "loop { board += board; }".into(),
        "for i in range(0, 9, 0) {}".into(),
        "for x in range(0.0, 1.0, 1e-300) {}".into(),
        "for x in range(1e300, 2e300, 1.0) {}".into(),
        "let s = \"\"; s.pad(900000, '['); parse_json(`{\"a\": ${s}`);".into(),
        "parse_json(`{\"a\": loop {} }`);".into(),
        "Fn(\"eval\").call(\"1\");".into(),
        "[1000].map(\"sleep\");".into(),
        "(-9223372036854775807 - 1).abs();".into(),
        "let f = 0; f = || f.call(); f.call();".into(),
        format!("let x = {}width;", "1 + ".repeat(100_000)),
        format!("let x = {}width;", "- ".repeat(100_000)),
        format!("board{};", ".f()".repeat(100_000)),
        format!("{}1{};", "`${".repeat(20_000), "}`".repeat(20_000)),
    ];
    assert_none(statements.iter().filter_map(|statement| {
        unless_fault(&statement[..statement.len().min(60)], &check(myplay(statement)))
    }));
}
