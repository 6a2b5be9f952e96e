//! Imports point down the list in `docs/architecture.md`, and the core knows neither host.

use std::path::{Path, PathBuf};

/// From the top. Parts on one line may not import one another.
const ABOVE_THE_CORE: &[&[&str]] = &[
    &["cli", "repl", "web", "api", "browser"],
    &["prompt", "workbench"],
    &["terminal"],
    &["classroom"],
    &["desktop"],
];

/// These also build for WebAssembly.
const CORE: &[&[&str]] = &[
    &["app"],
    &["report"],
    &["scoring"],
    &["jobs"],
    &["script"],
    &["games"],
    &["guard", "storage"],
    &["language"],
    &["text"],
];

/// Most of these compile for WebAssembly, and fail only when they are run.
const HOST_ONLY: &[&str] = &[
    "fs::",
    "env::",
    "thread::",
    "process::",
    "std::fs",
    "std::env",
    "std::thread",
    "std::process",
    "std::net",
    "rayon",
    "rand::",
    "Instant",
    "SystemTime",
    "Timestamp::now",
    "Zoned::now",
    "TimeZone::system",
    "path::absolute",
    ".exists()",
    ".is_file()",
    ".is_dir()",
    ".canonicalize()",
    ".metadata()",
    ".symlink_metadata()",
    ".read_dir()",
    "stdin()",
    "stdout()",
    "stderr()",
    "println!",
    "eprintln!",
    "target_family",
    "target_os",
    "wasm32",
    "cfg(unix",
    "cfg(windows",
    "cfg!(unix",
    "cfg!(windows",
];

fn sources() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn depth(part: &str) -> usize {
    let layers = [ABOVE_THE_CORE, CORE, &[&["testing"]]].concat();
    let found = layers.iter().position(|layer| layer.contains(&part));
    found.unwrap_or_else(|| panic!("`{part}` is in no layer"))
}

/// Each Rust file at or under `path`, with its lines that are not comments.
fn code_in(path: &Path) -> Vec<(PathBuf, String)> {
    if let Ok(entries) = std::fs::read_dir(path) {
        return entries.flat_map(|entry| code_in(&entry.unwrap().path())).collect();
    }
    if path.extension().is_none_or(|it| it != "rs") {
        return Vec::new();
    }
    let text = std::fs::read_to_string(path).unwrap();
    let code: Vec<_> = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    vec![(path.to_owned(), code.join("\n"))]
}

/// Whether the file, or a folder that it is in, is declared as a module for tests alone.
fn is_for_tests(path: &Path) -> bool {
    path.ancestors().take_while(|it| *it != sources()).any(|it| {
        let parent = std::fs::read_to_string(it.with_file_name("mod.rs")).unwrap_or_default();
        let name = it.file_stem().unwrap().to_str().unwrap();
        parent.replace('\r', "").contains(&format!("#[cfg(test)]\nmod {name};"))
    })
}

/// The names of [`HOST_ONLY`] that this code uses before its unit tests.
fn host_only_names(code: &str) -> Vec<&'static str> {
    let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let is_used = |name: &&str| {
        // `Operand::` is not `rand::`.
        let starts_a_word =
            |at: usize| !code[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_');
        code.match_indices(name).any(|(at, _)| name.starts_with('.') || starts_a_word(at))
    };
    HOST_ONLY.iter().copied().filter(is_used).collect()
}

#[test]
fn no_part_imports_one_above_or_beside_it() {
    let mut found = Vec::new();
    let entries = std::fs::read_dir(sources()).unwrap().map(|entry| entry.unwrap().path());
    for folder in entries.filter(|it| it.is_dir()) {
        let part = folder.file_name().unwrap().to_str().unwrap();
        for (path, code) in code_in(&folder) {
            for rest in code.split("crate::").skip(1) {
                let other = rest.split(|c: char| !c.is_alphanumeric()).next().unwrap();
                if other != part && depth(other) <= depth(part) {
                    found.push(format!("{} imports {other}", path.display()));
                }
            }
        }
    }
    assert_eq!(found, [""; 0]);
}

#[test]
fn the_core_uses_no_disk_thread_process_environment_or_clock() {
    let files = CORE.concat().into_iter().flat_map(|part| code_in(&sources().join(part)));
    let mut found = Vec::new();
    for (path, code) in files.filter(|(path, _)| !is_for_tests(path)) {
        let names = host_only_names(&code).into_iter();
        found.extend(names.map(|name| format!("{} uses {name}", path.display())));
    }
    assert_eq!(found, [""; 0]);
}

#[test]
fn the_check_finds_uses_outside_tests_and_no_lookalikes() {
    let code = "Operand::Int; path.exists(); Instant::now();\n#[cfg(test)]\nmod tests { fs::read }";
    assert_eq!(host_only_names(code), ["Instant", ".exists()"]);
}
