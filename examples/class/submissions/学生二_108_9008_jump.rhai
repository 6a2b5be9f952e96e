// 動かせる石をでたらめに選ぶ。
fn myplay(board, width) {
    let choices = moves(board, 1);
    print(`候補: ${choices}`);
    choices[rand(choices.len())]
}
