// Jump, step 5: look at the board. A jump gains cells for free, so play the longest move.
// Among equals, `>=` keeps the highest cell.
fn myplay(board, width) {
    let best = -1;
    let longest = 0;
    for i in moves(board, 1) {
        let length = landing(board, i) - i;
        if length >= longest {
            best = i;
            longest = length;
        }
    }
    best
}
