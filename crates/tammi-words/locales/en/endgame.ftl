## Values

endgame-wins = wins
endgame-loses = loses
endgame-draws = draws
endgame-wins-in = wins in { $moves }
endgame-loses-in = loses in { $moves }
endgame-too-slow = { $value }, but not within the 40-move rule
endgame-position-drawn = Draw.
endgame-position-won = { $side } wins.
endgame-position-won-in = { $side } wins in { $moves }.
endgame-position-over = The game is over: { $side } has won.
endgame-rule-spoils = { $left ->
        [one] With 1 ply left before the 40-move rule draws the game, that win cannot be had in time.
       *[other] With { $left } plies left before the 40-move rule draws the game, that win cannot be had in time.
    }
endgame-rule-always-spoils = That win cannot be had within the 40-move rule.
endgame-rule-allows = { $plies ->
        [one] That is in time for the 40-move rule: the next ply starts the count afresh or ends the game.
       *[other] That is in time for the 40-move rule: { $side } needs { $plies } of the { $left } plies left to start the count afresh.
    }
endgame-rule-unknown = Without distances, the tables cannot say how long it takes or whether the 40-move rule allows it.

## Faults

endgame-missing = { $path } is missing
endgame-more-missing = { $count ->
        [one] 1 more table is missing
       *[other] { $count } more tables are missing
    }
endgame-damaged = { $path } is damaged: { $reason }
endgame-not-a-table = it is not an endgame table
endgame-cut-off = it is cut off
endgame-checksum = its checksum does not match
endgame-bad-block = its block { $number } does not match its checksum
endgame-misnamed = it holds another table than its name says
endgame-malformed = its parts do not fit together
endgame-wrong-value = its value for { $position } does not follow from the positions after it
endgame-newer = { $path } was made by a newer Tammi (format { $version }); update Tammi, or move the file away
endgame-cannot-read = cannot read { $path }: { $reason }
endgame-cannot-write = cannot write { $path }: { $reason }
endgame-too-many-pieces = tables of this kind hold at most { $most } pieces, not { $pieces }
endgame-out-of-memory = not enough memory: { $size } more is needed
endgame-no-memory = this needs { $needed } of memory, and may use only { $available }
endgame-no-disk = this needs about { $needed } of disk, and only { $available } is free
endgame-would-fit = { $lack }. The most that would fit is { $pieces } pieces with up to { $side } a side (--pieces { $pieces } --per-side { $side })
endgame-cancelled = Stopped. The finished tables are kept, and the next build carries on from them.

## Building and checking

endgame-bytes = { $amount } B
endgame-kibibytes = { $amount } KiB
endgame-mebibytes = { $whole }.{ $tenths } MiB
endgame-gibibytes = { $whole }.{ $tenths } GiB
endgame-seconds = { $seconds } s
endgame-minutes = { $minutes } min { $seconds } s
endgame-hours = { $hours } h { $minutes } min
endgame-working = { $pieces } pieces
endgame-working-with-estimate = { $pieces } pieces, about { $time } left
endgame-building = Building tables of up to { $pieces } pieces in { $path }. { $needs } It can be stopped and taken up again.
endgame-estimate = This takes about { $time }, at most { $memory } of memory and about { $disk } of disk.
endgame-built-slice = { $count ->
        [0] { $slice } is already there.
       *[other] Built { $slice } in { $time }.
    }
endgame-built = { $count ->
        [0] The tables of up to { $pieces } pieces are already in { $path }.
        [one] Built 1 table in { $time }.
       *[other] Built { $count } tables in { $time }.
    }
endgame-replaced = { $fault }. It has been built again.
endgame-first-need = Making the four-piece tables, this once…
endgame-how-to-build = { $fault }. To make it, run: { $command }
endgame-none = There are no endgame tables in { $path }. To make some, run: { $command }
endgame-verified = { $tables ->
        [one] 1 table is right in all { $positions } positions.
       *[other] { $tables } tables are right in all { $positions } positions.
    }
endgame-unchecked = { $count ->
        [one] 1 table could not be checked, because it leads into a table that cannot be read.
       *[other] { $count } tables could not be checked, because they lead into a table that cannot be read.
    }
endgame-how-to-mend = Delete any damaged file named above, then run: { $command }

## Statistics

endgame-column-class = To move–other
endgame-column-positions = Positions
endgame-column-wins = Wins
endgame-column-losses = Losses
endgame-column-draws = Draws
endgame-column-longest = Longest
endgame-column-size = Outcomes
endgame-column-distances = Distances
endgame-total = All
endgame-stats-key = m is men and k is kings. The longest win is in plies. The last two columns are sizes on disk in { $path }.

## The desktop's panel

endgame-tab = Endgame
endgame-looking = Consulting the tables…
endgame-beyond = There are { $pieces } pieces on the board. Once few enough are left for the tables, the value of every move is shown here.
endgame-tables = Tables
endgame-covered = Tammi knows every ending of up to { $pieces } pieces.
endgame-build = Build { $pieces }-piece tables
endgame-four-a-side = With at most four a side.
endgame-stop = Stop building
endgame-may-leave = You can play meanwhile. A stopped build carries on where it left off.
endgame-ready = The endgame tables of up to { $pieces } pieces are ready.
