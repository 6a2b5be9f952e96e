// 数当てゲーム（その 4）: 最悪ではなく、平均を考えます。候補が n 個のグループは n 通りの正解で現れ、
// そのたびに n 個が残ります。そこで、グループの大きさの 2 乗の和が最小になる推測値を選びます。
const ANSWERS = [0, 1, 2, 3, 4, 10, 11, 12, 13, 20, 21, 22, 30, 40];

fn make_guess(history) {
    if history.is_empty() { return 123; }
    let left = candidates(history);
    if left.is_empty() { return -1; }

    let best = -1;
    let smallest = 5040 * 5040;
    for guess in left + nums() {
        let sizes = partition(guess, left);
        let squares = 0;
        for answer in ANSWERS { squares += sizes[answer] ** 2; }
        if squares < smallest {
            best = guess;
            smallest = squares;
            if smallest == left.len() { break; } // どのグループも、候補が 1 個だけです。
        }
    }
    best
}
