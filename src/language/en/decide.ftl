# What keeps a row from being settled. Each `.help` says what the teacher can do.
to-decide-heading = Left to decide: { $count } { $count ->
        [one] student
       *[other] students
    }
to-decide-left-out = No file for an LMS holds these students yet. Settle each point, and run `grade --add`.
to-decide-item = { $students }: { $question }
decide-which-assignment = the class has work of several assignments
    .help = Name the one to grade with `--folder`. To count a later download of another as well, add it again with that one's name as `--folder`.
decide-which-login = it is unclear where the assignment's name ends and the login starts
    .help = Give the assignment's name in Blackboard with `--folder`, or a `--roster` that has the logins.
decide-which-number = either of the two numbers could be the student number
    .help = Give `--layout manaba` if the student number comes first, or else `--layout manaba-swapped`.
decide-moodle-groups = the folder's id may be a group's, which Moodle would take for a student's
    .help = Give Moodle's grading worksheet with `--moodle`.
decide-not-in-worksheet = the worksheet has no such participant or group
    .help = Download the worksheet again, and give it with `--moodle`.
decide-whose-work = it is unclear whose work this is
    .help = In the marks file, put its path in the `file` column of its owner's row. Partners may each name it.
decide-may-have-work = work of an unknown owner may be theirs
    .help = If it is, put its path in the `file` column of their row in the marks file. If not, give them the `score` 0.
decide-may-be-in-group = handed in nothing, but may be in a group that did
    .help = If they are, leave the row out: Canvas gives a group's grade to all its members, and any score of theirs would replace it. If not, give them the `score` 0 in the marks file.
decide-which-file = it is unclear which file is meant
    .help = The notes name the files. Put the one that counts in the `file` column of the marks file, with a `test` if it is for one exercise. If they are different students' work, grade their folder by itself.
decide-unopened = a file could not be opened, and may hold the script
    .help = Unpack the script yourself or ask for it again, name it after the student, and `--add` it. Or, in the marks file, name another `file` or give a `score`.
decide-not-kept = the script is not in the class's record
    .help = Give its download again with `--add`.
decide-draft = it is a draft that was never submitted
    .help = To grade it, put its name in the `file` column of the marks file. Otherwise give a `score`.
decide-lateness = it is unclear whether it was late
    .help = Say `yes` or `no` in the `late` column of the marks file. For Moodle, a newer worksheet tells.
decide-grader-failed = the grader failed
    .help = That is not the student's fault. The next run tries again.
decide-time-limit = a time limit was met, which a busy machine can cause
    .help = The next run tries again. If it is met a second time, it stands.
decide-rules-failed = the rules failed on a board that the script made
    .help = The student's page names the board. If play can reach it, mend the rules. If not, confirm the score in the marks file.
decide-unmarked = a test is not marked yet
    .help = Fill in that test's column in the marks file.
decide-stale-mark = the work has changed since its mark was made
    .help = Change or delete the mark. To keep it, write something new, such as today's date, in that row's `confirmed` column.
decide-excused-in-lms = excused in Canvas, but handed in work; a grade would end the excuse
    .help = In the marks file, give the `score` `EX`, or the score that they are to have.
decide-graded-in-lms = handed in nothing, but may have a grade in the LMS already
    .help = To upload a 0 over it, give the `score` 0 in the marks file. Otherwise leave it.
decide-no-id = handed in nothing, and the roster has no id by which to upload a 0
    .help = Use the LMS's own list as the `--roster`, or call the column of ids `id`.

# The facts of one case, which a student may read.
absence-may-be-in-group = handed in nothing, but may be in one of these groups: { $groups }
absence-unknown-column = handed in nothing, and the gradebook has no assignment titled “{ $title }” to show whether they are excused
absence-held = handed in nothing, but the LMS holds the grade { $grade }
naming-not-in-metadata = Gradescope's list names nobody for { $place }
folder-several = the download holds several assignments: { $assignments }
enrolment-fits-several = { $place } fits several students of the class
upload-not-read = { $file } was not read: { $cause }
upload-not-kept = { $file } is not in the class's record
upload-draft = { $file } is a draft that was never submitted
upload-may-be-late = it is unclear whether { $file } was late
submission-unsettled = NOT SETTLED: { $doubts }

decide-not-in-lms = the work did not come through the LMS, so its id there is unknown
    .help = Give a `--roster`, or put its path in the `file` column of its owner's row in the marks file.
decide-stray-work = a script that has no owner yet may be theirs
    .help = Settle whose it is. If it is nobody's, give its own row the `score` `EX` in the marks file.
decide-beside-team = handed in work of their own, beside their group's
    .help = In the marks file, give them the `score` that they are to have in place of the group's.
enrolment-went-back = { $file } has come again as it was before: either { $earlier } or { $later } may be the one that they mean
marks-group-or-member = `{ $who }` is the id of the group { $group }, and of a participant too. For the group, write its name

folder-other = the added work is of the assignment `{ $added }`, and the class of `{ $own }`
