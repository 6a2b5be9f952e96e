// 数当てゲーム（試験の最後の問題）: 探し方は同じですが、対局の最初に 1 回だけ数をシャッフルして、
// `this` に入れておきます。乱数を使うので、サンプリングで採点されます。
fn make_guess(history) {
    if history.is_empty() {
        this.numbers = nums();
        this.numbers.shuffle();
        this.next = 0;
    }
    while this.next < this.numbers.len() {
        let number = this.numbers[this.next];
        this.next += 1;
        if fits(number, history) { return number; }
    }
    -1
}

fn fits(number, history) {
    for turn in history {
        if sim(turn.guess, number) != turn.sim { return false; }
    }
    true
}
