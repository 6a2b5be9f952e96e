use super::*;

#[test]
fn files_folders_and_zips_can_be_mixed_in_any_order() {
    let folder = folder(&[
        ("named.pdf", PDF),
        ("one/class/Student A.rhai", JUMP),
        ("two/class/Student A.rhai", JUMP_2),
        ("Student B/jump.rhai", JUMP),
        ("Student C.zip", &zip(&[("hw/jump.rhai", JUMP)])),
        ("canvas.zip", &zip(&[("d_4_5_jump.rhai", JUMP)])),
        ("d_4_6_numeron.rhai", NUMERON),
    ]);
    let mut paths = [
        "named.pdf",
        "two/class",
        "one/class",
        "one/../one/class",
        "Student B",
        "Student C.zip",
        "canvas.zip",
        "d_4_6_numeron.rhai",
    ];
    for _ in 0..2 {
        let class = read_paths(folder.path(), &paths, &[]).unwrap();
        assert_eq!(
            rows(&class),
            [
                "Student A: one/class/Student A.rhai [Board]",
                "Student A: two/class/Student A.rhai [Board]",
                "Student B: Student B/jump.rhai [Board]",
                "Student C: Student C.zip/hw/jump.rhai [Board]",
                "d #4: canvas.zip/d_4_5_jump.rhai [Board] d_4_6_numeron.rhai [Numeron]",
                "named: named.pdf []",
            ]
        );
        assert_mentions(notes(&class.students[1]), "same name");
        paths.reverse();
    }
}

#[test]
fn a_lone_flat_folder_is_a_student_a_file() {
    let folder = folder(&[("jump.rhai", JUMP), ("numeron.rhai", NUMERON)]);
    let class = read_paths(folder.path(), &["."], &[]).unwrap();
    assert_eq!(rows(&class), ["jump: jump.rhai [Board]", "numeron: numeron.rhai [Numeron]"]);
}

#[test]
fn the_teachers_files_are_skipped_unless_a_script_is_named() {
    let folder = folder(&[
        ("Student A.rhai", JUMP),
        ("boss.rhai", JUMP),
        ("out/feedback.rhai", JUMP),
        ("old/results.json", b"{}"),
        ("old/grades.csv", b""),
    ]);
    let read = |paths| read_paths(folder.path(), paths, &["boss.rhai", "out", "absent"]).unwrap();
    let class = read(&["."]);
    assert_eq!(rows(&class), ["Student A: Student A.rhai [Board]"]);
    let files: Vec<_> = all_passed_over(&class).into_iter().map(|entry| entry.file).collect();
    assert_eq!(files, ["boss.rhai", "old/", "out/"]);
    assert_eq!(rows(&read(&["boss.rhai", "out"])), ["boss: boss.rhai [Board]"]);
}

#[test]
fn a_path_without_students_is_an_error() {
    let folder = folder(&[
        ("empty/", b""),
        ("papers/a.pdf", PDF),
        ("empty.zip", &zip(&[])),
        ("class.7z", b"7z"),
        ("a.rhai", JUMP),
    ]);
    let error = |path| read_paths(folder.path(), &["a.rhai", path], &[]).err().unwrap();
    assert_mentions(error("absent"), "absent does not exist");
    assert_mentions(error("class.7z"), "unpack it");
    for path in ["empty", "papers", "empty.zip"] {
        assert_mentions(error(path), "found no students in");
    }
}

#[cfg(unix)]
#[test]
fn links_and_special_files_are_never_opened() {
    use std::os::unix::fs::symlink;

    let folder = folder(&[("class/A/", b""), ("class/B/jump.rhai", JUMP), ("key.rhai", JUMP)]);
    let path = |name| folder.path().join(name);
    symlink(path("key.rhai"), path("class/A/jump.rhai")).unwrap();
    symlink(path("class"), path("class/A/loop")).unwrap();
    let made = std::process::Command::new("mkfifo").arg(path("class/A/pipe.rhai")).status();
    assert!(made.unwrap().success());

    let class = read_paths(folder.path(), &["class"], &[]).unwrap();
    assert_eq!(rows(&class), ["A:", "B: B/jump.rhai [Board]"]);
    assert_eq!(all_passed_over(&class).len(), 3);

    let named = read_paths(folder.path(), &["class/A/jump.rhai"], &[]).unwrap();
    assert_eq!(rows(&named), ["jump: jump.rhai [Board]"]);
    let error = read_paths(folder.path(), &["class/A/pipe.rhai"], &[]).err().unwrap();
    assert_mentions(error, "not a file or a folder");
}

#[cfg(target_os = "linux")]
#[test]
fn cp932_names_on_disk_are_decoded() {
    use std::os::unix::ffi::OsStrExt;

    let folder = folder(&[]);
    let name = encoding_rs::SHIFT_JIS.encode("学生表.rhai").0;
    fs::write(folder.path().join(std::ffi::OsStr::from_bytes(&name)), JUMP).unwrap();
    let class = read_paths(folder.path(), &["."], &[]).unwrap();
    assert_eq!(rows(&class), ["学生表: 学生表.rhai [Board]"]);
}
