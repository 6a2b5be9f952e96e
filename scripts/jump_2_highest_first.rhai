// Jump, step 2: the highest cell first. Only the direction of the loop has changed, yet it wins
// far more: `sakusen compare` the two, and `sakusen review` each to see why.
fn myplay(board, width) {
    for i in range(2 * width - 1, -1, -1) {
        if player1_movable(board, i) {
            return i;
        }
    }
    -1
}
