### Why a position, a turn or a try is refused in a grid game. In lower case, without a full stop.
###
### Here $piece is a bare noun, with the forms that `game-piece` gives. $cell, $from and $to are like "c3". $areas,
### $contents, $directions, $distance and $action are as in `rules.ftl`.

## Positions

# $exists says whether the board has the cell.
grid-position-other-cells =
    { $exists ->
        [true] { $cell } is written as `-`, but this board has that cell; write `x` for a wall
       *[false] this board has no cell { $cell }; write `-` there
    }
grid-position-trailing-text =
    `{ $found }` follows the side to move; { $steps ->
        [one] nothing should, since a turn has only one step
       *[other] only the number of the step that is due may, from 2 to { $steps }
    }
grid-fault-chain = the position says that a piece must go on capturing, but that piece cannot

## Turns as text. $example is a legal turn, or the rest of one.

# $reason is one of the next two.
grid-turn-with-example = { $reason }; a turn is written like { $example }
grid-turn-unreadable = `{ $found }` cannot be read
grid-turn-no-such-cell = this board, which runs from a1 to { $last }, has no cell { $cell }
grid-turn-cannot-pass = you may pass only when you have nothing else; one turn that would do is { $example }
grid-turn-ambiguous = that could be { $one } or { $other }; write it in full
# $due is one of the next group.
grid-turn-unfinished = the turn is not finished: { $due }, as in { $example }
grid-turn-too-long = the turn is over before { $cell }

## What the player has to do

grid-due-step = now you must { $action }
grid-due-chain = the piece on { $cell } must go on capturing
grid-due-pass = you have no move, and must pass

## A cell that is picked. $due is one of the group above.

grid-cell-empty = there is no piece on { $cell }; { $due }
grid-cell-wall = { $cell } is { $wall-indefinite }
grid-cell-taken = { $cell } is not empty
grid-not-yours = { $piece-definite } on { $cell } is your opponent's
grid-piece-stuck = { $piece-definite } on { $cell } has no legal move
grid-nothing-reaches = nothing can go to { $cell }; { $due }

## A move

grid-wrong-start = { $piece-definite } can move like that only from { $areas }
grid-no-leap = { $piece-definite } cannot leap from { $from } to { $to }
grid-wrong-direction = { $piece-definite } does not move in the direction from { $from } to { $to }
grid-only-directions = { $piece-definite } moves only { $directions }, so it cannot go from { $from } to { $to }
grid-only-lines = { $piece-definite } moves in a straight line, so it cannot go from { $from } to { $to }
grid-wrong-distance = in that direction { $piece-definite } moves { $distance }
grid-wrong-count-on-line =
    { $count ->
        [one] { $piece-definite } is alone on that line, so it must go exactly one cell
       *[other] that line has { $count } pieces, so { $piece-definite } must go exactly { $count } cells
    }
grid-blocked = the way is blocked at { $cell }
grid-nothing-to-jump = { $piece-definite } has nothing to jump on { $cell }
grid-cannot-stop = { $piece-definite } cannot stop on { $cell }; it needs { $contents } there
grid-cannot-push = the piece on { $cell } cannot be pushed, since there is no empty cell behind it
grid-must-go-on = { $piece-definite } goes as far as it can, which is { $cell }

## A placing

grid-supply-used = no more { $piece-plural } can be placed while { $supply } are on the board
grid-would-fall = { $piece-indefinite } cannot stay on { $cell }, since the cell below is empty
grid-not-next-to = { $cell } is not next to { $contents }
# $last may be empty.
grid-out-of-sight =
    { GIVEN($last) ->
        [yes] no line of empty cells leads from { $last } to { $cell }
       *[no] { $cell } must be in sight of this turn's last step, and there has been none
    }

## Either

grid-must-end-on = here { $piece-definite } must end on { $areas }
grid-may-not-end-on = { $piece-definite } may not end on { $cell }, which is on { $areas }
grid-takes-nothing =
    { $flips ->
        [true] nothing would be flipped from { $cell }, and something must be
       *[false] nothing would be captured at { $cell }, and something must be
    }
grid-compulsory-move = a move such as { $from }-{ $to } is compulsory
# Here $piece has its article.
grid-compulsory-placing = you must place { $piece } while you can
