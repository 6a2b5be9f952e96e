stand-in-you = you
stand-in-secret = the secret
stand-in-refuter = the refuter
stand-in-teachers-script = the teacher's script
caption-printed = { $who } printed

ending-forfeit = Forfeited by { $loser } ({ $verdict }): { $reason }.
ending-draw = A draw.
ending-won = Won by { $winner }.

stone-black = ●
stone-white = ○
named-stone-black = ● black
named-stone-white = ○ white
jump-told-players = ● { $a } against ○ { $b }, width { $width }; first: { $first }.
jump-told-turn = Turn { $number }, { $stone } { $player }: { $route }.
jump-told-passed-turn = Turn { $number }, { $stone } { $player }: no move, so a pass.
jump-told-move = { $stone }{ $route }
jump-told-pass = { $stone }pass
jump-told-between-moves = {" "}

solved-over = The game is over: { $winner } has won.
solved-must-pass = { $side } must pass, and { $value }.
solved-to-move = { $side } to move { $value }, with best play by both.
solved-move-column = move
solved-value-column = value
solved-best = best

refuted-sides = ● is { $script }, and ○ whoever plays against it.
refuted-beaten = Beaten in { $turns } { $turns ->
        [one] turn
       *[other] turns
    }, and in no fewer:
refuted-only-by-a-fault = No line beats it on the board, but it can be led into a fault.
refuted-never-loses = Unbeatable: it wins or draws every line, through { $positions } { $positions ->
        [one] position
       *[other] positions
    }.
refuted-unbeatable = Unbeatable: it wins every line, through { $positions } { $positions ->
        [one] position
       *[other] positions
    }.
refuted-faults-at-the-start = It faults in { $faulting } of { $positions } { $positions ->
        [one] position
       *[other] positions
    }; soonest at the start:
refuted-faults-after = It faults in { $faulting } of { $positions } { $positions ->
        [one] position
       *[other] positions
    }; soonest after { $moves }:
refuted-no-fault = No fault in any of its { $positions } { $positions ->
        [one] position
       *[other] positions
    }.
refuted-killed = That call had to be killed, so the search stopped there.

mistake-blunder = ✗ Played { $route }, which turns a won position into one that { $value }.
mistake-slip = ✗ Played { $route }, which leaves at best a { $chance } chance.
mistake-winning = ✓ Winning: { $moves }.
mistake-better = ✓ Better: { $moves }.
mistake-move-with-value = { $route } ({ $value })
mistake-move-with-chance = { $route } (a { $chance } chance)
mistake-punishment = The line that punishes it: { $moves }.
mistake-long-punishment = The line that punishes it: { $moves }, and ○ wins { $rest } { $rest ->
        [one] turn
       *[other] turns
    } later.
mistake-step-through = Step through that line
mistake-punishing-turn = Turn { $number } of { $turns }: { $turn }
mistake-punished = ○ has won.
mistake-only-chances = Best play by ○ wins here whatever ● does: these are chances against { $opponent }, not a forced win.

reviewed-game-lost = A lost game
reviewed-game-not-lost = The game
reviewed-game-favourite = From the start, { $stone } can force a win.
reviewed-game-no-blunder = No move gave away a won position.
reviewed-game-no-slip = No move gave away a won position, or any chance against this opponent.
reviewed-game-slips-unranked = No move gave away a won position. Against a built-in opponent, moves in lost positions are ranked too.
reviewed-game-turn = Turn { $turn }: { $board }
reviewed-game-losing-turn = Turn { $turn }, the losing move: { $board }

reviewed-match-sampled = { $player } against { $opponent }: seed { $seed }
reviewed-match-exact = { $player } against { $opponent }: exact odds
reviewed-match-best-possible-column = best possible
reviewed-match-keeps-a-win = In a won position, { $share } of its moves keep the win.
reviewed-match-never-winning = It never has a won position.
reviewed-match-costly = Costly position { $rank }: { $board }
reviewed-match-cost = Of all games, { $reached } come here, and { $lost } are thrown away here.

numeron-told-solo = { $player } against the secret { $secret }.
numeron-told-players = { $a } against { $b }; first: { $first }.
numeron-told-with-secret = { $player } (secret { $secret })
numeron-told-round = Round { $round }, { $player }: { $guess } gets { $answer }.
numeron-told-hit = The secret is hit.
numeron-told-never-hit = The secret is never hit.
numeron-told-ignored-answer = answer { $number }
numeron-told-about-cost = The cost is how many more guesses this one needs on average than the best one.
numeron-told-about-ignoring = A guess that ignores an answer cannot be the secret, though it may still split the rest well.
guess-column-guess = guess
guess-column-hit = hit
guess-column-miss = miss
guess-column-candidates = candidates
guess-column-left = left
guess-column-cost = cost
guess-column-best = best guess
guess-column-ignores = ignores

swept-exact = { $player } over all { $secrets } { $secrets ->
        [one] secret
       *[other] secrets
    }: exact
swept-sampled = { $player } uses chance, so it met { $secrets } { $secrets ->
        [one] secret
       *[other] secrets
    } once each: seed { $seed }
swept-mean = Mean { $mean }, worst { $worst }, total { $total }.
swept-mean-of-solved = Over the solved secrets: mean { $mean }, worst { $worst }, total { $total }.
swept-optimum = The optimum is mean { $mean }, worst { $worst }, total { $total }.
swept-unsolved = Unsolved: { $secrets } { $secrets ->
        [one] secret
       *[other] secrets
    }.
swept-hardest = The hardest secrets, with their guesses: { $secrets }.
swept-solved-secret = { $secret } ({ $guesses })
swept-unsolved-secret = { $secret } (unsolved)
swept-faulty-secret = { $secret } (a fault)
histogram-guesses = guesses
histogram-optimum = optimum
histogram-unsolved = unsolved

match-column-games = games
match-column-positions = positions
match-column-win = win
match-column-interval = 95% interval
match-column-draw = draw
match-column-loss = loss
match-column-forfeit = forfeit
match-column-best-play = with best play
match-told-sampled = { $a } against { $b }: { $games } { $games ->
        [one] game
       *[other] games
    }, seed { $seed }
match-told-exact = { $a } against { $b }: exact odds
match-told-won-seat = won
match-told-lost-seat = lost
match-told-duels = duels
match-told-all = all
match-told-stopped = Stopped early: { $cause }.
match-told-few-games = These were the same { $games } { $games ->
        [one] game
       *[other] games
    } over and over, so the intervals mean little.
match-told-add-openings = Add --openings for variety.
match-told-first-loss = Game { $number } was lost: add `--seed { $seed } --replay { $number }` to see it. `review` says why.
match-told-faults = { $player } lost { $share } of the games to { $verdict }, such as:
match-told-rare-faults = { $player } lost a share of { $share } of the games to { $verdict }, such as:

page-position = position
page-long-script = This script is long, so only a part is shown.
page-previous-turn = Previous turn
page-next-turn = Next turn
page-turn = Turn
page-losing-move = The losing move
page-arrow-keys = The ← and → keys step through the game.

reviewed-match-why-sampled = These figures are from a sample of games, since { $reason }.
reviewed-match-why-some-sampled = The figures for { $seats } are from a sample of games, since { $reason }.

value-draws = draws
quiz-find-the-draw = Black played { $route }, and gave away a sure draw. Which move keeps it?
explained-loses-the-draw = ✗ { $script } plays { $route }, which gives away a sure draw. { $better } keeps it.
explained-plays = { $script } plays { $route }.
explained-unweighed = The moves are not judged: { $cause }.
explained-draws-count-half = A draw counts as half a win.
match-told-drawn-seat = drawn
exhibit-keeps-the-draw = ✓ { $choice } That keeps the draw, and no move has a better chance against `{ $opponent }`.
exhibit-lost-draw = ✗ { $choice } That turns a drawn position into one that { $value }.
solved-drawn = The game is over: a draw.
mistake-lost-draw = ✗ Played { $route }, which turns a drawn position into one that { $value }.
mistake-drawing = ✓ Drawing: { $moves }.
mistake-long-drawn-line = The line that punishes it: { $moves }, and it is a draw { $rest } { $rest ->
        [one] turn
       *[other] turns
    } later.
mistake-ends-in-a-draw = It is a draw.
mistake-only-chances-in-a-draw = Best play by ○ draws here whatever ● does: these are chances against { $opponent }, not a forced win.
reviewed-game-is-a-draw = From the start, best play by both ends in a draw.
reviewed-game-unjudged = The moves are not judged: { $cause }.
reviewed-match-draws-count-half = A draw counts as half a win.
