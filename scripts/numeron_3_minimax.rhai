// Numeron, step 3: prepare for the worst. A guess splits the candidates by the answer that each
// would give. Choose the guess whose largest part is smallest, even if it cannot be the secret.
fn make_guess(history) {
    if history.is_empty() { return 123; } // All first guesses are alike.
    let left = candidates(history);
    if left.is_empty() { return -1; }

    let best = -1;
    let smallest = 9999;
    // The candidates come first, so they win the ties: they might be right.
    for guess in left + nums() {
        let largest = 0;
        for size in partition(guess, left) {
            if size > largest { largest = size; }
        }
        if largest < smallest {
            best = guess;
            smallest = largest;
            if smallest == 1 { break; } // Nothing can beat this.
        }
    }
    best
}
