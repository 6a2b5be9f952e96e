//! The marks file: the teacher's word, applied in order and kept through every run.

use serde_json::{Value, json};

use crate::common::Folder;
use crate::support::*;

const MARKS: &str = "grades/marks.csv";

fn graded_class() -> Folder {
    let assignment = quick("late_penalty = 0.1")
        + "name = 'play'\n[[test]]\nname = 'report'\nmeasure = 'manual'\npoints = 10";
    let folder =
        class(&assignment, &[("ann_101_9001_jump", HIGHEST), ("bob_LATE_102_9002_jump", HIGHEST)]);
    grade(&folder);
    folder
}

fn changes(results: &Value, name: &str) -> Value {
    list(&student(results, name)["adjustments"])
        .iter()
        .map(|it| json!([it["kind"], it["after"]]))
        .collect()
}

#[test]
fn the_file_is_kept_up_to_date_until_the_teacher_touches_it() {
    let folder = graded_class();
    assert_eq!(column(&csv_rows(&folder, MARKS), "student"), ["101", "102"]);
    grade(folder.write("class/cy_103_9003_jump.rhai", HIGHEST));
    assert_eq!(column(&csv_rows(&folder, MARKS), "report"), [""; 3]);
    assert_eq!([score(&results(&folder), "ann"), score(&results(&folder), "bob")], [9.75, 8.78]);
    folder.write(MARKS, "student;add\r\n101;＋1,5\r\n");
    assert_eq!(score(&grade(&folder), "ann"), 11.25);
    assert_eq!(folder.read(MARKS), "student;add\r\n101;＋1,5\r\n");
    folder.write(MARKS, "student,add\n101,11");
    let report = succeed(&folder, GRADE);
    assert!(report.contains("above full points") && !report.contains("marks.csv"), "{report}");
}

#[test]
fn marks_apply_in_order_and_show_on_both_pages() {
    let folder = graded_class();
    let rows = "ann,,,-2,yes,\nann,report,8,,,<b>Good</b>\nann,play,2,,,\n102,,,,no,ill\n102,,15,,,\n102,,,1,,";
    folder.write(MARKS, format!("student,test,score,add,late,comment\n{rows}"));
    let results = grade(&folder);
    assert_eq!(
        changes(&results, "ann"),
        json!([["test", 8.0], ["test", 2.0], ["late", 9.0], ["add", 7.0]])
    );
    assert_eq!(
        changes(&results, "bob"),
        json!([["extension", 9.75], ["add", 10.75], ["total", 15.0]])
    );
    let ann = student(&results, "ann");
    assert_eq!([&ann["raw_score"], &ann["score"], &ann["tests"][1]["score"]], [9.75, 7.0, 8.0]);
    for text in [page(&folder, "ann_101"), folder.read("grades/index.html")] {
        ["&lt;b&gt;Good", "9.75", "late: 10% off"].iter().for_each(|part| assert_has(&text, part));
    }
    assert_eq!(column(&csv_rows(&folder, "grades/canvas.csv"), "Week 3"), ["20", "7", "15"]);
    let first = folder.read("grades/results.json");
    grade(&folder);
    assert_eq!(folder.read("grades/results.json"), first);
}

#[test]
fn a_mark_for_an_earlier_script_holds_and_is_flagged_until_it_is_confirmed() {
    let folder = graded_class();
    let is_flagged = || student(&grade(&folder), "ann")["adjustments"][0]["script_changed"] == true;
    folder.write(MARKS, "student,score\nann,5").write("class/ann_101_9001_jump.rhai", LOWEST);
    assert!(is_flagged() && is_flagged());
    assert_eq!(score(&results(&folder), "ann"), 5.0);
    folder.write(MARKS, "student,score,comment\nann,5,seen again");
    assert!(!is_flagged());
}

#[test]
fn a_choice_of_file_settles_a_tie() {
    let folder =
        class(&quick(""), &[("ann/one", LOWEST), ("ann/two", HIGHEST), ("bob/jump", LOWEST)]);
    assert_eq!(student(&grade(&folder), "ann")["score"], Value::Null);
    folder.write(MARKS, "student,file\nann,TWO.rhai");
    assert_eq!(score(&grade(&folder), "ann"), HIGHEST_SCORE);
}

#[test]
fn a_wrong_row_is_an_error_with_its_line_and_changes_nothing() {
    let folder = graded_class();
    let before = folder.read("grades/results.json");
    for (row, cause) in [
        ("anne,,1,,", "`ann`"),
        (",,1,,", "no `student`"),
        ("ann,reprot,1,,", "`report`"),
        ("ann,report,11,,", "0 to 10"),
        ("ann,,21,,", "0 to 20"),
        ("ann,,A+,,", "`A+`"),
        ("ann,,,maybe,", "`yes` or `no`"),
        ("ann,,,,other.rhai", "other.rhai"),
        ("bob,,2,,", "line 2"),
    ] {
        folder.write(MARKS, format!("student,test,score,late,file\n102,,1,,\n\n{row}\n"));
        let error = refusal(&folder, GRADE);
        ["marks.csv, line 4", cause].iter().for_each(|part| assert_has(&error, part));
    }
    folder.write(MARKS, "student,name,add\n101,Annie,1\n102,ann,1");
    assert_has(&refusal(&folder, GRADE), "line 3: `102` is bob");
    folder.write(MARKS, "student,scroe\nann,1");
    assert_has(&refusal(&folder, GRADE), "`score`");
    assert_eq!(folder.read("grades/results.json"), before);
}

#[test]
fn marks_that_a_run_leaves_out_are_mentioned() {
    let folder = graded_class();
    folder.write("mine.csv", "student,add\nann,1");
    succeed(&folder, &format!("{GRADE} --marks mine.csv"));
    assert_has(&succeed(&folder, GRADE), "add `--marks` again");
    assert_has(&refusal(&folder, &format!("{GRADE} --marks none.csv")), "none.csv");
}

#[test]
fn the_file_survives_a_spreadsheet() {
    let folder =
        class(&quick(""), &[("202412345678", HIGHEST), ("21E105", HIGHEST), ("21E106", HIGHEST)]);
    grade(&folder);
    assert_eq!(
        column(&csv_rows(&folder, MARKS), "student"),
        ["#202412345678", "#21E105", "#21E106"]
    );
    folder.write(MARKS, "student,name,add\n#202412345678,2.02412E+11,-1\n#21E105,2.1E+106,-2\n");
    let results = grade(&folder);
    assert_eq!(
        ["202412345678", "21E105", "21E106"].map(|it| score(&results, it)),
        [8.75, 7.75, 9.75]
    );
    folder.write(MARKS, "student,add\n2.1E+106,-2\n");
    assert_has(&refusal(&folder, GRADE), "rounded");
}

#[test]
fn a_students_page_hides_a_hidden_tests_mark_and_its_interval_holds_no_marks() {
    let hidden = jump_test("random") + "name = 'secret'\nhidden = true";
    let folder = class(&(quick("") + &hidden), &[("ann", RANDOM)]);
    let raw = student(&grade(&folder), "ann").clone();
    folder.write(MARKS, "student,secret,add,comment\nann,3.21,5,\"One.\nTwo.\"");
    assert_eq!(student(&grade(&folder), "ann")["interval"], raw["interval"]);
    let page = page(&folder, "ann");
    for hidden in ["secret".to_owned(), "3.21".to_owned(), format!("{:.2}", number(&raw["score"]))]
    {
        assert!(!page.split("<main>").nth(1).unwrap().contains(&hidden), "{hidden}");
    }
    assert_has(&page, "One.\nTwo.");
}

#[test]
fn a_name_or_an_id_that_could_mean_two_things_is_refused() {
    let folder = graded_class();
    folder.write("mail/jump.rhai", HIGHEST).write(MARKS, "student,file\n101,jump.rhai");
    assert_has(&folder.run("grade mail/jump.rhai --add").err, "several files are called");
    folder.write(MARKS, "student,file\n101,mail/jump.rhai");
    assert_eq!(list(&folder.json("grade mail/jump.rhai --add")["submissions"]).len(), 2);

    let folder = class(&quick(""), &[("Red_12_assignsubmission_file/jump", LOWEST)]);
    let sheet = "Identifier,Full name,Group,Grade,Maximum Grade\nParticipant 11,Ann,Red,,10\nParticipant 12,Bob,Red,,10";
    folder.write("w.csv", sheet).write("m.csv", "student,add\n12,-1");
    let run = folder.run(&format!("{GRADE} --moodle w.csv --marks m.csv"));
    assert_has(&run.err, "`12` is the id of the group Red, and of a participant too");
}

#[test]
fn a_changed_comment_replaces_the_one_that_moodle_was_given() {
    let folder = class(&quick(""), &[("Ann_11_assignsubmission_file/jump", LOWEST)]);
    for (held, comment, sent) in [
        ("Seen", "Weak", "Seen<br>\nWeak"),
        ("Seen<br>\nWeak", "Good", "Seen<br>\nGood"),
        ("Good", "", ""),
    ] {
        let header = "Identifier,Full name,Grade,Maximum Grade,Feedback comments";
        folder.write("w.csv", format!("{header}\nParticipant 11,Ann,,10,\"{held}\""));
        folder.write("m.csv", format!("student,comment\n11,{comment}"));
        succeed(&folder, &format!("{GRADE} --moodle w.csv --marks m.csv"));
        assert_eq!(column(&csv_rows(&folder, "grades/moodle.csv"), "Feedback comments"), [sent]);
    }
}

#[test]
fn an_id_saved_with_a_decimal_point_is_still_its_own_students() {
    let folder =
        class(&quick(""), &[("ann_101_9001_jump", HIGHEST), ("bob_1010_9002_jump", HIGHEST)]);
    let results = grade(folder.write(MARKS, "student,score\n101.0,1\n"));
    assert_eq!(changes(&results, "ann"), json!([["total", 1.0]]));
    assert_eq!(changes(&results, "bob"), json!([]));
}
