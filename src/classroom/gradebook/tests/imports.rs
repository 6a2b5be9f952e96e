//! The ways in which an import could give a wrong grade, or silently none.

use super::*;

const TEAMS: &str = "\
Identifier,Full name,Status,Group,Grade,Maximum Grade,Grade can be changed,Last modified (grade)
Participant 1,Ann,Submitted,Team_B/2,,10.000,Yes,-
Participant 2,Bob,Submitted,Team A,,10.000,Yes,-
Participant 3,Cy,Submitted,Team A,,10.000,Yes,-
Participant 4,Dee,Submitted,Default group,,10.000,Yes,-
";

fn grades(filled: &ImportFile, column: usize) -> Vec<String> {
    let mut reader = csv::Reader::from_reader(&*filled.bytes);
    reader.records().map(|line| line.unwrap()[column].to_owned()).collect()
}

fn canvas(row: GradeRow) -> GradeRow {
    GradeRow { lms: Some(Lms::Canvas), ..row }
}

#[test]
fn a_teams_grade_goes_to_its_members_and_not_to_its_id() {
    let rows = [
        row("Team A", "1", Some(80.0)),
        row("Team B2", "2", Some(30.0)),
        GradeRow { id: None, ..row("Default group", "", Some(10.0)) },
    ];
    let german = "ID,Name,Status,Gruppe,Bewertung,Bestwertung,Änderbar,Geändert";
    let german =
        TEAMS.replace(TEAMS.lines().next().unwrap(), german).replace("10.000", "\"10,000\"");
    for sheet in [TEAMS, &german] {
        assert_eq!(grades(&fill(sheet, &rows), 4), ["3", "8", "8", "1"]);
    }
}

#[test]
fn before_moodle_4_1_each_member_has_a_folder() {
    let rows = [row("Team A-Bob", "2", Some(80.0)), row("Team A-Cy", "3", Some(80.0))];
    assert_eq!(grades(&fill(TEAMS, &rows), 4), ["", "8", "8", ""]);
}

#[test]
fn an_id_is_believed_only_with_its_name() {
    let rows = [row("A Student", "21", Some(100.0)), row("Team 7", "22", Some(100.0))];
    let filled = fill(ENGLISH, &rows);
    assert_eq!(grades(&filled, 3), ["50", ""]);
    assert!(warnings(&filled)[0].ends_with("not in the worksheet: Team 7 (22)"));

    let blind = fill(ENGLISH, &[row("Participant", "22", Some(100.0))]);
    assert_eq!(grades(&blind, 3), ["", "50"]);
    let damaged = fill(ENGLISH.replace("学生一", "?橋 一"), &[row("髙橋 一", "22", Some(100.0))]);
    assert_eq!(grades(&damaged, 3), ["", "50"]);
}

#[test]
fn rows_that_moodle_may_skip_are_named() {
    let sheet = ENGLISH.replacen("Yes", "No", 1).replace("Yes,-", "Yes,1 December 2026");
    let warnings = warnings(&fill(sheet, &class()));
    assert!(warnings[0].contains("locked") && warnings[0].ends_with("Student A (21)"));
    assert!(warnings[1].starts_with("already worked on in Moodle: 学生一 (22)."));
}

#[test]
fn canvas_gets_only_its_own_user_ids_and_no_empty_score() {
    let rows = [
        canvas(row("studenta", "11", Some(87.5))),
        canvas(row("studentb", "12", None)),
        GradeRow { is_settled: false, ..canvas(row("studentc", "15", Some(50.0))) },
        canvas(row("anon", "13", Some(1.0))),
        row("Student D", "14", Some(0.0)),
    ];
    let file = canvas_import("Jump, part 1", &rows, None).unwrap();
    assert_eq!(
        lines(file.bytes),
        [
            "Student,ID,Section,\"Jump, part 1\"",
            "Points Possible,,,100",
            "studenta,11,,87.5",
            "anon,,,1",
            "Student D,,,0",
        ]
    );
}

#[test]
fn canvas_gets_its_own_points_under_a_title_that_it_keeps() {
    let file =
        canvas_import("Final Score, Jump", &[canvas(row("a", "11", Some(87.5)))], Some(20.0))
            .unwrap();
    assert!(warnings(&file)[0].contains("would ignore"));
    assert_eq!(
        lines(file.bytes),
        ["Student,ID,Section,\"Final-Score, Jump\"", "Points Possible,,,20", "a,11,,17.5"]
    );
}

#[test]
fn comments_reach_moodle_as_text_after_its_own() {
    let comments = vec!["<b>Good</b>\nbut slow".to_owned(), "=1".to_owned()];
    let rows = class().map(|row| GradeRow { comments: comments.clone(), ..row });
    let ours = "&lt;b&gt;Good&lt;/b&gt;<br>\nbut slow<br>\n&#61;1";
    let filled = fill(ENGLISH, &rows);
    assert_eq!(grades(&filled, 7), [format!("- good,\nso far<br>\n{ours}"), ours.to_owned()]);
    assert_eq!(fill(&filled.bytes, &rows).bytes, filled.bytes);
}
