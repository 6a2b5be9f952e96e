// Sakusen のルールファイルです。手番の側を、いつもプレイヤー 1 として書きます。相手の番には、
// Sakusen が石を入れ替えて渡します。盤は、左上から段ごとにマスを並べた配列です。マスの中身は
// 0（空き）、1（手番の側の石）、2（相手の石）、3（どちらのものでもないマス）のどれかです。
// 書き換えたら `sakusen rules FILE` で確かめてください。

const TITLE = "Othello";
const TITLE_JA = "オセロ";
const ABOUT = "Put a stone on an empty cell so that it traps a straight line of enemy stones against another of yours. All the trapped stones become yours. If you cannot, you pass. When neither side can move, whoever has more stones wins.";
const ABOUT_JA = "相手の石を自分の石で縦、横、斜めにはさめる空きマスに、石を置きます。はさんだ石は、すべて自分の石になります。置けるマスがなければパスです。どちらも置けなくなったとき、石の多いほうが勝ちです。";
const WIDTHS = [4, 6]; // 幅 6 は大きすぎて解けないので、サンプリングで採点します。

// 幅とマスごとに、そこから延びる直線のうち、石をはさめる長さのものを並べます。関数の外は
// 1 回しか実行されないので、ここで求めておくと、ほかの関数が速くなります。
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

// 黒から見た、最初の盤です。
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

// 空きマス `cell` に置くと石をはさめるかを返します。`size` は、幅が `WIDTHS` の何番目かです。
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

// 手は、石を置くマスの番号です。手が 1 つもなければパスになります。
fn legal_moves(board, width) {
    let size = WIDTHS.index_of(width);
    let cells = [];
    for (stone, cell) in board {
        if stone == 0 && traps_any(board, size, cell) { cells.push(cell); }
    }
    cells
}

// その手を指した後の盤です。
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

// 手が 1 つ見つかれば終わるので、`legal_moves` より速く済みます。
fn can_move(board, width) {
    let size = WIDTHS.index_of(width);
    for (stone, cell) in board {
        if stone == 0 && traps_any(board, size, cell) { return true; }
    }
    false
}

// 毎手の前に呼ばれます。手番の側から見た "win"、"loss"、"draw" を返し、続くなら何も返しません。
fn result(board, width) {
    if can_move(board, width) || can_move(other_view(board), width) { return; }
    let mine = board.filter(|stone| stone == 1).len();
    let theirs = board.filter(|stone| stone == 2).len();
    if mine > theirs { "win" } else if mine < theirs { "loss" } else { "draw" }
}
