// The table is 16 MB, a sixteenth of the limit.
fn first(table, depth) {
    if depth == 0 { return table[0][0]; }
    let sum = 0;
    for i in 0..2 { sum += first(table, depth - 1); }
    sum
}
fn make_guess(history) {
    let table = [];
    for i in 0..200 { table.push(nums()); }
    print(first(table, 8));
    123
}
