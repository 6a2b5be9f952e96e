// Minimax among the candidates, with the counting done by the script.
fn make_guess(history) {
    if history.is_empty() { return 123; }
    let left = candidates(history);
    let best = -1;
    let smallest = 9999;
    for guess in left {
        let counts = [];
        counts.pad(41, 0);
        for secret in left { counts[sim(guess, secret)] += 1; }
        let largest = 0;
        for count in counts { largest = max(largest, count); }
        if largest < smallest { best = guess; smallest = largest; }
    }
    best
}
