assignment-not-found = there is no assignment `{ $name }`: give `jump`, `numeron`, `jump-steps`, `numeron-exam` or a file.{ $near }
assignment-how-to-rehearse = Rehearse with: sakusen grade YOUR_SCRIPT --assignment THIS_FILE
assignment-belongs-at-the-top = `{ $key }` goes at the top of the assignment, above `[limits]` and the tests
assignment-belongs-in-limits = `{ $key }` goes under `[limits]`
assignment-test-heading = begin each test with `[[test]]`
assignment-width = the width is 9 or 10
assignment-no-tests = the assignment has no `[[test]]`
assignment-same-name = two tests are called `{ $name }`: give one a `name`
assignment-unknown-limit = unknown limit `{ $name }`.{ $near }
    .help = the limits are { $known }
assignment-limit-out-of-range = `{ $name }` is from { $least } to { $most }
assignment-unknown-helper = there is no helper `{ $name }`.{ $near }
assignment-needs-measure = this test needs a `measure`: one of { $known }
assignment-needs-opponent = this test needs an `opponent`
assignment-needs-width = this test needs a `width`: 9 or 10 in Jump, or one of a rules file's `WIDTHS`
assignment-needs-seat = this test needs a `seat`: "first" or "second"
assignment-needs-scale = this test needs `none` and `full`, as numbers of guesses
assignment-measure-of-other-game = this is not a measure of { $game }
    .help = its measures are { $known }
assignment-seat-outside-jump = only a test on a board has a width, a seat and a start
assignment-opponent-outside-duel = only a duel has an opponent
assignment-points-out-of-range = `points` is from 0 to 1,000,000
assignment-not-guesses = this is a number of guesses, from 1 to 50
assignment-not-a-share = this is a share from 0 to 1: write 0.75 for 75%
assignment-full-must-be-lower = `full` must be lower than `none`
assignment-full-must-be-higher = `full` must be higher than `none`
assignment-unknown-opponent = `{ $name }` is neither a file nor an opponent in { $game } ({ $known }).{ $near }
assignment-escape-in-path = a backslash in this path was read as an escape: write it with `/`, or in single quotes
toml-bad-date = this is not a date that can be read
    .help = write 2027-01-15 or 2027-01-15T23:59:00, with a day that exists and hours from 00 to 23; text goes in quotes
assignment-due-not-a-date = `due` is a date and a time, such as 2027-01-15T23:59:00, or a date alone for the end of that day
assignment-due-has-offset = write `due` without `Z` or an offset: it is compared with the times in the download, which name no time zone
    .help = give the time as your LMS shows it, such as 2027-01-15T23:59:00

test-title-teachers-script = the teacher's script
test-title-wins = { $opponent }, { $seat }
test-title-duel = duels against { $opponent }
test-title-legal-moves = legal moves
test-title-legal-guesses = legal guesses
test-title-mean = mean guesses
test-title-worst = worst case
test-title-contradictions = contradictory answers
test-title-same-moves = same moves
test-title-same-guesses = same guesses
test-title-calls = calls of { $function }
test-title-drawn-calls = drawn calls
test-title-varied-guesses = varied guesses
test-title-varied-secrets = varied secrets
test-title-in-seat = { $title }, { $seat }
test-title-on-width = { $title }, width { $width }
test-title-in-file = { $file }: { $title }
test-title-quoted = `{ $title }`
test-title-numbered = { $title } (test { $number })

init-wrote = Wrote { $path }
init-kept = Kept { $path }, which was there already.
init-other-files = If the files that were kept are from other work, run this in a new folder: the exercise needs its own.
init-next = Next, try:

export-onto-original = { $path } belongs to the assignment itself: choose another name for the copy
export-too-large = the students' copy would be larger than { $limit } MiB, so it could not be opened: use fewer or shorter cases, or smaller public opponents
export-wrote = Wrote { $path }, without the seed{ $tests ->
        [0] {" "}and the comments
        [one] , the comments and { $tests } test
       *[other] , the comments and { $tests } tests
    }.

compare-name-two = name the two players to compare. { $opponents }
compare-no-test = the assignment has no test of { $game }
compare-score-of-b = B's score
compare-as-saved = { $name } as it is saved
compare-as-loaded = { $name } as it was loaded
compare-players = A is { $a }, B is { $b }
compare-exact = exact
compare-differences = Where they most often choose differently
compare-fault = a fault
compare-guess = { $guess } leaves { $left }
compare-b-is-better = B is better
compare-a-is-better = A is better
compare-same = They do equally well
compare-too-close-to-tell = Too close to tell
compare-exactly = { $conclusion }: B scores { $b } and A { $a } of { $max }, exactly.
compare-within = { $conclusion }: B scores { $b } and A { $a } of { $max }, the difference being { $low } to { $high } with 95% confidence.
compare-column-test = test
compare-column-margin = give or take
compare-column-points = points
compare-column-faults = faults
compare-column-position = position
compare-column-games-of-a = A's games
compare-column-history = history
compare-column-games = games
compare-column-candidates = candidates

tournament-both-games = these scripts play both games: add `--game jump` or `--game numeron`
tournament-files = In { $folder }: { $files }.
tournament-too-few-players = a tournament of { $game } needs two players that can play it, and there are { $players }
tournament-unplayed = { $pairs } { $pairs ->
        [one] pair
       *[other] pairs
    } could not be played, through no fault of the scripts, so there are no standings yet. The other pairs are saved, and the same command plays what is left.
    { $examples }
tournament-unplayed-pair = { $a } against { $b }: { $cause }
tournament-title = Tournament
tournament-summary = { $game }: { $players } { $players ->
        [one] player
       *[other] players
    }, { $games } { $games ->
        [one] game
       *[other] games
    } a pair, seed { $seed }
tournament-standings = Standings
tournament-timed-out = { $pairs } { $pairs ->
        [one] pair
       *[other] pairs
    } met a time limit. The same command plays them again.
tournament-crosstable = Crosstable
tournament-how-to-read = Each row's score against each column, in percent.
tournament-only-the-first = These are the first { $shown }; the files have all.
tournament-absent = Could not play
tournament-column-player = player
tournament-column-rating = rating
tournament-column-interval = 95% interval
tournament-column-score = score
tournament-column-won = won
tournament-column-drawn = drawn
tournament-column-lost = lost
tournament-column-forfeited = forfeited
tournament-column-why = why

gradescope-would-not-run = { $path } would not run on Gradescope: { $cause }. On x86-64 Linux, build a static one with
    {"  "}{ $build }
    and give `--binary { $built }`
gradescope-binary-not-linux = it is not a 64-bit Linux program
gradescope-binary-not-intel = it is not built for x86-64
gradescope-binary-damaged = it is damaged
gradescope-binary-library = it is a library, not a program
gradescope-binary-cut-short = it is cut short
gradescope-binary-dynamic = it is linked dynamically, and Gradescope's C library may be older than this one
gradescope-not-sakusen = { $path } does not look like Sakusen. Test the autograder before students use it.
gradescope-wrote = Wrote { $path }. It holds the seed and the hidden tests: give it only to Gradescope.
gradescope-in-english = Students will read their results in English. For another language, set `language = "{ $language }"` at the top of the assignment.
gradescope-printed = It printed:
    { $text }
gradescope-drew-seed = The assignment has no `seed` of its own, so the autograder got a secret one. To get the same scores from `grade`, or from packing again, put `seed = { $seed }` at the top of the assignment's file.
gradescope-lateness-is-its-own = The autograder does not apply `late_penalty`. Deal with late work in Gradescope.
gradescope-prints-withheld = What it printed is not shown, since it could give away what this test draws. Run it on your own computer to see its output.
gradescope-grader-failed = The grader failed, so this upload has no score. Upload it again, and tell your teacher if the same happens.
gradescope-undecided = It is not clear which file to grade, so this upload has no score. Hand in one script for each game or exercise.
gradescope-time-ran-out = Time ran out after { $done } of { $planned } tests, so this upload has no score. Make the script faster, or ask your teacher to grade it.
gradescope-time-limit-unconfirmed = A test met a time limit, and could not be run again to rule out a slow machine, so this upload has no score. Upload it again, or ask your teacher to grade it.
gradescope-finished-test = { $test }: { $score } of { $points } points
gradescope-manual-points = Your teacher marks { $points } more points.
gradescope-leaderboard-score = Points
gradescope-leaderboard-share = { $test } (%)
gradescope-hidden-tests = Your grade also depends on { $count } { $count ->
        [one] hidden test
       *[other] hidden tests
    }.
autograde-wrote = Wrote { $path }.
autograde-no-score = It holds no score, since one could be unfairly low. Its `output` says why.
