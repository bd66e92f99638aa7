### The rules of a grid game in words, and how it stands. They address the player as "you".
###
### The parts are in `names.ftl`. Unless a comment says otherwise, $piece has its article already: "a pawn", "the neutron".
### $areas is like "your own home rank or a corner", and $contents like "an enemy piece or a shared piece".

## The first paragraph: the endings. $condition is one of the clauses below.

grid-rule-ending =
    { $result ->
        [lose] You lose
        [draw] It is a draw
       *[win] You win
    } when { $condition }.
grid-rule-ending-for =
    If you play { $player }, { $result ->
        [lose] you lose
        [draw] it is a draw
       *[win] you win
    } when { $condition }.
grid-rule-only-on = Only those on { $areas } count.
grid-rule-links = For this, neighbours count only { $directions }.

# Here $piece is a bare noun. Several of these may be joined by "and", or by "or" for the last.
grid-your-pieces = your { $piece-plural }
grid-the-pieces = the { $piece-plural }
grid-one-of-your-pieces = one of your { $piece-plural }

# $place is like $areas, or else this.
grid-area-board = the board

# $pieces is like "your stones", and $piece like "one of your stones" or "the neutron".
grid-when-one = { $piece } stands on { $place }
grid-when-at-least = at least { $count } of { $pieces } stand on { $place }
grid-when-none = none of { $pieces } is left on { $place }
grid-when-at-most =
    { $count ->
        [one] no more than one of { $pieces } is left on { $place }
       *[other] no more than { $count } of { $pieces } are left on { $place }
    }
grid-when-line = { $count } of { $pieces } stand in a row
grid-when-shape = { $pieces } form { $shape }
grid-when-joins = a chain of { $pieces } joins { $areas }
grid-when-one-group = { $pieces } all form one group
grid-when-most = neither player can move and { $pieces } outnumber your opponent's

grid-shape-block = a block { $width } wide and { $height } high
# $picture is like "o./oo".
grid-shape-picture = the shape { $picture }

## The second: a turn. $action is like "move a soldier", and $actions is several in a row.

grid-rule-turn = In a turn, { $actions }.
grid-then = { $earlier }, then { $next }
grid-and-then = { $earlier } and then { $last }
grid-rule-first = { CAPITAL($player) } begins.
grid-rule-opening = { CAPITAL($player) } begins, and in that first turn is only to { $actions }.
grid-rule-stuck =
    If you cannot { $action }, { $result ->
        [win] you win
        [draw] it is a draw
       *[lose] you lose
    }.
grid-rule-pass = If you cannot { $action }, you pass.
grid-rule-skip = If you cannot { $action }, you skip that step.
# $counts says whether some ending then counts the pieces.
grid-rule-no-moves =
    { $counts ->
        [true] If neither player can move and the count decides nothing, it is a draw.
       *[false] If neither player can move, it is a draw.
    }

## A paragraph for each piece. First how it is placed.

grid-rule-placed = { CAPITAL($piece) } is placed on an empty cell.
grid-rule-falls = There may be no empty cell just below it.
grid-rule-next-to = It must have { $contents } next to it.
grid-rule-seen = The cell must lie on a line of empty cells from where your last step in this turn ended.
grid-rule-supply =
    { $shared ->
        [true] It can be placed only while the board has fewer than { $supply }.
       *[false] You can place one only while you have fewer than { $supply } on the board.
    }

## Then each way to move. $further is true for all but the first. The sentences after it speak of that way.

grid-rule-move =
    { $further ->
        [true] It may also move
       *[false] { CAPITAL($piece) } moves
    } { $distance } { $directions }.
grid-distance-cells =
    { $count ->
        [one] one cell
       *[other] exactly { $count } cells
    }
grid-distance-any = any distance
grid-distance-farthest = as far as it can
grid-distance-pieces-on-line = exactly as many cells as there are pieces on that whole line,

grid-rule-leap =
    { $further ->
        [true] It may also leap
       *[false] { CAPITAL($piece) } leaps
    } { $leaps }, over anything.
# Several may be joined by "or". $long is at least 1, and $short is no more than $long.
grid-leap =
    { $long ->
        [one] one cell
       *[other] { $long } cells
    } { $short ->
        [0] straight
       *[other] one way and { $short } across
    }

# $must is true if an empty cell will not do.
grid-rule-over =
    { $must ->
        [true] Each cell on the way must hold { $contents }.
       *[false] On the way it may pass over { $contents }.
    }
grid-rule-over-nothing = It may pass no cell on the way.
grid-rule-lands-on =
    { $must ->
        [true] Such a move must end on { $contents }, which is captured.
       *[false] Such a move may end on { $contents }, which is captured.
    }
grid-rule-pushes =
    { $must ->
        [true] Such a move must end
       *[false] Such a move may end
    } on { $contents }, which is pushed on to the next cell; that cell must be empty.
grid-rule-from = Such a move must begin on { $areas }.
grid-rule-again = After such a capture the same piece must go on capturing, for as long as it can.

## What moves and placings have in common. $way is `move` or `placing`.

grid-rule-to =
    { $way ->
        [placing] It must be placed
       *[move] Such a move must end
    } on { $areas }.
grid-rule-not-to =
    { $way ->
        [placing] It may not be placed
       *[move] Such a move may not end
    } on { $areas }.
grid-rule-captures =
    { $victims ->
        [bracketed] Each unbroken row of enemy pieces between it and a piece of your own is then captured.
        [jumped] The enemy pieces that it passes are captured.
       *[adjacent] The enemy pieces next to it are then captured.
    }
grid-rule-flips =
    { $victims ->
        [bracketed] Each unbroken row of enemy pieces between it and a piece of your own is then flipped, and becomes like it.
        [jumped] The enemy pieces that it passes are flipped, and become like it.
       *[adjacent] The enemy pieces next to it are then flipped, and become like it.
    }
grid-rule-around = For this it looks only { $directions }.
grid-rule-must-take =
    { $way ->
        [placing] It may be placed only where it
       *[move] Such a move is allowed only if it
    } { $flips ->
        [true] flips
       *[false] captures
    } something.
grid-rule-compulsory =
    { $way ->
        [placing] If you can place one, you must.
       *[move] If you have such a move, you must make one.
    }

## The rest of a piece's paragraph

grid-rule-promotion = When { $piece } moves onto { $areas }, it becomes { $promoted }.
grid-rule-still = { CAPITAL($piece) } makes no move of its own.
grid-rule-shared = It belongs to neither player.
# Here $piece is a bare noun.
grid-rule-one-owner = Only { $player } has { $piece-plural }.

## The last paragraph: the board. $area is the author's name for an area, and the cells are a list like "c1 and d1".

grid-rule-rectangle = The board is { $width } by { $height }.
grid-rule-squares =
    The board has { $count ->
        [one] one square
       *[other] { $count } squares
    }.
grid-rule-hexagons =
    The board has { $count ->
        [one] one hexagon
       *[other] { $count } hexagons
    }.
# $pieces is a list of grid-so-many.
grid-rule-army = { CAPITAL($player) } starts with { $pieces }.
grid-so-many =
    { $count ->
        [one] { $piece-indefinite }
       *[other] { $count } { $piece-plural }
    }
grid-rule-wrap-sides = The left and right edges of the board are joined.
grid-rule-wrap-both = The left and right edges of the board are joined, and so are the top and the bottom.
# Here $wall is a bare noun.
grid-rule-walls = Nothing can enter { $wall-indefinite }, and no line runs through one.
grid-rule-homes = { CAPITAL($white) }'s home is rank 1 and { $black }'s is rank { $height }.
grid-rule-area = The area “{ $area }” is { $cells }.
grid-rule-divided-area = { CAPITAL($white) }'s area “{ $area }” is { $whites }; { $black }'s is { $blacks }.
grid-no-cells = no cell

## The parts of a turn

# Above the board, without a full stop.
grid-prompt = { CAPITAL($player) } to { $action }
grid-action-chain = go on capturing
grid-action-pass = pass
# The editor's names for a turn that is part played.
grid-phase-step = From step { $number }
grid-phase-chain = In the midst of step { $number }
# A button.
grid-pass = Pass

## Endings. Each follows "White wins:" or "Draw:". In the first group $piece is a bare noun, except in the first of all.
## $on_goal says whether only the pieces on certain cells count.

grid-ending-one =
    { $on_goal ->
        [true] { $piece } on the goal
       *[false] { $piece } on the board
    }
grid-ending-at-least =
    { $on_goal ->
        [true] { $count } { $piece-plural } on the goal
       *[false] { $count } { $piece-plural } on the board
    }
grid-ending-at-most =
    { $count ->
        [0] no
       *[other] too few
    } { $piece-plural } { $on_goal ->
        [true] left in the area
       *[false] left
    }
grid-ending-line = { $count } { $piece-plural } in a row
grid-ending-shape = { $piece-plural } that form { $shape }
grid-ending-joins = a chain of { $piece-plural } between the goals
grid-ending-one-group = all { $piece-plural } in one group
grid-ending-most =
    { $on_goal ->
        [true] more { $piece-plural } in the area
       *[false] more { $piece-plural }
    }
# $what is one of the above, which made the other player lose.
grid-ending-opponent-has = the opponent has { $what }

grid-ending-stuck =
    { $loses ->
        [true] the opponent cannot { $action }
       *[false] there is no way left to { $action }
    }
grid-ending-some-step-stuck = a step was due that could not be taken
grid-ending-no-moves = neither player can move
