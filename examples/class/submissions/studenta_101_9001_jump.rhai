// Prefer the move that leaves the opponent the shortest jumps.
fn longest_reply(board) {
    let longest = 0;
    for cell in moves(board, 2) {
        longest = max(longest, cell - landing(board, cell));
    }
    longest
}

fn myplay(board, width) {
    let best = -1;
    let best_worth = -100;
    for cell in moves(board, 1) {
        let worth = landing(board, cell) - cell - longest_reply(after_move(board, cell));
        if worth >= best_worth {
            best = cell;
            best_worth = worth;
        }
    }
    best
}
