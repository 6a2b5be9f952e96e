// Numeron: find a secret of four different digits in as few guesses as you can.
//
// `history` holds your guesses so far, oldest first. Each is like
//   #{ guess: 5310, hit: 1, miss: 2, sim: 12 }
// A hit is a right digit in the right place, a miss a right digit in the wrong place.
//
// Return your next guess, or -1 if no number fits the answers. This one ignores the answers and
// counts up, so it hardly ever finds the secret: do better! `sim(x, y)` will help.
//
//   sakusen sweep numeron.rhai                 how many guesses it needs
//   sakusen play numeron numeron.rhai          play against it
fn make_guess(history) {
    nums()[history.len()]
}
