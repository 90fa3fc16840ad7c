## Review

verdict-forced = Forced
verdict-best = Best
verdict-good = Good
verdict-inaccuracy = Inaccuracy
verdict-mistake = Mistake
verdict-blunder = Blunder
review-error = { $verdict }: it { $reason }. Better was { $move }.
review-plain-error = { $verdict }. Better was { $move }.
review-only-move = The only move that { $wins ->
        [1] wins
       *[other] holds the draw
    }.
review-ballot-move = Part of the ballot.
review-book-move = A book move.
review-repeat = The same fault as before, in the same position.
review-barred = That ballot is barred, as it is thought to lose.
review-left-library = { $side } left the library's games with { $move }.
review-stars = Only moves: { $moves }
review-lost-by-proved = The move that lost it for { $side }, as is proved: { $move }
review-lost-by-unsure = The move that probably lost it for { $side }: { $move } That is unsure, and a longer search may blame another.
review-lost-by-either = The move that probably lost it for { $side }: { $move } That is unsure, and it may have been { $other }
review-opening = Opening: { $name }.
review-left-book = { $side } left the book with { $move }.
review-lost-by = The move that lost it for { $side }: { $move }
review-no-errors = No errors were found.
review-marks = { $side }: accuracy { $accuracy }%; { $inaccuracies ->
        [one] 1 inaccuracy
       *[other] { $inaccuracies } inaccuracies
    }, { $mistakes ->
        [one] 1 mistake
       *[other] { $mistakes } mistakes
    }, { $blunders ->
        [one] 1 blunder
       *[other] { $blunders } blunders
    }.

## Reasons, each of which follows "it" or a move

reason-number = { $count ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
       *[other] { $count }
    }
reason-loses-pieces = loses { $count ->
        [one] a piece
       *[other] { $count } pieces
    }, to { $moves }
reason-misses-pieces = misses the win of { $count ->
        [one] a piece
       *[other] { $count } pieces
    }, by { $moves }
reason-shot = a { $takes }-for-{ $gives }
reason-allows-shot = allows { $shot }: { $moves }
reason-misses-shot = misses { $shot }: { $moves }
reason-loses-one = loses the piece on { $square }, to { $moves }
reason-trapped = leaves the piece on { $square } trapped: { $moves }
reason-squeezed = leaves no safe move after { $moves }, and so loses a piece
reason-ending = leads to an ending of { $own } against { $other } that is { $kind ->
        [lost] lost
        [drawn] only a draw
       *[other] probably lost
    }: { $moves }
reason-misses-king = misses the first king, on { $square }, by { $moves }
reason-win-to-draw = turns a won ending into a draw
reason-win-to-loss = turns a won ending into a loss
reason-draw-to-loss = turns a drawn ending into a loss
reason-allows-win = allows a forced win, starting { $move }
reason-misses-win = misses a forced win
reason-lets-crown = lets a man through to crown on { $square }: { $moves }
reason-less-ahead = gives up some of the advantage
reason-level = lets the advantage go
reason-harder = makes the game harder to hold
reason-behind = leaves the opponent with the upper hand
reason-lost = leaves a position that is probably lost

## What the positions belie

finding-result = The game is given as { $claim }, but in the last position { $truth }.
finding-variation = The line { $line } is given as { $claim }, but { $truth }.
finding-correction = { $better } wins in place of { $move }.
claim-draw = drawn
claim-win = won by { $side }
claim-sound = good for { $side }
truth-win = { $side } { $proved ->
        [1] wins by force
       *[other] seems to be winning
    }
truth-level = { $proved ->
        [1] it is a draw
       *[other] the engine finds no win
    }
