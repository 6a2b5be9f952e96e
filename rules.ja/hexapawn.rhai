// Sakusen のルールファイルです。手番の側を、いつもプレイヤー 1 として書きます。相手の番には、
// Sakusen が石を入れ替えて渡します。盤は、左上から段ごとにマスを並べた配列です。マスの中身は
// 0（空き）、1（手番の側の石）、2（相手の石）、3（どちらのものでもないマス）のどれかです。
// 書き換えたら `sakusen rules FILE` で確かめてください。

const TITLE = "Hexapawn";
const TITLE_JA = "ヘキサポーン";
const ABOUT = "Your stones start on the bottom row. A stone steps straight up onto an empty cell, or takes an enemy stone one step diagonally up. You win by reaching the top row, or by leaving the opponent without a move.";
const ABOUT_JA = "自分の石は、いちばん下の段から始まります。石は、真上の空きマスへ 1 つ進むか、斜め上にある相手の石を取ってそのマスへ進みます。いちばん上の段に着くか、相手の指せる手をなくせば勝ちです。";
const WIDTHS = [3, 4, 5];
const WHITE_SEES = "flipped"; // 白は下へ進むので、段の順を逆にした盤を見ます。

const ROWS = 3;

// 黒から見た、最初の盤です。
fn start_board(width) {
    let board = [];
    board.pad(width, 2);
    board.pad((ROWS - 1) * width, 0);
    board.pad(ROWS * width, 1);
    board
}

// 1 つの石に行き先がいくつもあるので、手は `[from, to]` の形です。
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

// その手を指した後の盤です。
fn play(board, width, step) {
    board[step[0]] = 0;
    board[step[1]] = 1;
    board
}

// 毎手の前に呼ばれます。手番の側から見た "win"、"loss"、"draw" を返し、続くなら何も返しません。
fn result(board, width) {
    let bottom_row = board.len() - width;
    if board.index_of(2, bottom_row) >= 0 { return "loss"; }
    // この行がないと、指せる手のない側はパスになります。
    if legal_moves(board, width).is_empty() { return "loss"; }
}
