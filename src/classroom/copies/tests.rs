use proptest::prelude::*;

use super::*;
use crate::games::GameFamily;

const PLAIN: &str = "fn myplay(board, width) { let best = -1; let most = -99; let all = moves(board, 1);
    for i in all { let worth = landing(board, i) * 3 - i % width; if worth > most { most = worth; best = i; } } best }";

fn shape(text: &str) -> ScriptShape {
    ScriptShape::of(text, GameFamily::Board)
}

#[test]
fn no_disguise_changes_a_shape() {
    let helper = "fn f(b, c, w) { return landing(b, c) * 3 - c % w; }";
    for (from, to) in [
        ("most", "top"),
        ("* 3", "* 2.5"),
        ("} best }", "} return best; }"),
        ("let all", "let unused = progress(board, 2) / 2; print(`${unused}`); let all"),
        ("let best = -1; let most = -99;", "let most = -99; let best = -1;"),
        ("worth > most", "!(most >= worth)"),
        ("for i in all {", "for k in 0..all.len() { let i = all[k];"),
        ("for i in all {", "let k = 0; while k < all.len() { let i = all[k]; k += 1;"),
        (
            "for i in all {",
            "let k = 0; loop { if k >= all.len() { break; } let i = all[k]; k = k + 1;",
        ),
        ("landing(board, i) * 3 - i % width", "f(board, i, width)"),
        ("landing(board, i) * 3 - i % width", "0 - i % width + 3 * board.landing(i)"),
        (
            "if worth > most { most = worth; best = i; }",
            "if worth <= most { continue; } best = i; most = worth;",
        ),
    ] {
        let disguised = format!("{helper} {}", PLAIN.replace(from, to));
        assert_eq!(shape(&disguised), shape(PLAIN), "{to}");
    }
}

#[test]
fn other_logic_changes_it() {
    for (from, to) in [("landing", "progress"), ("* 3", "/ 3"), ("board, 1", "board, 2")] {
        assert_ne!(shape(&PLAIN.replace(from, to)), shape(PLAIN), "{to}");
    }
}

#[test]
fn deep_and_long_text_is_read_without_recursing_far() {
    for piece in [
        "(",
        "{",
        "[",
        "if ",
        "|a| ",
        "a.b(",
        "fn f() {",
        "-",
        "1 + ",
        "switch a { 1 => ",
        "global::",
        "for a in ",
    ] {
        let text = format!("fn myplay(board, width) {{ {} board", piece.repeat(100_000));
        assert!(shape(&text).0.len() < 10, "{piece}");
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded())]

    #[test]
    fn any_text_has_a_shape(words in prop::collection::vec(prop::sample::select(
        "fn myplay f let for in while do until if else switch => return break continue ( ) { } [ ] , ; . : | || # = += + < .. \
         a b this 1 1.5 push len `${ }` \"".split(' ').collect::<Vec<_>>()), 0..60)
    ) {
        prop_assert!(shape(&words.join(" ")).0.is_sorted());
    }
}

#[test]
fn padding_in_front_does_not_change_a_shape() {
    assert_eq!(shape(&format!("fn pad() {{ {} }} {PLAIN}", ";".repeat(200_000))), shape(PLAIN));
}
