// 飛び越しゲーム（その 2）: 番号の大きいマスから調べます。ループの向きを変えただけで、ずっと多く
// 勝てます。その 1 と `sakusen compare` で比べ、理由を `sakusen review` で調べてみましょう。
fn myplay(board, width) {
    for i in range(2 * width - 1, -1, -1) {
        if player1_movable(board, i) {
            return i;
        }
    }
    -1
}
