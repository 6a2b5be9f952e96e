fn myplay(board, width) { moves(board, 1)[-1] }
