// A rules file for Sakusen. It is written for player 1, who is always the one to move: for the other
// side, Sakusen swaps the stones. A board lists its cells row by row from the top left, and a cell
// is 0 (empty), 1 (the mover's), 2 (the other side's) or 3 (nobody's).
// After a change, check it with: sakusen rules FILE

// Change these four to make a Jump whose answers nobody has. As they are, it is the built-in game.
const ROWS = 2;
const STONES = 3; // Of each side, in each row.
const LONGEST_JUMP = 3; // The most enemy stones that one move may jump.
const REVERSED = false; // If true, the first to get home loses.

const TITLE = "Jump";
const TITLE_JA = "飛び越しゲーム";
const ABOUT = `You move right, and the opponent left. A stone steps to the next cell if that is empty, or jumps up to ${LONGEST_JUMP} enemy stones right in front of it to the empty cell behind them. If you cannot move, you pass. The first to bring every stone to the far end ${if REVERSED { "loses" } else { "wins" }}. If neither side can move before that, it is a draw.`;
const ABOUT_JA = `自分は右へ、相手は左へ進みます。石は、空いている隣のマスへ進むか、すぐ前に並んだ相手の石を ${LONGEST_JUMP} 個まで飛び越して、その先の空きマスへ進みます。動かせる石がなければパスです。すべての石を先に反対側の端まで進めたほうが${if REVERSED { "負け" } else { "勝ち" }}です。その前にどちらも動けなくなると、引き分けです。`;
const WIDTHS = [7, 8]; // Each must be more than 2 * STONES. Width 9 has 2.5 million positions.
const WHITE_SEES = "mirrored"; // White moves left, so it sees each row reversed.

// The start, as black sees it.
fn start_board(width) {
    if width <= 2 * STONES { throw "each of WIDTHS must be more than 2 * STONES"; }
    let board = [];
    for row in 0..ROWS {
        board.pad(row * width + STONES, 1);
        board.pad((row + 1) * width - STONES, 0);
        board.pad((row + 1) * width, 2);
    }
    board
}

// A move is the cell of the stone that moves. With none, the side passes.
fn legal_moves(board, width) {
    let cells = [];
    // The last stone of mine that has only enemy stones after it so far, or -1.
    let from = -1;
    for (stone, cell) in board {
        if stone == 1 {
            from = cell;
        } else if stone == 0 && from >= 0 {
            if cell - from <= LONGEST_JUMP + 1 && from / width == cell / width { cells.push(from); }
            from = -1;
        }
    }
    cells
}

// The board after one of those moves.
fn play(board, width, from) {
    board[board.index_of(0, from)] = 1;
    board[from] = 0;
    board
}

// Whether the other side's stones fill the left end of every row.
fn opponent_is_home(board, width) {
    for row in 0..ROWS {
        for column in 0..STONES {
            if board[row * width + column] != 2 { return false; }
        }
    }
    true
}

// Asked before each turn: "win", "loss" or "draw" for the side to move, or nothing to play on.
fn result(board, width) {
    if opponent_is_home(board, width) { return if REVERSED { "win" } else { "loss" }; }
    // Stones can block each other for good only if a jump cannot clear them all.
    if LONGEST_JUMP < STONES
        && legal_moves(board, width).is_empty()
        && legal_moves(other_view(board), width).is_empty()
    {
        return "draw";
    }
}
