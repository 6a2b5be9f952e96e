// The loop never moves on to the next cell.
fn myplay(board, width) {
    let cell = 0;
    while !player1_movable(board, cell) {
        let next = cell + 1;
    }
    cell
}
