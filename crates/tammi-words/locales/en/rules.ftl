colour-black = Black
colour-black-possessive = Black's
colour-white = White
colour-white-possessive = White's
colour-red = Red
colour-red-possessive = Red's
side-to-move = { $side } to move
choice = { $others } or { $last }

## Refused moves

refused-not-a-move = "{ $text }" is not a move. Write its squares, as in 11-15 or 15x22.
refused-too-long = No move has that many squares.
no-such-square = There is no square "{ $text }". Squares are numbered 1 to 32.
refused-game-over = The game is over. { $outcome }
refused-empty-square = There is no piece on { $square }.
refused-not-your-piece = The piece on { $square } is not yours: it is { $side-possessive } turn.
refused-must-capture = A capture is compulsory: { $moves }.
refused-jump-goes-on = The jump must go on from { $square }: { $moves }.
refused-ambiguous = More than one jump fits those squares. Give the full path: { $moves }.
refused-backwards = Men do not go backwards. Only kings do.
refused-crowning-ends-move = The man is crowned on { $square }, and that ends the move.
refused-move-is-over = The move ends on { $square }.
refused-occupied = Square { $square } is occupied.
refused-own-piece = You cannot jump your own piece on { $square }.
refused-nothing-to-jump = There is nothing to jump on { $square }.
refused-unreachable = No diagonal step or jump leads from { $from } to { $to }.

## Positions

fen-example = For example: B:W21,22,K30:B1,2,K5
fen-no-side-to-move = A position begins with the side to move, B or W, not "{ $text }". { fen-example }
fen-no-colour = The piece list "{ $text }" must begin with W or B. { fen-example }
fen-no-list = { $side-possessive } pieces are not listed. { fen-example }
fen-listed-twice = { $side-possessive } pieces are listed twice.
fen-backward-range = The range { $first }-{ $last } runs backwards.
setup-empty-board = There are no pieces on the board.
setup-too-many-pieces = { $side } has { $count } pieces, and a side has at most 12.
setup-uncrowned-man = { $side-possessive } man on { $square } is on the king row, so it must be a king.
setup-two-on-one-square = Square { $square } has two pieces on it.

## Crowning

crowning = { $opponent } crowns { $side-possessive } man on { $square }, topping it with a piece from the captured pile. It is now a king.
crowning-empty-pile = { $opponent } crowns { $side-possessive } man on { $square }. The captured pile is empty, but it is a king all the same.

## Endings

win-no-pieces = { $winner } wins: { $loser } has no pieces left.
win-no-moves = { $winner } wins: { $loser } has no move.
win-resignation = { $loser } resigns. { $winner } wins.
win-time = { $winner } wins on time.
win-unstated = { $winner } wins.
draw-agreement = Draw by agreement.
draw-repetition = Draw: the same position has stood three times.
draw-forty-moves = Draw: 40 moves each with no capture and no move of a man.
draw-unstated = Draw.
