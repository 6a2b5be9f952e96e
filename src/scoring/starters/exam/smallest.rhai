fn make_guess(history) { candidates(history)[0] }
