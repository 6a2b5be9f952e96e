fn make_pos(y) {
    let pos = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    for place in 1..=4 {
        pos[y % 10] = place;
        y /= 10;
    }
    pos
}

fn sim(x, pos) {
    let similarity = 0;
    for place in 1..=4 {
        let found = pos[x % 10];
        if found == place { similarity += 10; } else if found != 0 { similarity += 1; }
        x /= 10;
    }
    similarity
}

fn make_guess(history) {
    if history.is_empty() {
        this.numbers = nums();
        this.numbers.shuffle();
    } else {
        let last = history[-1];
        let pos = make_pos(last.guess);
        let fitting = [];
        for n in this.numbers {
            if sim(n, pos) == last.sim { fitting.push(n); }
        }
        this.numbers = fitting;
    }
    if this.numbers.is_empty() { -1 } else { this.numbers[0] }
}
