// Numeron, step 1: the textbook program. Guess the smallest number that could still be the secret.
// It brings its own `make_pos` and `sim`, which take the place of the helpers of those names.

const NUMBERS = nums(); // All 5040, made once.

// pos[d] is the place of digit d in y (1 = units ... 4 = thousands), or 0 if y lacks it.
fn make_pos(y) {
    let pos = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    for place in 1..=4 {
        pos[y % 10] = place;
        y /= 10;
    }
    pos
}

// hit * 10 + miss, between x and the number that `pos` was made from.
fn sim(x, pos) {
    let similarity = 0;
    for place in 1..=4 {
        let found = pos[x % 10];
        if found == place { similarity += 10; } else if found != 0 { similarity += 1; }
        x /= 10;
    }
    similarity
}

// The secret for a duel.
fn set_answer() {
    NUMBERS[rand(NUMBERS.len())]
}

fn make_guess(history) {
    // Every number up to the last guess is ruled out already.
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
    -1 // No number fits: one of the answers was wrong.
}
