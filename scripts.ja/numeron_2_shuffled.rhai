// 数当てゲーム（その 2）: 候補をシャッフルして、最初のものを選びます。小さい順では似た数ばかりを試して
// 損をするので、でたらめに選ぶほうが早く当たります。乱数を使うので、サンプリングで採点されます。
fn make_guess(history) {
    let left = candidates(history); // その 1 のループと同じことを、ヘルパー関数で行います。
    if left.is_empty() { return -1; }
    left.shuffle();
    left[0]
}
