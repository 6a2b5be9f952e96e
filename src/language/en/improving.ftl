setting-no-value = write a constant's name, `=` and a value, like DEPTH=3
setting-several-values = `--set` takes one value; to try several, use `tune --vary`
setting-bad-range = `{ $range }` is no range: its ends must be integers, like 1..=4. List decimals one by one, like 0.1,0.25
setting-empty-range = `{ $range }` holds no value: write the smaller end first, like 1..=4
setting-too-many = at most { $most } combinations of values can be tried at once; try a few far apart first, then those near the best
setting-twice = `{ $name }` is given more than once
setting-no-constants = { $file } has no top-level constant. Write `const { $name } = 1;` outside every function, and use it in them
setting-unknown = `{ $name }` is no top-level constant of { $file }, which has { $known }.{ $near }
setting-not-text = `{ $value }` is no value for `{ $name }`: give a number, true, false or an array
setting-not-a-script = `{ $player }` is built in, and has no constants

app-score-no-test = none of the tests is of a game that { $script } plays
app-score-total = score of { $script }
app-score-total-of-exercise = total
app-score-unused-assignment = This folder holds an exercise. To be scored by it, add `--assignment { $path }`.
scored-result-column = result
scored-full-points-column = for full points
scored-prints = What a script prints is not shown here. `explain` shows it for one position or history.
scored-test-column = test
scored-points-column = points
scored-total = total
scored-with = With { $settings }
scored-all-exact = Every result is exact.
scored-sampled = ~ marks a sampled result. The 95% interval of { $script }'s total is { $low } - { $high }.
scored-faults = { $script } has the verdict { $verdict } in { $tests } { $tests ->
        [one] test
       *[other] tests
    }. For example:

saves-empty = No version is kept yet. Each save of a loaded script is, and `:watch score` scores it.
saves-no-such-version = there is no version { $number }; they go from 1 to { $last }
saves-exists = { $path } is there already, and is left as it is; give another name
saves-wrote = Wrote version { $number } to { $path }.
saves-heading = Version { $number } of { $script }, which scored { $score }
saves-best = best
saves-how-to-restore = `:history N` shows version N, and `:history N --write` writes it to a new file.
saves-column-version = version
saves-column-script = script
saves-column-score = score
saves-column-change = change

app-explain-one-question = give either `--position` for a game on a board, or `--history` for Numeron
app-explain-game-over = that game is over, so no guess follows it
app-explain-choice = choice
app-explain-used-chance = This choice used chance, so another game may have another.
explained-chosen = chosen
explained-best = best
explained-yes = yes
explained-keeps-the-win = ✓ { $script } plays { $route }, which { $value }.
explained-loses-the-win = ✗ { $script } plays { $route }, which gives away a forced win. { $better } keeps it.
explained-best-chance = ✓ { $script } plays { $route }. No move forces a win here, and none has a better chance than its { $chance }.
explained-worse-chance = ✗ { $script } plays { $route }. No move forces a win here, but { $better } has a better chance.
explained-about-chances = The value is with best play by both. The best chance is the most that any strategy wins against { $opponent } after that move.
explained-seen-mirrored = As white, the script sees the board as { $board }, and what it prints is about that.
explained-candidates = { $count ->
        [0] No number fits the answers
        [one] 1 number fits the answers
       *[other] { $count } numbers fit the answers
    }
explained-best-guess = ✓ { $script } guesses { $guess }, and no guess is better.
explained-costly-guess = ✗ { $script } guesses { $guess }, which needs { $cost } more guesses on average than the best.
explained-rightly-gives-up = ✓ { $script } returns -1, which is right.
explained-misses-contradiction = ✗ { $script } guesses { $guess }, where it should return -1.
explained-about-costs = The cost is how many more guesses are needed on average than with the best one.
explained-only-some = Every candidate is listed once there are { $few } or fewer.
explained-column-move = move
explained-column-value = value
explained-column-chance = best chance
explained-column-guess = guess
explained-column-fits = could be the secret
explained-column-mean-left = left on average
explained-column-most-left = at most
explained-column-cost = cost

app-tune-nothing-to-vary = name a constant and its values, like `--vary DEPTH=1..=4`
app-tune-needs-opponent = `--games`, `--width` and `--first` go with `--against`; without it, the assignment says what is played
app-tune-two-scripts = `tune` takes one script; `score` compares several
app-tune-best-values = best values
app-tune-best-score = best score
tuned-by-points = { $script } in the assignment's tests, out of { $most }
tuned-by-wins = { $script } against { $opponent }
tuned-best-mark = best
tuned-tie-mark = as good
tuned-noise-mark = within the noise
tuned-best = The best is { $settings }, with { $score }.
tuned-all-alike = Every row scores the same. Does the script use these constants?
tuned-noise = Its lead over { $rows } { $rows ->
        [one] other row
       *[other] other rows
    } is within the noise, and may be luck.
tuned-more-games = A larger `--games` would tell them apart better.
tuned-all-exact = Every result is exact.
tuned-unchanged = { $script } has not been changed.
tuned-faults = With { $settings }, the script has a fault:
tuned-column-score = score
tuned-column-won = won
tuned-column-interval = 95% interval
tuned-column-verdict = verdict

start-game-over = the game is over in that position, so none can start from it
start-other-width = that position's width is { $cells }, which `--width` contradicts
match-told-start = The games start from { $board }, with A as black.
saves-usage = write `:history`, `:history 3`, `:history 3 --write` or `:history 3 --write FILE`
repl-board-not-a-board = `{ $code }` is no board: its value is { $value }

quiz-nothing = There is no mistaken move on a board to ask about, so here is the review.
quiz-heading = Question { $number } of { $count }: { $board }
quiz-find-the-win = Black played { $route }, and gave away a forced win. Which move keeps it?
quiz-find-better = Black played { $route }. No move forces a win here, but which has a better chance?
quiz-prompt = Your move ({ $cells }):{" "}
quiz-unreadable = Type one of { $cells }, or quit.
quiz-same-move = That is the move that was played. Try another.
quiz-right = Yes, { $route } is better.
quiz-wrong = No, { $route } is not one of the better moves.
quiz-tally = You found { $right } of { $tried }.
