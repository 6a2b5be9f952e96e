upload-no-such-file = { $file } was not handed in
choice-ground-picked = the marks file names it
choice-ground-named-as-asked = it has the name that was asked for
choice-which-exercise = { $files } may be meant for one of the exercises
choice-taken-as = { $file } was graded as { $wanted }.
choice-lost-not-asked-for = the assignment asks for no file of this name

roster-no-header = { $path } is no roster: it needs a header row with `id` and `name`, or an LMS's own headings
roster-empty = the roster { $path } lists no student
roster-unusable = cannot use the roster { $path }: { $cause }
roster-same-id = the id `{ $id }` is also on line { $line }, with another name
roster-fits-nobody = { $place } fits nobody on the roster
roster-fits-several = { $place } fits { $people }
roster-may-be-theirs = { $places } may be this student's
roster-same-person = { $places } all fit { $person }
roster-not-listed = Not on the roster.

kept-damaged = { $path } is damaged ({ $cause }): grade the whole class again, without `--add`
kept-newer = { $path } was written by a newer Sakusen: upgrade to read it
grade-nothing-to-add-to = { $folder } holds no class to add to: name its folder with `--out`, or leave out `--add`
grade-other-assignment = the class in { $folder } was graded by another assignment: name it with `--assignment`
grade-marks-not-read = The marks in { $unread } were not applied, since `--marks` names { $read }.
grade-marks-forgotten = The last run applied the marks in { $path }, and this one did not. To keep them, add `--marks` again.

marks-no-header = { $path } is no marks file: it needs a header row with `student`, and any of `test`, `score`, `add`, `late`, `file` and `comment`
marks-both-files = both { $text } and { $workbook } hold marks: keep one, or name it with `--marks`
marks-unknown-column = there is no column `{ $title }`.{ $near } The columns are { $known }
marks-unread-columns = These columns of { $path } have no effect: { $titles }.
marks-no-student = this row names no `student`
marks-no-such-student = no student has the id or the name `{ $who }`.{ $near }
marks-several-students = `{ $who }` fits { $count } students: give the id, or their file's path
marks-not-a-number = `{ $column }` must be a number of points, and `{ $text }` is not clearly one
marks-not-yes-or-no = `late` is `yes` or `no`, not `{ $text }`
marks-unknown-test = the assignment has no test `{ $name }`.{ $near } Its tests are { $known }
marks-test-alone = `add` goes to the total: give this `test` a `score`, or leave `test` empty
marks-out-of-range = the `score` { $score } is not from 0 to { $most }; for a bonus, use `add`
marks-other-name = `{ $who }` is { $student }, but the row's `name` is { $name }, who is another student. Was one column sorted alone?
marks-repeated = line { $line } has settled this for the same student already: delete one of them
marks-no-such-file = the class has no file `{ $file }`: write its path as the class's page lists it
adjustment-test = mark for “{ $test }”
adjustment-late = late: { $share } off
adjustment-extension = extension: not counted as late
adjustment-add = points added: { $points }
adjustment-total = total set by the teacher
adjustment-comment = comment
adjustment-marked = Marked by the teacher.
adjustments-heading = Adjustments and comments
adjustments-raw-and-final = The raw score is { $raw }, and the grade { $score }.
adjustments-hidden-test = mark for a hidden test
adjustments-script-changed = THE WORK HAS CHANGED SINCE
adjustments-column-student = student
adjustments-column-raw = raw score
adjustments-column-final = grade
adjustments-column-change = adjustment
adjustments-column-before = from
adjustments-column-after = to
adjustments-column-comment = comment
submission-unmarked = not marked yet, and 0 until then: { $tests }
submission-above-full-points = above full points
feedback-steps-to-do = Still to do
class-column-raw = raw
class-column-test = test
class-page-by-test = Scores by test
class-page-mean-of-class = The class's mean in each test
class-page-clusters = { $count } { $count ->
        [one] cluster
       *[other] clusters
    } of similar scripts: `index.html` shows them side by side. No score has changed.

flag-grade-roster = The class list, as CSV or xlsx: it supplies names, and rows for those who handed in nothing
flag-grade-marks = Your marks, extensions, comments and choices of file; unless told, `marks.csv` in the output folder
flag-grade-add = Add these to the class in the output folder, with the options that it remembers; with no path, grade that class again
flag-grade-archive = Earlier years' submissions, or their output folder, to compare with; they are never graded

upload-hand-in-one = It is not clear which file is your { $wanted }: { $files }. Hand in just one, under that name.
grade-archive-gone = { $path }, which the last run compared with, is no longer there.
submission-appealed-from-raw = regraded without a budget (the raw score was { $before } before the appeal)

roster-not-picked = the marks file names other work of the same student
marks-several-files = several files are called `{ $file }`: write the whole path, or put its download's folder in front
marks-rounded-id = `{ $who }` looks like an id that a spreadsheet took for a number, and rounded. Type the id again with `#` in front, or use the student's name
adjustment-partly-late = late: { $share } off { $files }
adjustment-excused = excused
flag-grade-late = Count the hand-ins in this run as late
flag-folder = The assignment to take, in a download that holds several
flag-tournament-exclude = Leave out the student with this name or id
