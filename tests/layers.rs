//! Imports point down the list in `docs/architecture.md`.

use std::path::Path;

/// From the top. Parts on one line may not import one another.
const LAYERS: &[&[&str]] = &[
    &["cli", "repl", "web", "api"],
    &["terminal"],
    &["classroom"],
    &["desktop", "browser"],
    &["app"],
    &["report"],
    &["scoring"],
    &["jobs"],
    &["script"],
    &["games"],
    &["guard", "storage"],
    &["language"],
    &["text"],
    &["testing"],
];

fn depth(part: &str) -> usize {
    let found = LAYERS.iter().position(|layer| layer.contains(&part));
    found.unwrap_or_else(|| panic!("`{part}` is in no layer"))
}

fn upward_imports(part: &str, path: &Path, found: &mut Vec<String>) {
    if let Ok(entries) = std::fs::read_dir(path) {
        return entries.for_each(|entry| upward_imports(part, &entry.unwrap().path(), found));
    }
    let text = std::fs::read_to_string(path).unwrap_or_default();
    let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    for rest in code.flat_map(|line| line.split("crate::").skip(1)) {
        let other = rest.split(|c: char| !c.is_alphanumeric()).next().unwrap();
        if other != part && depth(other) <= depth(part) {
            found.push(format!("{} imports {other}", path.display()));
        }
    }
}

#[test]
fn no_part_imports_one_above_or_beside_it() {
    let mut found = Vec::new();
    for entry in std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            upward_imports(path.file_name().unwrap().to_str().unwrap(), &path, &mut found);
        }
    }
    assert_eq!(found, [""; 0]);
}
