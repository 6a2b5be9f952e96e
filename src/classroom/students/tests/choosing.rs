use super::*;

/// The class of one student, who handed in these files.
fn handed_in(files: &Files) -> Class {
    let names: Vec<_> = files.iter().map(|(name, _)| format!("A/{name}")).collect();
    let mut files: Vec<_> = names.iter().zip(files).map(|(name, file)| (&**name, file.1)).collect();
    files.push(("B/", b""));
    let mut class = read(&files);
    class.students.pop();
    class
}

#[test]
fn canvas_grades_the_latest_upload_and_says_so() {
    let class = read(&[("a_1_99_jump.rhai", JUMP), ("a_1_100_jump-1.rhai", JUMP_2)]);
    assert_eq!(first_script(&class.students[0]), JUMP_2);
    assert_eq!(
        notes(&class.students[0]),
        "Graded a_1_100_jump-1.rhai for Jump, not a_1_99_jump.rhai: it is the latest upload."
    );
    assert_eq!(all_passed_over(&class)[0].file, "a_1_99_jump.rhai");
}

#[test]
fn an_older_upload_still_serves_the_other_game() {
    let class = read(&[("a_1_5_hw.rhai", BOTH), ("a_1_6_hw-1.rhai", JUMP)]);
    assert_eq!(rows(&class), ["a #1: a_1_6_hw-1.rhai [Board] a_1_5_hw.rhai [Numeron]"]);
    assert_eq!(all_passed_over(&class), []);
}

#[test]
fn a_tie_costs_only_its_own_game() {
    let class = handed_in(&[("jump.rhai", JUMP), ("jump (1).rhai", JUMP_2), ("n.rhai", NUMERON)]);
    assert_eq!(rows(&class), ["A: A/n.rhai [Numeron]"]);
    let problem = doubt_about_jump(&class.students[0]).described();
    assert!(class.students[0].plays(GameFamily::Board));
    assert_mentions(problem, "A/jump (1).rhai and A/jump.rhai to grade for Jump");
    assert_eq!(all_passed_over(&class).len(), 2);
}

#[test]
fn identical_copies_are_no_conflict() {
    let class = handed_in(&[("copy/jump.rhai", JUMP), ("jump.rhai", JUMP)]);
    assert_eq!(rows(&class), ["A: A/jump.rhai [Board]"]);
    assert_eq!(passed_over(&class), ["A/copy/jump.rhai: an identical copy of A/jump.rhai"]);
    assert_eq!(notes(&class.students[0]), "");
}

#[test]
fn files_that_define_both_games_go_by_their_names() {
    let class = handed_in(&[("Jump.rhai", BOTH), ("numeron.rhai", BOTH_2)]);
    assert_eq!(rows(&class), ["A: A/Jump.rhai [Board] A/numeron.rhai [Numeron]"]);
    assert_mentions(notes(&class.students[0]), "named after the game");
}

#[test]
fn a_rhai_file_comes_before_a_renamed_one_and_documents_never_count() {
    let class = handed_in(&[("hw.rhai", JUMP), ("notes.txt", JUMP_2), ("report.md", NUMERON)]);
    assert_eq!(rows(&class), ["A: A/hw.rhai [Board]"]);
    assert_mentions(notes(&class.students[0]), "not A/notes.txt");
    assert_eq!(all_passed_over(&class).len(), 2);
}

#[test]
fn an_only_script_is_kept_whatever_it_holds() {
    for contents in [b"", PDF, b"let x = 1;"] {
        let class = handed_in(&[("hw.rhai", contents), ("notes.txt", b"hello")]);
        assert_eq!(rows(&class), ["A: A/hw.rhai []"]);
        assert_eq!(first_script(&class.students[0]), contents);
    }
}

#[test]
fn scripts_for_no_game_are_named_in_a_note_or_a_problem() {
    let class = handed_in(&[("jump.rhai", JUMP), ("numeron.rhai", b"")]);
    assert_eq!(rows(&class), ["A: A/jump.rhai [Board]"]);
    assert_mentions(notes(&class.students[0]), "A/numeron.rhai");

    let class = handed_in(&[("a.rhai", b"1"), ("b.rhai", b"2")]);
    assert_eq!(rows(&class), ["A:"]);
    assert_mentions(notes(&class.students[0]), "A/a.rhai and A/b.rhai");
}

#[test]
fn an_oversized_script_is_cut_one_byte_past_the_limit() {
    let class = handed_in(&[("jump.rhai", &JUMP.repeat(1000))]);
    assert_eq!(first_script(&class.students[0]).len() as u64, SOURCE_BYTES + 1);
}

#[test]
fn an_unchanged_starter_gives_way_to_any_other_script() {
    let starter = crate::scoring::shipped::STARTERS[0].text.replace('\n', "\r\n");
    let class = read(&[("a_1_5_mine.rhai", JUMP), ("a_1_6_jump.rhai", starter.as_bytes())]);
    assert_eq!(rows(&class), ["a #1: a_1_5_mine.rhai [Board]"]);
    assert_mentions(notes(&class.students[0]), "starter");
}

#[test]
fn copies_in_folders_side_by_side_may_be_two_students() {
    let class = handed_in(&[("x/jump.rhai", JUMP), ("y/jump.rhai", JUMP)]);
    assert_mentions(notes(&class.students[0]), "A/y/jump.rhai; if they are different students'");
}

#[test]
fn a_report_alone_is_nothing_usable_and_is_named() {
    let class = handed_in(&[("report.pdf", PDF), (".DS_Store", b"")]);
    let Work::Missing(cause) = work_for_jump(&class.students[0]) else {
        panic!("it is not missing")
    };
    assert_eq!(cause.to_string(), "no script was handed in, only A/report.pdf");
    assert!(all_passed_over(&class).iter().all(|it| it.is_routine() != it.file.ends_with(".pdf")));
}

#[test]
fn a_name_that_may_be_a_later_version_is_for_the_teacher_to_decide() {
    let later = [
        "jump_最終版.rhai",
        "jump2.rhai",
        "jump - Copy.rhai",
        "final.rhai",
        "v2.rhai",
        "jump_fixed.txt",
        "jump.txt",
    ];
    for name in later {
        let class = handed_in(&[("jump.rhai", JUMP), (name, JUMP_2)]);
        assert_eq!(doubt_about_jump(&class.students[0]).kind, DoubtKind::WhichFile, "{name}");
    }
    for name in ["jump_old.rhai", "jump_旧.rhai", "practice1.rhai", "numeron_final.rhai"] {
        let class = handed_in(&[("jump.rhai", JUMP), (name, JUMP_2)]);
        assert_eq!(rows(&class), ["A: A/jump.rhai [Board]"], "{name}");
    }
}

#[test]
fn an_archive_that_cannot_be_opened_may_hold_the_script_that_is_meant() {
    for files in [&[("work.7z", PDF)][..], &[("jump.rhai", JUMP), ("work.zip", PDF)]] {
        assert_eq!(doubt_about_jump(&handed_in(files).students[0]).kind, DoubtKind::Unopened);
    }
}
