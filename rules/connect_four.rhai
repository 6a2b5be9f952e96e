// A rules file for Sakusen. It is written for player 1, who is always the one to move: for the other
// side, Sakusen swaps the stones. A board lists its cells row by row from the top left, and a cell
// is 0 (empty), 1 (the mover's), 2 (the other side's) or 3 (nobody's).
// After a change, check it with: sakusen rules FILE

const TITLE = "Connect Four";
const TITLE_JA = "重力付き四目並べ";
const ABOUT = "Take turns to drop a stone into a column: it falls to the lowest empty cell. Four of yours in a row, a column or a diagonal win. A full board without such a line is a draw.";
const ABOUT_JA = "交互に列を選んで石を落とします。石は、その列のいちばん下の空きマスに入ります。縦、横、斜めのどれかに自分の石を 4 個並べたほうが勝ちです。どちらも並ばずに盤が埋まると、引き分けです。";
const WIDTHS = [4]; // Width 5 can still be solved, but takes much longer.

const ROWS = 4;

// Every line of four on each width, as its first cell and the step to the next. The top level runs
// only once, so working them out here keeps `result` quick.
const LINES = WIDTHS.map(|width| lines_on(width, ROWS));

fn lines_on(width, rows) {
    let lines = [];
    for cell in 0..rows * width {
        let fits_right = cell % width + 3 < width;
        let fits_left = cell % width >= 3;
        let fits_down = cell / width + 3 < rows;
        if fits_right { lines.push([cell, 1]); }
        if fits_down { lines.push([cell, width]); }
        if fits_down && fits_right { lines.push([cell, width + 1]); }
        if fits_down && fits_left { lines.push([cell, width - 1]); }
    }
    lines
}

// The start, as black sees it.
fn start_board(width) {
    let board = [];
    board.pad(ROWS * width, 0);
    board
}

// A move is the cell on which the stone comes to rest.
fn legal_moves(board, width) {
    let cells = [];
    for column in 0..width {
        if board[column] != 0 { continue; }
        let cell = column + (ROWS - 1) * width;
        while board[cell] != 0 { cell -= width; }
        cells.push(cell);
    }
    cells
}

// The board after one of those moves.
fn play(board, width, cell) {
    board[cell] = 1;
    board
}

// Asked before each turn: "win", "loss" or "draw" for the side to move, or nothing to play on.
fn result(board, width) {
    // Only the side that has just moved can have made a line.
    for line in LINES[WIDTHS.index_of(width)] {
        let cell = line[0];
        if board[cell] != 2 { continue; }
        let step = line[1];
        if board[cell + step] == 2 && board[cell + 2 * step] == 2 && board[cell + 3 * step] == 2 {
            return "loss";
        }
    }
    if !board.contains(0) { return "draw"; }
}
