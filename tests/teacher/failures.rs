//! Ways in which other graders have failed their users. Those of resuming are in `reruns`, of
//! repeatability in `results`, and of hidden tests in `secrets`.

use crate::support::*;

#[test]
fn a_timeout_is_flagged_and_costs_nobody_else_anything() {
    let limits = format!("{NO_OPERATION_LIMIT}limits.jump_seconds = 1");
    let folder = class(&quick(&limits), &[("a", ENDLESS), ("b", HIGHEST)]);
    let results = grade(&folder);
    assert_eq!(student(&results, "a")["verdict"], "time_limit");
    assert_eq!(student(&results, "a")["retry"], true);
    assert_eq!(score(&results, "b"), HIGHEST_SCORE);

    // Only the timeout is tried again.
    assert_has(&succeed(&folder, GRADE), "1 submission unchanged");
}

#[test]
fn an_endless_loop_keeps_its_other_games_and_shows_where_it_hung() {
    let sometimes = "fn myplay(board, width) {\n\
                     if progress(board, 1) == 0 && rand(8) == 0 {\n\
                     loop { }\n\
                     }\n moves(board, 1)[-1] }";
    let folder = class(&quick("limits.jump_operations = 10_000"), &[("a", sometimes)]);
    let results = grade(&folder);
    let test = &student(&results, "a")["tests"][0];
    assert_eq!(test["verdict"], "operation_limit");
    assert_eq!(test["faults"][0]["line"], 3);
    assert!(number(&test["score"]) > 5.0, "{test}");
    assert_has(&page(&folder, "a"), "<div class=\"line marked\"><b>3</b>");
}

#[test]
fn hogs_of_memory_stack_and_output_do_not_pass() {
    let scripts = [
        ("memory", "fn myplay(board, width) { let s = \"x\"; loop { s += s; } }"),
        ("printer", "fn myplay(board, width) { loop { print(\"again and again and again\"); } }"),
        ("stack", "fn myplay(board, width) { myplay(board, width) }"),
    ];
    let folder = class(&quick("limits.memory_mib = 16\nlimits.jump_operations = 50_000"), &scripts);
    let results = grade(&folder);
    for (name, verdict) in
        [("memory", "memory_limit"), ("printer", "operation_limit"), ("stack", "recursion_limit")]
    {
        assert_eq!(student(&results, name)["verdict"], verdict);
        assert_eq!(score(&results, name), 0.0);
    }
    assert!(page(&folder, "printer").len() < 110_000);
}

#[test]
fn printing_too_much_is_no_fault() {
    let chatty = "fn myplay(board, width) { print(show(board)); moves(board, 1)[-1] }";
    let folder = class(&quick("limits.output_bytes = 500"), &[("a", chatty), ("b", HIGHEST)]);
    let results = grade(&folder);
    assert_eq!(student(&results, "a")["verdict"], "ok");
    assert_eq!(score(&results, "a"), score(&results, "b"));
    assert_has(&page(&folder, "a"), "dropped");
}

#[test]
fn a_huge_error_does_not_swell_the_results() {
    let thrower = "fn myplay(board, width) { let s = \"x\"; for i in 0..18 { s += s; } throw s; }";
    let long_line = format!("fn myplay(board, width) {{ {} ) }}", "1 + ".repeat(50_000));
    let folder = class(&quick(""), &[("a", thrower), ("b", &long_line)]);
    let results = grade(&folder);
    assert_eq!(student(&results, "a")["verdict"], "runtime_error");
    assert_eq!(student(&results, "b")["verdict"], "compile_error");
    for name in ["results.json", "grades.csv", "index.html", "feedback/a.html", "feedback/b.html"] {
        assert!(folder.read(&format!("grades/{name}")).len() < 40_000, "{name}");
    }
}

#[test]
fn renamed_files_and_spaces_in_names_are_graded() {
    let folder = class(&quick(""), &[]);
    for file in ["student a/my work (1).rhai", "b/jump.rhai.txt", "c/JUMP.RHAI", "d/answer.txt"] {
        folder.write(&format!("class/{file}"), HIGHEST);
    }
    let results = grade(&folder);
    for name in ["student a", "b", "c", "d"] {
        assert_eq!(score(&results, name), HIGHEST_SCORE, "{name}");
    }
}

#[test]
fn japanese_text_is_graded_and_shown_in_any_encoding() {
    let script = format!("// 表の先頭から\r\n{HIGHEST}\r\n");
    let utf16: Vec<u8> =
        format!("\u{feff}{script}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let folder = class(&quick(""), &[("学生一", &script), ("bom", &format!("\u{feff}{script}"))]);
    folder.write("class/utf16.rhai", utf16);
    folder.write("class/cp932.rhai", encoding_rs::SHIFT_JIS.encode(&script).0);
    let results = grade(&folder);
    for name in ["学生一", "bom", "utf16", "cp932"] {
        assert_eq!(score(&results, name), HIGHEST_SCORE, "{name}");
        assert_has(&page(&folder, name), "表の先頭から");
    }
}

#[test]
fn missing_and_unreadable_work_keeps_the_csv_whole() {
    let folder = class(&quick(""), &[("a", HIGHEST), ("c", ""), ("e", BROKEN)]);
    folder.write("class/b/report.pdf", "%PDF-1.4");
    folder.write("class/d.rhai", b"\x7fELF\0\0\0\x01\xff\0\x02\0\0\0\0");
    grade(&folder);
    let rows = csv_rows(&folder, "grades/grades.csv");
    assert_eq!(column(&rows, "student"), ["a", "b", "c", "d", "e"]);
    assert_eq!(
        column(&rows, "verdict"),
        ["ok", "missing", "unreadable", "unreadable", "compile_error"]
    );
    assert_eq!(column(&rows, "score")[1..], ["0"; 4]);
}

#[test]
fn no_cell_is_a_live_formula() {
    let folder = class(&(quick("") + "name = '=1+1'"), &[("=2+2", HIGHEST), ("+SUM(A1)", LOWEST)]);
    grade(&folder);
    succeed(&folder, "tournament class --games 4");
    for file in ["grades/grades.csv", "tournament/standings.csv", "tournament/crosstable.csv"] {
        assert!(folder.read(file).starts_with('\u{feff}'), "Excel needs the mark in {file}");
        assert_has(&folder.read(file), "=2+2");
        for cell in csv_rows(&folder, file).concat() {
            assert!(!cell.starts_with(['=', '+', '-', '@']), "{cell} in {file}");
        }
    }
}
