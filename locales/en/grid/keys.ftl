### The keys of the grid language, as the form shows them. A label is short; its help is a sentence or two.

grid-name = Grid games

## The five parts of a game

grid-key-board = Board
grid-key-board-help = The cells, and what stands on them at the start.
grid-key-areas = Areas
grid-key-areas-help = Cells that have a name, such as a goal. Rules can then speak of them.
grid-entry-area = Area
grid-add-area = Add an area
grid-area-undivided = The same for both
grid-area-divided = One for each player
grid-key-pieces = Pieces
grid-key-pieces-help = Each kind of piece, with its ways to move and to be placed.
grid-entry-piece = Piece
grid-add-piece = Add a piece
grid-key-turn = Turn
grid-key-turn-help = The steps that a player takes in one turn, in order.
grid-entry-step = Step
grid-add-step = Add a step
grid-key-endings = Endings
grid-key-endings-help = The ways in which the game ends. Each looks at some of a player's pieces, and makes one test.
grid-entry-ending = Ending
grid-add-ending = Add an ending

## The board

grid-key-start = Start
grid-key-start-help = A picture of the ranks from the top: a piece's letter, `.` for an empty cell, `x` for a wall, `-` for no cell.
grid-key-size = Size
grid-key-size-help = The files and the ranks of an empty board.
grid-key-grid = Cells
grid-key-grid-help = A square has eight neighbours, and a hexagon six.
grid-choice-grid-square = Squares
grid-choice-grid-hex = Hexagons
grid-key-wrap = Joined edges
grid-key-wrap-help = A piece that leaves by a joined edge comes in by the opposite one.
grid-choice-wrap-none = None
grid-choice-wrap-sides = Left and right
grid-choice-wrap-both = All four
grid-key-first = First player
grid-key-first-help = Who begins.
grid-choice-first-white = White
grid-choice-first-black = Black
grid-key-opening-step = The game opens at step
grid-key-opening-step-help = The step with which the game's first turn begins.
grid-key-area-white = White's cells
grid-key-area-white-help = White's part of the area, such as `c1 d1`.
grid-key-area-black = Black's cells
grid-key-area-black-help = Black's part of the area, such as `c5 d5`.

## A piece

grid-key-white = White's letter
grid-key-white-help = White has this piece. The letter stands for it in pictures and positions.
grid-key-black = Black's letter
grid-key-black-help = Black has this piece. The letter stands for it in pictures and positions.
grid-key-shared = Shared, with the letter
grid-key-shared-help = The piece is nobody's, and either player may move or place it.
grid-key-moves = Moves
grid-key-moves-help = Its ways to move. Where two lead to the same cell, the first counts.
grid-entry-way = Way to move
grid-add-way = Add a way to move
grid-key-placed = Placing
grid-key-placed-help = How it is placed, if not on any empty cell. A step of the turn must place it.
grid-key-supply = Supply
grid-key-supply-help = It can be placed only while the board has fewer than this of its letter.
grid-key-promotes = Promotion
grid-key-promotes-help = It becomes another piece when it moves onto certain cells.
grid-key-promotes-on = On
grid-key-promotes-on-help = Where it is promoted.
grid-key-promotes-to = Becomes
grid-key-promotes-to-help = The piece that it becomes.

## A way to move or to place

grid-key-directions = Directions
grid-key-directions-help = Where it may go. Forward is up the board for White, and down for Black.
grid-key-distance = Distance
grid-key-distance-help = How far it goes along its line.
grid-distance-exactly = Exactly
grid-key-over = Passes over
grid-key-over-help = What the cells on its way may hold.
grid-key-leap = Leaps
grid-key-leap-help = It jumps so many cells one way and so many across, over anything. A knight in chess has 2 and 1.
grid-entry-leap = Leap
grid-add-leap = Add a leap
grid-key-onto = Stops on
grid-key-onto-help = What the cell on which it stops may hold. A piece there is captured.
grid-key-pushes = Pushes
grid-key-pushes-help = A piece on which it stops is not captured, but shoved on to the next cell, which must be empty.
grid-key-from = Only from
grid-key-from-help = Where the move must begin.
grid-key-again = Goes on capturing
grid-key-again-help = After a capture, the same piece must go on capturing for as long as it can.
grid-key-next-to = Next to
grid-key-next-to-help = What some neighbour of the cell must hold.
grid-key-falls = Falls
grid-key-falls-help = The cell below must not be an empty one.
grid-key-seen-from-last = In sight of the last step
grid-key-seen-from-last-help = The cell lies on a line of empty cells from where the last step of this turn ended.
grid-key-to = Only to
grid-key-to-help = Where it must end. This rules out other cells, and does not make a slide stop short.
grid-key-not-to = Never to
grid-key-not-to-help = Where it must not end. This rules out those cells, and does not make a slide stop short.
grid-key-captures = Captures
grid-key-captures-help = The enemies that are removed once it has arrived. To capture by landing on an enemy, let it stop on enemy pieces instead.
grid-key-flips = Flips
grid-key-flips-help = The enemies that become copies of it once it has arrived.
grid-key-around = In the directions
grid-key-around-help = The directions in which it finds neighbours, brackets enemies, or is in sight.
grid-key-must-take = Must take something
grid-key-must-take-help = It is legal only if it captures or flips.
grid-key-compulsory = Compulsory
grid-key-compulsory-help = While any compulsory way is legal in a step, only those are.
grid-choice-distance-any = Any
grid-choice-distance-farthest = As far as it can
grid-choice-distance-pieces-on-line = As many as the pieces on its line
grid-choice-directions-all = All
grid-choice-directions-straight = Straight
grid-choice-directions-diagonal = Diagonal
grid-choice-directions-forward = Forward
grid-choice-directions-backward = Backward
grid-choice-directions-sideways = Sideways
grid-choice-directions-forward-diagonal = Diagonally forward
grid-choice-directions-backward-diagonal = Diagonally backward
grid-choice-contents-empty = Empty cells
grid-choice-contents-own = Own pieces
grid-choice-contents-enemy = Enemy pieces
grid-choice-contents-shared = Shared pieces
grid-choice-victims-adjacent = Enemies next to it
grid-choice-victims-bracketed = Those that it brackets
grid-choice-victims-jumped = Those that it jumps

## A step of the turn

grid-key-move = Move
grid-key-move-help = The pieces of which the player may move one.
grid-key-place = Place
grid-key-place-help = The pieces of which the player may place one.
grid-key-if-stuck = If impossible
grid-key-if-stuck-help = What happens when this step is due and has no legal way.
grid-choice-stuck-lose = The player loses
grid-choice-stuck-win = The player wins
grid-choice-stuck-draw = It is a draw
grid-choice-stuck-skip = It is skipped
grid-key-reason = Call that ending
grid-key-reason-help = What records and the lab call a game that ends because this step is impossible.

## An ending

grid-choice-links-all = All
grid-choice-links-straight = Straight
grid-choice-links-diagonal = Diagonal
grid-key-result = Result
grid-key-result-help = What it means for the player for whom it holds.
grid-choice-result-win = A win
grid-choice-result-lose = A loss
grid-choice-result-draw = A draw
grid-key-player = For
grid-key-player-help = For whom it can hold.
grid-choice-player-both = Either player
grid-choice-player-white = White
grid-choice-player-black = Black
grid-key-piece = Only these pieces
grid-key-piece-help = The kinds that count, if not all that the player owns. Shared ones count only if they are named here.
grid-key-on = Standing on
grid-key-on-help = Only the pieces that stand here count.
grid-key-links = Along
grid-key-links-help = The directions of the row, or in which neighbours are linked.
grid-key-at-least = At least
grid-key-at-least-help = There are this many of them. An ending with no other test asks for one.
grid-key-at-most = At most
grid-key-at-most-help = There are no more than this of them.
grid-key-line = In a row
grid-key-line-help = This many of them stand in a row.
grid-key-shape = In a shape
grid-key-shape-help = They cover this picture, such as `oo/oo`: `o` for a piece, `.` for anything, and `/` between the ranks.
grid-key-joins = Joining
grid-key-joins-help = One group of them has a piece in each of these areas.
grid-key-one-group = All in one group
grid-key-one-group-help = There is at least one of them, and all are linked.
grid-key-most = The most at the end
grid-key-most-help = Neither player can move, and the player has more of them than the opponent.
