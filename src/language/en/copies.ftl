copy-similar = similar to { $names }{ $more ->
        [0] {""}
       *[other] {" "}and { $more } more
    }
copies-heading = Similar scripts
copies-how-to-read = A flag is a reason to look, and no proof. It changes no score, and no student sees it. The starter, and code that much of the class shares, are discounted. Open a pair to see its matching lines marked.
copies-cluster = Cluster { $number }, of { $count } scripts: { $members }
copies-pair = { $a } and { $b }: { $share } alike.
copies-rare-choices = Where either departs from the rest of the class, they choose the same in { $same } of { $questions } cases.
copies-more = { $count } further { $count ->
        [one] pair
       *[other] pairs
    }, on a page for each student

copy-superseded = { $name } (by { $file }, which is not graded)
copy-solution = the solution { $file }
copies-student = student
copies-with = similar to
