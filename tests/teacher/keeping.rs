//! Whatever a run displaces in its output folder is kept, and the command says where.

use crate::common::Folder;
use crate::support::*;

const MAIN_FILES: [&str; 4] = ["results.json", "grades.csv", "canvas.csv", "index.html"];

fn graded_class() -> Folder {
    let folder = class(&quick(""), &[("a_101_9001_jump", HIGHEST), ("b_102_9002_jump", LOWEST)]);
    grade(&folder);
    folder
}

fn contents(folder: &Folder, inner: &str, names: &[&str]) -> Vec<String> {
    names.iter().map(|name| folder.read(&format!("{inner}/{name}"))).collect()
}

#[test]
fn a_rerun_displaces_nothing() {
    let folder = graded_class();
    grade(&folder);
    folder.write("class/b_102_9002_jump.rhai", RANDOM).write("class/c_103_9003_jump.rhai", RANDOM);
    for more in ["", "--appeal a", "--lang ja", "--lang en"] {
        succeed(&folder, &format!("{GRADE} {more}"));
    }
    std::fs::remove_dir_all(folder.path("grades/.state")).unwrap();
    grade(&folder);
    assert!(!folder.path("grades/earlier").exists());
}

#[test]
fn one_file_graded_into_a_classs_folder_leaves_the_class_whole() {
    let folder = graded_class();
    let names = [&MAIN_FILES[..], &["feedback/a_101.html", "feedback/b_102.html"]].concat();
    let before = contents(&folder, "grades", &names);
    folder.write("mine.rhai", HIGHEST).write("grades/feedback/my-notes.html", "the teacher's own");
    let shown = succeed(&folder, "grade mine.rhai --assignment a.toml --no-shipped");
    assert_has(&shown.replace('\\', "/"), "grade grades/earlier/1 --add --out grades");
    assert_eq!(contents(&folder, "grades/earlier/1", &names), before);
    assert!(!folder.path("grades/feedback/a_101.html").exists());
    assert!(folder.path("grades/feedback/my-notes.html").exists());

    // Each run that displaces something has a folder of its own.
    grade(&folder);
    assert_eq!(contents(&folder, "grades/earlier/1", &names), before);
    assert!(folder.path("grades/earlier/2/feedback/mine.html").exists());
}

#[test]
fn another_assignments_grades_are_kept() {
    let folder = graded_class();
    let before = contents(&folder, "grades", &MAIN_FILES);
    folder.write("a.toml", quick("").replace("Week 3", "Week 4").replace("= 10", "= 20"));
    grade(&folder);
    assert_eq!(contents(&folder, "grades/earlier/1", &MAIN_FILES), before);
}

#[test]
fn files_edited_by_hand_are_kept_with_or_without_saved_work() {
    let names = ["grades.csv", "feedback/b_102.html"];
    for has_saved_work in [true, false] {
        let folder = graded_class();
        for name in names.map(|name| format!("grades/{name}")) {
            folder.write(&name, folder.read(&name) + "my remark");
        }
        let edited = contents(&folder, "grades", &names);
        if !has_saved_work {
            std::fs::remove_dir_all(folder.path("grades/.state")).unwrap();
        }
        assert_has(&succeed(&folder, &format!("{GRADE} --appeal a")), "grades.csv, ");
        assert_eq!(contents(&folder, "grades/earlier/1", &names), edited);
        assert_eq!(folder.path("grades/earlier/1/results.json").exists(), !has_saved_work);
        assert!(!folder.read("grades/grades.csv").contains("my remark"));
    }
}

#[test]
fn a_folder_that_the_release_wrote_loses_nothing() {
    let folder = class(&quick(""), &[("a", HIGHEST)]);
    folder.copy("tests/released/written/grade_appeal/grades", "grades");
    let names = ["results.json", "grades.csv", "feedback/eve_105.html"];
    let before = contents(&folder, "grades", &names);
    grade(&folder);
    assert_eq!(contents(&folder, "grades/earlier/1", &names), before);
}

#[test]
fn an_import_that_is_not_written_again_is_marked_outdated() {
    let folder = graded_class();
    for round in ["first", "second"] {
        folder.write("grades/moodle.csv", round);
        assert_has(&succeed(&folder, GRADE), "moodle.csv.outdated");
    }
    assert_eq!(folder.read("grades/moodle.csv.outdated"), "second");
    assert_eq!(folder.read("grades/earlier/1/moodle.csv.outdated"), "first");
}
