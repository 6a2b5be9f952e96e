// 飛び越しゲーム（その 6）: 先読みをします。自分の手と相手の手を `DEPTH` 手先まですべて試し、
// どちらが多く進んだかで盤を評価します。`:watch` でほかの深さも試してみましょう。勝負を決めるのは
// 安全な手が先に尽きるのはどちらかなので、深ければ強いとは限りません。
const DEPTH = 4;

// 手番の `player` から見た `board` の評価値です。一方の得は他方の損なので、符号を反転します。
// `alpha` は `player` がすでに確保した値、`beta` は相手が許す最大の値です。
// `alpha` が `beta` に届いたら、残りの手を調べても結果は変わりません。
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
    stones.reverse(); // 同じ評価値なら、番号の大きいマスを選びます。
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
