about-rules = Check a rules file, and tell its size, who wins, and how simple strategies do
flag-rules-file = The rules file's path
flag-init-rules = Write a rules file, a starter and an assignment for this game: jump, tic-tac-toe, hexapawn, connect-four, othello, or a rules file of yours

app-rules-name-the-file = name a rules file, as in `rules my_game.rhai`; `init --rules tic-tac-toe` writes one to start from
app-rules-built-in = `{ $name }` is a built-in game, not a rules file; `init --rules jump` writes Jump as one
app-rules-positions = positions on width { $width }

survey-heading = { $game }, width { $width }
survey-size = Positions: { $positions }. Turns in the longest game: { $turns }.
survey-first-wins = With best play, the first player wins in { $turns } { $turns ->
        [one] turn
       *[other] turns
    }.
survey-second-wins = With best play, the second player wins in { $turns } { $turns ->
        [one] turn
       *[other] turns
    }.
survey-drawn = With best play, it is a draw.
survey-if-starts = If { $side } starts: { $value }
survey-too-large = { $cause }. It can still be played and graded, by sampling, against `random` and scripts.
survey-estimate = ~{ $share } of { $games }
survey-column-against = against
survey-column-seat = seat
survey-column-random = random moves
survey-column-lowest = lowest move
survey-column-look-ahead = look-ahead
survey-column-best = best possible
survey-skill-is-useless = This looks trivial: moves made without thought do about as well as the best.
survey-look-ahead-suffices = This looks trivial: looking two turns ahead is about as good as the best.
survey-hopeless = Moving { $seat } looks hopeless: even the best strategy seldom scores against `expert`.
survey-no-concern = This looks fit for an exercise: a better strategy scores clearly more.
survey-best-unknown = These leave room for a better strategy, but the best possible is unknown: try one of yours.
survey-legend = Each figure is a share of games won, a draw counting half. The look-ahead sees its own move and the reply.

init-unknown-rules = there is no game or rules file `{ $name }`: give { $known }, or the path of a file.{ $near }
init-other-rules-there = { $path } differs from { $given }, and is not overwritten: name that file, or choose another folder
init-assignment-kept = { $path } was not worked out for these rules. To get a new one, rename or delete it, and run this again.
init-only-legal-moves = In this game, moves made without thought do about as well as the best, so the assignment tests only for legal moves.

calibrated-heading = A Sakusen assignment for the game in { $rules }.
    After changing the rules, delete this file and run `sakusen init --rules { $rules }` again.
calibrated-task = Write a strategy for { $game }. In each test, playing no better than random moves or the starter earns no points.
calibrated-other-keys = For pages in Japanese, add `language = "ja"`. For late work, add `due = 2027-01-15T23:59:00`
    and `late_penalty = 0.1`.
calibrated-seed = Settles every sampled game. Keep it from the students: `sakusen export` leaves it out.
calibrated-withheld = Helpers that students' scripts do not get, such as ["outcome"].
calibrated-scales = A test's result is the share of games won, a draw counting half. `none` earns no points: it is
    what random moves or the starter score, whichever is more. `full` earns them all: it is the best
    that any strategy can do. Lower it for an easier exercise. A test in which the two would be
    nearly the same is left out.
    Add `hidden = true` to keep a test from the students, or `start = "..."` to play from a position.
calibrated-only-legal-moves = No strategy does much better than random moves or the starter, so these test only for legal moves.
calibrated-exact = Random moves { $random }, the lowest move { $lowest }, a short look-ahead { $look_ahead }, the best possible { $best }.
calibrated-sampled = Sampled: random moves { $random }, the lowest move { $lowest }, a short look-ahead { $look_ahead }.
    The game is too large to solve, so `full` is a guess: try it with a solution of yours.

materials-shipped-answer = `{ $name }` is an answer, and starters are handed out: make the starter a file of its own
starter-rules-legend = board[i] is 0 (empty), 1 (yours), 2 (theirs) or 3 (nobody's), row by row from the top left.
    Return one of `moves(board, 1)`.
guide-rules-title = The rules of { $game }
guide-rules-file = The exact rules are in `{ $file }`. You may read that file, but changing it does not change how you are graded.
guide-rules-function = `myplay(board, width)` returns your move, which must be one of `moves(board, 1)`: anything else loses the game. You are always black. `board[i]` is 0 (empty), 1 (yours), 2 (theirs) or 3 (nobody's), row by row from the top left. To look ahead, `after_move(board, move, player)` gives the board after a move, and `outcome(board, player)` says whether the game is over.
choice-board-game = the game
concealed-hidden-rules = the script did not load under the rules of a hidden test
grade-rules-gone = The rules file { $name } is gone, so the copy that the class keeps was used.
gradescope-assignment-broken = The assignment has a fault of its own, so your script has no score yet. Please tell your teacher.
app-score-unused-game = This uses the built-in games. For this folder's game, add `--assignment { $path }`.
advice-is-a-rules-file = this is a rules file, not a strategy: check it with `sakusen rules { $file }`, and play it with `--game { $file }`
assignment-is-a-script = `{ $name }` is a script, not an assignment. If it is a rules file, `sakusen init --rules { $name }` writes an assignment for it.
assignment-no-rules-file = there is no rules file `{ $name }`: write its path from the assignment's folder
