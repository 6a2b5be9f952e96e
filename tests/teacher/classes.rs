//! The small classes of `classes.toml`, from download to upload.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::common::Folder;
use crate::support::*;

const LONG: &str = "fn myplay(board, width) {
    let best = -1;
    let most = -99;
    for i in moves(board, 1) {
        let worth = landing(board, i) - i;
        if worth > most { most = worth; best = i; }
    }
    best
}";

#[derive(Deserialize)]
struct Cases {
    case: Vec<Case>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Case {
    name: String,
    top: String,
    points: BTreeMap<String, u32>,
    files: BTreeMap<String, String>,
    runs: Vec<String>,
    scores: BTreeMap<String, Value>,
    canvas: BTreeMap<String, Value>,
    moodle: BTreeMap<String, Value>,
    decide: BTreeMap<String, String>,
    never_full: Vec<String>,
    flagged: Option<Vec<String>>,
    says: String,
}

impl Case {
    fn assignment(&self) -> String {
        let legal = "[[test]]\ngame = 'jump'\nmeasure = 'legal'\nwidth = 9\n";
        let test = |(name, points): (&String, _)| match &**name {
            "report" => {
                format!("[[test]]\nname = 'report'\nmeasure = 'manual'\npoints = {points}\n")
            }
            _ => format!("{legal}name = '{name}'\nfile = '{name}'\npoints = {points}\n"),
        };
        let tests: String = self.points.iter().map(test).collect();
        let tests = if tests.is_empty() { format!("{legal}points = 100\n") } else { tests };
        format!("format = 1\nmethod = 'sampled'\nlimits.jump_games = 10\n{}\n{tests}", self.top)
    }

    /// Gives the last run's output.
    fn run(&self, folder: &Folder) -> String {
        folder.write("a.toml", self.assignment());
        for (name, text) in &self.files {
            let scripts = [
                ("good", LOWEST),
                ("other", HIGHEST),
                ("long", LONG),
                ("bad", "fn myplay(b, w) { 99 }"),
            ];
            folder.write(name, scripts.iter().find(|it| it.0 == text).map_or(&**text, |it| it.1));
        }
        let run = |line: &String| {
            let line = format!("grade {line} --assignment a.toml --out g");
            let words = |(at, part): (usize, &str)| -> Vec<String> {
                if at % 2 == 1 {
                    vec![part.into()]
                } else {
                    part.split_whitespace().map(String::from).collect()
                }
            };
            let words: Vec<String> = line.split('\'').enumerate().flat_map(words).collect();
            let run = folder.feed(&Vec::from_iter(words.iter().map(String::as_str)), "");
            assert_eq!(run.status, 0, "{line}\n{}{}", run.out, run.err);
            run.out
        };
        Vec::from_iter(self.runs.iter().map(run)).pop().unwrap()
    }

    fn check(&self) {
        let folder = Folder::new();
        let shown = self.run(&folder);
        assert_has(&shown, &self.says);
        let results = read_json(&folder, "g/results.json");
        let row = |who: &String| {
            let mut rows = list(&results["submissions"]).iter();
            rows.find(|it| it["student"] == *who || it["id"] == *who).unwrap_or(&Value::Null)
        };
        let is = |found: Option<f64>, expected: &Value, who: &String| {
            assert_eq!(found, expected.as_f64(), "{who}\n{shown}");
        };
        self.scores.iter().for_each(|(who, it)| is(row(who)["score"].as_f64(), it, who));
        let imports = [
            (&self.canvas, "canvas", "ID", "Sakusen"),
            (&self.moodle, "moodle", "Full name", "Grade"),
        ];
        for (expected, name, key, grade) in imports.into_iter().filter(|it| !it.0.is_empty()) {
            let rows = csv_rows(&folder, &format!("g/{name}.csv"));
            let grades: BTreeMap<_, _> =
                column(&rows, key).into_iter().zip(column(&rows, grade)).collect();
            expected
                .iter()
                .for_each(|(who, it)| is(grades.get(who).and_then(|it| it.parse().ok()), it, who));
        }
        for (who, code) in &self.decide {
            let codes: Vec<&Value> =
                list(&row(who)["to_decide"]).iter().map(|it| &it["code"]).collect();
            assert_eq!(codes.first().map_or("", |it| it.as_str().unwrap()), code, "{who}\n{shown}");
            assert_eq!(row(who)["settled"], code.is_empty());
        }
        self.never_full.iter().for_each(|who| assert_ne!(row(who)["score"], 100.0));
        if let Some(flagged) = &self.flagged {
            let rows = list(&results["submissions"]).iter().filter(|it| it["similar"] != json!([]));
            assert_eq!(json!(Vec::from_iter(rows.map(|it| &it["student"]))), json!(flagged));
        }

        // The record alone gives the same grades again.
        let graded = folder.read("g/results.json");
        std::fs::remove_dir_all(folder.path("dl")).unwrap();
        std::fs::remove_dir_all(folder.path("g/.state")).unwrap();
        succeed(&folder, "grade --add --out g");
        assert_eq!(folder.read("g/results.json"), graded);
    }
}

/// Each case has a thread of its name, so that one failure hides no other.
#[test]
fn every_class_gets_its_right_scores_and_uploads() {
    let Cases { case: cases } = toml::from_str(include_str!("classes.toml")).unwrap();
    let has_failed = |case: &&Case| {
        let thread = std::thread::Builder::new().name(case.name.clone());
        std::thread::scope(|scope| {
            thread.spawn_scoped(scope, || case.check()).unwrap().join().is_err()
        })
    };
    let failed: Vec<&String> = cases.iter().filter(has_failed).map(|it| &it.name).collect();
    assert!(cases.len() > 40 && failed.is_empty(), "{failed:#?}");
}
