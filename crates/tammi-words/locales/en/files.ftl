## Files

file-missing = There is no such file or folder.
file-denied = Permission is denied, or the file is read-only.
file-disk-full = The disk is full.
file-not-a-folder = A part of the path is not a folder.
file-bad-name = The name is too long, or has characters that cannot be used.
file-no-home = There is no home folder. Set TAMMI_HOME.
file-not-a-file = This is not an ordinary file.
file-damaged = The file is damaged, and was left as it is: { $reason }.
file-no-such-game = There is no game { $number }. The file has { $count }.
file-changed = Another program has changed the file. Open it again.
file-no-games = There are no games in the file.
file-wrong-name = The ending of this name stands for another format. Use a name that ends in .{ $ending }.
file-holds-games = This file holds games, which would be lost. Name another file.
file-incomplete = The file was left as it is, because the new contents are empty or incomplete. Name another file.
file-kept-copy = Not everything in the old file is in the new one, so it was kept as { $file }.
file-stood-in = { $reason } Going on without it.
convert-dialect-of-pdn = --dialect goes only with --to pdn.

## The list of one's own games

games-none = You have no games yet. Start one with: tammi play
games-none-unfinished = You have no unfinished games.
games-no-such = You have no game { $number }. For the list, run: tammi games
games-column-length = Length
games-length = { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
games-length-unfinished = { games-length }, unfinished
games-not-annotated = The review of game { $number } was not saved: the game has changed meanwhile, or has characters that could not be read.
