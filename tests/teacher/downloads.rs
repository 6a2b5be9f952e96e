//! From each system's zip to the file for its gradebook.

use crate::common::Folder;
use crate::support::*;

const GRADE_ZIP: &str = "grade download.zip --assignment a.toml --no-shipped";

fn downloaded(zip: Vec<u8>) -> Folder {
    let folder = class(&quick(""), &[]);
    folder.write("download.zip", zip);
    folder
}

#[test]
fn a_canvas_zip_becomes_an_import_file() {
    let folder = downloaded(zip_of(&[
        ("studenta_101_9001_jump.rhai", BROKEN),
        ("studenta_101_9005_jump-1.rhai", HIGHEST),
        ("studentb_LATE_102_9002_my_jump.rhai.txt", HIGHEST),
        ("学生一_103_text.html", "<p>none</p>"),
        ("__MACOSX/._studenta_101_9001_jump.rhai", "\0\x05\x16\x07"),
    ]));
    assert_has(&succeed(&folder, GRADE_ZIP), "Passed over");
    let results = results(&folder);
    let points = HIGHEST_SCORE.to_string();
    assert_eq!(
        csv_rows(&folder, "grades/canvas.csv"),
        [
            ["Student", "ID", "Section", "Week 3"],
            ["Points Possible", "", "", "10"],
            ["studenta", "101", "", &points],
            ["studentb", "102", "", &points],
            ["学生一", "103", "", "0"],
        ]
    );
    assert_eq!(student(&results, "studenta")["file"], "studenta_101_9005_jump-1.rhai");
    assert_has(&student(&results, "studenta")["notes"].to_string(), "latest upload");
    assert_eq!(student(&results, "studentb")["late"], true);
    assert_eq!(student(&results, "学生一")["verdict"], "missing");
    assert_has(&results["passed_over"].to_string(), "studenta_101_9001_jump.rhai");
}

#[test]
fn a_moodle_zip_fills_in_the_worksheet_as_excel_saved_it() {
    let folder = downloaded(zip_of(&[
        ("学生 一_31_assignsubmission_file/jump.rhai", HIGHEST),
        ("Student B_32_assignsubmission_file_/jump.rhai", BROKEN),
    ]));
    assert_has(&succeed(&folder, GRADE_ZIP), "--moodle");
    let sheet = "ID,フルネーム,ステータス,評点,最大評点,評定を変更できます,最終更新日時 (評定)\r\n\
                 参加者32,Student B,提出済み,,100,Yes,-\r\n\
                 参加者31,学生 一,提出済み,,100,Yes,-\r\n\
                 参加者33,学生 三,未提出,,100,Yes,-\r\n";
    folder.write("other.csv", sheet.replace("参加者3", "参加者4"));
    assert_has(&refusal(&folder, &format!("{GRADE_ZIP} --moodle other.csv")), "same assignment");
    folder.write("sheet.csv", encoding_rs::SHIFT_JIS.encode(sheet).0);
    let report = succeed(&folder, &format!("{GRADE_ZIP} --moodle sheet.csv"));
    assert_has(&report, "学生 三");

    let rows = csv_rows(&folder, "grades/moodle.csv");
    assert_eq!(column(&rows, "ID"), ["参加者32", "参加者31", "参加者33"]);
    let grades: Vec<_> = column(&rows, "評点").iter().map(|it| it.parse().ok()).collect();
    assert_eq!(grades, [Some(0.0), Some(10.0 * HIGHEST_SCORE), None]);

    // A later run must not leave this sheet to be uploaded with old marks.
    succeed(&folder, GRADE_ZIP);
    assert!(!folder.path("grades/moodle.csv").exists());
}

#[test]
fn a_manaba_zip_from_japanese_windows_keeps_its_names() {
    let cp932 = |name: &str| encoding_rs::SHIFT_JIS.encode(name).0.into_owned();
    let own_zip = zip_of(&[(cp932("課題/表.rhai"), HIGHEST)]);
    let folder = downloaded(zip_of(&[
        (cp932("レポート/reportlist.xlsx"), &b"PK"[..]),
        (cp932("レポート/0012@u1/表示.RHAI"), HIGHEST.as_bytes()),
        (cp932("レポート/0013@u2/提出.zip"), &own_zip),
        (cp932("レポート/0014@u3/感想.docx"), b"PK"),
    ]));
    succeed(&folder, GRADE_ZIP);
    let rows = csv_rows(&folder, "grades/grades.csv");
    assert_eq!(column(&rows, "id"), ["u1", "u2", "u3"]);
    assert_eq!(column(&rows, "verdict"), ["ok", "ok", "missing"]);
    assert_has(&column(&rows, "student")[0], "0012");
    assert_has(&column(&rows, "file")[0], "表示.RHAI");
    assert_has(&column(&rows, "file")[1], "課題/表.rhai");
}

#[test]
fn a_student_may_hand_in_a_file_for_each_game() {
    let numeron = "[[test]]\ngame = 'numeron'\nmeasure = 'legal'\npoints = 5\n";
    let folder = class(&(quick("limits.numeron_games = 10") + numeron), &[]);
    folder.write("class/a/one.rhai", HIGHEST).write("class/a/two.rhai", FIRST_THAT_FITS);
    folder.write("class/b/one.rhai", HIGHEST);
    let results = grade(&folder);
    assert_eq!(student(&results, "a")["verdict"], "ok");
    assert_eq!(student(&results, "b")["tests"][1]["verdict"], "missing");
    assert_eq!(score(&results, "a"), score(&results, "b") + 5.0);
}

#[test]
fn a_tie_has_no_score_and_stays_out_of_the_import() {
    let folder = downloaded(zip_of(&[
        ("a_101_9001_old.rhai", LOWEST),
        ("a_101_9002_new.rhai", HIGHEST),
        ("b_102_9003_jump.rhai", HIGHEST),
        ("b_102_9004_practice.rhai", LOWEST),
    ]));
    let report = succeed(&folder, &format!("{GRADE_ZIP} --canvas-points 100"));
    assert_has(&report, "a (101): it is unclear which file is meant");
    assert!(student(&results(&folder), "a")["score"].is_null());
    let notes = &column(&csv_rows(&folder, "grades/grades.csv"), "notes")[0];
    assert_has(notes, "a_101_9001_old.rhai and a_101_9002_new.rhai");
    assert_eq!(
        csv_rows(&folder, "grades/canvas.csv")[1..],
        [["Points Possible", "", "", "100"], ["b", "102", "", "97.5"]]
    );
}

#[test]
fn the_layout_is_printed_and_can_be_overruled() {
    let folder =
        downloaded(zip_of(&[("a_101_9001_jump.rhai", HIGHEST), ("b_102_9002_jump.rhai", LOWEST)]));
    assert_has(&succeed(&folder, GRADE_ZIP), "Layout: Canvas, 2 students.");
    assert_has(
        &succeed(&folder, &format!("{GRADE_ZIP} --lang ja")),
        "提出物の形式: Canvas、2 人。",
    );
    assert_has(&succeed(&folder, &format!("{GRADE_ZIP} --layout plain")), "Layout: plain");
    assert_eq!(score(&results(&folder), "a_101_9001_jump"), HIGHEST_SCORE);
    let standings = succeed(&folder, "tournament download.zip --games 4 --layout plain");
    assert_has(&standings, "b_102_9002_jump");
    assert_has(&refusal(&folder, &format!("{GRADE_ZIP} --layout moodle")), "layout Moodle");
    assert_has(&succeed(&folder, "grade --help"), "manaba-swapped");
}

#[test]
fn moodles_teams_and_lateness_come_from_the_worksheet() {
    let folder = downloaded(zip_of(&[
        ("Team A_1_assignsubmission_file/jump.rhai", HIGHEST),
        ("Team B_2_assignsubmission_file/jump.rhai", BROKEN),
    ]));
    let sheet = "Identifier,Full name,Status,Group,Grade,Maximum Grade,Grade can be changed\n\
                 Participant 1,Ann,Submitted - 2 hours late,Team B,,10.000,Yes\n\
                 Participant 2,Bob,Submitted,Team A,,10.000,Yes\n\
                 Participant 3,Cy,Submitted,Team A,,10.000,No\n";
    let grade = format!("{GRADE_ZIP} --moodle sheet.csv");
    folder.write(
        "sheet.csv",
        ["Group,", "Team A,", "Team B,"]
            .iter()
            .fold(sheet.to_owned(), |sheet, cell| sheet.replace(cell, "")),
    );
    assert_has(&refusal(&folder, &grade), "wrong people");

    folder.write("sheet.csv", sheet);
    assert_has(&succeed(&folder, &grade), "Moodle will skip");
    assert_eq!(column(&csv_rows(&folder, "grades/moodle.csv"), "Grade"), ["0", "9.75", "9.75"]);
    let results = results(&folder);
    assert_eq!(["Team A", "Team B"].map(|it| student(&results, it)["late"] == true), [false, true]);
}

#[test]
fn no_name_in_a_zip_writes_outside_the_output_folder() {
    let folder = downloaded(zip_of(&[
        ("../../up_1_assignsubmission_file/jump.rhai", HIGHEST),
        ("..\\..\\back_2_assignsubmission_file\\jump.rhai", HIGHEST),
        (".._3_assignsubmission_file/jump.rhai", HIGHEST),
        ("CON_4_assignsubmission_file/jump.rhai", HIGHEST),
    ]));
    let results = folder.json(&format!("{GRADE_ZIP} --out one/two/grades"));
    let entries = |path: &str| std::fs::read_dir(folder.path(path)).unwrap().count();
    assert_eq!([entries(""), entries("one"), entries("one/two")], [3, 1, 1]);
    assert_eq!([entries("one/two/grades/feedback"), list(&results["submissions"]).len()], [4, 4]);
}

#[test]
fn a_download_that_was_cut_short_is_refused() {
    let zip = zip_of(&[("studenta_101_9001_jump.rhai", HIGHEST)]);
    let folder = downloaded(zip[..zip.len() / 2].to_vec());
    assert_has(&refusal(&folder, GRADE_ZIP), "download.zip");
    assert!(!folder.path("grades/grades.csv").exists());
}
