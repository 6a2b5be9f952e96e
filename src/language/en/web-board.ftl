analysis-game-over = the game is over, so there is no move to ask for
workbench-other-game = `{ $name }` is not a game of { $game }
workbench-no-such-opponent = Chances are known only against this game's built-in opponents, and `{ $name }` is none. { $near }

web-board-play = Play
web-board-watch = Watch
web-board-analysis = Analysis
web-board-setup = Set up a position
web-board-black = ● Black
web-board-white = ○ White
web-board-black-sign = ●
web-board-white-sign = ○
web-board-you-black = ● You
web-board-you-white = ○ You
web-board-position = Position
web-board-opponent = Opponent
web-board-width = Width
web-board-first = First move
web-board-black-player = Black
web-board-white-player = White
web-board-speed = Speed
web-board-slow = Slow
web-board-normal = Normal
web-board-fast = Fast
web-board-fastest = Fastest
web-board-new-game = New game
web-board-hint = Hint
web-board-undo = Undo
web-board-analyse = Analyse
web-board-run = Start
web-board-pause = Pause
web-board-step = One turn
web-board-again = Ask again
web-board-your-turn = Your turn. Choose a stone to move.
web-board-to-move = { $side } to move.
web-board-must-pass = { $side } cannot move, and passes.
web-board-passed = { $side } could not move, and passed.
web-board-you-won = You won in { $count } { $count ->
        [one] turn
       *[other] turns
    }!
web-board-won = { $side } ({ $player }) won in { $count } { $count ->
        [one] turn
       *[other] turns
    }.
web-board-has-won = { $side } has won.
web-board-forfeit = { $player } made a fault, and loses. Mend it and save, and the game goes on from here.
web-board-cannot-move = The stone on { $cell } cannot move now. Choose a marked cell.
web-board-hint-wins = { $moves } wins in { $count } { $count ->
        [one] turn
       *[other] turns
    }.
web-board-hint-chance = Best play beats you here, but { $moves } leaves a { $chance } chance against { $opponent }.
web-board-hint-lasts = Best play beats you here. { $moves } holds out longest.
web-board-play-keys = Keys: arrows choose a move, `Enter` plays it, `H` gives a hint, `U` undoes.
web-board-analysis-keys = Keys: ← → step, `Home` and `End` jump, ↑ ↓ choose a move, `Enter` plays it, `B` plays the best move, `Esc` leaves a side line.
web-board-turns = Turns
web-board-no-turns = No moves yet.
web-board-turn = { $side }{ $route }
web-board-pass = { $side }pass
web-board-move-stone = Move { $route }
web-board-printed = { $player } printed
web-board-to-start = To the start
web-board-previous = Previous turn
web-board-next = Next turn
web-board-to-end = To the end
web-board-favourite = With best play, { $side } wins in { $count } { $count ->
        [one] turn
       *[other] turns
    }.
web-board-moves = Moves
web-board-move = Move
web-board-value = Value
web-board-chance = { $side }'s chance
web-board-chance-of = These are { $side }'s best chances, if { $other } plays as { $opponent } does.
web-board-chances-against = Chances against
web-board-wins-in = wins in { $count }
web-board-loses-in = loses in { $count }
web-board-best = best
web-board-played = played
web-board-tried = tried
web-board-script = script
web-board-legend = ✓ wins and ✗ loses, in that many turns. ★ is best, and ▼ is the script's choice.
web-board-script-here = What the script would play
web-board-script-best = { $script } plays { $route }, a best move.
web-board-script-wins = { $script } plays { $route }, which still wins.
web-board-script-blunders = { $script } plays { $route }, which throws away the win.
web-board-script-slips = { $script } plays { $route }. There is a better move.
web-board-script-fails = { $script } makes a fault here.
web-board-script-not-asked = There is no move to ask for here.
web-board-white-sees-mirrored = As White, it sees each row reversed and the colours swapped.
web-board-graph = Who is winning
web-board-graph-black = ● Black wins
web-board-graph-white = ○ White wins
web-board-graph-legend = The further from the middle, the smaller the other side's chance. ✗ marks a move that threw away a win.
web-board-turn-number = Turn { $number }
web-board-blunder = threw away the win
web-board-slip = gave away chances
web-board-side-lines = Side lines
web-board-side-line = Turn { $number }: { $route }, { $count } { $count ->
        [one] move
       *[other] moves
    }
web-board-in-side-line = You are in a side line.
web-board-back-to-game = Back to the game
web-board-remove-line = Remove this side line
web-board-pin = Pin this position
web-board-pinned = Pinned
web-board-add-to-report = Add to the report
web-board-in-report = In the report
web-board-play-from-here = Play from here
web-board-open = Analyse something else
web-board-record = Saved game
web-board-choose-record = Choose a record
web-board-no-records = No records in this folder
web-board-from-start = Start, width { $width }
web-board-setup-intro = Choose a stone, and then another cell in its row. Or type the position: 1 is black, 2 is white, and 0 is empty.
web-board-side-to-move = To move
web-board-cell = Cell { $cell }
web-board-white-sees-flipped = As White, it sees the rows in reverse order and the colours swapped.
web-board-white-sees-same = As White, it sees the colours swapped.
web-board-drawn = A draw, after { $count } { $count ->
        [one] turn
       *[other] turns
    }.
web-board-is-drawn = The game is drawn.
web-board-your-turn-to-place = Your turn. Choose a marked cell.
web-board-choose-target = Choose where the stone on { $cell } goes, or choose it again to put it back.
web-board-several-moves = Cell { $cell }: choose among { $count } moves
web-board-place-stone = Play on { $cell }
web-board-remove-stone = Take the stone on { $cell }
web-board-hint-draws = { $moves } keeps the draw.
web-board-best-play-draws = With best play, it is a draw.
web-board-draws = draws
web-board-draw-is-half = A draw counts as half a win.
web-board-legend-with-draws = ✓ wins and ✗ loses, in that many turns, and = draws. ★ is best, and ▼ is the script's choice.
web-board-graph-draws = Grey in the middle is a draw, and ✗ also marks a move that threw one away.
web-board-script-draws = { $script } plays { $route }, which still draws.
web-board-script-loses-draw = { $script } plays { $route }, which throws away the draw.
web-board-script-plays = { $script } plays { $route }.
web-board-lost-draw = threw away the draw
web-board-no-analysis = There is no analysis: { $reason }.
web-board-random-instead = This game is too large to solve, so `random` plays instead of { $opponent }.
web-board-setup-any-board = Choose a cell to change what it holds. Or type the position: 1 is black, 2 is white, 0 is empty, and 3 is nobody's.
