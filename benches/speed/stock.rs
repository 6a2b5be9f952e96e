//! Rhai as it comes, with the games' helpers written in the plain way.

use std::cell::Cell;
use std::rc::Rc;

use cpu_time::ThreadTime;
use rhai::{Array, CallFnOptions, Dynamic, Engine, INT, Map, Scope};
use sakusen::numeron::Code;

fn integers(numbers: impl IntoIterator<Item = impl Into<INT>>) -> Array {
    numbers.into_iter().map(|number| Dynamic::from_int(number.into())).collect()
}

fn stone(board: &Array, cell: INT) -> INT {
    board[cell as usize].as_int().unwrap()
}

fn start_board(width: INT) -> Array {
    let stone = |column| INT::from(column < 3) + 2 * INT::from(column >= width - 3);
    integers((0..2 * width).map(|cell| stone(cell % width)))
}

fn landing(board: &Array, from: INT) -> Option<INT> {
    let (player, width) = (stone(board, from), board.len() as INT / 2);
    let ahead = (1..).map(|distance| from % width + distance * (3 - 2 * player));
    let mut in_row =
        ahead.take_while(|column| (0..width).contains(column)).map(|it| it + from / width * width);
    in_row
        .find(|&to| stone(board, to) != 3 - player)
        .filter(|&to| player != 0 && stone(board, to) == 0)
}

fn moves(board: &Array, player: INT) -> Vec<INT> {
    let can_move = |&cell: &INT| stone(board, cell) == player && landing(board, cell).is_some();
    (0..board.len() as INT).filter(can_move).collect()
}

fn after_move(board: &Array, from: INT) -> Array {
    let mut after = board.clone();
    after.swap(from as usize, landing(board, from).unwrap() as usize);
    after
}

fn progress(board: &Array, player: INT) -> INT {
    let width = board.len() as INT / 2;
    let columns =
        (0..2 * width).filter(|&cell| stone(board, cell) == player).map(|cell| cell % width);
    columns.map(|column| if player == 1 { column } else { width - 1 - column }).sum::<INT>() - 6
}

fn winner(board: &Array) -> INT {
    (1..=2).find(|&player| progress(board, player) == 3 * board.len() as INT - 18).unwrap_or(0)
}

fn board_text(board: &Array) -> String {
    let mut text =
        String::from_iter(board.iter().map(|it| char::from(b'0' + it.as_int().unwrap() as u8)));
    text.insert(board.len() / 2, '/');
    text
}

fn show(board: &Array) -> String {
    let width = board.len() as INT / 2;
    let row = |row, draw: &dyn Fn(INT) -> String| {
        Vec::from_iter((row * width..(row + 1) * width).map(draw)).join(" ")
    };
    let number = |cell| format!("{cell:>2}");
    let picture = |cell| [" .", " ●", " ○"][stone(board, cell) as usize].to_owned();
    [row(0, &number), row(0, &picture), row(1, &picture), row(1, &number)].join("\n")
}

pub fn similarity(x: INT, y: INT) -> INT {
    let answer = Code::from_number(x).unwrap().answer(Code::from_number(y).unwrap());
    INT::from(answer.hit() * 10 + answer.miss())
}

fn digits(number: INT) -> [INT; 4] {
    [1000, 100, 10, 1].map(|unit| number / unit % 10)
}

/// Gives a number below its argument.
fn generator() -> impl Fn(usize) -> usize + Clone {
    let state = Rc::new(Cell::new(1_u64));
    move |bound| {
        state.update(|it| it.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
        (state.get() >> 33) as usize % bound
    }
}

/// It has no limits on sizes, which would slow it.
pub fn engine() -> Engine {
    let mut engine = Engine::new();
    engine.set_max_operations(100_000_000).set_max_call_levels(200).set_max_expr_depths(0, 0);
    // The optimiser would leave out a call whose value is not used.
    engine.set_optimization_level(rhai::OptimizationLevel::None);
    engine.on_print(|_| ()).on_debug(|_, _, _| ());
    add_jump(&mut engine);
    add_numeron(&mut engine);
    let [for_rand, for_shuffle] = [generator(), generator()];
    engine.register_fn("rand", move |bound: INT| for_rand(bound as usize) as INT);
    engine.register_fn("shuffle", move |items: &mut Array| {
        (1..items.len()).rev().for_each(|last| items.swap(last, for_shuffle(last + 1)));
    });
    engine
}

fn add_jump(engine: &mut Engine) {
    for (name, player) in [("player1_movable", 1), ("player2_movable", 2)] {
        engine.register_fn(name, move |board: &mut Array, cell: INT| {
            stone(board, cell) == player && landing(board, cell).is_some()
        });
    }
    engine
        .register_fn("moves", |board: &mut Array, player: INT| integers(moves(board, player)))
        .register_fn("landing", |board: &mut Array, cell: INT| landing(board, cell).unwrap_or(-1))
        .register_fn("after_move", |board: &mut Array, cell: INT| after_move(board, cell))
        .register_fn("progress", |board: &mut Array, player: INT| progress(board, player))
        .register_fn("winner", |board: &mut Array| winner(board))
        .register_fn("start_board", start_board)
        .register_fn("parse_board", |text: &str| {
            integers(text.chars().filter_map(|it| it.to_digit(3)))
        })
        .register_fn("board_text", |board: &mut Array| board_text(board))
        .register_fn("show", |board: &mut Array| show(board));
}

fn add_numeron(engine: &mut Engine) {
    engine
        .register_fn("sim", similarity)
        .register_fn("digits", |number: INT| integers(digits(number)))
        .register_fn("nums", || integers(Code::all().map(Code::number)))
        .register_fn("make_pos", |number: INT| {
            let place = |digit| digits(number).iter().position(|&it| it == digit);
            integers((0..10).map(|digit| place(digit).map_or(0, |place| 4 - place as INT)))
        })
        .register_fn("candidates", |history: &mut Array| {
            let field = |turn: &Dynamic, name| turn.as_map_ref().unwrap()[name].as_int().unwrap();
            let turns =
                Vec::from_iter(history.iter().map(|it| (field(it, "guess"), field(it, "sim"))));
            let fits =
                |&secret: &INT| turns.iter().all(|&(guess, sim)| similarity(guess, secret) == sim);
            integers(Code::all().map(Code::number).filter(fits))
        })
        .register_fn("partition", |guess: INT, secrets: Array| {
            let mut counts = [0; 41];
            secrets
                .iter()
                .for_each(|it| counts[similarity(guess, it.as_int().unwrap()) as usize] += 1);
            integers(counts)
        });
}

/// The CPU seconds of the script's first guess.
pub fn first_guess(engine: &Engine, script: &str) -> f64 {
    let (ast, started) = (engine.compile(script).expect(script), ThreadTime::now());
    let guess = engine.call_fn::<INT>(&mut Scope::new(), &ast, "make_guess", (Array::new(),));
    guess.unwrap_or_else(|error| panic!("{error} in {script}"));
    started.elapsed().as_secs_f64()
}

/// The CPU seconds of these games of Jump on width 9, moving first against random moves.
pub fn games(engine: &Engine, script: &str, games: usize) -> f64 {
    let (ast, below, started) = (engine.compile(script).unwrap(), generator(), ThreadTime::now());
    for _ in 0..games {
        let (mut board, mut this) = (start_board(9), Dynamic::from_map(Map::new()));
        for player in [1, 2].into_iter().cycle() {
            let moves = moves(&board, player);
            let cell = match player {
                _ if winner(&board) != 0 => break,
                _ if moves.is_empty() => continue,
                2 => moves[below(moves.len())],
                _ => {
                    let options = CallFnOptions::new().bind_this_ptr(&mut this);
                    let (scope, arguments) = (&mut Scope::new(), (board.clone(), 9 as INT));
                    engine.call_fn_with_options(options, scope, &ast, "myplay", arguments).unwrap()
                }
            };
            board = after_move(&board, cell);
        }
    }
    started.elapsed().as_secs_f64()
}
