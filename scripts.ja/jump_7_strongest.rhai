// 飛び越しゲーム（その 7）: 読み込むときにゲームを解き、勝ちは逃さず、負けの局面では罠を張ります。
// 局面は、手番の側から見た 2 つの段の組です。組は数百万通りありますが、段は多くても 4200 通り
// なので、段に番号を付け、整数のビットを使って 64 組ずつまとめて解きます。
// これでトップレベルの演算回数の大半を使い、数秒かかります。
const LOOKAHEAD = 2; // 相手の間違いを、相手の何手先まで探すか。

fn code(row) { let n = 0; for cell in row { n = n * 3 + cell; } n }

// `row` と、その後に現れうるすべての段に番号を付けます。段は 64 個ずつのグループに分け、1 手指すと
// 必ず前のグループに移るようにします。段 `n ^ 32` は、段 `n` を相手から見たものです。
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

// `size` ごとに、64 未満の数のうち、そのビットが 0 のものを並べます。
fn corners() {
    let all = [];
    all.pad(33, []);
    for size in 1..33 { for k in 0..64 { if (k & size) == 0 { all[size].push(k); } } }
    all
}
const CORNERS = corners();

// 64×64 ビットの正方形を対角線で折り返します。入れ替える角を、だんだん小さくしていきます。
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

// `code` から段の番号を引く表、1 手で移れる段、そして `good` を返します。`good[b / 64][a]` の
// `b % 64` ビット目は、段 `a` と `b` の局面へ動かした側が勝つことを表します。
fn solved(width) {
    let rows = #{ numbers: [], next: [], pairs: [] };
    rows.numbers.pad(3 ** width, -1);
    rows.pairs.pad(100, 0);
    rows.number(start_board(width).extract(0, width));
    let next = rows.next;
    let good = [];
    let free = []; // グループごとの、相手が動かせる段。
    for i in 0..next.len() / 64 {
        good.push([]);
        free.push(0);
        for k in 0..64 { free[i][k] = !next[64 * i + (k ^ 32)].is_empty(); }
        let group = next.extract(64 * i, 64);
        for j in 0..=i {
            // どちらかの段に良い手があれば、手番の側の勝ちです。
            let wins = [];
            wins.pad(64, 0);
            for (list, k) in next.extract(64 * j, 64) { for n in list { wins[k] |= good[i][n]; } }
            wins = transposed(wins);
            for (list, k) in group { for n in list { wins[k] |= good[j][n]; } }
            // 盤を相手の側から見ます。指した後で相手に勝てる手がなければ、良い手です。
            let block = [];
            for k in 0..64 {
                let theirs = wins[k ^ 32];
                block.push(((theirs << 32) | ((theirs >> 32) & 0xffffffff)) ^ -1);
                // ただし相手がパスするなら、自分にもう 1 つ良い手が必要です。
                if !free[i][k] { block[k] &= wins[k] | free[j]; }
            }
            good[j] += block;
            if j < i { good[i] += transposed(block); } // 2 つの段の順番は、勝ち負けに関係しません。
        }
    }
    [rows.numbers, next, good]
}

const TABLES = [solved(9), solved(10)];
const NUMBERS = [TABLES[0][0], TABLES[1][0]]; // どの表も、添字は `w`（幅から 9 を引いた数）です。
const NEXT = [TABLES[0][1], TABLES[1][1]];
const GOOD = [TABLES[0][2], TABLES[1][2]];

// 段 `a` と `b` で相手の手番になり、本来は相手が勝つ局面です。相手の手のうち勝ちを逃すものの割合
// （千分率）に、こちらが最善の応手をした後の同じ割合を、`depth` 手先まで足して返します。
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
        let other = a; a = b; b = other; // 次は、もう一方の段です。
    }
    if count == mistakes { return 0; } // 相手はパスするしかありません。
    1000 * mistakes / count + later / (count - mistakes)
}

fn myplay(board, width) {
    let w = width - 9;
    let a = 0;
    let b = 0;
    for i in 0..width { a = a * 3 + board[i]; b = b * 3 + board[i + width]; }
    a = NUMBERS[w][a];
    b = NUMBERS[w][b];
    let after = []; // それぞれの手を指した後の 2 つの段。`stones` と同じ順です。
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
