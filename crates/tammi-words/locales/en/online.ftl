## What can go wrong

online-bad-address = That is not the address of a server. One looks like example.org:7421 or https://example.org.
online-bad-link = That is not an invite or the link to a game.
online-unreachable = The server cannot be reached: { $reason }.
online-timed-out = The server did not answer in time.
online-status = The server answered with status { $status }.
online-bad-reply = The server's reply makes no sense: { $reason }.
online-refused = The server refused: { $reason }.
online-reason = { $code ->
       *[other] { $detail }
    }
online-wrong-invite = The invite is incomplete, wrong or already used.
online-no-such-game = The server has no such game.
online-full = Both seats are taken.
online-over = The game is over.
online-not-your-move = It is not your move.
online-not-here = That cannot be done in an online game.
online-seat-not-kept = Your seat could not be saved, so you cannot come back to this game. { $reason }

## A game

online-waiting = Waiting for an opponent.
online-your-move = Your move.
online-to-move = { $side } to move.
online-abandoned = The game was abandoned.
online-joined = { $name } has joined, and plays { $side }.
online-rematch-offered = { $side } offers a rematch.
online-rematch-begins = The rematch begins.
online-lost = The connection is down. Trying again…
online-put-off = The server refused: { $reason }. Trying again…
online-restored = The connection is back.
online-free-seat = (free)
online-no-clock = No clock
online-set-position = Set position
online-days = { $count ->
        [one] A day a move
       *[other] { $count } days a move
    }
online-invite = Send this invite to your friend. It works once.
online-invite-is-local = Its address works only on this machine. For a friend elsewhere, name the server by an address that they can reach.
online-lobby-empty = Nobody is waiting for a game.
online-lobby-open = Waiting for an opponent
online-lobby-playing = Being played
online-no-games = You have no online games.

## tammi-client

client-start-server = Start one with tammi-server, or name another with --server.
client-nothing-to-play = You have no unfinished game. Open one with tammi-client new.
client-no-seat = You have no seat in that game.
client-lobby-how = Play one with tammi-client join ID, or follow it with tammi-client watch ID.
client-welcome = Type your moves as their squares, as in 11-15, or { word-help }.
client-after-the-end = Type { word-rematch }, { word-save } { arguments-save } or { word-quit }.
client-take-rematch = Type { word-rematch } to take it.
client-goodbye = The game goes on. Come back with: tammi-client play { $id }
client-not-sent = What you did last may not have reached the server.

## PlayStrategy

fetch-bad-source = That is not a PlayStrategy user's name, or the address of a game there.
fetch-not-found = PlayStrategy has no such user or game.
fetch-other-kind = Game { $id } is not English draughts.
fetch-in-progress = Game { $id } is still being played. Fetch it when it has ended.
fetch-unreadable = Game { $id } cannot be read: { $reason }.
fetch-waiting = The site needs a pause. Going on in { $seconds } s…
fetch-count = { $count ->
        [0] No games of English draughts.
        [one] Fetched one game.
       *[other] Fetched { $count } games.
    }
fetch-new = New to the library: { $count }.

## The desktop

verb-online = Play online…
online-title = Play online
online-new = New game
online-join-or-watch = Join or watch
online-own = My games
online-name = Your name
online-server = Server
online-opponent = Opponent
online-friend = A friend
online-anyone = Anyone
online-side = Your side
online-by-lot = By lot
online-invite-field = Invite
online-invite-hint = Paste an invite or the link to a game
online-lobby = Lobby
online-join = Join
online-watch = Watch
online-open = Open
online-asking = Asking the server…
online-playing = Online game
online-watching = Watching
online-copy-invite = Copy the invite
online-copy-link = Copy the link for spectators
online-copied = Copied.
fetch-menu = Fetch from PlayStrategy…
fetch-title = Fetch from PlayStrategy
fetch-about = Adds a player's games of English draughts to your library, or one game by its address.
fetch-source = User's name or game's address
fetch-start = Fetch
