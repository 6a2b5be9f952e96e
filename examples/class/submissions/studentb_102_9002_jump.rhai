// A first try, replaced by a later upload.
fn myplay(board, width) {
    0
}
