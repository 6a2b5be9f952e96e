fn myplay(board, width) { let m = moves(board, 1); m[rand(m.len())] }
