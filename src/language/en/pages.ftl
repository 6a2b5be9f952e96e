# A student's page.
feedback-column-test = test
feedback-column-points = points
feedback-column-result = result
feedback-column-full-points = for full points
feedback-column-games = games
feedback-column-verdict = verdict
feedback-subtitle = { $title }: { $points }
feedback-not-graded = not graded
feedback-scores = Scores
feedback-grader-failed = The grader failed. That is not your fault, and this is not your grade.
feedback-undecided = This is not graded yet: your teacher has something to decide. If you handed in several files, tell them which one you meant.
feedback-starter = { $file } is the starter, with its code unchanged. If you wrote more, check that you saved it and handed in the right file.
feedback-interval = Some tests were sampled: with 95% confidence the script itself is worth { $low } to { $high }, before any marks from your teacher.
feedback-sampled = { $games } sampled
feedback-exact = exact
feedback-at-least = { $result } or more
feedback-at-most = { $result } or fewer
feedback-account = { $test }: { $account }
feedback-hidden-tests = The grade also depends on { $count } { $count ->
        [one] hidden test
       *[other] hidden tests
    }, not shown here.
feedback-what-went-wrong = What went wrong
feedback-histogram = Secrets, by the guesses that they needed
feedback-your-script = your script
feedback-best-mean = Your script needed { $mean } guesses on average; the best possible, over all secrets, is { $best }.
feedback-fault-at-line = { $verdict }: { $summary }
feedback-warning-at-line = warning: { $summary }
feedback-printed-output = Printed output
feedback-printed-in = In “{ $test }” it printed

# The class's page, and its table in a terminal.
class-column-student = student
class-column-number = number
class-column-id = id
class-column-score = score
class-column-of = of
class-column-interval = 95% interval
class-column-verdict = verdict
class-column-notes = notes
class-column-students = students
class-column-such-as = such as
class-column-script = script
class-column-file = file
class-column-why = why
class-page-summary = { $students } { $students ->
        [one] student
       *[other] students
    }
class-page-summary-with-mean = { $students } { $students ->
        [one] student
       *[other] students
    }, mean { $mean }, median { $median }
class-page-to-look-at = For you to look at
class-page-distribution = Distribution of scores
class-page-share-of-points = share of the points
class-page-students = Students
class-page-how-to-use = Click a heading to sort, and a name for that student's page. A match with another script changes no score.
class-page-in-hidden-tests = { $count ->
        [one] a fault in the hidden test “{ $tests }”
       *[other] faults in { $count } hidden tests ({ $tests })
    }
class-page-common-faults = The most common faults
class-page-no-faults = No script had a fault.
class-page-shipped = The scripts that ship with Sakusen, for comparison
class-page-passed-over = Passed over: { $count } { $count ->
        [one] file
       *[other] files
    }
class-page-routine = { $count } other { $count ->
        [one] file
       *[other] files
    }, such as reports and pictures
class-page-more-passed-over = The other { $count } { $count ->
        [one] file is
       *[other] files are
    } in `index.html` and `results.json`.

feedback-column-file = file
feedback-column-why = why
feedback-excused = You are excused from this assignment.
feedback-passed-over = Files of yours that were not graded
feedback-not-your-script = This is the feedback on your work, not your script. Do not save it over your script, or hand it in.
class-page-example = { $example } ({ $count })
documents-heading = Documents
documents-missing = No document from { $count } { $count ->
        [one] student
       *[other] students
    }: { $students }.
documents-none = none handed in
documents-not-kept = not kept, so see the download: { $files }
documents-column-student = student
documents-column-script = script
documents-column-documents = documents
