// Jump: bring your six stones to the right-hand end before the opponent reaches the left.
//
//    0  1  2  3  4  5  6  7  8     board[i] is 0 (empty), 1 (yours, ●) or 2 (theirs, ○).
//    ●  ●  ●  .  .  .  ○  ○  ○     A stone steps to the next cell, or jumps the enemy stones
//    ●  ●  ●  .  .  .  ○  ○  ○     right in front of it. `width` is 9 or 10.
//    9 10 11 12 13 14 15 16 17
//
// Return the cell of the stone to move. This one always moves the lowest cell that can: do better!
//
//   sakusen match jump.rhai random --exact     how often it wins
//   sakusen review jump.rhai greedy            where it loses
fn myplay(board, width) {
    for i in 0..2 * width {
        if player1_movable(board, i) {
            return i;
        }
    }
    -1
}
