// Jump, step 2: the highest cell first. Only the direction of the loop has changed, but now the
// front stones run ahead, and no longer line up to be jumped three at a time.
fn myplay(board, width) {
    for i in range(2 * width - 1, -1, -1) {
        if player1_movable(board, i) {
            return i;
        }
    }
    -1
}
