## Ballots and matches

ballot-even = even
ballot-uneven = harder for { $side }
ballot-hard = hard for { $side }
ballot-critical = critical for { $side }
ballot-barred = barred
ballot-none = No ballot has that number, those moves or that name.
ballot-several = That could be any of { $count } ballots: { $numbers }.
ballot-column-moves = Moves
ballot-column-difficulty = Difficulty
ballot-column-library = Library
ballot-column-own = You as { $side }
ballot-legend = Results are wins, draws and losses; the library's are { $side-possessive }.
results-count = { $wins } won, { $draws } drawn, { $losses } lost
series-game = Game { $game } of { $games }.
series-yours = Your score in the match: { $results }.
series-sides = { $side-possessive } score in the match: { $results }.
series-drawn = The match is drawn.
series-you-win = You win the match.
series-won = { $side } wins the match.
series-next = Type { word-rematch } for the next game, or leave and come back with: tammi play --resume
series-unfinished = Finish this game of the match first.
refused-tournament = A tournament game has no hints, take-backs or evaluation.
clock-repeating = { $moves } moves in { $minutes } min, repeating.

## A repertoire

word-repertoire = repertoire
arguments-repertoire = [SIDE]
help-repertoire = Add the line shown to your repertoire
repertoire-added = The line is now in your repertoire for { $side }.
repertoire-had-it = Your repertoire for { $side } has that line already.
repertoire-no-moves = There are no moves to add.
repertoire-empty = The repertoire has no moves for { $side } to learn here.
repertoire-how = Add a line with: tammi repertoire add --side SIDE MOVE…
repertoire-load = Moves to know: { $positions }. Due: { $due }. New: { $new }.
repertoire-next = The next is due { $days ->
        [0] within a day
        [one] in a day
       *[other] in { $days } days
    }.
repertoire-losing = Moves that the engine thinks lose
repertoire-gaps = Common replies that have no answer
repertoire-departures = Where your games left your lines
repertoire-none = None.
repertoire-no-library = The library has no games to look in.
repertoire-gap = Played in { $games } of { $count ->
        [one] 1 game
       *[other] { $count } games
    }.
repertoire-stopped = The check was stopped.
repertoire-filled = Added the answer { $move }.
repertoire-you-left = You played { $move }, where your repertoire has { $moves }.
repertoire-they-left = The opponent played { $move }, which you have no answer to.
repertoire-ran-out = Your line ends before { $move }.
repertoire-no-opponent = The library has no games of "{ $name }" with { $side }.
drill-line = Line { $number }. Moves left: { $left }.
drill-ask = You have { $side }. Play your move.
drill-right = Right.
drill-line-over = That is the end of this line.
drill-wrong = { $move } is not in your repertoire. Play { $moves }.
drill-shown = Play { $moves }.
drill-early = Nothing is due, so this goes through it all.
drill-over = That is all for now. Right: { $right }. Missed: { $missed }.
drill-help = { word-hint } shows your move, which counts as a miss, and { word-next } passes over the line.

## An opponent

library-no-such-player = no player's name is spelt "{ $name }"; `tammi library players` lists the spellings
report-no-games = The library has no such games of "{ $name }".
report-spellings = Taken for one player: { $names }.
report-total = { library-games }: { $results }.
report-with = With { $side }: { $results }.
report-ballots = Results by ballot
report-lines = Usual lines
report-defeats = Where they have lost
report-defeats-about = Each line is the shortest after which they have only lost.
report-no-ballot = Other starts
report-column-side = Side
report-column-won = Won
report-column-lost = Lost
report-line = { $ballot }, with { $side }. { library-games }: { $results }.
report-defeat = { $ballot }, with { $side }. Lost { library-games } ({ $ids }).
report-more = And { $count } more.

## Analysis that stays

analyse-kept = This was kept from an earlier search. --fresh searches again.
analyse-remembered = These settings will be used from now on.
analyse-not-kept = The analysis could not be kept. { $reason }
line-no-such-ply = The game has only { $count } plies.
