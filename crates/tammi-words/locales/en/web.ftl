## The frame

web-tab-play = Play
web-tab-online = Online
web-tab-learn = Learn
web-tab-study = Analyse
web-tab-games = Games
web-tab-settings = Settings
web-storage-refused = This browser's storage is full or turned off, so new games and progress last only until you close the tab. You can download them under Games.
web-storage-unreadable = Something stored here is damaged or from a newer Tammi, and is left as it is. Your changes to it last only until you close the tab.
web-update-ready = A new version is ready.
web-update = Update
web-worker-failed = The engine stopped. Reloading the page starts it again, and your game is kept.

## Playing and learning

web-board = The board
web-no-moves = Tap a piece and then a square, or drag it there.
web-two-players = Two players
web-style-go-as-you-please = Free
web-style-two-move = 2 moves
web-style-three-move = 3 moves
web-style-eleven-man = 11 men
web-solve = Solve puzzles
web-lesson-steps = { $count ->
        [one] One exercise
       *[other] { $count } exercises
    }
web-leave = Back

## The analysis board

web-tab-notes = Notes
web-engine = Engine
web-new-study = New
web-set-up = Set up
web-play-on = Play on
web-promote = Promote
web-redo = Redo

## Opening and sharing

web-open-title = Open a game or position
web-paste-here = Paste a game (PDN) or a position (FEN)
web-choose-file = Choose a file
web-nothing-to-open = That is neither a game (PDN) nor a position (FEN).
web-too-large = That is more than { $megabytes } MB, which is the most that this page reads. The desktop's library takes larger collections.
web-open-part = Open the part that could be read
web-mend = Mend { $mend }
web-keep-all = Keep them all under Games
web-bad-link = The game in this link cannot be read. The link may have been cut short.
web-share = Share
web-game-link = Link to the game
web-position-link = Link to this position
web-copy = Copy: { $what }
web-send = Send: { $what }
web-not-copied = The browser does not let this page copy. Select the text and copy it, or download it.
web-download = Download

## My games

web-no-games = Your games and studies appear here as you play them.
web-unfinished = Unfinished
web-a-study = Study
web-move-count = { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
web-unreadable-game = This game is damaged or from a newer Tammi. Download it as it is.
web-more = Show more
web-delete = Delete
web-delete-title = Delete this game?
web-download-games = Download all
web-progress = My progress
web-kept-here = Your games, lessons and puzzle rating are kept only in this browser. Download them to keep a copy or to move to another device.
web-download-progress = Download progress
web-restore-progress = Restore from a file
web-restore-title = Replace your progress with the file's?
web-restore = Replace

## Online

web-invite = Invite a friend
web-open-to-anyone = Wait for an opponent
web-invited = You are invited to a game of checkers.
web-qr = The invite as a QR code
web-withdraw = Call the game off
web-watch-link = Link for spectators

## Help

web-help-tap = Tap a piece and then a marked square, or drag it there.
web-help-keys = With a keyboard, Tab to the board, choose squares with the arrow keys and Enter, and put a piece back with Escape.
web-help-steps = Away from the board, ← and → step through the game. With Shift they go to its ends, and ↑ and ↓ go between variations.
web-about = Tammi { $version } is free software. It has no account, advertisements or tracking. Add it to your home screen from the browser's menu, and it works offline.
