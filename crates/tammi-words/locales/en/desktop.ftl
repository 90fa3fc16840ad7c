## Menus and commands

menu-file = File
menu-edit = Edit
menu-game = Game
menu-view = View
menu-recent = Open recent
verb-new-game = New game
verb-open = Open…
verb-my-games = My games
verb-save = Save
verb-save-as = Save as…
verb-games = Games
verb-previous-game = Previous game
verb-next-game = Next game
verb-settings = Settings
verb-quit = Quit
verb-undo = Undo
verb-undo-short = Undo
verb-redo = Redo
verb-copy-pdn = Copy game (PDN)
verb-copy-fen = Copy position (FEN)
verb-paste = Paste game or position
verb-set-up = Set up a position
verb-hint = Hint
verb-offer-draw = Offer a draw
verb-offer-draw-short = Draw
verb-resign = Resign
verb-rematch = Rematch
verb-play = Play
verb-study = Study
verb-analyse = Analysis
verb-flip = Flip the board
verb-numbers = Square numbers
verb-focus-board = Move with the keyboard
verb-first = First position
verb-back = Previous move
verb-forward = Next move
verb-last = Last move
verb-previous-line = Previous variation
verb-next-line = Next variation
verb-promote = Promote variation
verb-replace = Replace this move
verb-delete = Delete from this move
verb-help = Rules and keys

## Why a command cannot be used

why-away = Go back to the board first.
why-main-line = This move is in the main line already.
why-no-list = No file of several games is open.
why-no-moves = There are no moves to review yet. Play a game, or open one.
why-not-over = A rematch follows a game of yours that has ended.
why-not-playing = You have no game in play.
why-not-studying = This is done in Study.
why-not-your-move = There is no move for you to make here.

## Answers in dialogs

answer-accept = Accept
answer-cancel = Cancel
answer-close = Close
answer-discard = Don't save
answer-done = Done
answer-open = Open
answer-play-on = Play on
answer-resign = Yes, resign
answer-save = Save
answer-start = Start

## The board

piece-man = { $side } man
piece-king = { $side } king
square-name = Square { $square }, { $content }
square-empty = empty
square-selected = selected
square-target = can land here
square-movable = can move
pile-name = { $side-possessive } pile of captured pieces: { $count }
clock-name = { $side-possessive } clock: { $time }
seat-you = You
seat-level = { $name }, level { $level }
board-blocked = The piece on { $square } has nowhere to go.
board-which-way = Two or more jumps end there, so go one hop at a time: { $moves }.
board-light-square = Pieces stay on the dark squares, and move diagonally.
status-last-move = { $side } played { $move }.
status-you-move = Your move.
status-you-jump = Your move, and you must jump.
status-side-moves = { $side } to move.
status-side-jumps = { $side } must jump.
status-jump-on = Keep jumping with the same piece.
status-thinking = Tammi is thinking…
status-browsing = You are looking back through the game. Click the board to return to it.
status-typing = Move: { $typed }   (Enter plays it)
status-hint = Try { $move }.
status-hint-coming = Looking for a good move…

## Endings and offers

ending-you-win = You win!
ending-engine-wins = Tammi wins
ending-side-wins = { $side } wins
ending-draw = Draw
ending-again = Play again
ending-study = Study this game
resign-title = Resign this game?
resign-body = The game ends, and { $side } wins.
draw-title = A draw is offered
draw-body = { $offerer } offers a draw. Does { $side } accept?

## A new game

new-person = Person
new-computer = Computer
new-moves-first = moves first
new-from-here = You play { $side } against the computer.
new-level = Level
new-clock = Clock
new-no-clock = None
new-own-clock = Other
new-clock-none = Take as long as you like.
new-clock-means = { $minutes } min each, and { $seconds } s more with every move.
new-clock-wrong = Give minutes, and then the seconds added for each move, as in 10+5.
new-start = Way to start
new-about-go-as-you-please = The ordinary game: choose every move yourself.
new-about-two-move = Each side's first move is drawn by lot.
new-about-three-move = The first three moves are drawn by lot, as in tournaments.
new-about-eleven-man = Each side loses a man by lot, and its first move is drawn too.

## Studying

tab-moves = Moves
tab-details = Details
moves-none = Click a piece and then a square, or drag it there.
comment-game = Comment on the game
comment-move = Comment on this move
mark-brilliant = Brilliant move
mark-good = Good move
mark-interesting = Interesting move
mark-dubious = Dubious move
mark-mistake = Mistake
mark-blunder = Blunder
mark-star = The only move
tag-event = Event
tag-site = Place
tag-date = Date
tag-round = Round
tag-result = Result
tags-other = Other tags
tag-new-name = Name of a new tag
tag-add = Add the tag
tag-remove = Remove { $name }
mends-title = Which move was meant?
mends-assumed = How the text was read
notice-mended = The game is mended, and a note at the move says how.
notice-replacing = Make the move that was meant in place of { $move }.
notice-replaced = The move is replaced, and those after it are kept.
notice-replaced-partly = Not every later move fits, so the old line is kept as a variation.
notice-deleted = Deleted. Undo brings it back.
gauge-name = Evaluation: { $verdict }
lines-depth = Depth { $depth }
lines-starting = Thinking…
lines-none = The game is over.
lines-more = More lines
lines-fewer = Fewer lines
lines-book = book move
lines-add = Add this line to the game
lines-even = Even
lines-ahead = { $side } is ahead
lines-wins = { $side } wins
lines-win-short = Win

## The position editor

editor-title = Set up a position
editor-place = Piece to place
editor-erase = Eraser
editor-turn = Side to move
editor-position = Position as FEN
editor-clear = Clear
editor-start = Start position
editor-play = Play from here
editor-study = Study from here
editor-how = Click to place a piece, drag to move it, and right-click to remove it.
editor-over = The game is already over here.

## Files

games-filter = Filter by player, event, date or result
games-count =
    { $count ->
        [one] One game
       *[other] { $count } games
    }
games-shown = { $shown } of { $count } games
games-no-match = No game matches.
games-back = Back to the board
games-number = No.
games-moves = Moves
games-unreadable = Cannot be read in full
games-sort = Sort by: { $column }
games-row = Game { $number }: { $black } – { $white }, { $result }
picker-open = Open a game
picker-save = Save the game
picker-games = Checkers games
picker-all = All files
picker-no-dialog = This desktop has no file dialog, so type the file's path.
picker-taken = There is already a file of that name. Choose another.
picker-path = Path of the file
drop-here = Drop the file to open it
unsaved-title = Save your changes?
unsaved-new = This game has not been saved.
unsaved-in-file = This game has changes that are not yet in { $file }.
notice-opening = Opening { $file }…
notice-game-of = Game { $number } of { $count } in { $file }.
notice-partly-read = Only part of this game could be read: { $reason }
notice-saved = Saved in { $file }.
notice-saved-among = Saved as game { $number } of { $count } in { $file }.
notice-copied-pdn = The game is copied.
notice-copied-fen = The position is copied.
notice-pasted-first = The text holds { $count } games, and this is the first.
notice-recovered = Your unsaved game is back as you left it.
unsaved-mine = The game is in My games, but without your changes.
notice-resumed = Your unfinished game is back as you left it.
paste-nothing = The clipboard holds neither a game (PDN) nor a position (FEN).
failed-no-games = { $file } holds no games.
failed-open = The file could not be opened
failed-paste = Nothing was pasted
failed-save = The game was not saved
failed-settings = Settings will not be saved
failed-recovery = Unsaved work could not be brought back
failed-keeping = Unsaved work is not being backed up: { $reason }
failed-export = Nothing was exported
failed-export-some = Damaged games were left out
failed-history = This game is not being kept: { $reason }

## My games

mine-none = Every game that you play, here or in the terminal, is kept in this list.
mine-unfinished = Unfinished
mine-resume = Resume
mine-row = { $verb }: game { $number }
mine-all-puzzles = Puzzles from all my games
waiting-title =
    { $count ->
        [one] An online game is waiting
       *[other] { $count } online games are waiting
    }
waiting-open = Go to the game
waiting-later = Later

## Hosting

verb-host = Host a game for the room
online-qr-name = The invitation as a QR code
hosting-with-site = This window hosts the game, so keep it open. The link opens in any browser on the same network.
hosting-without-site = This window hosts the game, so keep it open. The web app is not installed here, so the link opens only in Tammi.
failed-hosting = The game could not be hosted

## Settings and help

settings-pieces = Board and pieces
settings-theme = Theme
settings-language = Language
settings-numbers = Show square numbers
settings-animation = Animate moves
settings-sound = Play sounds
pieces-tournament = Tournament
pieces-home = Home
pieces-contrast = High contrast
theme-system = As the system
theme-light = Light
theme-dark = Dark
help-rules-heading = The rules
help-rule-move = Men move one dark square diagonally forward.
help-rule-jump = Jump over an opposing piece to capture it. If you can jump you must, and you go on jumping for as long as you can.
help-rule-king = A man that reaches the far row is crowned king, and may then go backwards too.
help-rule-win = You win when your opponent has no move left.
help-moving = Making a move
help-pointer = Click a piece and then a marked square, or drag it there.
help-typing = Or type the squares, as in 11-15, and press Enter. Or press B, and use the arrow keys and Enter.
help-keys = Keys
