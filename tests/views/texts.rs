//! The Japanese that is written down: the catalogues, the manual, and the scripts' comments.

use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use crate::assert_none;
use crate::common::{Folder, project};
use crate::japanese::without_commands;
use crate::prose::{CODE, pattern, problems, without_code};
use crate::tour::command_names;

fn files(folder: &str, ending: &str) -> Vec<(PathBuf, String)> {
    let paths = std::fs::read_dir(project(folder)).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.to_string_lossy().ends_with(ending));
    let files =
        Vec::from_iter(paths.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())));
    assert!(!files.is_empty(), "{folder}");
    files
}

fn problems_in(file: &Path, place: &str, text: &str) -> Vec<String> {
    let name = file.file_name().unwrap().display();
    let found = text.lines().flat_map(|line| problems(&without_commands(&without_code(line))));
    found.map(|problem| format!("{name}: {place}: {problem}")).collect()
}

/// The words of a message, with those of all its variants.
fn words(pattern: &Pattern<&str>) -> String {
    let element = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => (*value).to_owned(),
        PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
            variants.iter().map(|it| words(&it.value) + CODE).collect()
        }
        PatternElement::Placeable {
            expression: Expression::Inline(InlineExpression::StringLiteral { value }),
        } => (*value).to_owned(),
        PatternElement::Placeable { .. } => CODE.to_owned(),
    };
    pattern.elements.iter().map(element).collect()
}

#[test]
fn the_catalogues_keep_to_the_glossary() {
    let mut found = Vec::new();
    for (file, source) in files("src/language/ja", ".ftl") {
        for entry in fluent_syntax::parser::parse(&*source).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            for pattern in message.value.iter().chain(message.attributes.iter().map(|it| &it.value))
            {
                found.extend(problems_in(&file, message.id.name, &words(pattern)));
            }
        }
    }
    assert_none(found);
}

#[test]
fn the_manual_keeps_to_the_glossary() {
    // A link's target, and the title of an English page.
    let (target, english_page) =
        (pattern(r"\]\([^)]*\)"), pattern(r"\[[ -Z^-~]+\]\((?:\.\./|docs/|README)"));
    let mut found = Vec::new();
    for (file, page) in [files("docs/ja", ".md"), files("", ".ja.md")].concat() {
        let mut is_code = false;
        for (line, number) in page.lines().zip(1..).filter(|_| !file.ends_with("glossary.md")) {
            is_code ^= line.trim_start().starts_with("```");
            if !is_code {
                let line = english_page.replace_all(line, "](");
                found.extend(problems_in(
                    &file,
                    &format!("line {number}"),
                    &target.replace_all(&line, "]"),
                ));
            }
        }
    }
    assert_none(found);
}

#[test]
fn each_shipped_script_and_rules_file_has_a_copy_with_japanese_comments() {
    let code = |text: &str| {
        Vec::from_iter(text.lines().map(|line| line.split("//").next().unwrap().to_owned()))
    };
    let mut found = Vec::new();
    for (file, english) in [files("scripts", ".rhai"), files("rules", ".rhai")].concat() {
        let copy = file.parent().unwrap().with_extension("ja").join(file.file_name().unwrap());
        let japanese = std::fs::read_to_string(&copy).unwrap();
        assert_eq!(code(&japanese), code(&english), "{copy:?}");
        for (_, comment) in japanese.lines().filter_map(|line| line.split_once("//")) {
            found.extend(problems_in(&copy, comment, comment));
        }
    }
    assert_none(found);
}

#[test]
fn every_flag_that_a_message_advises_exists() {
    let folder = Folder::new();
    let helps: String = command_names()
        .iter()
        .map(|it| folder.run(&format!("help {it}")).out)
        .chain([folder.feed(&[], ":help").out])
        .collect();
    let flag = pattern(r"[ `(\[（]--[a-z][a-z-]*");
    let known = Vec::from_iter(flag.find_iter(&helps).map(|it| &it.as_str()[1..]));
    let catalogues = [files("src/language/en", ".ftl"), files("src/language/ja", ".ftl")].concat();
    assert_none(catalogues.iter().flat_map(|(file, source)| {
        let advised = flag.find_iter(source).map(|it| it.as_str().trim_start_matches(|c| c != '-'));
        advised.filter(|it| !known.contains(it)).map(move |it| format!("{file:?}: {it}"))
    }));
}

#[test]
fn the_built_in_assignments_and_their_starters_keep_to_the_glossary() {
    fn japanese_values(value: &toml::Value, is_japanese: bool) -> Vec<&str> {
        match value {
            toml::Value::String(text) if is_japanese => vec![text],
            toml::Value::Array(all) => {
                all.iter().flat_map(|it| japanese_values(it, false)).collect()
            }
            toml::Value::Table(all) => {
                all.iter().flat_map(|(key, it)| japanese_values(it, key.ends_with("_ja"))).collect()
            }
            _ => Vec::new(),
        }
    }
    let (folder, mut found) = (Folder::japanese(), Vec::new());
    for (file, text) in files("src/scoring/assignment", ".toml") {
        let assignment = toml::Value::Table(text.parse().unwrap());
        found.extend(
            japanese_values(&assignment, false)
                .into_iter()
                .flat_map(|it| problems_in(&file, it, it)),
        );
    }
    // A comment that holds a key or a map is code to be copied.
    let comment = pattern(r"(?m)(?:^# |// )(?:[^={\n]*$)");
    for name in ["jump", "numeron", "jump-steps", "numeron-exam"] {
        folder.run(&format!("init {name}.d --assignment {name}"));
        for (file, text) in files(folder.path(&format!("{name}.d")).to_str().unwrap(), "") {
            found.extend(
                comment
                    .find_iter(&text)
                    .flat_map(|it| problems_in(&file, it.as_str(), it.as_str())),
            );
        }
    }
    assert_none(found);
}
