// Monte Carlo tree search for any game on a board: Jump, or a rules file. It plays many games at
// random, and spends more of them on the moves that have done well. It needs no judgement of a
// position. It uses chance, so its results are sampled.
const EFFORT = 400_000; // The operations to spend on one move.
const CURIOSITY = 1.0; // The larger, the more it tries moves that have done badly.

// A position in the tree. `points` are for the side that moved into it, over its `visits`.
fn node(board, player, played) {
    let result = outcome(board, player);
    let untried = if result == () { moves(board, player) } else { [] };
    if result == () && untried.is_empty() { untried.push(()); } // A pass.
    #{ board: board, player: player, played: played, untried: untried, children: [], visits: 0, points: 0.0 }
}

// Plays on at random, and gives player 1's points. It calls the game a draw once fewer than
// `stop` operations are left.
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

// The child with the best mean result, plus a bonus for having been tried seldom (UCB1).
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
        // Go down the tree to a position with an untried move, and add that move.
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

        // Play the game out, and count its result in every position on the way down.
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
