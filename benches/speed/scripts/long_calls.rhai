// Two calls of about a million operations each, for timing the debugger.

fn value(board, player, depth) {
    if depth == 0 || winner(board) != 0 {
        return progress(board, player) - progress(board, 3 - player);
    }
    let best = -100;
    for cell in moves(board, player) {
        let found = -value(after_move(board, cell), 3 - player, depth - 1);
        best = max(best, found);
    }
    best
}

fn search() {
    value(start_board(10), 1, 9)
}

fn count() {
    let total = 0;
    for i in 0..143000 {
        let rest = i % 7;
        total += rest;
    }
    total
}

fn myplay(board, width) {
    moves(board, 1)[0]
}
