// Jump, step 1: move the stone on the lowest cell that can move.
// `board` holds 0 (empty), 1 (yours) and 2 (the opponent's). You move right.
fn myplay(board, width) {
    for i in 0..2 * width {
        if player1_movable(board, i) {
            return i;
        }
    }
    -1 // Never reached: you are asked only when you have a move.
}
