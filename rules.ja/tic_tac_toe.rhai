// Sakusen のルールファイルです。手番の側を、いつもプレイヤー 1 として書きます。相手の番には、
// Sakusen が石を入れ替えて渡します。盤は、左上から段ごとにマスを並べた配列です。マスの中身は
// 0（空き）、1（手番の側の石）、2（相手の石）、3（どちらのものでもないマス）のどれかです。
// 書き換えたら `sakusen rules FILE` で確かめてください。

const TITLE = "Tic-tac-toe";
const TITLE_JA = "三目並べ";
const ABOUT = "Take turns to put a stone on an empty cell. Three of yours in a row, a column or a diagonal win. A full board without such a line is a draw.";
const ABOUT_JA = "空いているマスに、交互に石を置きます。縦、横、斜めのどれかに自分の石を 3 個並べたほうが勝ちです。どちらも並ばずに盤が埋まると、引き分けです。";
const WIDTHS = [3];

const LINES = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

// 黒から見た、最初の盤です。
fn start_board(width) {
    [0, 0, 0, 0, 0, 0, 0, 0, 0]
}

// 手は、石を置くマスの番号です。
fn legal_moves(board, width) {
    let cells = [];
    for cell in 0..9 {
        if board[cell] == 0 { cells.push(cell); }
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
    for line in LINES {
        if board[line[0]] == 2 && board[line[1]] == 2 && board[line[2]] == 2 { return "loss"; }
    }
    if !board.contains(0) { return "draw"; }
}
