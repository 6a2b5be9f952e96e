// Jump: be first to bring your six stones to the right.
//    0  1  2  3  4  5  6  7  8   board[i] is 0 (empty),
//    ●  ●  ●  .  .  .  ○  ○  ○   1 (yours, ●) or
//    ●  ●  ●  .  .  .  ○  ○  ○   2 (theirs, ○).
//    9 10 11 12 13 14 15 16 17   `width` is 9 or 10.
// A stone steps on, or jumps the enemies in front of it.
// Return the cell of the stone to move. This one always
// moves the lowest cell that can: do better!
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
