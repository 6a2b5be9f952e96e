chosen-no-move = the side to move has no move in { $board }
chosen-illegal-move = the side to move cannot play { $cell } in { $board }
chosen-no-mover = no move was played in { $board }, and there is no script to ask
chosen-too-many = a report holds at most { $limit } positions
chosen-no-script = there is no script to include; load one, or untick “Include the script”

exhibit-heading = Position { $number }: { $board }
exhibit-turned = White was to move. The board is shown as a script sees it: from its own side, with the colours swapped.
exhibit-played = Played { $route }.
exhibit-tried = Tried { $route } on the analysis board.
exhibit-shown = The move is { $route }.
exhibit-chosen = `{ $script }` chooses { $route }.
exhibit-keeps-the-win = ✓ { $choice } That keeps the win: it { $value }.
exhibit-best-chance = ✓ { $choice } The position is lost against best play, and no move has a better chance against `{ $opponent }`.
exhibit-blunder = ✗ { $choice } That turns a won position into one that { $value }.
exhibit-slip = ✗ { $choice } That leaves at best a { $chance } chance.
exhibit-no-move = No move is shown: { $reason }.
exhibit-script-plays = `{ $script }`, as it stands below, chooses { $route } here.
exhibit-script-fails = `{ $script }`, as it stands below, makes a fault here.
exhibit-varies = `{ $script }` uses chance or `this`, so it may choose otherwise in another game.
exhibit-comment = The student's comment
exhibit-source = The script: { $file }

web-report-tab = Report
web-report-heading = The exercise's report
web-report-intro = Choose the positions that show why games were lost, and say what you found. The report is one page that opens anywhere and prints well.
web-report-empty = No position is chosen yet. Add some on the analysis board, in the score table or in practice.
web-report-title = Title
web-report-usual-title = { $game }: the moves that lost
web-report-author = Name and number
web-report-with-source = Include the script
web-report-includes = It will include { $script }.
web-report-no-script = There is no script to include.
web-report-too-long = This is { $count } { $count ->
        [one] character
       *[other] characters
    } over the limit of { $limit }. Nothing has been cut, but it is not stored until you shorten it.
web-report-save = Save the report
web-report-number = Position { $number }
web-report-note = Your comment
web-report-up = Move up
web-report-down = Move down
web-report-remove = Remove
web-report-restore = Put back the removed position
chosen-other-game = this position is from another game
