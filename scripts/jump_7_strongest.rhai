// Jump, step 7: solve the game on loading, never give up a win, and set traps when lost.
// A position is a pair of rows, seen by the player to move. There are millions of pairs but at
// most 4200 rows, so we number the rows and solve 64 pairs at once, in the bits of an integer.
// That uses most of the top level's operations, and takes a few seconds.
const LOOKAHEAD = 2; // Turns of the opponent in which to look for mistakes.

fn code(row) { let n = 0; for cell in row { n = n * 3 + cell; } n }

// Numbers `row` and every row that can follow it. Rows go in groups of 64, and a move always
// leads to an earlier group. Row `n ^ 32` is row `n` as the opponent sees it.
fn number(row) {
    let n = this.numbers[code(row)];
    if n >= 0 { return n; }
    let turned = [];
    for cell in row { turned.insert(0, (3 - cell) % 3); }
    let next = [[], []];
    let group = 0;
    for (side, s) in [row, turned] {
        for i in moves(side + side, 1) {
            if i >= row.len() { break; }
            next[s].push(this.number(after_move(side + side, i).extract(0, row.len())));
            group = max(group, next[s][-1] / 64 + 1);
        }
    }
    while this.pairs[group] == 32 { group += 1; }
    n = 64 * group + this.pairs[group];
    this.pairs[group] += 1;
    this.next.pad(64 * group + 64, []);
    this.numbers[code(row)] = n;
    this.numbers[code(turned)] = n ^ 32;
    this.next[n] = next[0];
    this.next[n ^ 32] = next[1];
    this.numbers[code(row)]
}

// For each `size`, the numbers below 64 in which that bit is clear.
fn corners() {
    let all = [];
    all.pad(33, []);
    for size in 1..33 { for k in 0..64 { if (k & size) == 0 { all[size].push(k); } } }
    all
}
const CORNERS = corners();

// Mirrors a square of 64 by 64 bits in its diagonal, by swapping ever smaller corners.
fn transposed(bits) {
    let mask = 0xffffffff;
    for size in [32, 16, 8, 4, 2, 1] {
        for k in CORNERS[size] {
            let change = ((bits[k] >> size) ^ bits[k + size]) & mask;
            bits[k] ^= change << size;
            bits[k + size] ^= change;
        }
        mask ^= mask << (size / 2);
    }
    bits
}

// Returns each row's number by its code, the rows that a move leads to, and `good`:
// bit `b % 64` of `good[b / 64][a]` says that whoever has just moved to rows `a` and `b` wins.
fn solved(width) {
    let rows = #{ numbers: [], next: [], pairs: [] };
    rows.numbers.pad(3 ** width, -1);
    rows.pairs.pad(100, 0);
    rows.number(start_board(width).extract(0, width));
    let next = rows.next;
    let good = [];
    let free = []; // For each group, the rows in which the opponent can move.
    for i in 0..next.len() / 64 {
        good.push([]);
        free.push(0);
        for k in 0..64 { free[i][k] = !next[64 * i + (k ^ 32)].is_empty(); }
        let group = next.extract(64 * i, 64);
        for j in 0..=i {
            // The player to move wins if there is a good move in one row or in the other.
            let wins = [];
            wins.pad(64, 0);
            for (list, k) in next.extract(64 * j, 64) { for n in list { wins[k] |= good[i][n]; } }
            wins = transposed(wins);
            for (list, k) in group { for n in list { wins[k] |= good[j][n]; } }
            // Turn the board: a move is good if the opponent then has no winning move...
            let block = [];
            for k in 0..64 {
                let theirs = wins[k ^ 32];
                block.push(((theirs << 32) | ((theirs >> 32) & 0xffffffff)) ^ -1);
                // ...but if they must pass, we need another good move ourselves.
                if !free[i][k] { block[k] &= wins[k] | free[j]; }
            }
            good[j] += block;
            if j < i { good[i] += transposed(block); } // The order of the rows does not matter.
        }
    }
    [rows.numbers, next, good]
}

const TABLES = [solved(9), solved(10)];
const NUMBERS = [TABLES[0][0], TABLES[1][0]]; // Each is indexed by `w`, the width less 9.
const NEXT = [TABLES[0][1], TABLES[1][1]];
const GOOD = [TABLES[0][2], TABLES[1][2]];

// The opponent is to move on rows `a` and `b`, and should win. The share of their moves that
// throw the win away, in thousandths, plus the same after our best answers, `depth` turns deep.
fn traps(w, a, b, depth) {
    let count = 0;
    let mistakes = 0;
    let later = 0;
    for turn in 0..2 {
        for n in NEXT[w][a] {
            count += 1;
            if ((GOOD[w][b / 64][n] >> (b % 64)) & 1) == 0 { mistakes += 1; continue; }
            if depth == 1 { continue; }
            let best = 0;
            for m in NEXT[w][n ^ 32] { best = max(best, traps(w, m ^ 32, b, depth - 1)); }
            for m in NEXT[w][b ^ 32] { best = max(best, traps(w, n, m ^ 32, depth - 1)); }
            later += best;
        }
        let other = a; a = b; b = other; // Now the other row.
    }
    if count == mistakes { return 0; } // They must pass.
    1000 * mistakes / count + later / (count - mistakes)
}

fn myplay(board, width) {
    let w = width - 9;
    let a = 0;
    let b = 0;
    for i in 0..width { a = a * 3 + board[i]; b = b * 3 + board[i + width]; }
    a = NUMBERS[w][a];
    b = NUMBERS[w][b];
    let after = []; // The two rows after each move, in the order of `stones`.
    for n in NEXT[w][a] { after.push([n, b]); }
    for n in NEXT[w][b] { after.push([n, a]); }
    let stones = moves(board, 1);
    for i in 0..stones.len() {
        let other = after[i][1];
        if ((GOOD[w][other / 64][after[i][0]] >> (other % 64)) & 1) == 1 { return stones[i]; }
    }
    let best = -1;
    let most = -1;
    for i in 0..stones.len() {
        let found = traps(w, after[i][0] ^ 32, after[i][1] ^ 32, LOOKAHEAD);
        if found > most { best = stones[i]; most = found; }
    }
    best
}
