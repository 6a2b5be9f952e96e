// A bracket is missing.
fn myplay(board, width) {
    let choices = moves(board, 1;
    choices[0]
}
