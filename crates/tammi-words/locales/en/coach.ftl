## Review

verdict-forced = Forced
verdict-best = Best
verdict-good = Good
verdict-inaccuracy = Inaccuracy
verdict-mistake = Mistake
verdict-blunder = Blunder
review-error = { $verdict }: it { $reason }. Better was { $move }.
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
reason-allows-shot = allows { $shot }, starting { $move }
reason-misses-shot = misses { $shot }
reason-win-to-draw = turns a won ending into a draw
reason-win-to-loss = turns a won ending into a loss
reason-draw-to-loss = turns a drawn ending into a loss
reason-allows-win = allows a forced win, starting { $move }
reason-misses-win = misses a forced win
reason-lets-crown = lets a man through to crown, on { $square }
reason-less-ahead = gives up some of the advantage
reason-level = lets the advantage go
reason-harder = makes the game harder to hold
reason-behind = leaves the opponent with the upper hand
reason-lost = leaves a position that is probably lost

## Exercises

theme-two-for-one = Two for one
theme-shot = Shot
theme-breeches = Breeches
theme-fork = Fork
theme-trap = Trap
theme-ending = Ending
coach-puzzle = Puzzle, difficulty { $difficulty }
coach-problem = Problem
coach-try-again = Try again
coach-find = { $side } to move. Only one move wins: find it.
coach-win = You have { $side }. Win against the best defence.
coach-draw = You have { $side }. Hold the draw for ten moves.
coach-improve = { $side } played { $move } Find something better.
coach-wrong = { $move } is not the move. Try again.
coach-there-is-better = There is something better than { $move }. Try again.
coach-wrong-because = { $move } { $reason }. Try again.
coach-go-on = Good. Go on.
coach-solved = Solved!
coach-solved-theme = Solved! Theme: { $theme }.
coach-improved = Yes, { $move } is a good move.
coach-rating = Your rating: { $rating }
coach-not-saved = Your progress could not be saved. { $reason }
coach-lessons-over = That was the last lesson. Try the puzzles next, or a game at level 2.
coach-puzzles-over = There are no more puzzles here for now. Those that you missed will come back.
coach-mistakes-over = There are no more mistakes to try.
coach-no-puzzles = No puzzles were found.
coach-mining = Games read: { $games }. Puzzles: { $puzzles }.

## The terminal

coach-commands = Type your move as two squares, or { word-hint }, { word-next }, { word-help } or { word-quit }.
coach-help = { word-next } goes on to the next exercise, and { word-new } begins this one again.
coach-press-enter = Press Enter to go on.
coach-not-here = That cannot be done in an exercise.
coach-no-such-lesson = The lessons are numbered from 1 to { $count }.
coach-no-such-puzzle = The puzzles are numbered from 1 to { $count }.
review-game = Game { $number }
review-graph = How it stood for { $side }:
review-stopped = Stopped. Games reviewed: { $count }. Any others were left as they were.
review-no-such-game = { $file } has no game { $number }.
review-working = Reviewing…

## The desktop

menu-coach = Coach
verb-learn = Lessons
verb-puzzles = Puzzles
verb-review = Review the game
tab-review = Review
review-about = Tammi goes through the game, and shows where it was won and lost.
review-accuracy = Accuracy
review-graph-name = Evaluation graph
review-add-notes = Add to the game
review-add-notes-about = Adds the marks, notes and better lines. Your own notes stay.
review-added = The review is in the game's notes. Save it, or export it as a page.
coach-leave = Back to the game
coach-next = Next
coach-skip = Skip
coach-restart = Start again
coach-all-themes = All
coach-themes = Themes
coach-sets = Other puzzles
coach-from-file = From a file…
coach-from-own = From my games
coach-stop-mining = That is enough
