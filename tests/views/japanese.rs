//! What every command shows and writes in Japanese.

use std::path::Path;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::common::Folder;
use crate::prose::{CODE, pattern, problems, without_code};
use crate::{assert_none, tour};

/// Verdicts look like code, and are words that a reader must get in Japanese.
static VERDICT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\b[a-z]+_(?:error|limit)\b|\billegal_move\b"));

/// A script's variables with their values, as a fault or a step shows them.
static VARIABLES: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^[ *]*[a-z_]+ = [ -~]*$"));

/// The text without the commands that it shows, which run to the end of their ASCII.
pub fn without_commands(text: &str) -> String {
    static COMMAND: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?m)(^|[ /\\])(?:sakusen(?:\.exe)?>? |:[a-z])[ -_a-~]*"));
    COMMAND.replace_all(text, format!("${{1}}{CODE}")).into_owned()
}

/// Terminal text has code that no backquotes mark.
fn terminal_prose(output: &str) -> String {
    static UNMARKED: LazyLock<Regex> = LazyLock::new(|| {
        let quoted_source = r"^ *\d* \|.*";
        let names_and_examples = r"^ +[a-z_]+  (?: *[ -~]*[(){}\[\]<>;][ -~]*$)?";
        let (flags, values) = (r"^ +(?:-\w, )?--[a-z][ -~]*", r"\[(?:選べる値|省略時): .*?\]");
        let (calls, helpers) = (r"(?:fn )?[\w.]+\([ -~]*\)(?: -> \w+)?", "^ヘルパー関数: .*");
        let (stack, topic, build) = ("呼び出しの経路: .*", "^[a-z_]+$", r"RUSTFLAGS=.*");
        pattern(&format!(
            "(?m){}",
            [quoted_source, names_and_examples, flags, values, calls, helpers, stack, topic, build]
                .join("|")
        ))
    });
    let output = VARIABLES.replace_all(output, CODE);
    let lines = Vec::from_iter(output.lines().map(without_code));
    UNMARKED.replace_all(&without_commands(&lines.join("\n")), CODE).into_owned()
}

/// What a page shows outside its code. What its scripts can show is in the catalogues.
fn page_prose(html: &str) -> String {
    let code = pattern(
        r#"(?s)<script.*?</script>|<style.*?</style>|<code.*?</code>|<span class="place".*?</span>.*?</span>|<pre class="source.*?</pre>"#,
    );
    let html = code.replace_all(html, CODE);
    let labels = pattern(r#"(?:title|aria-label|placeholder|alt)="([^"]*)""#);
    let labels = Vec::from_iter(labels.captures_iter(&html).map(|it| it[1].to_owned()));
    let text = pattern("<[^>]*>").replace_all(&html, "\n").into_owned() + &labels.join("\n");
    let text = VARIABLES.replace_all(&text, CODE);
    pattern("&[a-z]+;").replace_all(&without_commands(&text), CODE).into_owned()
}

fn problems_in(view: &str, prose: &str) -> Vec<String> {
    let of_line = |line: &str| {
        let verdict = VERDICT.find(line).map(|it| format!("a verdict's keyword: {}", it.as_str()));
        let backquote = line.contains('`').then(|| "a backquote".to_owned());
        let all = problems(line).into_iter().chain(verdict).chain(backquote);
        Vec::from_iter(all.map(|problem| format!("{view}: {problem}: {}", line.trim())))
    };
    prose.lines().flat_map(of_line).collect()
}

fn problems_in_files(folder: &Path, pages: &mut usize) -> Vec<String> {
    let mut found = Vec::new();
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let (name, text) = (path.file_name().unwrap().display().to_string(), || {
            std::fs::read_to_string(&path).unwrap()
        });
        let prose = match path.extension().and_then(|it| it.to_str()) {
            Some("html") => page_prose(&text()),
            Some("md") => terminal_prose(&text().replace("```text", "").replace("```", "")),
            _ => {
                found.extend(
                    path.is_dir().then(|| problems_in_files(&path, pages)).into_iter().flatten(),
                );
                continue;
            }
        };
        *pages += 1;
        found.extend(problems_in(&name, &prose));
    }
    found
}

#[test]
fn no_view_has_english_outside_code() {
    let (folder, mut found, mut pages) = (Folder::japanese(), Vec::new(), 0);
    tour::furnish(&folder);
    for (line, input) in tour::lines() {
        let run = folder.feed(&Vec::from_iter(line.split(' ')), input);
        let shown = run.out + &run.err;
        assert!(!shown.is_ascii(), "{line}\n{shown}");
        // A piped dialogue repeats what was typed.
        let shown =
            input.lines().fold(shown, |it, typed| it.replace(&format!(": {typed}\n"), ":\n"));
        found.extend(problems_in(&line, &terminal_prose(&shown)));
    }
    found.extend(problems_in_files(&folder.path(""), &mut pages));
    assert_none(found);
    assert!(pages >= 12, "only {pages} pages were written");
}
