## Pictures

picture-final-position = Final position
picture-after = After
picture-no-game = { $file } has no game { $game }
picture-first-game = { $file } has several games. This is the first; choose another with --game.
picture-no-ply = --ply: the game ends at ply { $plies }
picture-no-format = name the file .svg, .png or .gif, or choose the format with --to
picture-no-arrows = arrows and highlights can be drawn only in SVG and PNG

## What can go wrong with a library

library-missing = there is no library here
library-not-ours = this is not a Tammi library
library-newer = a newer Tammi made this library (version { $version })
library-damaged = the library is damaged ({ $detail })
library-busy = another program is changing the library
library-no-such-game = there is no game { $id }
library-duplicate = that would duplicate game { $id }
library-unstorable = the game cannot be stored: { $detail }
library-bad-archive = the archive cannot be unpacked ({ $detail })
library-encrypted = the file is locked with a password
library-nested-archive = an archive must be a file of its own; unpack it or save it first
library-too-many-entries = the archive has more than the limit of { $limit } entries
library-unpacks-too-large = the archive would unpack to more than its limit of { $limit } MiB; unpack it and import the folder
library-bad-years = Write years as 1954, 1950-1959, 1950- or -1900.
library-bad-material = Write material as 4v3 (pieces) or 2m1kv3k (men and kings), Black first.
library-unknown-opening = No opening or ballot is called that.
library-ambiguous-opening = That could be any of these: { $names }.
library-export-over-itself = { $file } is the library itself
library-not-one-game = { $file } must hold exactly one game
library-fen-tag = the FEN tag belongs with the moves; replace the game with --from

## Importing and changing

library-in-game = { $file }, game { $game }: { $reason }
library-imported = { $added } added, { $duplicates ->
        [one] 1 duplicate
       *[other] { $duplicates } duplicates
    }, { $rejected } rejected.
library-warned = { $count ->
        [one] 1 game has
       *[other] { $count } games have
    } warnings.
library-see-warnings = List them with --warnings.
library-unreadable = { $count ->
        [one] 1 file
       *[other] { $count } files
    } could not be read.
library-skipped = Passed over { $count ->
        [one] 1 file that is
       *[other] { $count } files that are
    } not .pdn, .txt, .json or .zip.
library-cancelled = Stopped early; importing again adds the rest.
library-nothing-found = no games were found to import
library-exported = Exported { library-games }.
library-deleted = Deleted { library-games }.
library-changed = Changed game { $id }.
library-sound = The library is sound: { library-games }.

## Lists

library-games = { $count ->
        [one] 1 game
       *[other] { $count } games
    }
library-some-games = { $shown } of { library-games }
library-empty-hint = The library is empty. Add games with: tammi library import FILE
library-column-id = Id
library-column-date = Date
library-column-result = Result
library-column-event = Event
library-column-opening = Opening
library-column-move = Move
library-column-games = Games
library-column-draws = Draw
library-ballot = Ballot
