// 飛び越しゲーム（その 5）: 盤を見て選びます。飛び越すと得なので、いちばん遠くまで進む手を指します。
// 同じ距離なら、`>=` で比べているので、番号の大きいマスが残ります。
fn myplay(board, width) {
    let best = -1;
    let longest = 0;
    for i in moves(board, 1) {
        let length = landing(board, i) - i;
        if length >= longest {
            best = i;
            longest = length;
        }
    }
    best
}
