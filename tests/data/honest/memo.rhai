// A full search seven turns deep, which keeps a table of the positions that it has seen.
fn value(board, player, depth) {
    let key = `${board}${player}${depth}`;
    if key in this { return this[key]; }
    let best = progress(board, player) - progress(board, 3 - player);
    if depth > 0 && winner(board) == 0 && !moves(board, player).is_empty() {
        best = -1000;
        for i in moves(board, player) {
            best = max(best, -this.value(after_move(board, i), 3 - player, depth - 1));
        }
    }
    this[key] = best;
    best
}

fn myplay(board, width) {
    let table = #{};
    let best = [-9999, -1];
    for i in moves(board, 1) {
        let score = -table.value(after_move(board, i), 2, 6);
        if score > best[0] { best = [score, i]; }
    }
    best[1]
}
