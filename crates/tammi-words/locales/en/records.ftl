## Why a game cannot be read

problem-white-opens = White opens, but in English draughts Black moves first.
problem-italian = White opens and the tags are in Italian, so this is Italian draughts.
problem-not-a-move = This is not a move. Write its squares, as in 11-15 or 15x22.
problem-unclear-move = This move may be played, or only named in a remark. Put the remark in {"{"}braces{"}"}.
problem-bad-fen = The FEN is wrong. { $reason }
problem-other-game = { $tag } is not English draughts, which is GameType 21.
problem-larger-board = There are squares above 32, so this is draughts on a larger board.
problem-unknown-rules = Several kinds of draughts use algebraic squares. If this is English, add the tag [GameType "21"].
problem-setup-in-game = This set-up command gives no position to play on from.
problem-unclosed-comment = This comment has no closing {"}"}.
problem-unclosed-bracket = This bracket is never closed.
problem-no-game = There is no game here: no tags, moves or position.
problem-not-text = This is not a text file, or it is UTF-16 without a byte-order mark.
problem-mixed-encodings = This part of the file is in another encoding, and cannot be read. Save it as a file of its own.
problem-bad-json = The JSON is damaged or is not a game: { $reason }.
problem-newer-version = Version { $version } of this format needs a newer release of Tammi.
limit-game = The game is longer than the limit of { $most } MiB.
limit-token = A tag or word is longer than the limit of { $most } KiB.
limit-nesting = Variations are nested deeper than the limit of { $most }.
limit-tags = The game has more tags than the limit of { $most }.

## Guesses and oddities

problem-ambiguous = The jump is ambiguous: { $moves } fits, and no later move decides. The first was taken.
problem-guessed-rules = The squares are algebraic and there is no GameType tag. The game was read as English draughts.
problem-guessed-encoding = The text is not UTF-8, and its encoding was guessed.
problem-lost-characters = Some bytes are no character in the file's encoding.
problem-stray-text = The stray text “{ $text }” was kept as a comment.
problem-bad-variation = This variation cannot be played, and was kept as a comment. { $reason }
problem-late-variation = This variation was read as going on from the move before it.
problem-doubtful-comment = This comment holds a {"{"} or a tag. A {"}"} may be missing.
problem-sloppy-tag = The quotes or brackets of the { $name } tag are out of order, so its value is a guess.
problem-repeated-tag = The { $name } tag is given twice. The later value counts.
problem-results-differ = The moves end in { $result }, but the Result tag differs. The tag counts.
problem-wrong-result = { $side } wins on the board, but the result says otherwise. 1-0 means that the first mover won.
problem-guessed-turn = The side to move is not given. { $side } makes the first move.
problem-more-warnings = Further warnings about this game are left out.

## What was assumed of loose text

assumed-remark = { $moves } was taken as part of a remark, and not played.
assumed-result = These words were read as the result { $result }.
assumed-lettered-notes = The lettered notes were read as comments and variations.
assumed-unmarked-note = No move has this note's letter, so it was kept after the last move.
assumed-setting = These words were read as the start position.
assumed-joined-squares = Squares joined by a space or a full stop were read as moves.
assumed-star-before = The star was read as a mark of the move after it.
assumed-columns = The moves were read down the columns.
assumed-game-to-a-line = Each line was read as a game of its own.
assumed-new-game = The moves after this do not go on from here, and were read as another game.
assumed-new-position = A new position is set up here. Play from it was read as the next game.
assumed-diagram = This position was read as a diagram of the game.
assumed-other-diagram = The game has not reached this position. It was kept as a comment.
assumed-white-at-bottom = The squares were read with White at the bottom, so f6-e5 is 11-15.

## Mends

mend-replace = ply { $ply }: { $moves } in place of { $written }
mend-insert = ply { $ply }: add { $moves }
mend-remove = ply { $ply }: leave out { $written }
mend-partial = { $mend } (a later error remains)

## Places

place-line = line { $line }, column { $column }
place-game = game { $game }
place-ply = ply { $ply } ({ $move })

## Checking and converting

check-warning = warning
check-position = position: { $fen }
check-legal-moves = legal moves: { $moves }
check-mend = possible mend, { $mend }
check-games = { $count ->
        [one] 1 game
       *[other] { $count } games
    }
check-ok = { $count } ok
check-illegal = { $count } illegal
check-unsupported = { $count } unsupported
check-malformed = { $count } malformed
check-warnings = { $count ->
        [one] 1 warning
       *[other] { $count } warnings
    }
convert-copied = { $file }: game { $game } was copied as it stands.
convert-left-out = { $file }: game { $game } was left out.
convert-too-large = { $file }: game { $game } was left out, because in this format it would be too large to read back.
convert-total = Games converted: { $converted }. Copied as they stand: { $copied }. Left out: { $left-out }.
