### What is wrong with a variant file of the grid plugin, or doubtful. In lower case, without a full stop.
###
### What stands between backticks is as the file has it, and is never translated.

grid-mistake-exclusive = `{ $key }` cannot go with `{ $other }`; keep one of the two
grid-mistake-name = `{ $name }` cannot be a name; a name has 1 to { $longest } characters and no full stop

## The board

grid-mistake-no-board = there is no board; give `[rules.board]` a picture as `start`, or a `size` such as `[5, 5]`
grid-mistake-no-cells = the picture has no cell; write `.` for each empty one
grid-mistake-too-large = the picture is { $width } wide and { $height } high; a board has at most { $most } cells each way
grid-mistake-ragged = this rank is { $found } wide, where the picture is { $usual } wide; write `-` where the board has no cell
grid-mistake-mover-in-picture = a picture does not say who moves; leave this out, and use `first` and `opening_step`
# $symbols lists the pieces' letters, with commas between them. It may be empty.
grid-mistake-letter-in-picture =
    no piece has the letter `{ $symbol }`; { GIVEN($symbols) ->
        [yes] write { $symbols }, `.`, `x` or `-`, or give the letter to a piece
       *[no] add one under `[rules.pieces]`
    }
grid-mistake-opening-step =
    the game cannot begin with step { $found }; a turn has { $steps ->
        [one] only one step
       *[other] { $steps } steps
    }

## Areas

grid-mistake-area-taken = every board has an area `{ $name }` already; choose another name
grid-mistake-cell = `{ $word }` is no cell of this board, which runs from a1 to { $last }
grid-mistake-unknown-area = there is no area `{ $name }`
grid-mistake-divided-area = `{ $name }` has a part for each player; write `own-{ $name }` or `opponent-{ $name }`

## Pieces

grid-mistake-no-letter = the piece `{ $piece }` has no letter; give it `white` and `black`, or `shared`
grid-mistake-letter = `{ $found }` cannot stand for a piece; write one letter from a to z, but not x, which is a wall
grid-mistake-letter-taken = the letter `{ $letter }` already stands for `{ $piece }`; choose another, since capitals count the same
grid-mistake-unknown-piece = there is no piece `{ $name }`
grid-mistake-half-promotion = a promotion needs both `on`, for where it happens, and `to`, for what the piece becomes

## Ways to move and to place

grid-mistake-direction-on-hex = a hex grid has no direction `{ $word }`; write `all`, `forward`, `backward` or `sideways`
grid-mistake-links-on-hex = a hex grid has no direction `{ $word }`; an ending on it takes only `all`
grid-mistake-leap-on-hex = there are no leaps on a hex grid; write a `distance`, and in `over` what the piece may pass
grid-mistake-leap-nowhere = this leap goes nowhere; write how many cells one way and how many across, such as `[2, 1]`
grid-mistake-leap-jumps = a leap passes no cell, so nothing is `jumped`; write a `distance` and `over = "enemy"` in place of the leap
grid-mistake-falls = pieces fall only on a square grid whose top and bottom are not joined

## The turn and the endings

grid-mistake-no-steps = a turn has no step; add `[[rules.turn]]` with a `move` or a `place`
grid-mistake-idle-step = this step has nothing to do; name a piece in `move` or in `place`
grid-mistake-shape = `{ $found }` is no shape; write ranks of equal width, with `o` for a piece and `.` for anything, as in `oo/oo`

## The start

# $ending completes "White wins: …".
grid-mistake-over-at-start = the game is over before it begins: { $ending }; change this ending or the start
grid-mistake-stuck-at-start = the game is over before it begins: this step cannot be taken; change the pieces' ways or the start
grid-mistake-too-many-turns = this position has more than { $most } turns, which is the limit; give the turn fewer steps or the pieces fewer choices
grid-mistake-turn-too-long = a turn from this position has more than { $most } steps, which is the limit

## Warnings. The game can be played all the same.

grid-warning-unused-piece = nothing uses the piece `{ $piece }`; put it on the board, or let a step place it
grid-warning-idle-moves = no step moves `{ $piece }`, so these ways are never used; name it in a step's `move`
grid-warning-idle-placing = no step places `{ $piece }`, so this is never used; name it in a step's `place`
grid-warning-no-moves = `{ $piece }` has no way to move; give it `moves`
grid-warning-unused-area = no rule uses the area `{ $area }`; choose it in an ending or in a way to move
grid-warning-line-too-long = no row on this board is longer than { $longest }, so this ending never holds
grid-warning-takes-nothing = this way neither captures nor flips, so with `must_take` it is never legal
grid-warning-chain-without-capture = this way captures nothing, so `again` has no effect
grid-warning-push-without-piece = this way stops only on empty cells, so it never pushes; add `"enemy"` to `onto`
grid-warning-no-last-step = no step comes before the one that places `{ $piece }`, so no cell is ever in sight
grid-warning-promotion-lacks-colour = `{ $piece }` lacks a colour that this piece has, so that side is never promoted
grid-warning-most-without-skip = `most` is tested only when neither player can move, which needs `if_stuck = "skip"` in every step
grid-warning-endless = the game seems never to end: no random game was over after { $turns } turns; add an ending that play can reach
grid-warning-too-many-turns = random play came to a position with more than { $most } turns, where a game cannot go on: { $position }
