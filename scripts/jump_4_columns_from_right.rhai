// Jump, step 4: column by column from the right, so the foremost stone of either row moves.
// On width 9 the order is 8, 17, 7, 16, 6, 15, ...
fn myplay(board, width) {
    for column in range(width - 1, -1, -1) {
        if player1_movable(board, column) { return column; }
        if player1_movable(board, column + width) { return column + width; }
    }
    -1
}
