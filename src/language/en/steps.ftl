assignment-needs-game = this test needs a `game`: "jump", "numeron" or the path of a rules file
assignment-needs-name = a `manual` test needs a `name`, by which the marks file gives its score
assignment-needs-reference = this test needs a `reference`: the path of the script whose moves are right
assignment-needs-cases = this test needs from 1 to { $most } `cases`, a drawn one counting as many as its `times`
assignment-call-or-draw = a case has either a `call` and its `expect`, or a `draw` and its `times`
assignment-draw-needs-reference = a drawn case needs the test to have a `reference`: the path of a script that gives the right values
assignment-times-out-of-range = `times` is from 1 to { $most }
assignment-needs-expect = this case needs an `expect`, or the test a `reference`
assignment-not-a-call = `call` must call one of the script's functions, as `make_pos(1357)` does
assignment-bad-answer = this is not a game as `export` writes one: get the assignment again
assignment-key-of-other-measure = `{ $key }` has no meaning in this test, whose measure is `{ $measure }`
assignment-public-without-script = a `reference` is never handed out: remove `public`, and students get answers to rehearse on
assignment-public-and-hidden = a test cannot be both `public` and `hidden`
assignment-bad-file = `file` is a file's name, without its folder: use letters, digits, `-` and `_`
assignment-penalty-not-a-share = `late_penalty` is a share from 0 to 1: write 0.1 for 10%
grader-no-answers = the test `{ $test }` has no right answers to grade by:
    { $cause }
grader-nothing-to-rehearse = the test `{ $test }` draws too few different calls for students to rehearse on some and be graded on others: widen its `draw`, add a case with a `call`, or make it `hidden`
draw-not-a-call = `draw` must give the text of a call, such as "make_pos(1357)", but it gave: { $found }
draw-too-long = `draw` gave a call that is too long: the limit is { $most } bytes
reference-case-uses-chance = the value of `{ $call }` depends on chance, so no answer to it is the right one
reference-uses-chance = its reference uses chance, so no script could be sure to choose as it does

achieved-same-moves = Chose as the step asks in { $result } of cases ({ $basis }).
achieved-calls = { $result } of the calls gave the right value.
achieved-varies = Varied { $result } as much as is asked.
achieved-manual = The teacher marks this, and has not yet.
difference-move = On the board { $board }, where the script is ●:
    { $picture }
    expected: { $expected }
    returned: { $found }
difference-first-guess = For the first guess:
    expected: { $expected }
    returned: { $found }
difference-guess = After these answers:
    { $turns }
    expected: { $expected }
    returned: { $found }
difference-call = { $call }
    expected: { $expected }
    returned: { $found }
difference-failed-call = { $call }
    expected: { $expected }
    It ended in a fault.
difference-few-games = Different games against the secret { $secret }: { $different }, and { $wanted } are needed.
    These guesses came again: { $guesses }
difference-few-secrets = Different secrets: { $different }, and { $wanted } are needed.
    This one came again: { $secret }
name-no-own-function = the script has no function `{ $name }` with { $arity } { $arity ->
        [one] parameter
       *[other] parameters
    }.{ $near }
    .help = this test is of your own `fn { $name }`; a helper of that name does not count

scored-next = Next: { $test }
scored-next-in = Next: { $test }, in { $file }
scored-hint = Hint: { $hint }
scored-all-done = Every step is done.
scored-differs = { $script } differs in { $test }:
scored-about = ~{ $result }
scored-starter-earns-nothing = An untouched starter earns no points.
scored-starter-earns = An untouched starter earns { $score } of { $points } points. To make that 0, set `none` in these tests:
scored-starter-column = the starter earns
scored-none-column = for 0
scored-no-none = it reaches `full`: make the test harder
app-score-starter = starter
app-score-manual = The teacher marks { $points } more points.
app-score-sound = The solutions earn full points, and the starter passes no test.
doubt-starter-passes = Warning: the untouched starter earns full points in { $tests }.
doubt-falls-short = Warning: the solution { $script } falls short in { $tests }.
doubt-no-solution = Warning: no solution was tried in { $tests }. Name one here, or in the assignment's `solutions`.
flag-score-solutions = Before handing out: score the assignment's starters and solutions, and warn if a starter passes or a solution falls short
flag-init-assignment = Write this assignment's starters: jump-steps, numeron-exam, jump, numeron or a file

starter-jump-legend = board[i] is 0 (empty), 1 (yours) or 2 (theirs). You move right. On width 9 the cells are
    {"  "}0  1  2  3  4  5  6  7  8
    {"  "}9 10 11 12 13 14 15 16 17
starter-numeron-legend = `history` holds your guesses so far, oldest first. Each has `guess`, `hit`, `miss` and `sim`.
