fn f() { 0 }
fn myplay(board, width) { moves(board, 1)[0] }
