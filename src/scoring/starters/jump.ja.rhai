// 飛び越しゲーム: 6 個の石を先に右端へ進めれば上がりです。
//    0  1  2  3  4  5  6  7  8   board[i] は 0（空き）、
//   黒 黒 黒 ・ ・ ・ 白 白 白   1（自分の黒石）、
//   黒 黒 黒 ・ ・ ・ 白 白 白   2（相手の白石）です。
//    9 10 11 12 13 14 15 16 17   `width` は 9 か 10 です。
// 石は隣へ進むか、すぐ前に並んだ相手の石を飛び越します。
// 動かしたい石のマスの番号を返してください。
// 今は、動かせる石のうち番号が最小のものを選ぶだけです。
// もっと強い作戦を考えましょう。
//
//   sakusen match jump.rhai random --exact     勝率を調べる
//   sakusen review jump.rhai greedy            どこで負けたかを調べる
fn myplay(board, width) {
    for i in 0..2 * width {
        if player1_movable(board, i) {
            return i;
        }
    }
    -1
}
