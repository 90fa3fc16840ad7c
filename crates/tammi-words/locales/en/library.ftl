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

## The desktop's tabs and menus

tab-explorer = Explorer
tab-library = Library
explorer-unnamed = Openings
explorer-no-games = No game in the library reaches this position. Games are added on the Library tab.
explorer-latest = Games that get here, last added first
explorer-move = { $move }, { library-games }: { $black } won { $black-wins }, { $white } won { $white-wins }, { $draws } drawn
library-empty = The library is empty. Import a PDN file, a folder or a zip archive, or keep a game that you have played.
library-player = Player
library-opponent = Opponent
library-years = Years (1950-1959)
library-material = Material (4v3)
library-opening = Opening: name, ballot or moves
library-won = Won
library-lost = Lost
library-any-result = Any
library-by-position = Only with the position on the board
library-more-filters = More conditions
library-row = { $players }, { $result }
library-row-menu = Edit or delete { $players }
library-import = Import games
library-import-short = Import
library-import-file = Import a file to the library…
library-import-folder = Import a folder to the library…
library-import-kinds = Games and zip archives
library-import-notes = Rejects and warnings
library-more-notes = There are { $count } more; “tammi library import --warnings” lists them all.
library-stop = Stop
library-importing = Importing. The Library tab shows how far it has got.
library-keep = Keep this game in the library
library-keep-short = Keep game
library-update = Update this game in the library
library-update-short = Update game
library-kept = The game is kept in the library.
library-already-there = The library has this game already. To change it, open it from there.
library-export = Export the games found
library-export-short = Export
library-export-name = games
library-edit = Edit details…
library-edit-title = Edit details
library-edited = The game’s details are changed.
library-delete = Delete…
library-delete-title = Delete this game?
library-delete-body = { $players } will be deleted from the library. This cannot be undone.
library-delete-answer = Delete
library-wait = The library is still busy with the last change. Try again in a moment.
picture-menu = Export a picture
picture-png = Position as PNG
picture-svg = Position as SVG
picture-gif = Game as an animated GIF
picture-html = Game as a page to print or share
picture-saved = Saved { $file }.
