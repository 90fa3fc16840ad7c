## Outside engines

engine-fault = { $name } { $kind ->
        [start] could not be started
        [refusal] refused
        [hang] did not answer
        [illegal-move] played an illegal move
        [time] ran out of time
       *[crash] ended unexpectedly
    }: { $detail }

## The result of a match

match-players = { $first } against { $second }
match-no-games = No games were played.
match-games = Games: { $games } (won { $wins }, drawn { $draws }, lost { $losses })
match-pairs = Pairs with 0, ½, 1, 1½ and 2 points: { $counts }
match-elo = Elo: { $lead } (95% interval { $low } to { $high })
match-elo-alone = Elo: { $lead } (no interval, since every pair ended alike)
match-sprt = SPRT of { $elo0 } against { $elo1 } Elo: { $verdict ->
        [pass] passed
        [fail] failed
       *[none] undecided
    }, LLR { $ratio } (bounds { $lower } and { $upper })
match-time = { $name }: { $each } ms a move, { $total } s for { $moves } moves
match-time-and-speed = { match-time }, { $speed } million nodes a second
match-forfeits = { $name } forfeited { $count ->
        [one] one game. It
       *[other] { $count } games. In the last, it
    } { $reason }
match-adjudicated = Draws by adjudication: { $count }
match-repeated = Pairs that repeat another move for move: { $count }. They tell nothing new; try --random-plies or more openings.
match-resuming = Resuming after { $games } games.

## Why a match cannot be played

match-needs-time = { $name } is a library, which can be limited only by --time or --clock
match-no-tables = there are no endgame tables in { $folder }
match-in-use = { $file } is in use by another match
match-not-a-match = { $file }: game { $game } is damaged, or is not from a Tammi match; the file is unchanged
match-newer = { $file } was written by a newer Tammi; the file is unchanged
match-other = { $file } holds another match, with '{ $found }' instead of '{ $expected }'; the file is unchanged
match-no-openings = { $file } has no positions or games

## An outside engine in the desktop

verb-outside-engine = Outside engine
outside-about = A program that speaks the Hub protocol, or a CheckerBoard engine (.dll, .so or .dylib), can take Tammi's place.
outside-file = File
outside-browse = Choose an engine
outside-arguments = Arguments
outside-arguments-hint = If it needs any, such as hub or engine
outside-plays = Plays the computer's side
outside-analyses = Gives the analysis
outside-time = Time for a move, when there is no clock
outside-starting = Starting the engine…
outside-unnamed = The engine
outside-seat = Outside engine
outside-thinking = { $name } is thinking…
outside-ahead = { $side } is ahead by { $lead }
outside-new-game = { $name } plays in Tammi's place, whatever the level. Change this under Game, Outside engine.
outside-failed = The outside engine failed
outside-relieved = Tammi takes over its side.
