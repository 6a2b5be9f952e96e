// 盤のゲーム（飛び越しゲームとルールファイルのゲーム）ならどれでも指せる、アルファベータ法です。
// ゲームについてはルールしか知らないので、ゲームに合った `judge` を書けば、もっと強くなります。
// 演算回数を使い切るまで、1 手ずつ深くしながら探索を繰り返します。
const EFFORT = 600_000; // 1 手に使う演算回数です。
const DEEPEST = 60;
const WON = 1_000_000;

// 読みの終わりの局面で、`player` がどれだけ有利かです。ここでは、石の数の差を使います。
// ゲームの知識は、この関数に書きます。
fn judge(board, player) {
    let counts = [0, 0, 0, 0];
    for cell in board { counts[cell] += 1; }
    counts[player] - counts[3 - player]
}

// `depth` 手先まで読んだときの、手番の `player` から見た `board` の評価です。`alpha` は `player` が
// すでに確保した評価で、`beta` は相手が許す上限です。残りの演算回数が `stop` を下回ったら、
// 途中でやめます。
fn worth(board, player, depth, alpha, beta, stop) {
    switch outcome(board, player) {
        "win" => return WON + depth, // 早く勝つほど高い評価です。
        "loss" => return -WON - depth,
        "draw" => return 0,
    }
    if depth == 0 { return judge(board, player); }
    let other = 3 - player;
    let choices = moves(board, player);
    if choices.is_empty() { return -worth(board, other, depth - 1, -beta, -alpha, stop); }
    for choice in choices {
        if alpha >= beta || operations_left() < stop { break; }
        let next = after_move(board, choice, player);
        alpha = max(alpha, -worth(next, other, depth - 1, -beta, -alpha, stop));
    }
    alpha
}

fn myplay(board, width) {
    let stop = max(operations_left() - EFFORT, operations_left() / 4);
    let choices = moves(board, 1);
    if choices.len() == 1 { return choices[0]; }
    choices.reverse(); // 評価が同じなら、番号の大きい手を選びます。
    let last_cost = 0;
    for depth in 0..DEEPEST {
        let before = operations_left();
        let best = 0;
        let alpha = -2 * WON;
        for (choice, index) in choices {
            let found = -worth(after_move(board, choice, 1), 2, depth, -2 * WON, -alpha, stop);
            // 途中でやめた探索の評価は使えません。
            if operations_left() < stop { return choices[best]; }
            if found > alpha {
                best = index;
                alpha = found;
            }
        }
        // 最善の手を先に調べると、次の探索で省ける手が増えます。
        let chosen = choices.remove(best);
        choices.insert(0, chosen);
        // 深くしても演算回数が増えなければ、どの手順も対局の終わりまで読めています。
        let cost = before - operations_left();
        if abs(alpha) >= WON || cost == last_cost { break; }
        last_cost = cost;
    }
    choices[0]
}
