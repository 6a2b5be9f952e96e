// Sakusen のルールファイルです。手番の側を、いつもプレイヤー 1 として書きます。相手の番には、
// Sakusen が石を入れ替えて渡します。盤は、左上から段ごとにマスを並べた配列です。マスの中身は
// 0（空き）、1（手番の側の石）、2（相手の石）、3（どちらのものでもないマス）のどれかです。
// 書き換えたら `sakusen rules FILE` で確かめてください。

const TITLE = "Connect Four";
const TITLE_JA = "重力付き四目並べ";
const ABOUT = "Take turns to drop a stone into a column: it falls to the lowest empty cell. Four of yours in a row, a column or a diagonal win. A full board without such a line is a draw.";
const ABOUT_JA = "交互に列を選んで石を落とします。石は、その列のいちばん下の空きマスに入ります。縦、横、斜めのどれかに自分の石を 4 個並べたほうが勝ちです。どちらも並ばずに盤が埋まると、引き分けです。";
const WIDTHS = [4]; // 幅 5 も解けますが、ずっと時間がかかります。

const ROWS = 4;

// 幅ごとに、4 マスの並びをすべて、最初のマスと次のマスまでの差で表します。関数の外は 1 回しか
// 実行されないので、ここで求めておくと `result` が速くなります。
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

// 黒から見た、最初の盤です。
fn start_board(width) {
    let board = [];
    board.pad(ROWS * width, 0);
    board
}

// 手は、落とした石が止まるマスの番号です。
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

// その手を指した後の盤です。
fn play(board, width, cell) {
    board[cell] = 1;
    board
}

// 毎手の前に呼ばれます。手番の側から見た "win"、"loss"、"draw" を返し、続くなら何も返しません。
fn result(board, width) {
    // 石が並ぶのは、直前に指した相手の側だけです。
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
