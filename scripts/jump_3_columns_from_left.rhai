// Jump, step 3: column by column from the left, so both rows advance together.
// On width 9 the order is 0, 9, 1, 10, 2, 11, ...
fn myplay(board, width) {
    for column in 0..width {
        if player1_movable(board, column) { return column; }
        if player1_movable(board, column + width) { return column + width; }
    }
    -1
}
