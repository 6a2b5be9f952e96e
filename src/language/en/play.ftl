play-won-by-forfeit = You win: your opponent forfeits.
play-won = You win!
play-drawn = A draw.
play-lost = You lose.
play-offer-review = Review the game?
play-offer-another = Play again?
play-yes-or-no = Type y or n.

play-jump-introduction = You are ● and move right; { $opponent } is ○. Fill the three far cells of both rows to win.
    Type the cell of the stone to move, or: hint, undo, quit.
play-jump-you-pass = You have no move, and pass.
play-jump-opponent-passes = { $opponent } has no move, and passes.
play-jump-opponent-moves = { $opponent } moves { $route }.
play-jump-prompt = Your move ({ $cells }):{" "}
play-jump-nothing-to-undo = There is no move to undo.
play-jump-unreadable = Type one of { $cells }, or: hint, undo, quit.

play-numeron-introduction = Think of a secret of four different digits; it may start with 0. { $opponent } has one too.
    A hit is a right digit in the right place, and a miss a right digit in the wrong place.
    Fewer guesses wins. At any prompt you can type quit; at your guess, hint.
play-numeron-guess-prompt = Your guess { $number }:{" "}
play-numeron-hint = The answers leave { $left } { $left ->
        [one] number
       *[other] numbers
    }. A good guess is { $guess }.
play-numeron-not-a-code = That will not do: { $cause }.
play-numeron-opponent-guesses = { $opponent } guesses { $guess }.
play-numeron-answer-prompt = Hit and miss (like 1 2):{" "}
play-numeron-impossible-answer = No guess can get hit { $hit }, miss { $miss }.
play-numeron-not-an-answer = Type two digits: the hits, then the misses.
play-numeron-contradiction = Your answers contradict each other: no number fits them all.
play-numeron-noticed = { $script } noticed: it returns -1.
play-numeron-unnoticed = { $script } did not notice: it guesses { $guess }, where it should return -1.
play-numeron-faulted-on-it = { $script } did not notice: it has the fault above, where it should return -1. That is no forfeit here.
play-numeron-secret-prompt = What is your secret?{" "}
play-numeron-wrong-answer = Answer { $number } was wrong: to { $guess } you said { $said }, but it is { $right }.
play-numeron-offer-mending = Mend answer { $number }, and go on from there?
play-numeron-revealed = The secret of { $opponent } was { $secret }.

step-prompt = Enter goes on, b back, q quits:{" "}

play-jump-rules-introduction = { $game }: you are ●, and { $opponent } is ○.
    Type one of the listed moves, or: hint, undo, quit.
app-play-not-a-move = That is no move here. The moves are { $moves }.
app-play-which-move = That stone has several moves: { $moves }.
