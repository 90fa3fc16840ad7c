## The rules

lesson-board = The board
lesson-board-1 = The board has 64 squares, light and dark in turn. Play is on the 32 dark ones, which are numbered. Each player starts with 12 pieces, called men, on the three nearest rows. Yours are at the bottom, and you go first. Move the man on 11 to 15.
lesson-board-1-done = That is a move, written 11-15. Your opponent has answered.
lesson-board-2 = The players take turns, and move one piece each turn. Make any move you like.
lesson-board-2-done = Good. The darker pieces always move first.
lesson-steps = Stepping
lesson-steps-1 = A man moves one square diagonally forward, towards the opponent. This one can go to 14 or 15. Move it to 15.
lesson-steps-1-done = Right. A man never goes backwards or straight ahead.
lesson-steps-2 = A man can step only to an empty square. One way is blocked here. Take the other.
lesson-steps-2-done = Right: 18 was taken, and 19 was free.
lesson-jumps = Jumping
lesson-jumps-1 = When an opposing piece is next to yours and the square beyond it is empty, you jump over it and capture it. Jump from 15 to 22.
lesson-jumps-1-done = The piece is off the board, and goes on your pile.
lesson-jumps-2 = Men jump forward only. Two pieces are next to yours, but you can take only one of them. Take it.
lesson-jumps-2-done = Right. The piece on 10 was behind you, and safe.
lesson-must = You must jump
lesson-must-1 = If you can jump, you must. Try moving the man on 1 first and see what happens, and then make the jump.
lesson-must-1-done = Now your opponent must jump too. This rule is what makes traps possible.
lesson-must-2 = A piece that can jump again has to go on, in the same turn. Take three pieces: from 1 to 10, 19 and 28.
lesson-must-2-done = Three in one move!
lesson-must-3 = When there are two ways to jump, you choose. You need not take the most. Make either jump.
lesson-must-3-done = Both were allowed, though taking more is usually better.
lesson-crowning = Crowning
lesson-crowning-1 = The far row is the king row. A man that gets there is crowned. Move yours there.
lesson-crowning-1-done = A king! Your opponent tops it with one of the pieces that they have captured, so a king is a stack of two.
lesson-kings = Kings
lesson-kings-1 = A king moves one square diagonally, forward or backward. Bring yours back from 30 to 26.
lesson-kings-1-done = Right. Only a king can do that.
lesson-kings-2 = A king jumps in any direction too, and may turn between jumps. Take two pieces.
lesson-kings-2-done = One backward and one forward. Like any piece, a king must jump when it can.
lesson-kings-3 = A king is no harder to capture than a man. Take this one.
lesson-kings-3-done = A man can take a king, so look after yours.
lesson-stop = A new king has to stop
lesson-stop-1 = Jump into the king row. A king could go on over 27, but your man is crowned only as the opponent's turn begins, so its move ends there. If the piece is still on 27 at your next turn, take it.
lesson-stop-1-done = The new king had to wait a turn, and that piece could have run away.
lesson-winning = Winning
lesson-winning-1 = You win by capturing all the opponent's pieces. Do it in one move.
lesson-winning-1-done = You have won!
lesson-winning-2 = A player who cannot move also loses. Block the last piece, so that it can neither step nor jump.
lesson-winning-2-done = It has no move, so you have won. Now you know enough to play a game.

## The first tactics

lesson-shot = Two for one
lesson-shot-1 = Because jumping is compulsory, you can give a piece to pull another where you want it. Play 15-19, and see what you can take afterwards.
lesson-shot-1-done = You gave one and took two. That is called a shot.
lesson-shot-2 = Now find one yourself. Which man can you give, so that the man on 9 takes two?
lesson-shot-2-done = Well seen. Before each move, look for a shot, for both sides.
lesson-breeches = The breeches
lesson-breeches-1 = A king that steps between two pieces attacks both, and each is in the other's way. Find the square, and win a piece.
lesson-breeches-1-done = Only one of them could get away.
lesson-fork = The fork
lesson-fork-1 = Men cannot jump backwards, so a king can attack them from behind. Attack both at once, and take the one that stays.
lesson-fork-1-done = Two threats, and only one move to meet them.

## The classic endings

lesson-opposition = Having the move
lesson-opposition-1 = One king can beat another by holding it against the edge. Stand straight in front of it, one square away, so that it has to step into your jump.
lesson-opposition-1-done = Having to move is what loses many endings.
lesson-corner = The double corner
lesson-corner-1 = Two corners of the board have two dark squares: 28 and 32, and 1 and 5. One king cannot trap another there. Get to one, and hold out for ten moves.
lesson-corner-1-done = A draw. When you are in trouble, run for a double corner.
lesson-two-kings = Two kings against one
lesson-two-kings-1 = Two kings can drive one out of the double corner. Bring both close, put one into the corner beside it, and catch it against the edge with the other.
lesson-two-kings-1-done = Every player needs that one.
lesson-first-position = First Position
lesson-first-position-1 = This ending comes up more than any other. Keep the king in the double corner, so that the man has to advance, and then drive the king out into its own man's way. It is long, so ask for a hint when you need one.
lesson-first-position-1-done = That is First Position, and many good players cannot win it.
