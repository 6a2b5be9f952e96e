// Alpha-beta search for any game on a board: Jump, or a rules file. It knows only `moves`,
// `after_move` and `outcome`, so a judgement that suits your game will beat it.
//
// It has an allowance of positions, which each position shares among its moves. So it looks deeper
// where there are few moves. Rules cost more on a larger board, so the allowance is smaller there.
const EFFORT = 400_000;
const WON = 1_000_000;

// The worth of `board` to `player`, who is to move, `turns` from now. `alpha` is what `player` is
// sure of already, and `beta` the most that the other side will allow.
fn worth(board, player, turns, allowance, alpha, beta) {
    switch outcome(board, player) {
        "win" => return WON - turns,
        "loss" => return turns - WON,
        "draw" => return 0,
    }
    let other = 3 - player;
    let choices = moves(board, player);
    let share = (allowance - 1) / max(choices.len(), 1);
    // Where the search stops, the side with more moves is taken to stand better.
    if share < 1 || turns >= 40 { return choices.len() - moves(board, other).len(); }
    if choices.is_empty() { return -worth(board, other, turns + 1, share, -beta, -alpha); }
    for choice in choices {
        let next = after_move(board, choice, player);
        alpha = max(alpha, -worth(next, other, turns + 1, share, -beta, -alpha));
        if alpha >= beta { break; }
    }
    alpha
}

fn myplay(board, width) {
    let choices = moves(board, 1);
    if choices.len() == 1 { return choices[0]; }
    choices.reverse(); // Among equals, the highest move.
    let share = EFFORT / (board.len() * board.len() * choices.len());
    let best = choices[0];
    let alpha = -WON;
    for choice in choices {
        let found = -worth(after_move(board, choice, 1), 2, 1, share, -WON, -alpha);
        if found > alpha {
            best = choice;
            alpha = found;
        }
    }
    best
}
