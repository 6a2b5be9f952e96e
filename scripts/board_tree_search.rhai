// Monte Carlo tree search for any game on a board: Jump, or a rules file. It plays many games at
// random, and spends more of them on the moves that have done well. It needs no judgement of a
// position. It uses chance, so its results are sampled.
const EFFORT = 200_000; // Divided by the square of the cells, the turns to simulate for one move.
const CURIOSITY = 1.0; // The larger, the more it tries moves that have done badly.

// A position in the tree. `points` are for the side that moved into it, over its `visits`.
fn node(board, player, played) {
    let result = outcome(board, player);
    let untried = if result == () { moves(board, player) } else { [] };
    if result == () && untried.is_empty() { untried.push(()); } // A pass.
    #{ board: board, player: player, played: played, untried: untried, children: [], visits: 0, points: 0.0 }
}

// Plays on at random. Gives player 1's points, and the turns that it took.
fn play_out(board, player, most_turns) {
    for turn in 1..=most_turns {
        let result = outcome(board, player);
        if result == "draw" { return [0.5, turn]; }
        if result != () { return [if (result == "win") == (player == 1) { 1.0 } else { 0.0 }, turn]; }
        let choices = moves(board, player);
        if !choices.is_empty() { board = after_move(board, choices[rand(choices.len())], player); }
        player = 3 - player;
    }
    [0.5, most_turns]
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
    let tree = [node(board, 1, ())];
    if tree[0].untried.len() == 1 { return tree[0].untried[0]; }
    let turns_left = max(EFFORT / (board.len() * board.len()), 1);
    while turns_left > 0 {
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
        let game = play_out(tree[at].board, tree[at].player, turns_left);
        for index in path {
            tree[index].visits += 1;
            tree[index].points += if tree[index].player == 2 { game[0] } else { 1.0 - game[0] };
        }
        turns_left -= game[1] + path.len();
    }

    let best = tree[0].children[0];
    for child in tree[0].children {
        if tree[child].points > tree[best].points { best = child; }
    }
    tree[best].played
}
