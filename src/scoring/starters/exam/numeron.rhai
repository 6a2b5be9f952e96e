// Numeron: find a secret of four different digits. It may start with 0, so 123 is 0123.
// A hit is a right digit in the right place, a miss a right digit in the wrong place.
// Fill in the functions from the top. The assignment numeron-exam scores each one.

// 1. A secret, chosen at random.
fn set_answer() {
    1234
}

// 2. Entry d is the place of digit d in y (1 = units ... 4 = thousands), or 0 if y lacks it.
fn make_pos(y) {
    [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
}

// 3. hit * 10 + miss, between x and the number that `pos` was made from.
fn sim(x, pos) {
    0
}

// 4. The smallest of `nums()` that fits every answer in `history`, whose entries are like
//    #{ guess: 5310, hit: 1, miss: 2, sim: 12 }
// 5. If no number fits, -1.
fn make_guess(history) {
    1234
}
