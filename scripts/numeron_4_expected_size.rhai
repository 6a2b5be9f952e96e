// Numeron, step 4: think of the average, not the worst. A part of n candidates is met n times and
// leaves n, so choose the guess with the smallest sum of squared part sizes.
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
            if smallest == left.len() { break; } // Every part has one candidate.
        }
    }
    best
}
