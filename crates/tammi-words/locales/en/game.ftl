player-human = Human
player-engine = Tammi, level { $level }
level-name =
    { $level ->
        [1] First steps
        [2] Beginner
        [3] Learner
        [4] Casual
        [5] Keen
        [6] Club player
        [7] Strong
        [8] Expert
        [9] Master
       *[10] Full strength
    }
style-go-as-you-please = Go as you please
style-two-move = Two-move ballot
style-three-move = Three-move ballot
style-eleven-man = Eleven-man ballot

## Events

event-moved = { $side } plays { $move }.
event-captured =
    { $count ->
        [one] { $side } plays { $move } and takes a piece.
       *[other] { $side } plays { $move } and takes { $count } pieces.
    }
event-took-back =
    { $count ->
        [one] Took back a move.
       *[other] Took back { $count } moves.
    }
event-reopened = The game goes on.
event-draw-offered = { $side } offers a draw.
event-draw-declined = { $side } declines the draw.

## Refused commands

refused-nothing-to-undo = There is no move to take back.
refused-nothing-to-redo = There is no move to play again.
refused-no-such-move = The game has no such move.
refused-no-offer = No draw has been offered.
refused-studying = No game is being played.
