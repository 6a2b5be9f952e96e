warning-chained-comparison = comparisons do not chain: `a < x < b` compares true or false with `b`
    .help = write `a < x && x < b`
warning-truth-compared-with-number = `{ $name }` gives true or false, which never equals a number
    .help = test it by itself: `if { $name }(...)`, or `if !{ $name }(...)`
warning-guess-compared-with-string = a `guess` in the history is an integer, which never equals a string
    .help = write 123 for "0123"
warning-history-compared-with-number = `{ $name }` is the history, an array, which never equals a number
    .help = the number of guesses so far is `{ $name }.len()`
warning-integer-division = two integers are divided here, so the quotient is cut to an integer: `3 / 4` is 0
    .help = for 0.75, write `a.to_float() / b`; if the cut is meant, write `(a / b).to_int()`
warning-common-logarithm = `log` is base 10 here, unlike in Python and C
    .help = write `ln(x)` for the natural logarithm; if base 10 is meant, write `log(x, 10.0)`
warning-guess-for-array = `{ $function }` uses `{ $name }` as an array, but `.guess` is a number, so `{ $name }[i]` reads one of its bits
    .help = make an array of it first, with `make_pos(...)` or `digits(...)`
warning-indexed-guess = `.guess` is a number, so `[i]` reads one of its bits
    .help = write `digits(h.guess)[i]`
warning-cell-compared-with-text = a cell holds a number, which never equals a character or a string
    .help = write `board[i] == 1`, without quotes
warning-two-indexes = `board[r][c]` reads a bit of the number in cell `r`: the board is one flat array
    .help = write `board[r * width + c]`
warning-unknown-field = an entry of the history has no field `{ $name }`, so this is `()`
    .help = its fields are guess, hit, miss and sim
warning-bypassed-function = with a dot, this calls the helper `{ $name }`, not the script's own function
    .help = write `{ $name }(x, ...)`
warning-empty-range = this range is empty, so the loop never runs: a range only counts up
    .help = to count 5, 4, ... 0, write `for i in range(5, -1, -1)`
warning-unused-set-answer = `{ $call }` is never called, so the secret in a duel is a random one
    .help = write exactly `fn set_answer()`
warning-swapped-parameters = `myplay` is given the board first, and then the width
    .help = write `fn myplay(board, width)`
warning-unused-comparison = this compares, and the result is not used
    .help = to set a variable, write `=`
warning-unused-result = `{ $name }` changes nothing, and its result is not used
    .help = keep the result, as in `x = ...;`, or `return` it, or `print` it
warning-unused-value = this value is not used: only a function's very last one is its result
    .help = write `return` before it
warning-unused-variable = this makes a new `{ $name }`, which ends unused at the next `{"}"}`
    .help = to change an earlier `{ $name }`, leave out the `let`; to return it, add `return { $name };`
warning-constant-changed = `{ $name }` is a constant, which does not change: what is done to it here is never kept
    .help = work on a copy, as in `let a = { $name };`. What must last a game goes in the map `this`
warning-argument-changed = `{ $function }` changes its own copy of `{ $name }`, and the caller never sees it
    .help = remove the parameter, write `this` for `{ $name }`, and call it as `x.{ $function }(...)`; or return `{ $name }`, and write `x = { $function }(x, ...)`
warning-node-changed = `{ $function }` changes its own copy of `{ $name }`, so the caller's does not change
    .help = remove the parameter, write `this` for `{ $name }`, and call it as `x.{ $function }(...)`
        to keep a tree, put all its nodes in one array, hold children by their indexes, and change a node as `tree[i].visits += 1`
warning-copy-changed = `{ $name }` is a copy, so this does not change `{ $original }`, and nothing reads the change
    .help = change the original in place, as in `a[i].visits += 1`, or store the copy back with `a[i] = { $name };`
        to keep a tree, put all its nodes in one array, and hold children by their indexes
warning-gives-nothing = `{ $name }` changes its string or array in place and gives nothing, so this is `()`
    .help = call it in a statement of its own, `x.{ $name }(...);`, and then use `x`
warning-return-in-first-round = this `return` ends the loop in its first round
    .help = to return only when the loop has found nothing, move it below the loop's closing `{"}"}`

# What `check` found.
checked-ok = ok: { $finding }
checked-returns = { $file } returns { $reply }.
checked-legal = { $file } loads and plays legally.
checked-helpers-run = { $file } loads, and the functions that its tests call run without a fault. `sakusen score` tells whether their values are right.
checked-jump = { $game }: won { $won } of { $games } { $games ->
        [one] game
       *[other] games
    } against random. Most operations in a call: { $most }, of { $limit } allowed.
checked-numeron = Numeron: hit { $won } of { $games } { $games ->
        [one] secret
       *[other] secrets
    }. Most operations in a call: { $most }, of { $limit } allowed.
checked-seats = Covered: { $count ->
        [one] width
       *[other] widths
    } { $widths }, moving first and second; in each, { $games } { $games ->
        [one] game
       *[other] games
    } against { $opponents }.
checked-secrets = Covered: { $games } { $games ->
        [one] secret
       *[other] secrets
    } drawn at random; `sakusen sweep` tries all 5,040.
checked-few-games = The script is slow, so these are few: they miss a fault in a tenth of the games { $chance } of the time. `sakusen match` plays more.
checked-top-level = Operations of the top level: { $most }, of { $limit } allowed.
app-check-of-exercise = Checked as a file of the exercise in { $path }.
