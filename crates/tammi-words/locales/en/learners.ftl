## The first minute, and who is playing

welcome-title = Welcome to Tammi
welcome-question = How well do you know checkers?
experience-new = I am new to it
experience-rules = I know the rules
experience-serious = I play seriously
welcome-choose = Type 1, 2 or 3:
welcome-lessons = Start with the first lesson? [Y/n]
welcome-change = To change this, or to add another player, run: tammi learner --help
learner-unnamed = Player 1
learner-who = Who is playing?
learner-choose = Type a number, or a new name [{ $name }]:
learner-greeting = Playing as { $name }.
learner-name = Your name
learner-new-name = Another player's name
learner-add = Add
learner-rename = Rename
learner-remove = Take { $name } off the list
learner-about = Each player has their own lessons, rating and games. A name that is taken off the list gets them back when it is added again.
learner-no-such = There is no player called "{ $name }". To add one, run: tammi learner --add NAME
learner-first-stays = The first player cannot be removed, but can be renamed.
learner-not-saved = The list of players could not be saved. { $reason }
learner-summary = { $challenge }. Lessons done: { $done } of { $count }. Rating: { $rating }.
learner-help = Help from the coach
learner-help-none = None
learner-name-empty = Type a name.
learner-name-too-long = A name can have at most { $count } letters.
learner-name-taken = Another player has that name.
verb-learners = Players and coach…
switch-warnings = Warn me before I lose a piece
switch-hint-steps = Give hints step by step
switch-short-review = Keep reviews short, with no scores
switch-simple-screen = Keep the screen simple

## Odds, and the next level

odds-title = Head start
odds-none = None
odds-about = { $count ->
        [0] Both sides start with 12 men.
        [one] The computer starts with one man fewer.
       *[other] The computer starts with { $count } men fewer.
    }
challenge = { $odds ->
        [0] Level { $level }
        [one] Level { $level }, with a head start of one man
       *[other] Level { $level }, with a head start of { $odds } men
    }
suggest-harder = You keep winning! Ready for a harder game?
suggest-easier = That was a tough one. Would an easier game be more fun?
suggest-type = { $challenge }: type { $commands }.

## Hints and warnings

idea-must-jump = You can jump, so you must.
idea-jump = There is more than one jump. Which is best?
idea-two-for-one = You can give one piece and take two.
idea-shot = You can give a piece and win more back.
idea-breeches = A king can step between two pieces.
idea-fork = You can attack two pieces at once.
idea-trap = You can catch a piece that cannot get away.
idea-ending = You can shut a piece in.
idea-block = You can leave the other side with no move.
idea-save = One of your pieces is in danger.
idea-trade = Look for a trade: give one, take one.
idea-sacrifice = The best move gives a piece away.
idea-crown = You can make a king.
idea-king = Find a better square for a king.
idea-step = Find a safe step for a man.
hint-piece = Move the piece on { $square }.
hint-more = Ask again for more.
warning-pieces = { $count ->
        [one] Wait! That loses a piece: { $moves }.
       *[other] Wait! That loses { $count } pieces: { $moves }.
    }
warning-game = Wait! That loses the game: { $moves }.
warning-take-back = Take it back
warning-insist = Play it anyway
warning-type = Type { word-undo } to take it back, or press Enter to play it anyway.

## Rules from other kinds of checkers

house-optional-jump = Skipping a jump, or huffing the piece that does, belongs to another kind of checkers.
house-backward-jump = Men jump backward in another kind of checkers. In this one, only kings do.
house-flying-king = Kings fly in another kind of checkers. In this one, a king steps one square, or jumps a piece next to it.
house-crowned-on-the-way = A new king jumps on in another kind of checkers. In this one, it waits a turn.
house-huff = Huffing belongs to another kind of checkers. In this one nobody can skip a jump, so no piece is taken off for it.
house-huff-words = huff huffed blow
house-instead = You can play { $moves }.

## The short review

recap-title = Your game
recap-move = Move { $number }
recap-found = Well played! { $move } wins by force. This trick has a name: { $theme }.
recap-took = { $count ->
        [one] Well seen! You won a piece with { $move }.
       *[other] Well seen! You took { $count } pieces with { $move }.
    }
recap-crowned = Well done! You made a king with { $move }.
recap-saved = Well seen! A piece was in danger, and { $move } saved it.
recap-safe = Good! { $move } was a safe move.
recap-lost = { $count ->
        [one] Here you played { $move }. That let the other side win a piece.
       *[other] Here you played { $move }. That let the other side win { $count } pieces.
    }
recap-lost-game = Here you played { $move }. That let the other side win the game.
recap-missed = Here you played { $move }. There was something better. Can you see it?
recap-slipped = Here you played { $move }. In this ending, every step counts.
recap-instead-safe = { $move } was safer. Before you move, look at what can jump you.
recap-instead-wins = { $move } wins by force. Follow the arrows.
recap-instead-holds = { $move } was the way.
recap-over = That is all from this game. Well done for playing it!
recap-practise = Puzzles to practise: { $theme }
recap-practise-command = For puzzles that would help, run: tammi puzzle --theme { $theme }
recap-full = Full review

## Lessons and puzzles

unit-rules = The rules
unit-tactics = Winning a piece
unit-plans = Good plans
unit-kings = Kings
unit-classics = Famous endings
course-next = Next up
course-done = { $done } of { $count } lessons done
course-continue = Go on
course-not-shown = That is another move. Follow the arrow, or go on.
course-previous = Previous
course-loses-pieces = { $count ->
        [one] { $move } loses a piece: { $moves }. Try again.
       *[other] { $move } loses { $count } pieces: { $moves }. Try again.
    }
course-lets-draw = After { $move }, the other side can get a draw. Try again.
course-lets-win = After { $move }, the other side can win. Try again.
course-worse = { $move } does not work here. Try again.
course-failed = { $outcome } Start again, and ask for a hint if you like.
theme-jump = Best jump
theme-jump-about = There are several jumps, and only one wins.
theme-two-for-one-about = Give one piece, and take two.
theme-shot-about = Give pieces, and take even more.
theme-breeches-about = Step between two pieces with a king.
theme-fork-about = Attack two pieces at once.
theme-trap-about = Catch a piece that cannot get away.
theme-ending-about = Find the only win with few pieces left.
grade-title = Difficulty
grade-any = Any
grade-easy = Easy
grade-medium = Medium
grade-hard = Hard

## Worksheets

worksheet-verb = Worksheet…
worksheet-title = Checkers puzzles
worksheet-task = You play from the bottom. Find the one move that wins, and draw it or write it down.
worksheet-name = Name
worksheet-answers = Answers
worksheet-count = Number of puzzles
worksheet-about = A page to print, with the answers on a page of their own.
worksheet-make = Save the worksheet
worksheet-fewer = { $count ->
        [one] Only one puzzle fits.
       *[other] Only { $count } puzzles fit.
    }
worksheet-no-answers = A worksheet needs puzzles with answers, and these are problems to play out.

## The terminal

help-others = More: { $words }. Type { word-help } { word-more } to see what they do.
word-more = more
word-coach = coach
help-coach = Turn warnings and step-by-step hints on or off
word-odds = odds
arguments-odds = 0-6
help-odds = Take a head start of so many men in new games
play-coach-on = The coach will warn you before you lose a piece, and give hints step by step.
play-coach-off = The coach will keep quiet.
play-odds = { $about } Type { word-new } to begin.
