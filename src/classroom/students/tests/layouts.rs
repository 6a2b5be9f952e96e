use super::*;

#[test]
fn canvas() {
    let class = read(&[
        ("studenta_11_501_my_jump.rhai", JUMP),
        ("studenta_11_502_numeron.rhai", NUMERON),
        ("studentb_LATE_12_503_hw_1_2_x.RHAI", BOTH),
        ("studentc_13_text.html", JUMP),
        ("studentd_LATE_14_link.html", b"<a>"),
        ("student_e_15_504_report.pdf", PDF),
        ("学生一_16_505_work.zip", &zip(&[("work/jump.rhai", JUMP)])),
        ("LATE_anon_a1B2c_506_jump.rhai", JUMP),
        ("_17_507_jump.rhai", JUMP),
    ]);
    assert_eq!(
        rows(&class),
        [
            "17 #17: _17_507_jump.rhai [Board]",
            "anon #a1B2c: LATE_anon_a1B2c_506_jump.rhai [Board]",
            "student_e #15:",
            "studenta #11: studenta_11_501_my_jump.rhai [Board] studenta_11_502_numeron.rhai [Numeron]",
            "studentb #12: studentb_LATE_12_503_hw_1_2_x.RHAI [Board, Numeron]",
            "studentc #13:",
            "studentd #14:",
            "学生一 #16: 学生一_16_505_work.zip/work/jump.rhai [Board]",
        ]
    );
    let late: Vec<_> = class.students.iter().filter(|s| s.is_all_late()).map(|s| &s.name).collect();
    assert_eq!(late, ["anon", "studentb", "studentd"]);
    assert!(class.students.iter().all(|s| s.lms == Some(Lms::Canvas) && s.unread.is_empty()));
    assert_eq!(all_passed_over(&class).len(), 3);
}

#[test]
fn moodle_in_folders_and_flat() {
    let class = read(&[
        ("hw/Student A_21_assignsubmission_file/jump.rhai", JUMP),
        ("hw/Student A_21_assignsubmission_onlinetext/onlinetext.html", JUMP),
        ("hw/Student A_22_assignsubmission_file_/numeron.rhai", NUMERON),
        ("hw/Student B._23_assignsubmission_file_jump", JUMP),
        ("hw/Participant_24_assignsubmission_file_/report.pdf", PDF),
    ]);
    assert_eq!(
        rows(&class),
        [
            "Participant #24:",
            "Student A #21: hw/Student A_21_assignsubmission_file/jump.rhai [Board]",
            "Student A #22: hw/Student A_22_assignsubmission_file_/numeron.rhai [Numeron]",
            "Student B. #23: hw/Student B._23_assignsubmission_file_jump [Board]",
        ]
    );
    assert!(class.students.iter().all(|student| student.lms == Some(Lms::Moodle)));
}

#[test]
fn manaba_in_folders_and_flat() {
    let class = read(&[
        ("reportlist.xlsx", b"PK"),
        ("0001@u.a/work.zip", &zip(&[("jump.rhai", JUMP)])),
        ("0002@ub@jump.rhai", JUMP),
        ("0002@ub@n@2.rhai", NUMERON),
        ("0003/kadai.rhai", JUMP),
    ]);
    assert_eq!(
        rows(&class),
        [
            "0001 #u.a: 0001@u.a/work.zip/jump.rhai [Board]",
            "0002 #ub: 0002@ub@jump.rhai [Board] 0002@ub@n@2.rhai [Numeron]",
            "0003: 0003/kadai.rhai [Board]",
        ]
    );
    assert!(class.students.iter().all(|student| student.lms == Some(Lms::Manaba)));
    assert_eq!(passed_over(&class), ["reportlist.xlsx: the system's own record of the submission"]);
}

#[test]
fn a_file_a_student_inside_wrapping_folders() {
    let class = read(&[
        ("CS_101_2024_hw/in/Student A.rhai", JUMP),
        ("CS_101_2024_hw/in/Student B.RHAI.txt", NUMERON),
        ("CS_101_2024_hw/in/Student C.txt", JUMP),
        ("CS_101_2024_hw/in/Student D", JUMP),
        ("CS_101_2024_hw/in/notes.txt", b"due on Friday"),
        ("CS_101_2024_hw/README", JUMP),
        ("handout.pdf", PDF),
    ]);
    let names: Vec<_> = class.students.iter().map(|student| &student.name).collect();
    assert_eq!(names, ["Student A", "Student B", "Student C", "Student D"]);
    assert_eq!(first_script(&class.students[1]), NUMERON);
    assert!(class.students[1].remarks().is_empty());
    assert_mentions(notes(&class.students[2]), "does not end in .rhai");
    assert_eq!(all_passed_over(&class).len(), 3);
}

#[test]
fn a_folder_or_zip_a_student() {
    let class = read(&[
        ("Student A/src/hw.rhai", JUMP),
        ("Student B/report.pdf", PDF),
        ("Student C/", b""),
        ("Student D.ZIP", &zip(&[("a.rhai", JUMP), ("b.rhai", NUMERON)])),
        ("Student E.tar.gz", b"\x1f\x8b"),
    ]);
    assert_eq!(
        rows(&class),
        [
            "Student A: Student A/src/hw.rhai [Board]",
            "Student B:",
            "Student C:",
            "Student D: Student D.ZIP/a.rhai [Board] Student D.ZIP/b.rhai [Numeron]",
            "Student E:",
        ]
    );
    assert_eq!(notes(&class.students[1]), "");
    assert_mentions(notes(&class.students[4]), "not a zip");
}

#[test]
fn a_class_of_one_is_not_named_after_the_game() {
    let class = read(&[("Student A/jump.rhai", JUMP), ("Student A/numeron.rhai", NUMERON)]);
    assert_eq!(
        rows(&class),
        ["Student A: Student A/jump.rhai [Board] Student A/numeron.rhai [Numeron]"]
    );
}

#[test]
fn plain_names_are_not_mistaken_for_an_lms() {
    let class = read(&[
        ("a@example.org/jump.rhai", JUMP),
        ("b@example.org.rhai", JUMP),
        ("s_2024_01_c.rhai", JUMP),
        ("team_1_2_final.rhai", JUMP),
    ]);
    let names: Vec<_> = class.students.iter().map(|student| &student.name).collect();
    assert_eq!(names, ["a@example.org", "b@example.org", "s_2024_01_c", "team_1_2_final"]);
    assert!(class.students.iter().all(|student| student.lms.is_none()));
}

#[test]
fn debris_is_listed_and_never_graded() {
    let class = read(&[
        ("__MACOSX/class/._Student A.rhai", JUMP),
        ("class/.DS_Store", b"\0"),
        ("class/._Student A.rhai", JUMP),
        ("class/.git/HEAD", b""),
        ("class/Student A.rhai", JUMP),
        ("class/Student A.rhai~", JUMP_2),
        ("class/Thumbs.db", b"\0"),
    ]);
    assert_eq!(rows(&class), ["Student A: class/Student A.rhai [Board]"]);
    assert_eq!(
        passed_over(&class),
        [
            "__MACOSX/: left by macOS or Windows",
            "class/.DS_Store: hidden",
            "class/._Student A.rhai: left by macOS or Windows",
            "class/.git/: hidden",
            "class/Student A.rhai~: an editor's backup",
            "class/Thumbs.db: left by macOS or Windows",
        ]
    );
}

#[test]
fn decomposed_names_are_composed() {
    let class = read(&[("か\u{3099}くせい.rhai", JUMP)]);
    assert_eq!(rows(&class), ["がくせい: がくせい.rhai [Board]"]);
}

#[test]
fn a_download_beside_its_unpacked_copy_gives_each_student_one_row() {
    let download = zip(&[("a_1_5_jump.rhai", JUMP), ("b_2_6_jump.rhai", JUMP_2)]);
    let folder = folder(&[
        ("all.zip", &download),
        ("all/a_1_5_jump.rhai", JUMP),
        ("all/b_2_6_jump.rhai", JUMP_2),
    ]);
    let class = read_paths(folder.path(), &["."], &[]).unwrap();
    assert_eq!(
        rows(&class),
        ["a #1: all.zip/a_1_5_jump.rhai [Board]", "b #2: all.zip/b_2_6_jump.rhai [Board]"]
    );
}

#[test]
fn a_student_cannot_hand_in_under_another_name() {
    let forged = zip(&[("b_2_999_jump.rhai", JUMP), ("c_3_999_jump.rhai", JUMP)]);
    let class = read(&[("a_1_5_work.zip", &forged), ("b_2_6_jump.rhai", JUMP_2)]);
    assert_eq!(class.students.len(), 2);
    assert_eq!(first_script(&class.students[1]), JUMP_2);
}

#[test]
fn three_thousand_students_can_be_read_from_several_threads() {
    let files: Vec<_> = (1000..4000)
        .map(|id| (format!("s{id}_{id}_7_jump.rhai"), format!("fn myplay(b, w) {{ {id} }}")))
        .collect();
    let files: Vec<_> = files.iter().map(|(name, text)| (name.as_str(), text.as_bytes())).collect();
    let class = read_zip(&zip(&files)).unwrap();
    assert_eq!(class.students.len(), files.len());
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                for (student, (_, source)) in class.students.iter().zip(&files) {
                    assert_eq!(student.scripts[0].bytes().unwrap(), *source);
                }
            });
        }
    });
}

#[test]
fn plain_names_that_all_read_as_one_canvas_student_are_a_class() {
    let class = read(&[("hw_3_1_a.rhai", JUMP), ("hw_3_2_b.rhai", JUMP), ("hw_3_3_c.rhai", JUMP)]);
    assert_eq!(class.students.len(), 3);
    assert!(class.students.iter().all(|student| student.id.is_none()));

    let again =
        read(&[("a_3_1_hw.rhai", JUMP), ("a_3_2_hw-1.rhai", JUMP), ("a_3_3_hw-2.rhai", JUMP_2)]);
    assert_eq!(rows(&again), ["a #3: a_3_3_hw-2.rhai [Board]"]);
}

#[test]
fn odd_names_keep_their_lms() {
    let canvas = read(&[("a_1_5_jump.pdf", PDF), ("a_1_6_jump@2024@v2.rhai", JUMP_2)]);
    assert_eq!(rows(&canvas), ["a #1: a_1_6_jump@2024@v2.rhai [Board]"]);
    let moodle = read(&[(". A_21_assignsubmission_file_/jump.rhai", JUMP)]);
    assert_eq!(rows(&moodle), [". A #21: . A_21_assignsubmission_file_/jump.rhai [Board]"]);
}

#[test]
fn each_section_may_have_a_folder_for_its_download() {
    let monday = zip(&[("a_1_5_jump.rhai", JUMP), ("b_2_6_jump.rhai", JUMP)]);
    let friday = zip(&[("c_3_7_jump.rhai", JUMP), ("d_4_8_jump.rhai", JUMP)]);
    let sections = folder(&[("monday/all.zip", &monday), ("friday/all.zip", &friday)]);
    let class = read_paths(sections.path(), &["."], &[]).unwrap();
    let names: Vec<_> = class.students.iter().map(|student| &student.name).collect();
    assert_eq!(names, ["a", "b", "c", "d"]);
}

#[test]
fn a_class_beside_a_folder_without_scripts_is_still_a_class() {
    let class = read(&[
        ("class/A/jump.rhai", JUMP),
        ("class/B/jump.rhai", JUMP),
        ("class/C/jump.rhai", JUMP),
        ("docs/handout.pdf", PDF),
    ]);
    let graded = class.students.iter().filter(|student| !student.scripts.is_empty());
    assert_eq!(graded.map(|student| &student.name).collect::<Vec<_>>(), ["A", "B", "C"]);
}
