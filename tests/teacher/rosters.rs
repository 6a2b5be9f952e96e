//! A roster names the class, and nobody's file is guessed.

use std::io::Cursor;

use serde_json::{Value, json};

use crate::common::Folder;
use crate::support::*;

const ROSTER: &str = "id,name\n0024001,Ann Lee\n0024002,山田 太郎\n0024003,Sam Ito\n0024004,Sam Ito\n0024005,José Abe\n";
const WITH_ROSTER: &str = "grade class --assignment a.toml --no-shipped --roster roster.csv";

/// Each row's name, id and score.
fn rows(results: &Value) -> Value {
    list(&results["submissions"])
        .iter()
        .map(|it| json!([it["student"], it["id"], it["score"]]))
        .collect()
}

fn names_in_zip(folder: &Folder, name: &str) -> Vec<String> {
    let zip = zip::ZipArchive::new(Cursor::new(std::fs::read(folder.path(name)).unwrap())).unwrap();
    zip.file_names().map(|name| name.unwrap().into_owned()).collect()
}

#[test]
fn files_are_known_by_a_number_or_a_name() {
    let files = ["jump - LEE, Ann", "課題1山田太郎", "s24003_Sam_Ito", "ｊｏｓｅａｂｅ (1)"];
    let folder = class(&quick(""), &files.map(|name| (name, HIGHEST)));
    folder.write("roster.csv", encoding_rs::UTF_8.encode(&format!("\u{feff}{ROSTER}")).0);
    let results = folder.json(WITH_ROSTER);
    let expected = json!([
        ["Ann Lee", "0024001", HIGHEST_SCORE],
        ["José Abe", "0024005", HIGHEST_SCORE],
        ["Sam Ito", "0024003", HIGHEST_SCORE],
        ["Sam Ito", "0024004", 0.0],
        ["山田 太郎", "0024002", HIGHEST_SCORE],
    ]);
    assert_eq!(
        (rows(&results), &results["submissions"][3]["verdict"]),
        (expected, &json!("missing"))
    );
}

#[test]
fn a_file_that_fits_nobody_or_two_has_no_score_until_the_teacher_says() {
    let folder =
        class(&quick(""), &["Sam Ito", "mine", "0024001 山田太郎"].map(|name| (name, HIGHEST)));
    folder.write("roster.csv", ROSTER);
    let scores = |results: Value| -> Vec<Value> {
        list(&results["submissions"]).iter().map(|it| it["score"].clone()).collect()
    };
    let undecided = scores(folder.json(WITH_ROSTER));
    assert_eq!((undecided.len(), undecided.iter().filter(|it| it.is_null()).count()), (8, 7));
    folder.write(
        "grades/marks.csv",
        "student,file\n24004,Sam Ito.rhai\nJosé Abe,class/mine.rhai\nAnn Lee,0024001 山田太郎.rhai",
    );
    assert_eq!(
        scores(folder.json(WITH_ROSTER)),
        [HIGHEST_SCORE, HIGHEST_SCORE, 0.0, HIGHEST_SCORE, 0.0]
    );
}

#[test]
fn manabas_list_is_read_from_its_download() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let rows_of_list = [
        ["# コース名", "演習", "", "", "", ""],
        ["# 内部コースID", "# ロール", "# ユーザID", "# 学籍番号", "# 氏名", "# 提出"],
        ["7", "担当教員", "t1", "", "先生", "未提出"],
        ["7", "履修生", "u1", "2401", "学生 一", "受付終了後提出"],
        ["7", "履修生", "u2", "2402", "学生 二", "未提出"],
        ["#end", "", "", "", "", ""],
    ];
    workbook.add_worksheet().write_row_matrix(0, 0, rows_of_list).unwrap();
    let list = workbook.save_to_buffer().unwrap();
    let folder = class(&quick("late_penalty = 0.2"), &[]);
    folder.write(
        "r.zip",
        zip_of(&[("2401@u1/jump.rhai", HIGHEST.as_bytes()), ("reportlist.xlsx", &list)]),
    );
    let results = folder.json("grade r.zip --roster r.zip --assignment a.toml --no-shipped");
    assert_eq!(rows(&results), json!([["学生 一", "u1", 7.8], ["学生 二", "u2", 0.0]]));
    assert_eq!(
        csv_rows(&folder, "grades/manaba.csv")[1..],
        [["2401", "u1", "学生 一", "7.8", "10"], ["2402", "u2", "学生 二", "0", "10"]]
    );
}

#[test]
fn canvas_gets_its_zeros_and_its_pages_back() {
    let folder = class(
        &quick(""),
        &[("leeann_101_9001_jump", HIGHEST), ("wu_2_LATE_103_9002_jump", HIGHEST)],
    );
    let export = "Student,ID,SIS User ID,Section\n    Points Possible,,,\n\"Lee, Ann\",101,S1,A\n\"Ito, Sam\",102,S2,A\n\"Student, Test\",9,,A\n";
    folder.write("roster.csv", export);
    assert_has(&succeed(&folder, WITH_ROSTER), "Not on the roster");
    assert_eq!(column(&csv_rows(&folder, "grades/canvas.csv"), "ID"), ["", "101", "102", "103"]);
    assert_eq!(
        names_in_zip(&folder, "grades/canvas-feedback.zip"),
        ["leeann_101_9001_feedback.txt", "wu_103_9002_feedback.txt"]
    );
}

#[test]
fn moodle_gets_its_pages_back() {
    let folder = class(&quick(""), &[("Ann Lee_21_assignsubmission_file/jump", HIGHEST)]);
    folder.write(
        "roster.csv",
        "First name;Last name;ID number;Email address\r\nAnn;Lee;7;a@example.org\r\n",
    );
    assert_eq!(folder.json(WITH_ROSTER)["submissions"][0]["student_number"], "7");
    assert_eq!(
        names_in_zip(&folder, "grades/moodle-feedback.zip"),
        ["Ann Lee_21_assignsubmission_file_/feedback.html"]
    );
}

#[test]
fn a_roster_that_is_unclear_is_refused() {
    let folder = class(&quick(""), &[("a", HIGHEST)]);
    for (text, cause) in
        [("1,Ann\n", "header row"), ("id,name\n", "no student"), ("id,name\n1,a\n1,b\n", "line 3")]
    {
        folder.write("roster.csv", text);
        assert_has(&refusal(&folder, WITH_ROSTER), cause);
    }
}

#[test]
fn the_workbook_keeps_text_as_text_and_is_the_same_bytes_again() {
    use calamine::Reader;
    let folder = class(&quick(""), &[("007", HIGHEST)]);
    folder.write("roster.csv", "id,name\n007,=1+1\n");
    let [first, second] = [(); 2].map(|()| {
        succeed(&folder, WITH_ROSTER);
        std::fs::read(folder.path("grades/grades.xlsx")).unwrap()
    });
    assert!(first == second);
    let sheet = calamine::Xlsx::new(Cursor::new(first)).unwrap().worksheet_range("grades").unwrap();
    let cells = [0, 1, 3].map(|column| sheet.get((1, column)).unwrap().clone());
    assert_eq!(cells, ["=1+1".into(), "007".into(), calamine::Data::Float(HIGHEST_SCORE)]);
}

#[test]
fn a_name_in_another_form_of_a_kanji_is_neither_matched_nor_given_a_zero() {
    let folder = class(&quick(""), &[("jump - 高橋一郎", HIGHEST), ("3", HIGHEST)]);
    folder.write("roster.csv", "id,name\n1,髙橋 一郎\n2,高橋 二郎\n3,Cat\n```\n");
    let expected = json!([
        ["Cat", "3", HIGHEST_SCORE],
        ["jump - 高橋一郎", null, null],
        ["高橋 二郎", "2", 0.0],
        ["髙橋 一郎", "1", null],
    ]);
    assert_eq!(rows(&folder.json(WITH_ROSTER)), expected);
    assert_eq!(rows(&folder.write("class/1.pdf", "%PDF").json(WITH_ROSTER)), expected);
}

#[test]
fn a_student_who_handed_in_only_a_report_is_told_that_it_came() {
    let folder = class(&quick(""), &[("0024001", HIGHEST)]);
    folder.write("roster.csv", ROSTER).write("class/0024005.pdf", "%PDF");
    assert_eq!(student(&folder.json(WITH_ROSTER), "José Abe")["verdict"], "missing");
    assert_has(&page(&folder, "José_Abe_0024005"), "0024005.pdf");
}

#[test]
fn moodles_namesakes_are_told_apart_by_the_worksheet_or_by_a_folder() {
    let [first, second] = [31, 32].map(|id| format!("Sam Ito_{id}_assignsubmission_file"));
    let scripts = [(&*format!("{first}/jump"), HIGHEST), (&*format!("{second}/jump"), BROKEN)];
    let folder = class(&quick(""), &scripts);
    folder.write("roster.csv", "id,name\n2403,Sam Ito\n2404,Sam Ito\n").write(
        "sheet.csv",
        "Identifier,Full name,ID number,Status,Grade,Maximum Grade\n\
         Participant 31,Sam Ito,2404,,,10\nParticipant 32,Sam Ito,2403,,,10\n",
    );
    let scores_by_number = |flags: &str| -> Value {
        let results = folder.json(&format!("{WITH_ROSTER} {flags}"));
        let all = list(&results["submissions"]).iter();
        all.map(|it| json!([it["student_number"], it["score"]])).collect()
    };
    let expected = json!([["2404", HIGHEST_SCORE], ["2403", 0.0]]);
    assert_eq!(scores_by_number("--moodle sheet.csv"), expected);
    folder.write("picks.csv", format!("student,file\n2404,{first}\n2403,{second}/\n"));
    assert_eq!(scores_by_number("--marks picks.csv"), expected);
}

#[test]
fn folders_that_may_be_groups_stay_out_of_the_feedback_zip() {
    let owners =
        ["Group 1_7", "Group 2_7", "Ann_8"].map(|it| format!("{it}_assignsubmission_file/jump"));
    let folder = class(&quick(""), &owners.each_ref().map(|it| (it.as_str(), HIGHEST)));
    grade(&folder);
    assert!(!folder.path("grades/moodle-feedback.zip").exists());
    succeed(folder.write("roster.csv", "id,name\n1,Ann\n"), WITH_ROSTER);
    let names = names_in_zip(&folder, "grades/moodle-feedback.zip");
    assert_eq!(names, ["Ann_8_assignsubmission_file_/feedback.html"]);
}

/// The rows of a class of `HIGHEST` scripts with these names.
fn rows_under(roster: &str, files: &[&str]) -> Value {
    let folder = class(&quick(""), &Vec::from_iter(files.iter().map(|&name| (name, HIGHEST))));
    rows(&folder.write("roster.csv", roster).json(WITH_ROSTER))
}

#[test]
fn a_systems_id_counts_only_where_the_roster_holds_such_ids() {
    let files = ["annlee_7_9001_jump", "nguyen_3_9002_jump"];
    assert_eq!(
        rows_under("id,name\n7.0,李 杏\n3,阮 氏\n", &files),
        json!([["李 杏", "7", HIGHEST_SCORE], ["阮 氏", "3", HIGHEST_SCORE]])
    );
    assert_eq!(
        rows_under("id,name\n1,Ann Lee\n3,Cy Dunn\n", &files),
        json!([
            ["Ann Lee", "7", HIGHEST_SCORE],
            ["Cy Dunn", "3", null],
            ["nguyen", "3", HIGHEST_SCORE]
        ])
    );
}

#[test]
fn a_name_with_another_word_in_it_gives_no_score_either_way() {
    for file in ["jump - Mary Ann Lee", "jump - Ann Marie Lee"] {
        assert_eq!(
            rows_under("id,name\n1,Ann Lee\n2,Bo Li\n3,Cy Li\n", &[file, "jump - Bo Li"]),
            json!([
                ["Ann Lee", "1", null],
                ["Bo Li", "2", HIGHEST_SCORE],
                ["Cy Li", "3", 0.0],
                [file, null, null]
            ])
        );
    }
}

#[test]
fn a_roster_that_fits_little_gives_no_zeros() {
    let found = rows_under("id,name\n1,山田 太郎\n", &["yamada", "sato", "ito"]);
    assert_eq!(found[3], json!(["山田 太郎", "1", null]));
}

#[test]
fn folders_of_sections_are_looked_into() {
    assert_eq!(
        rows_under("id,name\n1,Ann Lee\n2,Bo Li\n", &["Section A/Ann Lee", "Section B/Bo Li"]),
        json!([["Ann Lee", "1", HIGHEST_SCORE], ["Bo Li", "2", HIGHEST_SCORE]])
    );
}

#[test]
fn a_teams_id_is_not_taken_for_anyones_on_the_roster() {
    let scripts = [
        ("Red_3_assignsubmission_file/jump", HIGHEST),
        ("Blue_1_assignsubmission_file/jump", BROKEN),
    ];
    let folder = class(&quick(""), &scripts);
    folder.write(
        "roster.csv",
        "Identifier,Full name,Status,Group,Grade,Maximum Grade\nParticipant 1,Ann Lee,,Red,,10\n\
         Participant 2,Bo Li,,Red,,10\nParticipant 3,Cy Dunn,,Blue,,10\nParticipant 4,Di Wu,,Green,,10\n",
    );
    let results = folder.json(&format!("{WITH_ROSTER} --moodle roster.csv"));
    assert_eq!(
        rows(&results),
        json!([["Blue", "1", 0.0], ["Di Wu", "4", 0.0], ["Red", "3", HIGHEST_SCORE]])
    );
    assert_eq!(
        column(&csv_rows(&folder, "grades/moodle.csv"), "Grade")[..3],
        ["9.75", "9.75", "0"]
    );
}
