// 飛び越しゲーム（その 4）: 右の列から順に調べるので、上下の段を通していちばん前の石が動きます。
// 幅 9 なら 8、17、7、16、6、15、… の順です。
fn myplay(board, width) {
    for column in range(width - 1, -1, -1) {
        if player1_movable(board, column) { return column; }
        if player1_movable(board, column + width) { return column + width; }
    }
    -1
}
