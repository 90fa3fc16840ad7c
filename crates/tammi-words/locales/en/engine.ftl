## The solver

verb-solve = Solve
solve-thinking = Solving, for up to { $seconds } s…
solve-longer = Look longer
solve-add = Add the line
solve-wins = Proved: { $side } wins.
solve-draw = Proved: a draw.
solve-unproved = Not proved.
solve-best = The best move found is { $move }.
solve-looks-won = It looks like a win for { $side }.
solve-looks-better = { $side } seems to stand better, by { $men }.
solve-looks-level = It looks level.
solve-key = The key is { $move }.
solve-second = { $count ->
    [one] Second solution: { $moves }.
   *[other] Other solutions: { $moves }.
}
solve-unique = There is no second solution.
solve-none-found = No second solution was found.
solve-not-ruled-out = Not ruled out: { $moves }.
solve-only = ! marks a move that is proved to be the only one.
solve-seems-only = (!) marks the only move that was found.
solve-work = { $nodes } positions in { $seconds } s

## The book

verb-book = Opening book…
book-heading = Book
book-depth = depth { $depth }
book-choice = The computer's book moves, at levels 9 and 10
book-choice-best = The best
book-choice-sound = Any sound one
book-choice-testing = The most testing
book-in-use = The book in use
book-built-in = The built-in book, with { $positions } positions
book-loaded = { $name }, with { $positions } { $positions ->
    [one] position
   *[other] positions
}
book-load = Load another…
book-open = Load an opening book
book-unload = Use the built-in one
book-failed = The book could not be loaded
book-other-kind = it is not one of Tammi's opening books
book-damaged = it is cut off or damaged
book-newer = it is in format { $version }, which needs a newer Tammi
