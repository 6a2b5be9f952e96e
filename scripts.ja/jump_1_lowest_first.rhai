// 飛び越しゲーム（その 1）: 動かせる石のうち、マスの番号がいちばん小さいものを動かします。
// `board` の中身は 0（空き）、1（自分の石）、2（相手の石）です。自分は右へ進みます。
fn myplay(board, width) {
    for i in 0..2 * width {
        if player1_movable(board, i) {
            return i;
        }
    }
    -1 // ここには来ません。動かせる石があるときだけ呼ばれるからです。
}
