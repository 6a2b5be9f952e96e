
rules-no-constant = the rules lack the constant `{ $name }`
    .help = write it at the top level, as in `const { $name } = { $example };`
rules-not-text = `{ $name }` is the game's name in quotes, not { $found }
rules-bad-widths = `WIDTHS` lists 1 to { $most } different widths from 1 to { $widest }, as in `[3, 4]`, not { $found }
rules-bad-white-sees = `WHITE_SEES` is "same", "mirrored" or "flipped", not { $found }
rules-no-function = the rules lack the function `{ $call }`
rules-is-a-strategy = this file has `myplay`, so it is a strategy: name it as a player, and give `--game` a rules file
rules-uses-this = `{ $function }` uses `this`, which rules may not: a position is only its board and the side to move
rules-while-playing = the move was { $played }
rules-while-starting = the width was { $width }
rules-printed = the rules printed:
    { $text }
rules-returned-no-board = `{ $function }` returned { $found }, not a board
    .help = a board is an array of cells; end the function with it, without a `;`
rules-returned-bad-cell = `{ $function }` returned a board whose cell { $cell } holds { $found }
    .help = a cell holds 0 (empty), 1 (the mover's), 2 (the other side's) or 3 (nobody's)
rules-returned-bad-start-size = `start_board` returned { $cells } cells for width { $width }, but a board is whole rows, and has 1 to { $limit } cells
rules-returned-other-size = `play` returned a board of { $cells } cells, but was given one of { $expected }
rules-returned-no-moves = `legal_moves` returned { $found }, not an array of moves
    .help = return `[]` when there is no move
rules-returned-no-move = `legal_moves` listed { $found }, which is not a move
    .help = a move is a cell's number, or two of them as `[from, to]`
rules-returned-off-the-board = `legal_moves` listed { $found }, but the cells are 0 to { $last }
rules-returned-twice = `legal_moves` listed the move { $played } twice
rules-returned-no-result = `result` returned { $found }
    .help = return "win", "loss" or "draw" for the side to move, or `()` while the game goes on
rules-repetition = this position comes again after { $turns } { $turns ->
        [one] turn
       *[other] turns
    }, so a game might never end
    .help = let every move change the board in a way that cannot be undone
rules-deadlock = neither side has a move, and `result` does not end the game
    .help = let `result` return "win", "loss" or "draw" in this position
rules-too-long = a game goes on for more than { $limit } turns
    .help = let `result` end the game sooner
rules-at-position = the position was { $board }, with { $side } to move
    { $picture }
rules-at-seen-as = the rules saw it from that side, as { $board }
rules-at-way = to reach it from { $start }: { $turns }
rules-at-long-way = to reach it from { $start }: { $skipped } earlier turns, then { $turns }
rules-at-move = { $side } { $played }
rules-at-pass = { $side } passes
rules-too-large-estimated = { $game } on width { $width } is far too large to solve: a quick estimate gives it { $millions } million positions or more, and the limit is { $limit }
rules-too-large-positions = { $game } on width { $width } is too large to solve: it has more than { $limit } positions
rules-too-large-moves = { $game } on width { $width } is too large to solve: its positions have more than { $limit } moves in all
failure-rules = the game's rules are at fault, not a player:
    { $fault }
board-only-in-jump = `{ $opponent }` plays only the built-in Jump; on a rules file choose `random`, `expert` or `perfect`
board-opponent-needs-solver = `{ $opponent }` needs the solver, but { $cause }.
    Choose a smaller width, or play against `random` or a script.
board-needs-solver = this needs the solver, but { $cause }.
    Try a smaller width. `match`, `grade` and `tournament` work on any size, by sampling.
board-wrong-digit = a cell holds 0, 1, 2 or 3, not '{ $found }'
board-uneven-rows = its rows are not all of one length
board-too-large = it has more than { $limit } cells
board-no-such-width = { $game } has no width { $width }; it has { $widths }
board-other-size = { $board } is not the size of a board of { $game }, which starts from { $starts }
board-unreadable = { $flaw }; a position is written like { $start }
call-bad-rules-cell = a board's cells hold 0, 1, 2 or 3, but cell { $number } holds { $value }
call-bad-rules-board-length = a board of this game has { $sizes } cells, but this one has { $number }
call-bad-rules-width = the width of this game is { $widths }, not { $number }
call-not-whole-rows = the board does not divide into rows of width { $number }
call-illegal-move = { $value } is not a legal move of player { $player } on { $board }
call-unknown-width = a board of { $number } cells fits several widths of this game, so outside a game it must come from `start_board` or `parse_board`
call-rules-failed = the rules cannot handle the board { $board }: { $cause }
call-view-at-top-level = `other_view` needs `WHITE_SEES`, so call it inside a function, not at the top level
advice-legal-moves = the legal moves are { $moves }
name-chance-in-rules = rules may not use chance, so they have no `{ $name }`
name-helper-in-rules = `{ $name }` is for strategies; rules have only `other_view` and `show`
name-helper-of-jump = `{ $name }` is only in the built-in Jump; in this game use `moves`, `after_move` and `outcome`
returned-not-legal = myplay returned { $value }, which is not a legal move
returned-not-a-move = myplay returned { $value } ({ $found }), not one of `moves(board, 1)`
answers-not-of-these-rules = the stored answers of this test do not fit the game's rules
app-game-unknown = `{ $name }` is not a game: give `jump`, `numeron` or the path of a rules file.{ $near }
assignment-unknown-game = `{ $name }` is not a game: write "jump", "numeron" or the path of a rules file.{ $near }
assignment-start-of-other-width = the `start` of this test has another width
app-only-on-a-board = this command is for a game on a board: Jump, or a rules file
tournament-width-off-a-board = `--width` is for a game on a board: Jump, or a rules file
grader-cannot-be-played = the test `{ $test }` cannot be played:
    { $cause }
grader-start-is-over = the game is already over at the `start` of the test `{ $test }`
test-title-from = { $title }, from { $board }
record-bad-move = a move is a cell's number, or two of them as `[from, to]`
record-unknown-game = `{ $name }` is not a built-in game, and this record holds no `rules` for it
activity-solving = solving the game
sampled-too-large = the game is too large to solve
