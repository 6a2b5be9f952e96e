// 数当てゲーム（その 3）: 最悪の場合に備えます。推測値を決めると、候補は返ってくる答えごとに分かれます。
// いちばん大きいグループが最も小さくなる推測値を選びます。候補でない数でもかまいません。
fn make_guess(history) {
    if history.is_empty() { return 123; } // 最初の推測値は、どれを選んでも同じです。
    let left = candidates(history);
    if left.is_empty() { return -1; }

    let best = -1;
    let smallest = 9999;
    // 同点なら、先に調べる候補のほうが残ります。候補なら、そのまま当たるかもしれないからです。
    for guess in left + nums() {
        let largest = 0;
        for size in partition(guess, left) {
            if size > largest { largest = size; }
        }
        if largest < smallest {
            best = guess;
            smallest = largest;
            if smallest == 1 { break; } // これより良い推測値はありません。
        }
    }
    best
}
