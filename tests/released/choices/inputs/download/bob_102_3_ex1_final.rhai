fn f() { 1 }
fn myplay(board, width) { moves(board, 1)[0] }
