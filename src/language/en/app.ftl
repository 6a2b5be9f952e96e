activity-loading = loading
activity-checking = checking
activity-playing = playing
activity-following-every-line = following every line
activity-sweeping = sweeping
activity-refuting = searching
activity-reviewing = reviewing
activity-reviewing-samples = too slow for exact odds, so sampling (see --games)
activity-thinking = thinking
activity-comparing = comparing
activity-grading = grading
activity-grading-shipped = shipped scripts

progress-elapsed = { $time } so far
progress-left = { $percent }%, about { $time } left
progress-line = { $activity }: { $state }
progress-stoppable = { $state }  (Ctrl-C stops)
progress-long-sweep = At this pace, all 5040 secrets will take about { $time } more. `match` with `--games 20` samples a few duels, and `review` with `--secret 1234` plays one secret.
progress-long-refute = At this pace, the search will take about { $time } more. `--width 9 --first b` searches only one seat, and `review` with `--games 20` finds mistakes in a few games.
progress-long-exact = At this pace, `--exact` will take about { $time } more. With `--games 20` in its place, a few games are sampled.
progress-seconds = { $count } s
progress-minutes = { $count } min
progress-hours = { $count } hours
progress-days = { $count } days

terminal-error = error:
terminal-in-repl-already = this is the REPL already: load a script with `:load FILE`
terminal-cannot-write = cannot write the output: { $cause }
terminal-at-line = line { $line }: { $cause }

players-opponents = A PLAYER is a script's path or a built-in opponent:
    {"  "}Jump:     { $jump }
    {"  "}Numeron:  { $numeron }
players-none-loaded = name a player, or load a script first with `:load FILE`
players-name-one = name a player. { $opponents }
players-name-two = name two players. { $opponents }
players-other-game = `{ $player }` does not play { $game }. { $opponents }
players-no-common-game = { $players } do not play the same game
players-both-games = both games fit { $players }: add `--game jump` or `--game numeron`
players-meant-script = {" "}Did you mean `{ $script }`?
players-unknown = `{ $name }` is neither an opponent nor a file.{ $suggestion }
    { $opponents }

records-is-a-folder = { $path } is a folder: name one of the records in it
records-is-a-script = { $path } is a script, not a record; `match --save DIR` makes records
records-unreadable = { $path } is not a game record that can be read: { $cause }
records-saved = Saved { $path }

app-check-no-script = name the script to check
app-check-game-over = the game is over in this position, so a script is never asked
app-check-no-move = { $side } has no move in this position, so a script is never asked
app-check-verdict = verdict
app-check-most-operations = most operations

app-match-only-jump = --width, --start and --openings are for a game on a board
app-match-nothing-to-save = There is no lost game to save. `--replay N --save DIR` saves any game.
app-match-win = win
app-match-forfeit = forfeit
app-match-result = result

app-play-only-jump = --width and --start are for a game on a board
app-play-out-of-turn = that cannot be done at this point of the game
app-play-cannot-move = You cannot move from { $cell }: { $cause }.

app-refute-never-beaten = never beaten
app-refute-beaten-in = beaten in { $turns }

app-replay-no-record = name a record; `match --save DIR` makes some

app-review-no-subject = name a record, or a script and perhaps its opponent
app-review-is-the-subject = { $path } is what is being reviewed: choose another name
app-review-title = Review of { $player }
app-review-wrote = Wrote { $path }
app-review-keeps-a-win = keeps a win

app-sweep-mean = mean
app-sweep-no-mean = none
app-sweep-worst = worst
app-sweep-unsolved = unsolved
