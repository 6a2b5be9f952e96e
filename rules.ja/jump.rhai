// Sakusen のルールファイルです。手番の側を、いつもプレイヤー 1 として書きます。相手の番には、
// Sakusen が石を入れ替えて渡します。盤は、左上から段ごとにマスを並べた配列です。マスの中身は
// 0（空き）、1（手番の側の石）、2（相手の石）、3（どちらのものでもないマス）のどれかです。
// 書き換えたら `sakusen rules FILE` で確かめてください。

// この 4 つを変えると、答えがどこにもない飛び越しゲームになります。このままなら、組み込みのものと同じです。
const ROWS = 2;
const STONES = 3; // 1 段に置く、片方の側の石の数です。
const LONGEST_JUMP = 3; // 1 手で飛び越せる、相手の石の最大の数です。
const REVERSED = false; // `true` にすると、先に上がったほうが負けです。

const TITLE = "Jump";
const TITLE_JA = "飛び越しゲーム";
const ABOUT = `You move right, and the opponent left. A stone steps to the next cell if that is empty, or jumps up to ${LONGEST_JUMP} enemy stones right in front of it to the empty cell behind them. If you cannot move, you pass. The first to bring every stone to the far end ${if REVERSED { "loses" } else { "wins" }}. If neither side can move before that, it is a draw.`;
const ABOUT_JA = `自分は右へ、相手は左へ進みます。石は、空いている隣のマスへ進むか、すぐ前に並んだ相手の石を ${LONGEST_JUMP} 個まで飛び越して、その先の空きマスへ進みます。動かせる石がなければパスです。すべての石を先に反対側の端まで進めたほうが${if REVERSED { "負け" } else { "勝ち" }}です。その前にどちらも動けなくなると、引き分けです。`;
const WIDTHS = [7, 8]; // 幅は `2 * STONES` より大きくします。幅 9 の局面は約 250 万個です。
const WHITE_SEES = "mirrored"; // 白は左へ進むので、左右を逆にした盤を見ます。

// 黒から見た、最初の盤です。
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

// 手は、動かす石のマスの番号です。手が 1 つもなければパスになります。
fn legal_moves(board, width) {
    let cells = [];
    // そこから先に相手の石だけが続いている、自分の石のマスです。なければ -1 です。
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

// その手を指した後の盤です。
fn play(board, width, from) {
    board[board.index_of(0, from)] = 1;
    board[from] = 0;
    board
}

// 相手の石が、すべての段の左端を埋めているかを返します。
fn opponent_is_home(board, width) {
    for row in 0..ROWS {
        for column in 0..STONES {
            if board[row * width + column] != 2 { return false; }
        }
    }
    true
}

// 毎手の前に呼ばれます。手番の側から見た "win"、"loss"、"draw" を返し、続くなら何も返しません。
fn result(board, width) {
    if opponent_is_home(board, width) { return if REVERSED { "win" } else { "loss" }; }
    // どちらも動けなくなるのは、飛び越せる数が石の数より少ないときだけです。
    if LONGEST_JUMP < STONES
        && legal_moves(board, width).is_empty()
        && legal_moves(other_view(board), width).is_empty()
    {
        return "draw";
    }
}
