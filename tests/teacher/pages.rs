//! What the class's page and a student's page say, and in which language.

use crate::common::Folder;
use crate::support::*;

const WIDTH_9_ONLY: &str =
    "fn myplay(board, width) { if width != 9 { throw \"too wide\"; } moves(board, 1)[-1] }";

/// The class page's row for a student.
fn row(folder: &Folder, student: &str) -> String {
    let page = folder.read("grades/index.html");
    let row = page.split("<tr").find(|row| row.contains(&format!("feedback/{student}.html")));
    row.unwrap().to_owned()
}

#[test]
fn pages_follow_the_flag_then_the_assignment_and_data_follows_neither() {
    let scripts = [("a_LATE_101_9001_jump", BROKEN), ("b_102_9002_jump", RANDOM)];
    let folder = class(&quick(""), &scripts);
    folder.write("class/c_103_9003_report.pdf", "%PDF-1.4");
    let written = |names: [&str; 3]| names.map(|name| folder.read(&format!("grades/{name}")));
    let data = || written(["results.json", "grades.csv", "canvas.csv"]);
    let pages = || written(["index.html", "feedback/a_101.html", "feedback/b_102.html"]);

    assert_has(&succeed(&folder, &format!("{GRADE} --lang ja")), "採点しました");
    let (first_data, japanese) = (data(), pages());
    assert_has(&japanese[0], "遅延提出");
    assert_has(&japanese[1], "うまくいかなかったところ");
    assert_has(&succeed(&folder, GRADE), "3 submissions unchanged");
    assert_eq!(data(), first_data);
    let english = pages();
    succeed(&folder, &format!("{GRADE} --out afresh"));
    assert_eq!(english[1], folder.read("afresh/feedback/a_101.html"));

    folder.write("a.toml", quick("language = 'ja'"));
    assert_has(&succeed(&folder, GRADE), "Graded 3 students");
    assert_eq!((pages(), data()), (japanese, first_data));
    succeed(&folder, &format!("{GRADE} --lang en"));
    assert_eq!(pages(), english);
}

#[test]
fn the_class_page_gives_each_failures_reason_and_names_a_hidden_test() {
    let hidden = jump_test("greedy").replace("= 9", "= 10") + "name = 'wide board'\nhidden = true";
    let folder = class(&(quick("") + &hidden), &[("a_LATE_101_9001_jump", WIDTH_9_ONLY)]);
    let results = grade(&folder);
    for part in ["too wide", "the hidden test “wide board”", "late"] {
        assert_has(&row(&folder, "a_101"), part);
    }
    assert!(!page(&folder, "a_101").contains("wide board"));
    assert!(student(&results, "a")["tests"][1]["faults"][0]["code"].is_string());
}

#[test]
fn reports_are_folded_away_and_named_to_a_student_without_a_script() {
    let folder = class(&quick(""), &[("a/jump", HIGHEST)]);
    folder.write("class/a/notes.pdf", "%PDF-1.4").write("class/b/essay.pdf", "%PDF-1.4");
    grade(&folder);
    let index = folder.read("grades/index.html");
    let folded = index.rsplit_once("<details").unwrap().1;
    assert!(folded.contains("notes.pdf") && !folded.contains("essay.pdf"), "{folded}");
    assert_has(&page(&folder, "b"), "essay.pdf");
}

#[test]
fn a_tie_has_no_score_and_says_what_to_decide() {
    let folder = class(&quick(""), &[("a/one", HIGHEST), ("a/two", LOWEST), ("b/one", HIGHEST)]);
    assert_has(&succeed(&folder, GRADE), "Left to decide: 1 student");
    let tied = student(&results(&folder), "a").clone();
    assert!(tied["score"].is_null() && tied["undecided"] == true && tied["retry"] == false);
    assert_eq!(column(&csv_rows(&folder, "grades/grades.csv"), "score"), ["", "9.75"]);
    for text in [row(&folder, "a"), tied["notes"].to_string()] {
        assert_eq!([text.matches("one.rhai").count(), text.matches("two.rhai").count()], [1, 1]);
    }
    assert_has(&page(&folder, "a"), "your teacher has something to decide");

    // Without an assignment, the tie still tells the game.
    folder.write("class/b/one.rhai", BROKEN);
    let results = folder.json("grade class --no-shipped");
    assert_eq!(student(&results, "a")["max_score"], 100.0);
}

#[test]
fn a_page_notes_a_starter_and_gives_what_earns_full_points() {
    let mean = "[[test]]\ngame = 'numeron'\nmeasure = 'mean'\npoints = 1\nnone = 7\nfull = 5.25";
    let keys = "format = 1\nmethod = 'sampled'\nlimits.numeron_games = 20";
    let folder = class(&format!("{keys}\n{mean}"), &[("own", FIRST_THAT_FITS)]);
    for language in ["en", "ja"] {
        succeed(&folder, &format!("init {language} --lang {language}"));
        let starter = folder.read(&format!("{language}/numeron.rhai"));
        folder.write(&format!("class/{language}.rhai"), starter);
    }
    grade(&folder);
    for (student, is_starter) in [("en", true), ("ja", true), ("own", false)] {
        assert_eq!(page(&folder, student).contains("is the starter"), is_starter, "{student}");
    }
    assert_has(
        &page(&folder, "own"),
        "guesses on average; the best possible, over all secrets, is 5.2131",
    );
    assert_has(&page(&folder, "own"), "5.2500 or fewer");
}

#[test]
fn documents_are_linked_beside_their_scripts_and_run_nothing() {
    let report = "[[test]]\nname = 'report'\nmeasure = 'manual'\npoints = 5";
    let folder = class(&(quick("") + report), &[("ann", HIGHEST), ("bob", LOWEST), ("cy", LOWEST)]);
    folder.write("class/ann_report.pdf", "%PDF-ann").write("class/handout.pdf", "%PDF");
    grade(&folder);
    folder.write("mail/bob.html", "<script>alert(1)</script>");
    succeed(&folder, "grade mail/bob.html --add");
    let index = folder.read("grades/index.html");
    assert_has(&index, "No document from 1 student: cy.");
    let links = index.split("href=\"documents/").skip(1).map(|it| it.split('"').next().unwrap());
    let copies: Vec<String> =
        links.map(|it| folder.read(&format!("grades/documents/{it}"))).collect();
    assert!(copies.len() == 2 && copies[0] == "%PDF-ann", "{copies:?}");
    assert!(copies[1].contains("<iframe sandbox") && !copies[1].contains("<script"));
}

#[test]
fn a_student_is_told_what_was_passed_over_but_not_what_their_teacher_should_do() {
    let folder = class(&quick(""), &[("a/jump", HIGHEST), ("a/practice", LOWEST)]);
    grade(folder.write("class/b/work.zip", "PK"));
    assert_has(&page(&folder, "a"), "practice.rhai");
    assert!(
        page(&folder, "b").contains("it is damaged, or not a zip")
            && !page(&folder, "b").contains("marks file")
    );
    assert_has(&folder.read("grades/index.html"), "Unpack the script yourself");
}

#[test]
fn canvas_returns_text_that_cannot_pass_for_a_script() {
    let folder = class(&quick(""), &[("a_101_9001_jump", HIGHEST)]);
    grade(folder.write("class/b_102_9002_work.zip", zip_of(&[("jump.rhai", LOWEST)])));
    let file = std::fs::File::open(folder.path("grades/canvas-feedback.zip")).unwrap();
    let mut zip = zip::ZipArchive::new(file).unwrap();
    let text = std::io::read_to_string(zip.by_name("a_101_9001_feedback.txt").unwrap()).unwrap();
    assert!(
        text.contains("not your script") && text.contains("9.75 / 10") && !text.contains('\u{1b}'),
        "{text}"
    );
    assert!(zip.by_name("b_102_9002_feedback.zip").is_ok());

    let run =
        folder.write("late/a_101_9009_jump.rhai", text).run("check late/a_101_9009_jump.rhai");
    assert_has(&(run.out + &run.err), "This is the feedback on your work");
    assert_eq!(score(&folder.json("grade late --add"), "a"), HIGHEST_SCORE);
}

#[test]
fn rows_go_in_the_rosters_order_and_faults_are_totalled_by_kind() {
    let scripts = [("ann", BROKEN), ("bob", "fn myplay(b, w) { int i; }"), ("cy", HIGHEST)];
    let folder = class(&quick(""), &scripts);
    folder.write("roster.csv", "id,name\n3,Cy\n1,Ann\n2,Bob\n");
    succeed(&folder, &format!("{GRADE} --roster roster.csv"));
    assert_eq!(column(&csv_rows(&folder, "grades/grades.csv"), "student"), ["Cy", "Ann", "Bob"]);
    assert_eq!(column(&csv_rows(&folder, "grades/marks.csv"), "student"), ["3", "1", "2"]);
    let index = folder.read("grades/index.html");
    assert!(index.find("Cy_3.html") < index.find("Ann_1.html"));
    let faults =
        index.split("most common faults").nth(1).unwrap().split("</table>").next().unwrap();
    assert!(faults.matches("compile_error").count() == 1 && faults.contains(">2<"), "{faults}");
}
