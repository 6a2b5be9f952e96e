// 飛び越しゲーム（その 3）: 左の列から順に調べるので、上下の段がそろって進みます。
// 幅 9 なら 0、9、1、10、2、11、… の順です。
fn myplay(board, width) {
    for column in 0..width {
        if player1_movable(board, column) { return column; }
        if player1_movable(board, column + width) { return column + width; }
    }
    -1
}
