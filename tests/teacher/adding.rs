//! Late work joins a class, and the others keep their grades.

use crate::common::{Folder, Run};
use crate::support::*;

const ADD: &str = "grade late --add --assignment a.toml --no-shipped";

#[test]
fn adding_gives_what_grading_all_at_once_would() {
    let folder = class(&quick(""), &[("2401", LOWEST), ("2402", LOWEST)]);
    folder.write("roster.csv", "id,name\n2401,Ann\n2402,Bob\n2403,Cat\n2404,Dan\n");
    succeed(&folder, &format!("{GRADE} --roster roster.csv"));
    std::fs::remove_dir_all(folder.path("class")).unwrap();
    std::fs::remove_dir_all(folder.path("grades/.state")).unwrap();
    folder.write("late/2402.rhai", HIGHEST).write("late/2403.rhai", RANDOM);
    let added = folder.json(ADD);
    folder.write("late/2401.rhai", LOWEST);
    let at_once =
        folder.json("grade late --roster roster.csv --assignment a.toml --no-shipped --out all");
    for name in ["Ann", "Cat", "Dan"] {
        assert_eq!(student(&added, name), student(&at_once, name));
    }
    assert_eq!(student(&added, "Bob")["tests"], student(&at_once, "Bob")["tests"]);
    assert_eq!(score(&added, "Bob"), HIGHEST_SCORE);
    assert_eq!(page(&folder, "Ann_2401"), folder.read("all/feedback/Ann_2401.html"));
}

#[test]
fn adding_needs_a_class_and_takes_a_corrected_assignment() {
    let folder = class(&quick(""), &[("a", LOWEST)]);
    folder.write("late/b.rhai", HIGHEST);
    assert_has(&refusal(&folder, ADD), "no class");
    grade(&folder);
    let before = folder.read("grades/results.json");
    folder.write("a.toml", quick("").replace("points = 10", "points = 20"));
    assert_has(&succeed(&folder, "grade late --add"), "The assignment has changed");
    assert_eq!(column(&csv_rows(&folder, "grades/grades.csv"), "max_score"), ["20", "20"]);
    assert_eq!(folder.read("grades/earlier/1/results.json"), before);
}

#[test]
fn a_released_output_folder_takes_late_work() {
    let folder = Folder::new();
    folder
        .copy("tests/released/inputs", ".")
        .copy("tests/released/written/grade_appeal/grades", "grades");
    let before = results(&folder);
    folder.write("late/new_200_9900_jump.rhai", HIGHEST);
    for _ in 0..2 {
        let after = folder.json("grade late --add --assignment sampled.toml --no-shipped");
        assert_eq!(list(&after["submissions"]).len(), list(&before["submissions"]).len() + 1);
        for old in list(&before["submissions"]) {
            let new = student(&after, old["student"].as_str().unwrap());
            for key in
                ["id", "file", "score", "verdict", "late", "source_hash", "feedback", "appeal"]
            {
                assert_eq!(new[key], old[key], "{key}");
            }
        }
    }
    assert_has(&folder.read("grades/canvas.csv"), "ann,101");
}

#[test]
fn a_run_that_leaves_work_out_sets_the_class_aside_and_says_how_to_bring_it_back() {
    let folder = class(&quick(""), &[("ann", LOWEST), ("bob", HIGHEST)]);
    let first = grade(&folder);
    folder.write("late/ann.rhai", HIGHEST);
    let added = folder.json(ADD);
    assert!(!folder.path("grades/earlier").exists());
    let shown = succeed(&folder, GRADE);
    assert_eq!(
        (results(&folder), read_json(&folder, "grades/earlier/1/results.json")),
        (first, added)
    );
    let command = shown.lines().find_map(|it| it.split_once(" grade grades/")).unwrap().1;
    assert_eq!(score(&folder.json(&format!("grade grades/{command}")), "ann"), HIGHEST_SCORE);
}

#[test]
fn the_language_is_remembered_and_an_appeal_outlasts_a_change_of_name() {
    let folder =
        class(&quick(""), &[("annlee_101_9001_jump", HIGHEST), ("bob_102_9002_jump", LOWEST)]);
    succeed(&folder, &format!("{GRADE} --lang ja --appeal annlee"));
    folder.write("late/annwu_101_9001_jump.rhai", HIGHEST);
    assert_eq!(student(&folder.json("grade late --add"), "annwu")["appeal"], true);
    assert_has(&page(&folder, "annwu_101"), "得点");
    assert!(!folder.path("grades/feedback/annlee_101.html").exists());
}

#[test]
fn a_class_without_a_seed_plays_on_its_own_and_keeps_it() {
    let folder = class(&quick("# no seed"), &[("ann", RANDOM)]);
    let alone = grade(&folder);
    let rehearsed = folder.json("score class/ann.rhai --assignment a.toml");
    assert_eq!(student(&alone, "ann")["tests"], rehearsed["scripts"][0]["tests"]);
    assert!(alone["class_seed"].is_null());

    let seed = grade(folder.write("class/bob.rhai", HIGHEST))["class_seed"].clone();
    assert_eq!(folder.json(&format!("{GRADE} --out again"))["class_seed"], seed);
    let checked = folder.json(&format!("score class/ann.rhai --assignment a.toml --seed {seed}"));
    assert_eq!(student(&results(&folder), "ann")["tests"], checked["scripts"][0]["tests"]);

    folder.write("class/bob.rhai", LOWEST).write("late/cy.rhai", LOWEST);
    assert_eq!([&grade(&folder)["class_seed"], &folder.json(ADD)["class_seed"]], [&seed; 2]);
    assert_ne!(folder.json(&format!("{GRADE} --out other"))["class_seed"], seed);
    assert!(!page(&folder, "ann").contains(&seed.to_string()));
}

#[test]
fn a_tournament_takes_the_class_as_it_was_graded() {
    let scripts =
        [("ann/one", BROKEN), ("ann/two", HIGHEST), ("bob/jump", HIGHEST), ("cy/jump", LOWEST)];
    let folder = class(&quick("late_penalty = 0.5"), &scripts);
    folder.write("grades/marks.csv", "student,file\nann,two.rhai").write("late/bob.rhai", BROKEN);
    grade(&folder);
    succeed(&folder, &format!("{ADD} --late"));
    std::fs::remove_dir_all(folder.path("class")).unwrap();
    let cup = folder.json("tournament grades --games 4 --exclude cy");
    assert_eq!((list(&cup["standings"]).len(), list(&cup["absent"]).len()), (2, 0), "{cup:#}");
    assert_has(&refusal(&folder, "tournament grades --exclude cyy"), "`cy`");
}

#[test]
fn a_damaged_copy_is_no_zero_and_is_mended_by_its_download() {
    let folder = class(&quick(""), &[("ann", HIGHEST)]);
    grade(&folder);
    let mut kept =
        std::fs::read_dir(folder.path("grades/.class")).unwrap().map(|it| it.unwrap().path());
    std::fs::write(kept.find(|it| it.extension().unwrap() == "pack").unwrap(), "x").unwrap();
    assert!(student(&folder.json("grade --add"), "ann")["score"].is_null());
    assert_eq!(score(&folder.json("grade class --add"), "ann"), HIGHEST_SCORE);
    assert_eq!(score(&folder.json("grade --add"), "ann"), HIGHEST_SCORE);
}

#[test]
fn adding_keeps_the_points_in_canvas() {
    let scripts = [("ann_101_9001_jump", HIGHEST), ("bob_LATE_102_9002_jump", LOWEST)];
    let folder = class(&quick("late_penalty = 0.2"), &scripts);
    succeed(&folder, &format!("{GRADE} --canvas-points 100"));
    folder.write("late/bob.rhai", HIGHEST);
    assert_eq!(score(&folder.json(&format!("{ADD} --late")), "bob"), 7.8);
    assert_eq!(column(&csv_rows(&folder, "grades/canvas.csv"), "Week 3"), ["100", "97.5", "78"]);
}

#[test]
fn a_mark_for_missing_work_is_flagged_when_the_work_comes_under_another_id() {
    let folder = class(&quick(""), &[("ann_101_9001_jump", HIGHEST)]);
    folder.write("roster.csv", "id,name\n2401,ann\n2402,bob\n");
    folder.write("grades/marks.csv", "student,score\n2402,0\n");
    succeed(&folder, &format!("{GRADE} --roster roster.csv"));
    folder.write("late/bob_102_9002_jump.rhai", HIGHEST);
    let results = folder.json(ADD);
    let bob = student(&results, "bob");
    assert!(bob["id"] == "102" && bob["adjustments"][0]["script_changed"] == true, "{bob:#}");
}

#[test]
fn naming_the_first_download_again_does_not_undo_added_work() {
    let folder = class(&quick(""), &[("ann_101_9001_jump", LOWEST), ("bob_102_9002_jump", LOWEST)]);
    grade(&folder);
    folder.write("late/ann_101_9003_jump.rhai", HIGHEST);
    succeed(&folder, ADD);
    succeed(&folder, &format!("{GRADE} --add"));
    assert_eq!(
        [score(&results(&folder), "ann"), score(&folder.json(ADD), "ann")],
        [HIGHEST_SCORE; 2]
    );
}

#[test]
fn a_tie_stays_open_when_another_exercise_is_added() {
    let tests = quick("") + "file = 'q1'" + &jump_test("random") + "file = 'q2'";
    let folder = class(&tests, &[("ann/q1_a", HIGHEST), ("ann/q1_b", LOWEST), ("bob/q1", LOWEST)]);
    assert!(student(&grade(&folder), "ann")["score"].is_null());
    folder.write("late/ann/q2.rhai", HIGHEST);
    let results = folder.json("grade late/ann --add --assignment a.toml --no-shipped");
    assert_eq!(student(&results, "ann")["undecided"], true);
}

#[test]
fn a_course_that_has_moved_reads_its_own_marks() {
    let folder = class(&quick(""), &[("ann", HIGHEST)]);
    folder.write("old/mine.csv", "student,add\nann,-1");
    succeed(&folder, &format!("{GRADE} --marks old/mine.csv --out old/grades"));
    std::fs::rename(folder.path("old"), folder.path("new")).unwrap();
    let results = folder.json("grade --add --assignment a.toml --no-shipped --out new/grades");
    assert_eq!(score(&results, "ann"), HIGHEST_SCORE - 1.0);
}

#[test]
fn results_without_their_record_count_a_manual_test_once() {
    let manual = "[[test]]\nname = 'report'\nmeasure = 'manual'\npoints = 5";
    let folder = class(&(quick("") + manual), &[("ann", HIGHEST)]);
    grade(&folder);
    std::fs::remove_dir_all(folder.path("grades/.class")).unwrap();
    folder.write("late/bob.rhai", HIGHEST);
    assert_eq!(student(&folder.json(ADD), "ann")["max_score"], 15.0);
}

#[test]
fn one_exercise_is_added_to_its_students_others() {
    let tests = quick("") + &jump_test("random") + "file = 'extra'";
    let folder = class(&tests, &[("ann/jump", HIGHEST), ("bob/jump", HIGHEST)]);
    grade(&folder);
    folder.write("late/ann/extra.rhai", LOWEST);
    let results = folder.json("grade late/ann --add --assignment a.toml --no-shipped");
    assert_eq!(list(&results["submissions"]).len(), 2);
    let ann = student(&results, "ann");
    assert!(
        ann["tests"][0]["score"] == HIGHEST_SCORE && ann["tests"][1]["verdict"] == "ok",
        "{ann:#}"
    );
}

#[test]
fn marks_and_archives_are_remembered_from_any_folder() {
    let folder = class(&quick(""), &[("ann", HIGHEST)]);
    folder.write("mine.csv", "student,add\nann,-1").write("old/cat.rhai", LOWEST);
    succeed(&folder, &format!("{GRADE} --marks mine.csv --archive old"));
    std::fs::remove_dir_all(folder.path("old")).unwrap();
    let mut add =
        command(&folder, "grade --add --assignment ../a.toml --out ../grades --no-shipped");
    let run = Run::of(add.current_dir(folder.path("class")), "");
    assert_has(&run.out, "no longer there");
    assert_eq!(score(&results(&folder), "ann"), HIGHEST_SCORE - 1.0);
}

#[test]
fn a_script_that_comes_again_beside_a_report_is_not_called_passed_over() {
    let folder = class(&quick(""), &[("ann/jump", LOWEST), ("bob/jump", HIGHEST)]);
    grade(&folder);
    folder.write("class/ann/report.pdf", "%PDF");
    let results = folder.json("grade class --add");
    let files: Vec<_> = list(&results["passed_over"]).iter().map(|it| &it["file"]).collect();
    assert_eq!(files, ["ann/report.pdf"]);
}
