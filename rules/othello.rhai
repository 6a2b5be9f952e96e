// A rules file for Sakusen. It is written for player 1, who is always the one to move: for the other
// side, Sakusen swaps the stones. A board lists its cells row by row from the top left, and a cell
// is 0 (empty), 1 (the mover's), 2 (the other side's) or 3 (nobody's).
// After a change, check it with: sakusen rules FILE

const TITLE = "Othello";
const TITLE_JA = "オセロ";
const ABOUT = "Put a stone on an empty cell so that it traps a straight line of enemy stones against another of yours. All the trapped stones become yours. If you cannot, you pass. When neither side can move, whoever has more stones wins.";
const ABOUT_JA = "相手の石を自分の石で縦、横、斜めにはさめる空きマスに、石を置きます。はさんだ石は、すべて自分の石になります。置けるマスがなければパスです。どちらも置けなくなったとき、石の多いほうが勝ちです。";
const WIDTHS = [4, 6]; // Width 6 is too large to solve, and is graded by sampling.

// For each width and cell, the straight lines that leave it and are long enough to trap a stone.
// The top level runs only once, so working them out here keeps the other functions quick.
const RAYS = WIDTHS.map(|width| rays_on(width));

fn rays_on(width) {
    let by_cell = [];
    for cell in 0..width * width {
        let rays = [];
        for way in [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]] {
            let ray = [];
            let row = cell / width + way[0];
            let column = cell % width + way[1];
            while row in 0..width && column in 0..width {
                ray.push(row * width + column);
                row += way[0];
                column += way[1];
            }
            if ray.len() >= 2 { rays.push(ray); }
        }
        by_cell.push(rays);
    }
    by_cell
}

// The start, as black sees it.
fn start_board(width) {
    let board = [];
    board.pad(width * width, 0);
    let centre = (width / 2) * width + width / 2;
    board[centre] = 2;
    board[centre - 1] = 1;
    board[centre - width] = 1;
    board[centre - width - 1] = 2;
    board
}

// Whether a stone on the empty `cell` would trap any. `size` is the width's place in WIDTHS.
fn traps_any(board, size, cell) {
    for ray in RAYS[size][cell] {
        if board[ray[0]] != 2 { continue; }
        for other in ray {
            if board[other] == 1 { return true; }
            if board[other] != 2 { break; }
        }
    }
    false
}

// A move is the cell on which the stone is put. With none, the side passes.
fn legal_moves(board, width) {
    let size = WIDTHS.index_of(width);
    let cells = [];
    for (stone, cell) in board {
        if stone == 0 && traps_any(board, size, cell) { cells.push(cell); }
    }
    cells
}

// The board after one of those moves.
fn play(board, width, cell) {
    for ray in RAYS[WIDTHS.index_of(width)][cell] {
        for (other, distance) in ray {
            if board[other] == 2 { continue; }
            if board[other] == 1 {
                for trapped in 0..distance { board[ray[trapped]] = 1; }
            }
            break;
        }
    }
    board[cell] = 1;
    board
}

// Quicker than `legal_moves`, since it stops at the first move.
fn can_move(board, width) {
    let size = WIDTHS.index_of(width);
    for (stone, cell) in board {
        if stone == 0 && traps_any(board, size, cell) { return true; }
    }
    false
}

// Asked before each turn: "win", "loss" or "draw" for the side to move, or nothing to play on.
fn result(board, width) {
    if can_move(board, width) || can_move(other_view(board), width) { return; }
    let mine = board.filter(|stone| stone == 1).len();
    let theirs = board.filter(|stone| stone == 2).len();
    if mine > theirs { "win" } else if mine < theirs { "loss" } else { "draw" }
}
