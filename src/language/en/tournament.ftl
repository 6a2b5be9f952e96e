exhibit-how-to-open = Choose two players to see their record. Replay, or a click on their cell, shows one of their games: a win for the row's player, if there was one.
exhibit-player = Player
exhibit-opponent = Opponent
exhibit-show = Replay
exhibit-close = Close
exhibit-no-game = There is no game of this pair to show.
exhibit-title = { $a } against { $b }
exhibit-record = Against { $b }, { $a } won { $won }, drew { $drawn } and lost { $lost } of { $games } { $games ->
        [one] game
       *[other] games
    }.
exhibit-same-player = Choose two different players.
exhibit-black = ● { $player }
exhibit-white = ○ { $player }
exhibit-answer = { $hit } hit { $miss } miss
exhibit-opening = { $player } starts.
exhibit-secret = looking for { $secret }
exhibit-move = { $player }: { $route }.
exhibit-pass = { $player }: no move, so a pass.
exhibit-guess = { $player }: { $guess } gets { $hit } hit { $miss } miss.
exhibit-won = Won by { $player }.
exhibit-forfeited = Forfeited by { $player } ({ $verdict }).
exhibit-draw = A draw.

flag-tournament-aliases = Show aliases in place of students' names; aliases.csv is your key
tournament-alias-key = { $path } says who is who. Keep it to yourself.
tournament-withheld-warnings = There { $count ->
        [one] is a warning
       *[other] are { $count } warnings
    } about the download, which may name students. To read why, run the command without `--aliases` and with another `--out`.
tournament-cause-withheld = the script could not play
flag-tournament-roster = The class list, as CSV or xlsx, which supplies names
flag-tournament-marks = A marks file, such as grades/marks.csv, for its choices of file
