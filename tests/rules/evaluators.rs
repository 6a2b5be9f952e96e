//! A strategy's helpers, and the rules file that they call, give the same results on Sakusen's own
//! evaluator and on Rhai's.

use crate::common::{Folder, Run};
use crate::fixtures::shipped;

/// A strategy that calls every helper that consults the rules, with valid arguments and with some
/// invalid ones.
const CURIOUS: &str = r#"
fn myplay(board, width) {
    let seen = [];
    for m in board.moves(1) {
        let next = after_move(board, m);
        seen += [outcome(next, 2), moves(next, 2), player2_movable(next, 1), player1_movable(next, -1)];
        for reply in moves(next, 2) { seen += [next.after_move(reply, 2).outcome(1)]; }
    }
    for wrong in [|| moves(board, 3), || after_move(board, 99), || outcome([], 1), || after_move(board, [0])] {
        try { wrong.call(); } catch { seen.push("refused"); }
    }
    print(seen);
    moves(board, 1)[-1]
}"#;

#[test]
fn choices_printed_text_and_operations_agree() {
    for game in ["tic_tac_toe", "hexapawn"] {
        let folder = Folder::new();
        folder.write("game.rhai", shipped(game)).write("s.rhai", CURIOUS);
        let [ours, rhai] = ["", "rhai"].map(|evaluator| {
            let line = "check s.rhai --game game.rhai --json";
            let mut command = folder.command(&Vec::from_iter(line.split(' ')));
            Run::of(command.env("SAKUSEN_EVALUATOR", evaluator), "").json()
        });
        assert_eq!(ours["verdict"], "ok", "{game}: {ours}");
        assert!(ours.to_string().contains("refused") && ours.to_string().contains("operations"));
        assert_eq!(ours, rhai, "{game}");
    }
}

/// `explain` solves the game, so the strategy's first `moves` is answered from the table. `trace`
/// does not, so the rules run.
#[test]
fn a_solved_game_charges_a_strategy_what_its_rules_would_cost() {
    for (game, position) in [("tic_tac_toe", "100/020/000"), ("hexapawn", "2222/0000/1111")] {
        let folder = Folder::new();
        folder.write("game.rhai", shipped(game)).write("s.rhai", CURIOUS);
        let [solved, unsolved] = ["explain", "trace"].map(|command| {
            folder.json(&format!("{command} s.rhai --game game.rhai --position {position}"))
        });
        assert!(solved["operations"].as_u64().unwrap() > 100, "{solved}");
        assert_eq!(solved["operations"], unsolved["operations"], "{game}");
    }
}
