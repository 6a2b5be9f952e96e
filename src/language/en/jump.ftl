colour-black = black
colour-white = white
seat-name = width { $width }, { $order }
value-wins = wins in { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
value-loses = loses in { $turns } { $turns ->
        [one] turn
       *[other] turns
    }

obstacle-off-the-board = the cells are 0 to { $last }
obstacle-empty = that cell is empty
obstacle-opponents-stone = that is the opponent's stone
obstacle-blocked = its stone is blocked by one of its own colour on cell { $cell }
obstacle-end-of-row = its stone has no cell to land on before the end of its row

notation-unreadable = { $flaw }; a position is written like 111000222/111000222
notation-drawing = { $drawing }
position-no-slash = there is no `/` between the rows
position-wrong-digit = a cell holds 0, 1 or 2, not '{ $found }'
position-wrong-length = both rows have 9 cells or both 10, not { $top } and { $bottom }
position-wrong-stones = each row has 3 stones of each colour, but the { $row ->
        [1] first
       *[other] second
    } has { $black } black and { $white } white
position-both-finished = both sides have finished, which no game allows
occasion-board = the board was { $board } (the script is ●)
    { $picture }

line-after-the-end = move { $number } comes after the end of the game
line-illegal = move { $number }: { $side } cannot play { $cell } on { $board }
record-unfinished = the moves end before the game does
record-wrong-result = `result` is not that of the moves

refute-chance = { $player } uses chance, so no one line is sure to beat it; try `review`
refute-builtin = `{ $player }` uses chance; refute needs a deterministic script
refute-remembers = { $player } keeps something in `this` from move to move, so a position does not settle its move; try `review`
