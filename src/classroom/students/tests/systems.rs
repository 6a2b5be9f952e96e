//! Each system's layout, judged from the whole download.

use super::*;

/// A download in which every script differs from the others.
fn download(names: &[&str], layout: Option<Layout>) -> Result<Class> {
    let scripts: Vec<_> = (0..names.len()).map(|n| format!("fn myplay(b, w) {{ {n} }}")).collect();
    let files: Vec<_> = names.iter().copied().zip(scripts.iter().map(String::as_bytes)).collect();
    if layout.is_none() {
        return Ok(read(&files));
    }
    let folder = folder(&[("all.zip", &zip(&files))]);
    read_class(&[folder.path().join("all.zip")], IntakeOptions { layout, ..Default::default() })
}

/// Checks how a download is read. Each entry is a file's path and the student that it is graded
/// for, as `name #id`, or `""` if the file is not graded.
#[track_caller]
fn assert_read_as(layout: Layout, entries: &[(&str, &str)]) {
    let names: Vec<_> = entries.iter().map(|entry| entry.0).collect();
    let graded = entries.iter().filter(|entry| !entry.1.is_empty());
    let mut expected: Vec<_> = graded.map(|(file, row)| format!("{row}: {file} [Board]")).collect();
    expected.sort();
    for named in [None, Some(layout)] {
        let class = download(&names, named).unwrap();
        let mut rows = rows(&class);
        rows.sort();
        assert_eq!(rows, expected);
        assert_eq!(class.layouts, [(layout, expected.len())].into());
        assert_eq!(class.warnings, []);
    }
}

#[test]
fn canvas_orders_only_the_uploads_of_one_name() {
    let entries = [
        ("a_301_9001_jump.rhai", "a #301"),
        ("a_301_9002_practice1.rhai", ""),
        ("b_302_9003_jump-7.rhai", ""),
        ("b_302_9004_jump-0a1b2c3d-0000-4000-8000-00000000abcd.rhai", "b #302"),
        ("b_302_9005_practice.rhai", ""),
        ("c_303_9006_2024003_jump.rhai", "c #303"),
        ("red_7_304_9007_jump.rhai", "red_7 #304"),
    ];
    assert_read_as(Layout::Canvas, &entries);
    let class = download(&["a_301_9001_one.rhai", "a_301_9002_two.rhai"], None).unwrap();
    assert_eq!(doubt_about_jump(&class.students[0]).kind, DoubtKind::WhichFile);
}

#[test]
fn numbers_in_a_groups_name_or_a_files_are_no_canvas_ids() {
    for entries in [
        [
            ("team_1_4501_9001_jump.rhai", "team_1 #4501"),
            ("team_2_4502_9002_jump.rhai", "team_2 #4502"),
        ],
        [
            ("g_101_4501_9001_jump.rhai", "g_101 #4501"),
            ("g_102_4502_9002_jump.rhai", "g_102 #4502"),
        ],
        [("a_301_9001_2024001_jump.rhai", "a #301"), ("b_302_9002_2024002_jump.rhai", "b #302")],
        [("sato_301_9001_jump.rhai", "sato #301"), ("sato_302_9002_jump.rhai", "sato #302")],
    ] {
        assert_read_as(Layout::Canvas, &entries);
    }
}

#[test]
fn names_that_only_look_like_canvas_are_plain_however_they_are_given() {
    for names in [
        ["hw_3_2024001_jump.rhai", "hw_3_2024002_jump.rhai"],
        ["hw_2024001_3_jump.rhai", "hw_2024002_3_jump.rhai"],
        ["ito_3_2024001_jump.rhai", "sato_3_2024002_jump.rhai"],
    ] {
        assert_read_as(Layout::Plain, &names.map(|name| (name, name.trim_end_matches(".rhai"))));
        let one_by_one = read_paths(folder(&names.map(|name| (name, JUMP))).path(), &names, &[]);
        assert_eq!(one_by_one.unwrap().layouts, [(Layout::Plain, 2)].into());
    }
}

#[test]
fn manaba_either_way_round() {
    let usual = [
        ("26B1@u1/jump.rhai", "26B1 #u1"),
        ("26B1@u1/renshu1.rhai", ""),
        ("26B2@u2@renshu.rhai", ""),
        ("26B2@u2@Ｊｕｍｐ.rhai", "26B2 #u2"),
    ];
    assert_read_as(Layout::Manaba, &usual);
    let swapped = [("u1@26B1@jump.rhai", "26B1 #u1"), ("u2@B262/jump.rhai", "B262 #u2")];
    assert_read_as(Layout::ManabaSwapped, &swapped);
}

#[test]
fn teams_in_both_languages() {
    let english = [
        ("Submitted files/Student A/HW3/Version 9/jump.rhai", ""),
        ("Submitted files/Student A/HW3/Version 10/mine.rhai", "Student A"),
        ("Submitted files/Student B/HW3/Version 1/jump.rhai", "Student B"),
        ("Working files/Student B/HW3/jump.rhai", ""),
    ];
    assert_read_as(Layout::Teams, &english);
    let japanese = [
        ("提出済みのファイル/学生 一/課題1/バージョン 1/jump.rhai", ""),
        ("提出済みのファイル/学生 一/課題1/バージョン2/jump.rhai", "学生 一"),
    ];
    assert_read_as(Layout::Teams, &japanese);
    let renamed = [
        ("class/A/Version 1/jump.rhai", ""),
        ("class/A/Version 2/jump.rhai", "A"),
        ("class/B/Version 1/jump.rhai", "B"),
    ];
    assert_read_as(Layout::Teams, &renamed);
    let in_unknown_words = [
        ("Eingereichte Dateien/A/HW3/Version 1/jump.rhai", "A"),
        ("Eingereichte Dateien/B/HW3/Version 1/jump.rhai", "B"),
        ("Arbeitsdateien/A/HW3/jump.rhai", ""),
    ];
    assert_read_as(Layout::Teams, &in_unknown_words);
}

#[test]
fn versions_of_different_assignments_are_not_compared() {
    let names =
        ["Submitted files/A/HW2/Version 3/jump.rhai", "Submitted files/A/HW3/Version 1/mine.rhai"];
    let class = download(&names, None).unwrap();
    assert_mentions(class.students[0].doubts[0].described(), "HW2 and HW3");
}

#[test]
fn blackboard_and_its_receipts() {
    let entries = [
        ("HW_3_usera_attempt_2026-12-01-10-15-30_jump.rhai", ""),
        ("HW_3_usera_attempt_2026-12-02-09-00-00_my_jump.rhai", "usera #usera"),
        ("HW_3_usera_attempt_2026-12-03-09-00-00.txt", ""),
        ("HW_3_user_b_attempt_2026-12-01-11-00-00_jump.rhai", "user_b #user_b"),
    ];
    assert_read_as(Layout::Blackboard, &entries);
    let class = download(&entries.map(|entry| entry.0), None).unwrap();
    assert_mentions(notes(&class.students[1]), "from an earlier attempt");
}

#[test]
fn brightspace_goes_by_the_clock_and_the_calendar() {
    let entries = [
        ("101-55 - A - Dec 1, 2026 1015 AM - jump.rhai", ""),
        ("101-55 - A - Dec 1, 2026 915 PM - jump.rhai", "A #101"),
        ("102-55 - B - b - Dec 2, 2026 1230 AM - jump.rhai", ""),
        ("102-55 - B - b - Dec 2, 2026 100 AM - my - jump.rhai", "B - b #102"),
        ("103-55 - C - Dec 31, 2026 1159 PM/jump.rhai", ""),
        ("103-55 - C - 1 January, 2027 005/jump.rhai", "C #103"),
        ("index.html", ""),
    ];
    assert_read_as(Layout::Brightspace, &entries);
}

#[test]
fn sakai_without_what_the_teacher_sent_back() {
    let entries = [
        ("HW (3)/A, Student(usera)/Submission attachment(s)/mine.rhai", "A, Student #usera"),
        ("HW (3)/A, Student(usera)/Feedback Attachment(s)/jump.rhai", ""),
        ("HW (3)/A, Student(usera)/timestamp.txt", ""),
        ("HW (3)/学生, 二(b02)/提出物の添付/jump.rhai", "学生, 二 #b02"),
        ("HW (3)/grades.csv", ""),
    ];
    assert_read_as(Layout::Sakai, &entries);
    let flat = [
        ("HW/A, Student(usera)_Submission attachment(s)_my_jump.rhai", "A, Student #usera"),
        ("HW/A, Student(usera)_Feedback Attachment(s)_jump.rhai", ""),
        ("HW/A, Student(usera)_comments.txt", ""),
        ("HW/学生, 二(b02)_提出物の添付_jump.rhai", "学生, 二 #b02"),
    ];
    assert_read_as(Layout::Sakai, &flat);
    assert_read_as(Layout::Plain, &[("A (2)/jump.rhai", "A (2)"), ("B (3)/jump.rhai", "B (3)")]);
}

#[test]
fn github_classroom() {
    let entries = [
        ("hw-3-submissions/hw-3-ann-a/jump.rhai", "ann-a #ann-a"),
        ("hw-3-submissions/hw-3-ann-a/.git/jump.rhai", ""),
        ("hw-3-submissions/hw-3-ann-b/src/jump.rhai", "ann-b #ann-b"),
    ];
    assert_read_as(Layout::Github, &entries);
    let classroom_50 = [
        ("cs-hw3_submissions_2026_12_01_T_10_15_00/cs-hw3-ann-a/jump.rhai", "ann-a #ann-a"),
        ("cs-hw3_submissions_2026_12_01_T_10_15_00/cs-hw3-ann-b/jump.rhai", "ann-b #ann-b"),
    ];
    assert_read_as(Layout::Github, &classroom_50);
}

#[test]
fn the_teacher_overrules_the_layout() {
    let read_as = |names: &[&str], layout| download(names, Some(layout)).map(|class| rows(&class));
    let canvas = ["a_301_9001_jump.rhai"];
    assert_eq!(
        read_as(&canvas, Layout::Plain).unwrap(),
        ["a_301_9001_jump: a_301_9001_jump.rhai [Board]"]
    );
    assert_mentions(read_as(&canvas, Layout::Moodle).unwrap_err(), "layout Moodle");
    assert_eq!(
        read_as(&["1@2/jump.rhai"], Layout::ManabaSwapped).unwrap(),
        ["2 #1: 1@2/jump.rhai [Board]"]
    );
    let repositories = read_as(&["hw-ann/jump.rhai", "hw-bob/jump.rhai"], Layout::Github).unwrap();
    assert_eq!(repositories[1], "bob #bob: hw-bob/jump.rhai [Board]");
}

#[test]
fn an_entry_that_does_not_fit_the_download_is_warned_of() {
    let class = download(&["a_1_5_jump.rhai", "b_2_6_jump.rhai", "by_mail.rhai"], None).unwrap();
    assert_mentions(&class.warnings[0], "by_mail.rhai");
    assert_mentions(class.layout_note().unwrap(), "Canvas, 2 students; plain");
}

#[test]
fn a_name_that_can_be_read_in_two_ways_is_in_doubt() {
    let doubts = |names: &[&str]| -> Vec<DoubtKind> {
        let class = download(names, None).unwrap();
        class.students.iter().flat_map(|it| &it.doubts).map(|it| it.kind).collect()
    };
    let attempt = |head: &str| format!("{head}_attempt_2026-12-01-10-15-00_jump.rhai");
    let [a, b, c] = ["HW_a_lee", "HW_b_lee", "HW_cy"].map(attempt);
    assert_eq!(doubts(&[&a]), [DoubtKind::WhichLogin]);
    assert_eq!(doubts(&[&a, &b]), [DoubtKind::WhichLogin; 2]);
    assert_eq!([doubts(&[&a, &b, &c]), doubts(&[&c])], [[]; 2]);
    assert_eq!(doubts(&["2401@77/jump.rhai", "2402@78/jump.rhai"]), [DoubtKind::WhichNumber; 2]);
}

#[test]
fn gradescope_names_each_partner_and_follows_no_alias() {
    let metadata = "a: &a [x, x]\nb: [*a, *a]\nsubmission_1:\n  :history:\n  - :submitters:\n    - :name: Old\n  \
        :submitters:\n  - :name: Ann\n    :sid: 11\n  - :name: \"B\\u00f6b\"\n    :sid:\n    :email: b@example.org\n  \
        :created_at: 2026-12-01 10:15:30.5 Z\n";
    let class = read(&[
        ("submission_metadata.yml", metadata.as_bytes()),
        ("submission_1/jump.rhai", JUMP),
        ("submission_2/jump.rhai", JUMP_2),
    ]);
    let names: Vec<_> =
        class.students.iter().map(|it| (&*it.name, it.id.as_deref(), it.doubts.len())).collect();
    assert_eq!(
        names,
        [("Ann", Some("11"), 0), ("Böb", Some("b@example.org"), 0), ("submission_2", None, 1)]
    );
    let time = class.students[1].hand_ins().next().unwrap().times[0];
    assert_eq!(time.to_string(), "2026-12-01T10:15:30");
}
