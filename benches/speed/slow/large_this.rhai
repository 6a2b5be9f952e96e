fn myplay(board, width) {
    if this.book == () { this.book = #{}; for i in 0..20000 { this.book[`k${i}`] = i; } this.turn = 0; }
    // WRITE
    moves(board, 1)[0]
}
