//! What is exported to students and to Gradescope when an assignment uses rules files.

use std::fs::File;

use crate::common::{Folder, project};
use crate::fixtures::*;
use crate::support::*;

/// A class whose assignment has a visible test of Hexapawn and a hidden test of tic-tac-toe.
fn class_with_a_hidden_game() -> Folder {
    let hidden = edited(&wins("random", 3), "game.rhai", "secret.rhai") + "hidden = true\n";
    let folder = class_under(&shipped("hexapawn"), &(wins("random", 3) + &hidden));
    folder.write("secret.rhai", shipped("tic_tac_toe"));
    folder
}

/// Unpacks a zip into a new folder, ignoring the zip's subfolders. Returns the folder and the
/// files' names.
fn unpack(folder: &Folder, zip: &str) -> (Folder, Vec<String>) {
    let mut zip = zip::ZipArchive::new(File::open(folder.path(zip)).unwrap()).unwrap();
    let (unpacked, mut names) = (Folder::new(), Vec::new());
    for index in 0..zip.len() {
        let mut file = zip.by_index(index).unwrap();
        let name = file.enclosed_name().unwrap().file_name().unwrap().display().to_string();
        std::io::copy(&mut file, &mut File::create(unpacked.path(&name)).unwrap()).unwrap();
        names.push(name);
    }
    (unpacked, names)
}

#[test]
fn the_students_copy_holds_its_rules_and_no_hidden_ones() {
    let copy = succeed(&class_with_a_hidden_game(), "export a.toml");
    assert!(!copy.contains("Tic-tac-toe") && !copy.contains("secret"), "{copy}");
    let student = Folder::new();
    student.write("a.toml", copy);
    succeed(&student, "init --assignment a.toml");
    assert_eq!(student.read("game.rhai"), shipped("hexapawn"));
    // Scoring uses the copy of the rules inside the assignment, even if the student changes the
    // rules file.
    student.write("game.rhai", shipped("tic_tac_toe"));
    let cards = student.json("score strategy.rhai --assignment a.toml");
    assert_eq!(cards["scripts"][0]["score"], 5.56);
}

#[test]
fn the_class_zip_has_the_rules_a_starter_and_a_guide_to_them() {
    let folder = class_with_a_hidden_game();
    for (language, about) in
        [("en", "Your stones start on the bottom row"), ("ja", "いちばん下の段から")]
    {
        succeed(&folder, &format!("export a.toml --out {language}.zip --lang {language}"));
        let (student, names) = unpack(&folder, &format!("{language}.zip"));
        assert!(!names.contains(&"secret.rhai".to_owned()), "{names:?}");
        assert_eq!(student.read("game.rhai"), shipped("hexapawn"));
        assert_has(&student.read(names.iter().find(|it| it.ends_with(".html")).unwrap()), about);
        succeed(&student, "check strategy.rhai --assignment assignment.toml");
    }
}

#[test]
fn a_page_tells_nothing_of_a_hidden_game() {
    let folder = class_with_a_hidden_game();
    folder.write(
        "class/spy.rhai",
        "fn myplay(board, width) { print(board_text(board)); throw board_text(board); }",
    );
    grade(&folder);
    let page = page(&folder, "spy");
    assert_has(&page, "222/000/111");
    assert!(!page.contains("000/000/000") && !page.contains("secret.rhai"), "{page}");
}

#[test]
fn the_autograder_holds_every_game_and_agrees_with_grade() {
    let folder = class_with_a_hidden_game();
    folder.write(
        "sakusen",
        std::fs::read(project("tests/released/inputs/headers_only.elf")).unwrap(),
    );
    succeed(&folder, "gradescope a.toml --binary sakusen");
    let (grader, _) = unpack(&folder, "autograder.zip");
    grader.write("upload/strategy.rhai", LOWEST).write("upload/game.rhai", shipped("hexapawn"));
    succeed(&grader, "autograde upload --assignment assignment.toml --results results.json");
    assert_eq!(read_json(&grader, "results.json")["score"], score(&grade(&folder), "low"));
}
