# A test's message.
achieved-wins = Won { $result } ({ $basis }).
achieved-legal = No fault in { $result } of games ({ $basis }).
achieved-mean = { $result } guesses on average ({ $basis }).
achieved-worst = { $result } guesses at worst ({ $basis }).
achieved-duel = Scored { $result }, a draw counting half ({ $basis }).
achieved-contradictions = Told possible answers from impossible ones in { $result } of cases ({ $basis }).
basis-exact = exact
basis-games = { $games } { $games ->
        [one] game
       *[other] games
    } sampled
basis-games-because = { $games } { $games ->
        [one] game
       *[other] games
    } sampled, since { $reason }
basis-questions = { $questions } { $questions ->
        [one] question
       *[other] questions
    } sampled
remark-stopped-early = Stopped early: { $reason }.
remark-never-hit = { $share } of secrets were never hit, and count as { $guesses }.
remark-others-may-need-more = Other secrets may need more.
remark-worst-unknown = A secret that was not played may need any number, so this is scored as { $guesses }. A script that uses fewer operations meets them all.
remark-worse-end = What was not played earns nothing, so this is scored as { $scored }, the worse end of its 95% interval.
remark-unasked-are-wrong = The questions that were not asked count as wrong.
remark-ended-in-fault = { $share } ended in { $verdict }.
remark-output-dropped = Some printed output was dropped.

# Faults that marking adds.
concealed-teachers-game = this was in a game against the teacher's script, which is not shown
grader-failed = the grader failed: { $cause }
    .help = this is not the script's fault; grading again will retry it
grader-did-not-load-again = a script that had loaded did not load again ({ $verdict })
grader-opponent-cannot-play = the opponent of the test `{ $test }` cannot play:
    { $cause }

# Notes in a student's row.
submission-teacher-forfeited = the teacher's script lost games by a fault
submission-marked-down = marked down for what its budget left unplayed (--appeal lifts the budget)
submission-appealed = regraded without a budget
submission-appealed-from = regraded without a budget ({ $before } before the appeal)
submission-late = late
copy-of-shipped = matches the shipped script { $script }
copy-of-classmates = matches the script of { $names }
copy-of-many-classmates = matches the script of { $names } and { $more } more

# Appeals and the output folder.
appeal-heading = Graded without a budget until their script changes. Delete an entry to withdraw it.
appeal-damaged = mend { $path }, or delete it to withdraw every appeal: { $cause }
store-in-use = another run is writing to { $folder }
store-unfinished = The last run in this folder has not finished, so the files here may be out of date.
    Run the same command again: it goes on where it stopped.
displaced-files = Moved { $count } { $count ->
        [one] earlier file
       *[other] earlier files
    } out of the way, to { $folder }: { $names }{ $more ->
        [0] {"."}
       *[other] {" "}and { $more } more.
    }

# The `grade` command.
grade-all-hidden = all of this assignment's tests are hidden; rehearse with `check` and `match`
grade-nothing-named = name the files, folders or zips to grade
grade-interrupted = interrupted. What was finished is saved: the same command goes on from there
grade-unusable-worksheet = cannot use the worksheet { $path }: { $cause }
grade-add-worksheet = For a file to upload, add `--moodle FILE` with Moodle's grading worksheet.
grade-done = Graded { $summary }.
grade-done-with-saved = Graded { $summary } ({ $saved } { $saved ->
        [one] submission
       *[other] submissions
    } unchanged since an earlier run).
grade-files = In { $folder }: { $names }, and a page for each student in `feedback`.
grade-outdated = This run wrote no such gradebook, so the earlier one is now { $path }.

submission-excused = excused
counting-marks-vanished = saved marks vanished during the run
counting-on-time-counts = { $file } was on time, and { $late } earns no more as late work.
counting-late-counts = { $file } earns more than { $earlier }, even as late work.
grade-set-aside = This run lacks work that the folder held, so the earlier class was moved whole to { $folder }. If you meant to add to it, run this:
    { $command }
grade-assignment-changed = The assignment has changed, so the whole class was graded by the new one.
grade-may-lack-add = { $cause }
    The output folder holds work that this run does not name. To keep that work, give `--add`.
grade-lateness-unknown = The assignment has a `late_penalty`, but nothing in { $sources } tells what was late, so all of it counts as on time. Use `late` in the marks file; `--late` for a download that is all late; `due` in the assignment, if the download has times; or `--moodle`.
grade-late-changes-nothing = The class has these files already, so `--late` changes nothing. To make a student's work late, use `late` in the marks file.
grade-two-marks-files = both { $other } and { $own } hold marks: move the rows of the first into the second, or name one with `--marks`
grade-scaled-to-roster = `canvas.csv` is out of { $points }, as “{ $column }” is in the roster.
kept-unfinished = a run in { $folder } was cut short: finish it first, with `grade --add` and that folder as `--out`
