//! Tests the rules and the solver against known counts, and against a second, simple
//! implementation.

use std::collections::HashMap;

use proptest::prelude::*;
use rustc_hash::FxHashSet;

use super::*;
use crate::games::Outcome;
use crate::games::board::{BoardGame, ChanceTables, Chances, Opponent};
use crate::games::chance::Stream;
use crate::testing::seeded;

impl Position {
    /// Plays a random move, and then the other side's pass if it has to pass.
    pub(crate) fn after_a_random_move(self, stream: &mut Stream) -> Position {
        let played = Opponent::Random.choose(&Jump, &self, stream);
        Jump.skipping_a_pass(self.after(played.cell))
    }
}

fn plain_moves(cells: &[u8], player: u8) -> Vec<(usize, usize)> {
    let width = cells.len() as isize / 2;
    let step = if player == 1 { 1 } else { -1 };
    let mut moves = Vec::new();
    for from in (0..2 * width).filter(|&cell| cells[cell as usize] == player) {
        let row = from / width * width..(from / width + 1) * width;
        let mut to = from + step;
        while row.contains(&to) && cells[to as usize] == 3 - player {
            to += step;
        }
        if row.contains(&to) && cells[to as usize] == 0 {
            moves.push((from as usize, to as usize));
        }
    }
    moves
}

fn plain_value(cells: Vec<u8>, player: u8, memo: &mut HashMap<(Vec<u8>, u8), Value>) -> Value {
    let width = cells.len() / 2;
    let home = if player == 1 { 0 } else { width - 3 };
    if (home..home + 3).all(|cell| cells[cell] == 3 - player && cells[cell + width] == 3 - player) {
        return Value::Loss(0);
    }
    if let Some(&value) = memo.get(&(cells.clone(), player)) {
        return value;
    }
    let mut next = Vec::new();
    for (from, to) in plain_moves(&cells, player) {
        let mut after = cells.clone();
        after.swap(from, to);
        next.push(after);
    }
    if next.is_empty() {
        next.push(cells.clone());
    }
    let values = next.into_iter().map(|after| match plain_value(after, 3 - player, memo) {
        Value::Win(turns) => Value::Loss(turns + 1),
        Value::Loss(turns) => Value::Win(turns + 1),
    });
    let rank = |value: &Value| match *value {
        Value::Win(turns) => 1000 - i32::from(turns),
        Value::Loss(turns) => i32::from(turns),
    };
    let best = values.max_by_key(rank).unwrap();
    memo.insert((cells, player), best);
    best
}

fn next_turns(position: Position) -> Vec<Position> {
    match position.moves() {
        _ if Jump.result(&position).is_some() => Vec::new(),
        moves if moves.is_empty() => vec![position.passed()],
        moves => moves.cells().map(|from| position.after(from)).collect(),
    }
}

#[test]
fn lines_of_play_match_the_known_counts() {
    let known = [
        [2, 4, 12, 36, 120, 394, 1402, 4932, 18222, 66484, 248150, 916614],
        [2, 4, 12, 36, 120, 400, 1476, 5420, 21116, 81770, 330646, 1326920],
    ];
    for (width, counts) in Width::ALL.into_iter().zip(known) {
        let mut lines = vec![Position::start(width, Colour::Black)];
        for count in counts {
            lines = lines.into_iter().flat_map(next_turns).collect();
            assert_eq!(lines.len(), count);
        }
    }
}

#[test]
fn reachable_positions_match_the_known_counts() {
    for (width, count) in [(Width::Nine, 2_462_774), (Width::Ten, 14_298_623)] {
        let mut stages = vec![FxHashSet::default(); 100];
        stages[0].insert(Position::start(width, Colour::Black));
        let mut total = 0;
        for stage in 0..stages.len() {
            let mut todo: Vec<Position> = stages[stage].iter().copied().collect();
            while let Some(position) = todo.pop() {
                for next in next_turns(position) {
                    if stages[Jump.stage(&next)].insert(next) && Jump.stage(&next) == stage {
                        todo.push(next);
                    }
                }
            }
            total += std::mem::take(&mut stages[stage]).len();
        }
        assert_eq!(total, count);
    }
}

#[test]
fn the_start_is_solved() {
    for side in [Colour::Black, Colour::White] {
        assert_eq!(Position::start(Width::Nine, side).value(), Value::Loss(56));
        assert_eq!(Position::start(Width::Ten, side).value(), Value::Win(71));
    }
}

#[test]
fn the_results_that_are_stated_for_the_starts_are_the_solvers() {
    for (width, first) in
        Width::ALL.into_iter().flat_map(|it| [(it, Colour::Black), (it, Colour::White)])
    {
        let start = Position::start(width, first);
        let winner = if matches!(start.value(), Value::Win(_)) { first } else { first.other() };
        assert_eq!(Jump.best_result(&start), Some(Outcome::won_by(winner.side())));
    }
}

#[test]
fn a_chance_has_the_same_bits_in_whichever_order_moves_are_tried() {
    let start = Position::parse("011102022/101202120", Colour::Black).unwrap();
    let chances = || Chances::new(&Jump, Opponent::Expert, &start, &ChanceTables::default());
    let (forwards, backwards) = (chances(), chances());
    let sides = [start, start.passed(), start.mirrored(), start.mirrored().passed()];
    sides.iter().for_each(|it| backwards.prepare(Colour::Black, it));
    let all = |chances: &Chances<Jump>| sides.map(|it| chances.best(Colour::Black, &it));
    assert_eq!(all(&forwards), all(&backwards));
    assert!(all(&forwards).iter().any(|&it| 0.0 < it && it < 1.0));
}

#[test]
fn the_solver_agrees_with_a_plain_search() {
    let mut stream = Stream::default();
    for (width, opening) in [(Width::Nine, 16), (Width::Ten, 30)] {
        let mut position = Position::start(width, Colour::Black);
        for _ in 0..opening {
            position = position.after_a_random_move(&mut stream);
        }
        let mut memo = HashMap::new();
        plain_value(position.board().numbers().collect(), position.to_move().number(), &mut memo);
        assert!(memo.len() > 10_000, "{}", memo.len());
        for ((cells, player), value) in memo {
            let board = Board::from_numbers(cells.into_iter().map(i64::from)).unwrap();
            let side = Colour::from_number(player.into()).unwrap();
            assert_eq!(Position::parse(&board.to_string(), side).unwrap().value(), value);
        }
    }
}

#[test]
fn the_best_chances_from_lost_seats_are_the_known_ones() {
    let seats =
        [(Width::Nine, Colour::Black, 0.742533250), (Width::Ten, Colour::White, 0.765723452)];
    for (width, first, against_expert) in seats {
        let best = |opponent, first| {
            let start = Position::start(width, first);
            Chances::new(&Jump, opponent, &start, &ChanceTables::default())
                .best(Colour::Black, &start)
        };
        assert!((best(Opponent::Expert, first) - against_expert).abs() < 1e-9);
        assert!(best(Opponent::Greedy, first) > 0.99999999);
        assert_eq!(best(Opponent::Expert, first.other()), 1.0);
    }
}

#[test]
fn a_wrong_position_is_refused_with_its_cause() {
    for (text, cause) in [
        ("111000222", "no `/`"),
        ("111000222/11100022x", "'x'"),
        ("1110000222/11100222", "10 and 8"),
        ("111100222/111000222", "first has 4 black"),
        ("222000111/222000111", "both sides"),
    ] {
        let error = Position::parse(text, Colour::Black).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_board_moves_as_the_plain_rules_say(text in "[012]{9}/[012]{9}|[012]{10}/[012]{10}") {
        let board: Board = text.parse().unwrap();
        prop_assert_eq!(board.to_string(), text);
        for side in [Colour::Black, Colour::White] {
            let route = |from: Cell| (from.index(), board.landing(from).unwrap().index());
            let moves: Vec<_> = board.movable(side).cells().map(route).collect();
            prop_assert_eq!(moves, plain_moves(&board.numbers().collect::<Vec<_>>(), side.number()));
        }
        for cell in board.cells() {
            let seen = board.mirrored().stone(mirrored(cell, board.width()));
            prop_assert_eq!(seen, board.stone(cell).map(Colour::other));
        }
    }

    #[test]
    fn any_text_is_a_position_or_an_error(text in "\\PC*|[0-3/ ０-２]{0,24}") {
        match Position::parse(&text, Colour::Black) {
            Ok(position) => prop_assert!(Jump.stage(&position) <= 84),
            Err(error) => prop_assert!(error.to_string().contains("111000222")),
        }
    }
}
