// 自分の作戦を書くファイルです。ゲームのルールは、一緒に配られたルールファイルにあります。
//
// `board` は、左上から段ごとにマスを並べた配列で、1 段は `width` マスです。board[i] は 0（空き）、
// 1（自分の石）、2（相手の石）、3（どちらのものでもないマス）です。自分はいつもプレイヤー 1 です。
//
//   moves(board, player)              そのプレイヤーが指せる手（番号の小さい順）
//   after_move(board, move, player)   その手を指した後の盤
//   outcome(board, player)            手番のプレイヤーから見た "win"、"loss"、"draw"。
//                                     対局が続くときは ()
//
// 指せる手を 1 つ返してください。今は、番号がいちばん小さい手を選ぶだけです。もっと強い作戦を考えましょう。
//
//   sakusen score strategy.rhai --assignment assignment.toml
fn myplay(board, width) {
    let choices = moves(board, 1);
    choices[0]
}
