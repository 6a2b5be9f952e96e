//! `solve`, against solved positions.

use serde_json::{Value, json};

use crate::common::Folder;
use crate::support::{START, assert_shows, list, table, text};

fn solve_all(positions: &[String], to_move: &str) -> Vec<Value> {
    let arguments = ["solve", "-", "--json", "--to-move", to_move];
    let run = Folder::new().feed(&arguments, &positions.join("\n"));
    assert_eq!((run.status, run.out.lines().count()), (0, positions.len()), "{}", run.err);
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// `cell` turns a cell of the solution into the table's.
fn assert_agrees(solution: &Value, row: &[String], cell: impl Fn(u64) -> u64) {
    let written = |it: &Value| {
        let [from, to] = ["from", "to"].map(|key| cell(it[key].as_u64().unwrap()));
        format!("{from}>{to}:{}:{}", text(&it["value"]), it["turns"])
    };
    let mut moves: Vec<_> = list(&solution["moves"]).iter().map(written).collect();
    let mut expected: Vec<_> = row[3].split(' ').filter(|it| it.contains('>')).collect();
    moves.sort();
    expected.sort();
    assert_eq!(solution["value"], row[1], "{row:?}");
    assert_eq!(solution["turns"].to_string(), row[2], "{row:?}");
    assert_eq!(moves, expected, "{row:?}");
}

#[test]
fn black_has_the_reference_values() {
    let rows = table("jump_positions.tsv");
    let positions: Vec<_> = rows.iter().map(|row| row[0].clone()).collect();
    let solutions = solve_all(&positions, "black");
    assert!(solutions.iter().any(|it| it["moves"] == json!([])), "the table holds passes");
    for (solution, row) in solutions.iter().zip(&rows) {
        assert_agrees(solution, row, |cell| cell);
    }
}

#[test]
fn white_has_the_same_values_in_the_mirror_and_its_own_cells() {
    let mirrored = |row: &str| -> String {
        let swapped = |stone| match stone {
            '1' => '2',
            '2' => '1',
            empty => empty,
        };
        row.chars().rev().map(swapped).collect()
    };
    let rows = table("jump_positions.tsv");
    let positions: Vec<_> = rows
        .iter()
        .map(|row| row[0].split('/').map(mirrored).collect::<Vec<_>>().join("/"))
        .collect();
    for (solution, row) in solve_all(&positions, "white").iter().zip(&rows) {
        let width = row[0].len() as u64 / 2;
        assert_agrees(solution, row, |cell| cell / width * width + width - 1 - cell % width);
    }
}

#[test]
fn the_second_player_wins_width_9_and_the_first_width_10() {
    let folder = Folder::new();
    assert_shows(&folder.run(&format!("solve {START}")).out, &["loses in 56 turns", "2→3"]);
    let wide = folder.json("solve 1110000222/1110000222");
    assert_eq!((&wide["value"], &wide["turns"]), (&json!("win"), &json!(71)));
}

#[test]
fn a_bad_line_is_named_and_the_others_are_still_solved() {
    let run = Folder::new().feed(&["solve", "-", "--json"], &format!("x\r\n{START}\r\n"));
    let lines: Vec<Value> = run.out.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    assert_eq!((run.status, lines.len()), (2, 2));
    assert_eq!((&lines[0]["line"], &lines[1]["turns"]), (&json!(1), &json!(56)));
    assert_shows(&run.err, &["line 1"]);
}

#[test]
fn impossible_positions_are_refused_with_an_example() {
    for position in [
        "111000222",
        "111000222/1110000222",
        "111111111/000000000",
        "111000223/111000222",
        "11100222/11100222",
        "222000111/222000111",
    ] {
        let run = Folder::new().run(&format!("solve {position}"));
        assert_eq!((run.status, run.out.as_str()), (2, ""), "{position}");
        assert_shows(&run.err, &[START]);
    }
}
