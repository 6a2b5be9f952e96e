// The first stone that can move.
fn myplay(board, width) {
    moves(board, 1)[0]
}
