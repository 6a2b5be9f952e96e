//! A made-up class, and a short assignment for it.

use std::path::Path;

const RUNAWAYS: [&str; 5] = [
    "loop {}",
    "myplay(board, width)",
    "let a = []; a.pad(9000000000, 0);",
    "loop { print(board); }",
    "let m = #{}; let a = nums(); loop { m[`${m.len()}`] = a; }",
];

/// `K` stands for a number that makes each script a different one.
const HONEST: [&str; 5] = [
    "let m = moves(board, 1); m[K % m.len()]",
    "let best = -1; let most = -1; for i in moves(board, 1) { let worth = (landing(board, i) - i) * K + i; \
     if worth > most { most = worth; best = i; } } best",
    "let m = moves(board, 1); m.sort(|a, b| (b % width) * K - (a % width) * K); m[0]",
    "let m = moves(board, 1); if rand(K + 1) == 0 { m[0] } else { m[-1] }",
    "let best = -1; let least = 99; for i in moves(board, 1) { let after = after_move(board, i); let risk = 0; \
     for j in moves(after, 2) { risk = max(risk, j - landing(after, j)); } \
     if risk <= least { least = risk; best = i; } } best + 0 * K",
];

/// One script in twenty runs away. Gives the paths of the class and of the assignment.
pub fn write(folder: &Path, students: usize, settings: &str) -> [String; 2] {
    let (class, assignment) = (folder.join("class"), folder.join("assignment.toml"));
    std::fs::create_dir_all(&class).unwrap();
    for student in 1..=students {
        let body = match student % 20 {
            0 => RUNAWAYS[student / 20 % RUNAWAYS.len()].to_owned(),
            _ => HONEST[student % HONEST.len()].replace('K', &student.to_string()),
        };
        let script = format!("// {student}\nfn myplay(board, width) {{ {body} }}\n");
        std::fs::write(class.join(format!("s{student:04}.rhai")), script).unwrap();
    }
    let test = |seat| {
        format!(
            "[[test]]\ngame = 'jump'\nopponent = 'greedy'\nwidth = 9\nseat = '{seat}'\npoints = 50\n"
        )
    };
    std::fs::write(
        &assignment,
        format!("format = 1\n{settings}\n{}{}", test("first"), test("second")),
    )
    .unwrap();
    [class, assignment].map(|path| path.display().to_string())
}
