// 数当てゲーム（試験の書き方）: 数の配列の添字を 1 つ持ち、前にだけ進めます。一度候補から外れた数が
// 候補に戻ることはないので、前回止まったところから続きを探します。
// `this` は、1 局の間だけ残るマップです。試験のグローバル変数の代わりに使います。
const NUMBERS = nums();

fn make_guess(history) {
    if history.is_empty() { this.next = 0; }
    while this.next < NUMBERS.len() {
        let number = NUMBERS[this.next];
        this.next += 1;
        if fits(number, history) { return number; }
    }
    -1 // 数が残っていないので、どこかの答えが間違っています。
}

fn fits(number, history) {
    for turn in history {
        if sim(turn.guess, number) != turn.sim { return false; }
    }
    true
}
