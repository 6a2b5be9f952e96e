// Numeron, step 2: the first number that fits, in a shuffled order. Counting up wastes guesses on
// numbers that look alike, and a random pick does better. Since it uses chance, it is sampled.
fn make_guess(history) {
    let left = candidates(history); // The textbook's loop, done by a helper.
    if left.is_empty() { return -1; }
    left.shuffle();
    left[0]
}
