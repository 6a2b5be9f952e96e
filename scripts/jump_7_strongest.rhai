// Jump, step 6: look ahead. Try every move and every reply, DEPTH turns deep, and judge the
// boards at the end by who has come further. Try other depths with `:watch`: deeper is not
// always better, since what decides this game is who runs out of safe moves.
const DEPTH = 4;

// The worth of `board` to `player`, who is to move. One side's gain is the other's loss, hence
// the minus signs. `alpha` is what `player` is sure of already, and `beta` the most that the
// other side will allow: once they meet, the remaining moves cannot matter.
fn worth(board, player, depth, alpha, beta) {
    let other = 3 - player;
    if winner(board) != 0 { return -1000 - depth; }
    if depth == 0 { return progress(board, player) - progress(board, other); }

    let stones = moves(board, player);
    if stones.is_empty() { return -worth(board, other, depth - 1, -beta, -alpha); }
    for i in stones {
        alpha = max(alpha, -worth(after_move(board, i), other, depth - 1, -beta, -alpha));
        if alpha >= beta { break; }
    }
    alpha
}

fn myplay(board, width) {
    let stones = moves(board, 1);
    stones.reverse(); // Among equals, the highest cell.
    let best = -1;
    let alpha = -2000;
    for i in stones {
        let found = -worth(after_move(board, i), 2, DEPTH - 1, -2000, -alpha);
        if found > alpha {
            best = i;
            alpha = found;
        }
    }
    best
}
