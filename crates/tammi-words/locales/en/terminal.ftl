cli-error = error
cli-bad-fen = --fen: { $reason }
cli-warning = warning

## The board and the prompt

board-pile = Pile
input-usage = Type it like this: { $usage }
input-unknown = "{ $word }" is not a move or a command. Type { word-help } for the list.
help-intro =
    Type a move as its squares: 11-15, 11 15, 15x22, or a full path, 2x11x18.
    Tab completes moves, commands and file names.

## Playing

play-welcome = Type a move such as { $move }, or { word-hint }, { word-moves } or { word-help }.
play-legend = b and w are men, B and W are kings, and [ ] marks the last move.
play-you-are = You play { $side }.
play-thinking = Tammi is thinking…
play-hint = Try { $move }.
play-legal-moves = Legal moves: { $moves }
play-no-moves-yet = No moves have been played.
play-level = Level { $level }: { $name }.
play-answer-draw = { $side }, type { word-accept } or { word-decline }.
play-paused = The clocks are stopped.
play-unpaused = The clock is running.
play-no-clock = This game has no clock.
play-after-the-end = Type { word-new }, { word-rematch }, { word-review }, { word-undo }, { word-save } { arguments-save } or { word-quit }.
play-at-start = The start of the game.
play-at-move = After { $move }.
play-browsing = Type a move, or { word-go }, to play on from here; { word-goto } { word-end } returns.
play-record-ends = Look through it with { word-back }, { word-next } and { word-goto }; type a move, or { word-go }, to play on.
play-instead = Instead: { $moves }

## Files

play-saved = Saved as game { $number } of { $file }.
play-not-saved = The game could not be saved. { $reason }
play-loaded = Game { $number } of { $count }: { $title }
play-loaded-in-part = Only the moves before that were loaded.
play-no-file = No file has been loaded.
play-no-games = No game fits.
play-more-games = …and { $count } more. Narrow the list with { word-games } { arguments-games }.
play-kept = The game is number { $number } in your library.
play-kept-already = The game is already number { $number } in your library, and its notes there are unchanged. To replace them, save it and run: tammi library edit { $number } --from FILE
file-not-a-page = This writes PDN or JSON. For a page, save as FILE.pdn and run: tammi convert FILE.pdn --to html -o FILE.html
play-keep-review = To keep this in the notes, save the game and run: tammi review FILE -o FILE
play-learn = To learn on a live board, quit and run: tammi learn
play-offer-resume = Go on with your unfinished game, at move { $number }? [Y/n]
play-answers-no = n no
play-mention-resume = You have an unfinished game, at move { $number }. Type { word-resume } to go on with it.
play-nothing-to-resume = There is no unfinished game.
play-goodbye = The game is saved. Start tammi again to go on with it.

## Analysis

analyse-heading = Depth { $depth }, { $nodes } positions in { $seconds } s
analyse-best = Best move: { $move }
analyse-book = Book moves: { $moves }
analyse-wins-in = wins in { $moves }
analyse-loses-in = loses in { $moves }
analyse-wins = wins
analyse-loses = loses
analyse-no-folder = --endgame: { $folder } is not a folder.

## Commands: the word to type, what follows it, and its line of help

word-start = start
word-end = end
word-moves = moves
help-moves = List the legal moves
word-hint = hint
help-hint = Suggest a move
word-undo = undo
help-undo = Take back a move
word-redo = redo
help-redo = Play it again
word-draw = draw
help-draw = Offer a draw
word-accept = accept
help-accept = Accept a draw
word-decline = decline
help-decline = Decline a draw
word-resign = resign
help-resign = Give up
word-pause = pause
help-pause = Stop the clocks, or start them again
word-level = level
arguments-level = 1-10
help-level = Change how well Tammi plays
word-go = go
help-go = Let Tammi take the side to move
word-new = new
help-new = Start a new game
word-rematch = rematch
help-rematch = Start a new game with colours swapped
word-review = review
help-review = Go through the game for mistakes
word-comment = comment
arguments-comment = [TEXT]
help-comment = Write the comment on the move shown, or clear it
word-list = list
help-list = Show the moves of the game
word-goto = goto
arguments-goto = N|Nw|start|end
help-goto = Look at move N, or the reply to it; move to play on
word-back = back
arguments-back = [N]
help-back = Look a move back
word-next = next
arguments-next = [N]
help-next = Look a move ahead
word-save = save
arguments-save = FILE
help-save = Save the game; the file's other games are kept
word-load = load
arguments-load = FILE [N]
help-load = Load the Nth game of a file
word-games = games
arguments-games = [TEXT]
help-games = List or search the games of the loaded file
word-keep = keep
help-keep = Keep the game in your library
word-resume = resume
help-resume = Go on with your last unfinished game
word-board = board
help-board = Show the board
word-flip = flip
help-flip = Turn the board round
word-set = set
arguments-set = NAME
help-set = Choose the pieces: tournament, home or plain
word-fen = fen
help-fen = Print the position as FEN
word-rules = rules
help-rules = Tell the rules in a few lines
word-help = help
help-help = Show this list
word-quit = quit
help-quit = Leave; the game is already saved
