code-not-four-digits = a number has four different digits, like 0123
code-repeats = its four digits must differ, but { $digit } is repeated
answer-hit-and-miss = hit { $hit }, miss { $miss }

history-unreadable = "{ $turn }": { $cause }; write each guess, its hit and its miss: 0123:12,4567:01
history-no-colon = it has no `:`
history-impossible-answer = no guess gets that hit and miss

occasion-empty-history = the history was empty
occasion-history = the history was
    { $turns }
occasion-set-answer = this was in set_answer()
unasked-no-set-answer = nothing: it has no `set_answer`, so its secret is a uniform one

record-too-many-guesses = a side has more than { $limit } guesses
record-guesses-after-the-hit = a side guesses on after hitting the secret
record-wrong-answer = the answer to { $guess } does not fit the secret
trial-not-a-script = `{ $player }` is not a script
