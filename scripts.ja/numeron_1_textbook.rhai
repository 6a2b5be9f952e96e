// 数当てゲーム（その 1）: 教科書どおりのプログラムです。候補のうち、いちばん小さい数を推測値にします。
// `make_pos` と `sim` は自分で定義しているので、同じ名前のヘルパー関数の代わりに使われます。

const NUMBERS = nums(); // 5040 通りの数すべて。1 回だけ作ります。

// `pos[d]` は、数字 d が y のどの位にあるか（一の位が 1、千の位が 4）です。なければ 0 です。
fn make_pos(y) {
    let pos = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    for place in 1..=4 {
        pos[y % 10] = place;
        y /= 10;
    }
    pos
}

// x と、`pos` の元になった数との類似度（`hit * 10 + miss`）です。
fn sim(x, pos) {
    let similarity = 0;
    for place in 1..=4 {
        let found = pos[x % 10];
        if found == place { similarity += 10; } else if found != 0 { similarity += 1; }
        x /= 10;
    }
    similarity
}

// 対局での、自分の正解です。
fn set_answer() {
    NUMBERS[rand(NUMBERS.len())]
}

fn make_guess(history) {
    // 前回の推測値までの数は、もう候補ではないと分かっています。
    let last = if history.is_empty() { -1 } else { history[-1].guess };
    let positions = [];
    for h in history { positions.push(make_pos(h.guess)); }

    for n in NUMBERS {
        if n <= last { continue; }
        let fits = true;
        for (h, i) in history {
            if sim(n, positions[i]) != h.sim { fits = false; break; }
        }
        if fits { return n; }
    }
    -1 // 合う数がありません。どこかの答えが間違っています。
}
