// 盤を使うどのゲーム（飛び越しゲームとルールファイル）でも動く、モンテカルロ木探索です。でたらめな対局を
// 何度も試し、結果の良かった手ほど多く調べます。局面の評価は要りません。乱数を使うので、
// 勝率はサンプリングで求めることになります。
const EFFORT = 400_000; // 1 手に使う演算回数です。
const CURIOSITY = 1.0; // 大きいほど、結果の悪かった手も調べます。

// 木の中の 1 つの局面です。`points` は、この局面へ指した側が `visits` 回の対局で得た勝ちの数です。
fn node(board, player, played) {
    let result = outcome(board, player);
    let untried = if result == () { moves(board, player) } else { [] };
    if result == () && untried.is_empty() { untried.push(()); } // パスです。
    #{ board: board, player: player, played: played, untried: untried, children: [], visits: 0, points: 0.0 }
}

// でたらめに最後まで指して、プレイヤー 1 の勝ち数（0、0.5、1）を返します。残りの演算回数が
// `stop` を下回ったら、引き分けとします。
fn play_out(board, player, stop) {
    while operations_left() > stop {
        let result = outcome(board, player);
        if result == "draw" { return 0.5; }
        if result != () { return if (result == "win") == (player == 1) { 1.0 } else { 0.0 }; }
        let choices = moves(board, player);
        if !choices.is_empty() { board = after_move(board, choices[rand(choices.len())], player); }
        player = 3 - player;
    }
    0.5
}

// 平均の結果に、試した回数が少ないほど大きくなる値を足し、それが最大の子を選びます（`UCB1`）。
fn most_promising(tree, parent) {
    let log_visits = ln(tree[parent].visits.to_float());
    let best = -1;
    let best_promise = -1.0;
    for child in tree[parent].children {
        let visits = tree[child].visits;
        let promise = tree[child].points / visits + CURIOSITY * sqrt(log_visits / visits);
        if promise > best_promise {
            best = child;
            best_promise = promise;
        }
    }
    best
}

fn myplay(board, width) {
    let stop = max(operations_left() - EFFORT, operations_left() / 4);
    let tree = [node(board, 1, ())];
    if tree[0].untried.len() == 1 { return tree[0].untried[0]; }
    while tree[0].visits == 0 || operations_left() > stop {
        // まだ試していない手のある局面まで木を下り、その手を木に加えます。
        let at = 0;
        let path = [0];
        while tree[at].untried.is_empty() && !tree[at].children.is_empty() {
            at = most_promising(tree, at);
            path.push(at);
        }
        if !tree[at].untried.is_empty() {
            let index = rand(tree[at].untried.len());
            let played = tree[at].untried.remove(index);
            let player = tree[at].player;
            let next = if played == () { tree[at].board } else { after_move(tree[at].board, played, player) };
            tree.push(node(next, 3 - player, played));
            let child = tree.len() - 1;
            tree[at].children.push(child);
            at = child;
            path.push(at);
        }

        // そこから終わりまで指し、通ってきたすべての局面に結果を加えます。
        let points = play_out(tree[at].board, tree[at].player, stop);
        for index in path {
            tree[index].visits += 1;
            tree[index].points += if tree[index].player == 2 { points } else { 1.0 - points };
        }
    }

    let best = tree[0].children[0];
    for child in tree[0].children {
        if tree[child].points > tree[best].points { best = child; }
    }
    tree[best].played
}
