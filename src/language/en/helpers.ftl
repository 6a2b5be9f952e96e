# A script can `catch` the English of these, so it never changes. Their `.help` may.
call-bad-cell = a board's cells hold 0, 1 or 2, but cell { $number } holds { $value }
call-bad-board-length = a board is an array of 18 or 20 cells, but this one has { $number }
call-bad-player = the player is 1 or 2, not { $number }
call-bad-width = the width is 9 or 10, not { $number }
call-bad-position = { $cause }
call-cannot-move = `after_move` cannot move from cell { $number } of { $board }: { $cause }
call-bad-number = { $value } is not a Numeron number: { $cause }
call-bad-history = each entry of a history is like #{"{"} guess: 123, hit: 1, miss: 2 {"}"}, not { $value }
call-bad-places = the second argument of `sim` is a number, or the ten integers from `make_pos`
call-bad-digits = `digits` takes a number from 0 to 9999, not { $number }
call-bad-bound = `rand(n)` picks from 0..n, so n must be 1 or more, not { $number }
call-chance-at-top-level = the top level runs only once, so it may not use chance: call `rand` and `shuffle` inside a function, while it plays
    .help = to shuffle once a game, keep the result in `this`, a map that lasts one game: `if this.order == () {"{"} this.order = nums(); this.order.shuffle(); {"}"}`
call-sleep = scripts have no clock and cannot `sleep`
call-not-json = this is not JSON: { $cause }
call-comparator-not-a-number = the comparator must return a number, negative if its first argument goes first, as in `|a, b| a - b`
call-comparator-not-a-truth = the comparator must return `true` or `false`
call-empty-padding = `pad` cannot lengthen a string with an empty one
call-constant-too-deep = the constant `{ $name }` contains itself, or nests over { $count } deep

# The reference.
reference-definitions = Sakusen's helpers, for editors.

topic-jump = Jump
topic-numeron = Numeron
topic-chance = Chance
topic-limits = Limits

meaning-player1-movable = Whether cell `i` holds your stone and it can move; false off the board.
meaning-player2-movable = Whether cell `i` holds the opponent's stone and it can move.
meaning-moves = The legal moves of player 1 or 2, in ascending order. In Jump, the cells whose stones can move.
meaning-landing = Where the stone on `i` would land, or -1.
meaning-after-move = A new board, after that player's move; an error if it is not legal. In Jump the player may be left out.
meaning-progress = Cells advanced from the start, summed over that player's six stones.
meaning-winner = 1 or 2, or 0 while the game is on.
meaning-start-board = The board at the start, for one of the game's widths.
meaning-parse-board = A board from its written form.
meaning-board-text = The board's written form, which `parse_board` and the commands read.
meaning-show = A drawing of the board, as a string.
meaning-sim = `hit * 10 + miss` of two numbers, or of a number and `make_pos(y)`.
meaning-make-pos = For each digit 0 to 9, its place in `y` (1 = units ... 4 = thousands), or 0.
meaning-digits = The four digits of a number from 0 to 9999, leftmost first.
meaning-nums = All 5040 numbers, ascending. Costs 5040 operations.
meaning-candidates = The numbers that fit every answer, ascending. Costs 5040 operations, and one for each answer and each result.
meaning-partition = 41 counts: how many of `numbers` have each similarity to `guess`. Costs an operation a number.
meaning-rand = An integer from 0 to `n - 1`. A script that uses chance is sampled, not exact.
meaning-operations-left = How many more operations this call may use. It is the same on every machine, so a search can deepen until little is left.
meaning-shuffle = Shuffles in place, as `array.shuffle()`. Costs an operation an element.

topic-board = Games on a board
meaning-outcome = "win", "loss" or "draw" for player 1 or 2, who is to move; `()` while the game is on.
