// Alpha-beta search for any game on a board: Jump, or a rules file. It knows nothing of the game
// but its rules, so a `judge` that suits your game will make it stronger.
// It searches again and again, one turn deeper each time, until its operations are spent.
const EFFORT = 600_000; // The operations to spend on one move.
const DEEPEST = 60;
const WON = 1_000_000;

// How well `player` stands where the search stops: here, the lead in stones. This is the place for
// what you know of your game.
fn judge(board, player) {
    let counts = [0, 0, 0, 0];
    for cell in board { counts[cell] += 1; }
    counts[player] - counts[3 - player]
}

// The worth of `board` to `player`, who is to move, looking `depth` turns ahead. `alpha` is what
// `player` is sure of already, and `beta` the most that the other side will allow. It gives up
// once fewer than `stop` operations are left.
fn worth(board, player, depth, alpha, beta, stop) {
    switch outcome(board, player) {
        "win" => return WON + depth, // An earlier win is worth more.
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
    choices.reverse(); // Among equals, the highest move.
    let last_cost = 0;
    for depth in 0..DEEPEST {
        let before = operations_left();
        let best = 0;
        let alpha = -2 * WON;
        for (choice, index) in choices {
            let found = -worth(after_move(board, choice, 1), 2, depth, -2 * WON, -alpha, stop);
            // A search that gave up tells nothing of its move.
            if operations_left() < stop { return choices[best]; }
            if found > alpha {
                best = index;
                alpha = found;
            }
        }
        // Trying the best move first lets the next search skip more.
        let chosen = choices.remove(best);
        choices.insert(0, chosen);
        // If going deeper cost no more, every line has reached the end of the game.
        let cost = before - operations_left();
        if abs(alpha) >= WON || cost == last_cost { break; }
        last_cost = cost;
    }
    choices[0]
}
