// A rules file for Sakusen. It is written for player 1, who is always the one to move: for the other
// side, Sakusen swaps the stones. A board lists its cells row by row from the top left, and a cell
// is 0 (empty), 1 (the mover's), 2 (the other side's) or 3 (nobody's).
// After a change, check it with: sakusen rules FILE

const TITLE = "Tic-tac-toe";
const TITLE_JA = "三目並べ";
const ABOUT = "Take turns to put a stone on an empty cell. Three of yours in a row, a column or a diagonal win. A full board without such a line is a draw.";
const ABOUT_JA = "空いているマスに、交互に石を置きます。縦、横、斜めのどれかに自分の石を 3 個並べたほうが勝ちです。どちらも並ばずに盤が埋まると、引き分けです。";
const WIDTHS = [3];

const LINES = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

// The start, as black sees it.
fn start_board(width) {
    [0, 0, 0, 0, 0, 0, 0, 0, 0]
}

// A move is the cell on which the stone is put.
fn legal_moves(board, width) {
    let cells = [];
    for cell in 0..9 {
        if board[cell] == 0 { cells.push(cell); }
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
    for line in LINES {
        if board[line[0]] == 2 && board[line[1]] == 2 && board[line[2]] == 2 { return "loss"; }
    }
    if !board.contains(0) { return "draw"; }
}
