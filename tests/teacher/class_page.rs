//! The page that `export` writes for a class. A small stand-in serves for `sakusen.html`, which
//! needs Node to build; `.ci/browser` opens the real one.

use serde_json::{Value, json};

use crate::class_zip::{WINDOWS, release, unpacked};
use crate::common::{BINARY, Folder, Run, project};
use crate::secrets::{assert_no_secret, class_with_secrets};
use crate::support::*;

const CLASS_TAG: &str = r#"<script type="application/json" id="sakusen-class">"#;
const SHIPPED_TAG: &str = r#"<script type="application/json" id="sakusen-shipped">"#;
const VERSION: &str = env!("CARGO_PKG_VERSION");
const EXPORT: &str = "export a.toml --out class.html --program sakusen.html";

const ANSWERS: &str = r#"{"answer.rhai":"fn myplay(b, w) { 0 }"}"#;

fn blank_page(version: &str) -> String {
    format!(
        "<!doctype html><meta name=\"generator\" content=\"Sakusen {version}\">\
         {CLASS_TAG}null</script>{SHIPPED_TAG}{ANSWERS}</script><script>start();</script>"
    )
}

/// The class in a page, which must otherwise be the blank page without its shipped scripts.
fn class_in(page: &str) -> Value {
    let json = page.split_once(CLASS_TAG).unwrap().1.split_once('<').unwrap().0;
    assert_eq!(page.replacen(json, "null", 1), blank_page(VERSION).replace(ANSWERS, "{}"));
    serde_json::from_str(json).unwrap()
}

fn folder_with_page(assignment: &str) -> Folder {
    let folder = Folder::new();
    folder.write("a.toml", assignment).write("sakusen.html", blank_page(VERSION));
    folder
}

#[test]
fn the_page_holds_what_a_student_needs_and_no_secret() {
    let folder = class_with_secrets();
    let keys = "starters = ['課題.rhai']\nsolutions = ['answer.rhai']\ntitle_ja = '第 3 週'\n";
    let step = "[[test]]\ngame = 'jump'\nmeasure = 'same_moves'\nreference = 'model.rhai'\n\
                width = 9\npoints = 5\n";
    let public = jump_test("rival.rhai") + "public = true\nname = 'rival'\n";
    folder.write("week 3/a.toml", [keys, &folder.read("a.toml"), &public, step].concat());
    folder.write("week 3/hush-file.rhai", folder.read("hush-file.rhai"));
    folder.write("week 3/課題.rhai", LOWEST).write("week 3/rival.rhai", RANDOM);
    folder.write("week 3/answer.rhai", format!("{HIGHEST} // hush_code"));
    folder.write(
        "week 3/model.rhai",
        "fn myplay(b, w) { let hush_code = -1; moves(b, 1)[hush_code] }",
    );
    folder.write("sakusen.html", blank_page(VERSION));
    let words = ["export", "week 3/a.toml", "--out", "class.html", "--program", ".", "--json"];
    let answer = folder.feed(&words, "").json();
    assert_eq!(answer["packed"], json!(["assignment.toml", "課題.rhai", "rival.rhai"]), "{answer}");

    let page = folder.read("class.html");
    assert_no_secret(&page);
    assert!(!page.contains("answer.rhai") && !page.contains("model.rhai"), "{page}");
    let files = json!({ "assignment.toml": answer["assignment"], "課題.rhai": LOWEST, "rival.rhai": RANDOM });
    let expected = json!({
        "format": 1, "title": "Week 3",
        "folder": "week 3", "language": null, "assignment": "assignment.toml",
        "files": files, "starters": ["課題.rhai"], "shipped": {},
    });
    assert_eq!(class_in(&page), expected);

    let student = Folder::new();
    for (name, text) in files.as_object().unwrap() {
        student.write(name, text.as_str().unwrap());
    }
    let card = &student.json("score 課題.rhai --assignment assignment.toml")["scripts"][0];
    assert_eq!(card["max_score"], 25.0);
}

#[test]
fn only_a_public_opponent_is_kept_of_the_shipped_scripts() {
    let public = jump_test("shipped:jump_1_lowest_first.rhai") + "public = true\nname = 'open'\n";
    let folder =
        folder_with_page(&[quick(""), public, jump_test("shipped:jump_7_strongest.rhai")].concat());
    succeed(&folder, EXPORT);
    let text = std::fs::read_to_string(project("scripts/jump_1_lowest_first.rhai")).unwrap();
    let expected = json!({ "jump_1_lowest_first.rhai": text.replace('\r', "") });
    assert_eq!(class_in(&folder.read("class.html"))["shipped"], expected);
}

#[test]
fn a_rules_game_brings_its_rules() {
    let folder = folder_with_page("");
    succeed(&folder, "init --rules hexapawn");
    succeed(&folder, "export assignment.toml --out class.html --program sakusen.html");
    let class = class_in(&folder.read("class.html"));
    assert_eq!(class["files"]["hexapawn_rules.rhai"], folder.read("hexapawn_rules.rhai"));
    assert_eq!(class["starters"], json!(["strategy.rhai"]));
}

#[test]
fn markup_in_a_title_or_a_starter_stays_text() {
    let markup = format!("</script><!--<script>alert(1)</SCRIPT >{CLASS_TAG}$& \\u003c");
    let text = quick("starters = ['start.rhai']").replace("Week 3", &markup);
    let (folder, starter) = (folder_with_page(&text), format!("// {markup}\n{LOWEST}"));
    folder.write("start.rhai", &starter);
    succeed(&folder, EXPORT);
    let class = class_in(&folder.read("class.html"));
    assert_eq!([&class["title"], &class["files"]["start.rhai"]], [&markup, &starter]);

    // A class's page serves as the blank one, and keeps nothing of its class.
    succeed(&folder, "export numeron --out next.HTML --program class.html --lang ja");
    succeed(&folder, "export numeron --out fresh.html --program sakusen.html --lang ja");
    assert_eq!(folder.read("next.HTML"), folder.read("fresh.html"));
    let class = class_in(&folder.read("fresh.html"));
    assert_eq!([&class["folder"], &class["language"]], ["numeron", "ja"]);
}

#[test]
fn the_page_comes_from_a_release_in_any_form() {
    let (folder, page) = (folder_with_page(&quick("")), blank_page(VERSION));
    let files = [("sakusen.exe", WINDOWS), ("sakusen.html", page.as_bytes())];
    folder.write("release.zip", release(&files));
    folder.write("release/sakusen.exe", WINDOWS).write("release/sakusen.html", &page);
    succeed(&folder, EXPORT);
    for program in ["release.zip", "release", "release/sakusen.exe"] {
        succeed(&folder, &format!("export a.toml --out other.html --program {program}"));
        assert_eq!(folder.read("other.html"), folder.read("class.html"), "{program}");

        succeed(&folder, &format!("export a.toml --out class.zip --program {program}"));
        let files = unpacked(&folder, "class.zip");
        assert_eq!(files["sakusen.html"].1, folder.read("class.html").as_bytes(), "{program}");
        let guide = String::from_utf8_lossy(&files["START-HERE.html"].1);
        assert_has(&guide, "Open <code>sakusen.html</code>");
        assert_has(&guide, "double-click sakusen.exe");
    }

    let said = succeed(&folder, "export a.toml --out class.zip --program sakusen.html");
    assert!(!said.contains("--program"), "{said}");
    let guide = String::from_utf8(unpacked(&folder, "class.zip")["START-HERE.html"].1.clone());
    assert!(!guide.unwrap().contains("--assignment"));

    folder.write("alone/sakusen.exe", WINDOWS);
    let said = succeed(&folder, "export a.toml --out class.zip --program alone");
    assert_has(&said, "To include the page");
}

#[test]
fn the_page_beside_the_program_is_used_if_it_is_sound() {
    let folder = folder_with_page(&quick(""));
    // A link, since a copy may be open for writing in a process that another test is starting.
    let bin = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let program = bin.path().join(std::path::Path::new(BINARY).file_name().unwrap());
    std::fs::hard_link(BINARY, &program).unwrap();
    let export =
        |out| Run::of(folder.program(&program).args(["export", "a.toml", "--out", out]), "");
    assert_has(&export("class.html").err, "there is no sakusen.html in");
    assert_has(&export("class.zip").out, "give `--program` sakusen.html");

    std::fs::write(bin.path().join("sakusen.html"), blank_page("0.0.1")).unwrap();
    assert_has(&export("class.html").err, "of Sakusen 0.0.1");
    assert_has(&export("class.zip").out, "The page is left out");
    assert!(!unpacked(&folder, "class.zip").contains_key("sakusen.html"));

    std::fs::write(bin.path().join("sakusen.html"), blank_page(VERSION)).unwrap();
    assert_eq!([export("class.html").status, export("class.zip").status], [0, 0]);
    assert_eq!(class_in(&folder.read("class.html"))["starters"], json!(["jump.rhai"]));
    assert!(unpacked(&folder, "class.zip").contains_key("sakusen.html"));
}

#[test]
fn a_page_that_cannot_be_used_is_named_and_nothing_is_written() {
    let (folder, page) = (folder_with_page(&quick("")), blank_page(VERSION));
    folder.write("other.html", "<p>Hello").write("old.html", blank_page("0.0.1"));
    folder.write("cut.html", &page[..page.len() - 12]).write("empty/notes.txt", "");
    folder.write("old.zip", release(&[("sakusen.exe", WINDOWS)])).write("cut.zip", "PK");
    for (program, cause) in [
        ("absent.html", "there is no file or folder absent.html"),
        ("other.html", "other.html is not Sakusen's page"),
        ("old.html", "old.html is of Sakusen 0.0.1"),
        ("cut.html", "cut.html is cut short"),
        ("cut.zip", "cut.zip cannot be read as a zip"),
        ("old.zip", "old.zip is not Sakusen's page, and comes with none"),
        ("empty", "empty is not Sakusen's page, and comes with none"),
        ("a.toml", "a.toml is not Sakusen's page, and comes with none"),
    ] {
        let error = refusal(&folder, &format!("export a.toml --out c.html --program {program}"));
        assert!(error.contains(cause) && !folder.path("c.html").exists(), "{error}");
    }
    assert_has(&refusal(&folder, "export a.toml --out c.zip --program old.html"), "0.0.1");
    assert_has(&refusal(&folder, "export a.toml --out sakusen.html --program ."), "another name");
    assert_eq!(folder.read("sakusen.html"), page);
}
