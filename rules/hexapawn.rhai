// A rules file for Sakusen. It is written for player 1, who is always the one to move: for the other
// side, Sakusen swaps the stones. A board lists its cells row by row from the top left, and a cell
// is 0 (empty), 1 (the mover's), 2 (the other side's) or 3 (nobody's).
// After a change, check it with: sakusen rules FILE

const TITLE = "Hexapawn";
const TITLE_JA = "ヘキサポーン";
const ABOUT = "Your stones start on the bottom row. A stone steps straight up onto an empty cell, or takes an enemy stone one step diagonally up. You win by reaching the top row, or by leaving the opponent without a move.";
const ABOUT_JA = "自分の石は、いちばん下の段から始まります。石は、真上の空きマスへ 1 つ進むか、斜め上にある相手の石を取ってそのマスへ進みます。いちばん上の段に着くか、相手の指せる手をなくせば勝ちです。";
const WIDTHS = [3, 4, 5];
const WHITE_SEES = "flipped"; // White moves down, so it sees the rows in reverse order.

const ROWS = 3;

// The start, as black sees it.
fn start_board(width) {
    let board = [];
    board.pad(width, 2);
    board.pad((ROWS - 1) * width, 0);
    board.pad(ROWS * width, 1);
    board
}

// A stone may have several moves, so a move is [from, to].
fn legal_moves(board, width) {
    let steps = [];
    for from in width..board.len() {
        if board[from] != 1 { continue; }
        let ahead = from - width;
        let column = from % width;
        if board[ahead] == 0 { steps.push([from, ahead]); }
        if column > 0 && board[ahead - 1] == 2 { steps.push([from, ahead - 1]); }
        if column + 1 < width && board[ahead + 1] == 2 { steps.push([from, ahead + 1]); }
    }
    steps
}

// The board after one of those moves.
fn play(board, width, step) {
    board[step[0]] = 0;
    board[step[1]] = 1;
    board
}

// Asked before each turn: "win", "loss" or "draw" for the side to move, or nothing to play on.
fn result(board, width) {
    let bottom_row = board.len() - width;
    if board.index_of(2, bottom_row) >= 0 { return "loss"; }
    // Without this, a side that has no move would pass.
    if legal_moves(board, width).is_empty() { return "loss"; }
}
