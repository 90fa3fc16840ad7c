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
coach-lessons-over = That was the last lesson. Try the puzzles next, or play a game.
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
