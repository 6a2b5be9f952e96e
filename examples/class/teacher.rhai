// The teacher's opponent: the front stone half of the time, and otherwise any stone.
fn myplay(board, width) {
    let choices = moves(board, 1);
    if rand(2) == 0 { choices[-1] } else { choices[rand(choices.len())] }
}
