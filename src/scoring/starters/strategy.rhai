// Your strategy. The game's rules are in the rules file that came with this one.
//
// `board` lists the cells row by row from the top left, `width` in each row. board[i] is
// 0 (empty), 1 (yours), 2 (theirs) or 3 (nobody's). You are always player 1.
//
//   moves(board, player)              that player's legal moves, in ascending order
//   after_move(board, move, player)   the board after one of them
//   outcome(board, player)            "win", "loss" or "draw" for that player, who is to move;
//                                     () while the game goes on
//
// Return one of your moves. This one always plays the lowest: do better!
//
//   sakusen score strategy.rhai --assignment assignment.toml
fn myplay(board, width) {
    let choices = moves(board, 1);
    choices[0]
}
