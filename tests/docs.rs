//! Runs the examples in the manual. Each page has a folder of its own, with copies of `scripts/`,
//! `scripts.ja/` and `examples/class/`.
//!
//! - A `rhai` block that starts with `// NAME.rhai` is saved under that name.
//! - In a `console` block, a `$ sakusen` line is run, and must exit 0 unless it ends in
//!   `# exits N`. The block's `sakusen> ` and `debug> ` lines are typed into one REPL.
//! - Every other line, except `...`, must appear in the output, spacing aside.
//! - `README.ja.md` and every page in `docs/ja/` run with `SAKUSEN_LANG=ja`.

mod common;

use std::path::{Path, PathBuf};

use common::{Folder, project};

fn typed_in(line: &str) -> Option<&str> {
    line.strip_prefix("sakusen> ").or(line.strip_prefix("debug> "))
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn assert_shown<'a>(expected: impl Iterator<Item = &'a str>, output: &str) {
    let output_lines: Vec<String> = output.lines().map(squeezed).collect();
    for line in expected.map(squeezed).filter(|line| !["", "..."].contains(&line.as_str())) {
        // A short value, such as `2`, would be found anywhere.
        let shows =
            |shown: &String| if line.len() < 8 { *shown == line } else { shown.contains(&line) };
        assert!(
            output_lines.iter().any(shows),
            "the manual shows\n{line}\nbut the output is\n{output}"
        );
    }
}

fn run_console(folder: &Folder, block: &str) {
    let typed: Vec<&str> = block.lines().filter_map(typed_in).collect();
    if !typed.is_empty() {
        let run = folder.feed(&[], &typed.join("\n"));
        return assert_shown(
            block.lines().filter(|line| typed_in(line).is_none()),
            &(run.out + &run.err),
        );
    }
    for example in format!("\n{block}").split("\n$ sakusen ").skip(1) {
        let mut lines = example.lines();
        let command = lines.next().unwrap();
        let (command, status) = command.split_once("# exits ").unwrap_or((command, "0"));
        let run = folder.run(command);
        assert_eq!(run.status.to_string(), status, "{command}\n{}{}", run.out, run.err);
        assert_shown(lines, &(run.out + &run.err));
    }
}

fn run_page(page: &Path, folder: Folder) {
    let text = std::fs::read_to_string(page).unwrap();
    folder
        .copy("scripts", "scripts")
        .copy("scripts.ja", "scripts.ja")
        .copy("examples/class", "examples/class");
    let mut consoles = 0;
    for block in text.split("\n```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            ("console", body) => {
                run_console(&folder, body);
                consoles += 1;
            }
            ("rhai", body) => {
                let name = body.lines().next().and_then(|line| line.strip_prefix("// "));
                folder.write(
                    name.filter(|name| name.ends_with(".rhai")).expect("a script has a name"),
                    body,
                );
            }
            _ => {}
        }
    }
    assert_eq!(consoles, text.matches("```console").count(), "{page:?} has a stray fence");
}

macro_rules! pages {
    ($($name:ident),*) => {
        $(#[test]
        fn $name() {
            run_page(&project(concat!("docs/", stringify!($name), ".md")), Folder::new());
        })*
    };
}

pages!(rules, tutorial, rhai, helpers, commands, teaching, assignments, grading, sandbox);
pages!(exercises, course, copies, reference, debugging, page);

#[test]
fn own_games() {
    run_page(&project("docs/own-games.md"), Folder::new());
}

#[test]
fn readme() {
    run_page(&project("README.md"), Folder::new());
}

/// The Markdown files in a folder of the project whose names end like this.
fn pages_in(folder: &str, ending: &str) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(project(folder)).into_iter().flatten();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.filter(|path| path.to_string_lossy().ends_with(ending)).collect()
}

/// Each page has a thread of its name, so that one failure hides no other.
#[test]
fn japanese_pages() {
    std::thread::scope(|scope| {
        for page in [pages_in("docs/ja", ".md"), pages_in("", ".ja.md")].concat() {
            let thread = std::thread::Builder::new().name(page.display().to_string());
            thread.spawn_scoped(scope, move || run_page(&page, Folder::japanese())).unwrap();
        }
    });
}

/// As GitHub makes it from a heading.
fn anchor(heading: &str) -> String {
    let is_kept = |c: &char| c.is_alphanumeric() || " -_".contains(*c);
    heading.trim().to_lowercase().chars().filter(is_kept).collect::<String>().replace(' ', "-")
}

#[test]
fn every_link_leads_to_a_file_and_its_heading() {
    let mut broken = Vec::new();
    for page in ["", "docs", "docs/ja"].into_iter().flat_map(|folder| pages_in(folder, ".md")) {
        let text = std::fs::read_to_string(&page).unwrap();
        for link in text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap()) {
            let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading = || {
                let text = std::fs::read_to_string(&target).unwrap();
                let mut headings = text.lines().filter(|it| it.starts_with('#'));
                headings.any(|it| anchor(it.trim_start_matches('#')) == wanted)
            };
            if !target.exists() || !wanted.is_empty() && !has_heading() {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}
