// 盤を使うどのゲーム（飛び越しゲームとルールファイル）でも動く、アルファベータ法です。使うのは `moves`、
// `after_move`、`outcome` だけです。ゲームに合った評価に変えれば、もっと強くなります。
//
// 調べる局面の数に枠を決め、各局面でその枠を手の数で分けます。そのため、手が少ないところほど
// 深く読みます。盤が大きいほどルールの演算回数が増えるので、枠を小さくします。
const EFFORT = 400_000;
const WON = 1_000_000;

// `turns` 手先の `board` の、手番の `player` にとっての価値です。`alpha` は `player` がすでに確保した値、
// `beta` は相手が許す最大の値です。
fn worth(board, player, turns, allowance, alpha, beta) {
    switch outcome(board, player) {
        "win" => return WON - turns,
        "loss" => return turns - WON,
        "draw" => return 0,
    }
    let other = 3 - player;
    let choices = moves(board, player);
    let share = (allowance - 1) / max(choices.len(), 1);
    // 読みを打ち切る局面では、指せる手の多いほうが有利だと考えます。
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
    choices.reverse(); // 価値が同じなら、番号の大きい手を選びます。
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
