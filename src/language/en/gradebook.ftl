import-mixed-totals = students were graded out of different totals ({ $first } and { $other }), and each was scaled by their own; name an assignment to give all the same tests

canvas-no-title = Canvas needs the assignment's title to import its grades
canvas-retitled = Canvas would ignore a column called "{ $title }", so it is called "{ $column }"; choose its assignment when you import
canvas-no-id = without a Canvas user id, so Canvas will ask who they are: { $students }

moodle-unlisted = graded, but not in the worksheet: { $students }
moodle-absent = in the worksheet, but not among the submissions, so left as they were: { $students }
moodle-repeated = left out, because several submissions have their id or group: { $students }
moodle-replaced = given a new grade in place of the worksheet's: { $students }. Moodle skips a row that it thinks was graded after the worksheet was made, unless you allow updating such records when you upload
moodle-locked = Moodle will skip these, because their grade is locked or overridden in the gradebook: { $students }
moodle-graded-before = already worked on in Moodle: { $students }. Moodle skips a row that it thinks was graded after the worksheet was made, unless you allow updating such records when you upload
moodle-stray-rows = left out of the worksheet, for naming no participant: row { $rows }
moodle-lateness-unknown = nobody is marked late, because the worksheet has no status column in English or Japanese

worksheet-how-to-export = use the file from "Download grading worksheet" on the assignment's page in Moodle
worksheet-workbook = the worksheet is an Excel or OpenDocument workbook; save as CSV, and use that file
worksheet-no-table = this is not a grading worksheet: it has no header followed by rows such as "Participant 123"; { $advice }
worksheet-no-grade-column = the worksheet has no "Grade" column; { $advice }
worksheet-scale = the assignment is graded on a scale; set its grade type to "Point" in Moodle, and download the worksheet again
worksheet-grade-column-not-found = cannot find the worksheet's grade column, which should come just before the maximum grade; the assignment must be graded in points, and the columns left as Moodle exported them
worksheet-two-grade-columns = cannot tell whether "{ $first }" or "{ $second }" is the worksheet's grade column; switch Moodle to English or Japanese to download and upload it
worksheet-repeated-row = row { $row } of the worksheet (participant { $id }) repeats an earlier one; remove one of them
worksheet-bad-maximum = row { $row } of the worksheet (participant { $id }) has the maximum grade "{ $cell }"; it must be a number above zero, written like 100 or 1000.00
worksheet-other-assignment = the worksheet has none of these students' Moodle ids or groups: download the submissions and the worksheet from the same assignment
worksheet-other-names = the submission of "{ $folder }" has the id { $id }, which the worksheet gives to "{ $participant }", so the grades would go to the wrong people. A team's folder carries its group's id: use a worksheet that has the "Group" column, from the same assignment

grade-import-warning = { $file }: { $warning }
grade-add-canvas-points = An assignment that exists in Canvas keeps its own points. To scale `canvas.csv` to them, give Canvas's gradebook as the `--roster`, or add `--canvas-points POINTS`.
flag-grade-canvas-points = What the assignment is worth in Canvas; canvas.csv is scaled to it
usage-value-points = it must be a number above zero

import-excused = left out, since they are excused; see that they are in the LMS too: { $students }
canvas-cannot-return = left out, since Canvas would return the feedback under the name of an upload, such as a PDF's, by which it could not be opened; send their pages another way: { $students }
moodle-capped = lowered to the maximum, since Moodle takes no more: { $students }
moodle-no-comment-column = your comments are not in it, since the worksheet has no "Feedback comments" column in English or Japanese
moodle-newer-work = The worksheet tells of later submissions than the class has, so their earlier work stays on time: { $students }. Download the submissions again, and `--add` them with `--moodle`.
grades-sheet-grades = grades
grades-column-student = student
grades-column-id = id
grades-column-file = file
grades-column-score = score
grades-column-max-score = max_score
grades-column-verdict = verdict
grades-column-notes = notes
grades-column-raw-score = raw_score
grades-column-student-number = student_number

