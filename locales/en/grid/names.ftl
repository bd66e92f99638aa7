### What the grid plugin calls pieces, areas and directions. These are the parts from which its sentences are made.
###
### A variant names its own pieces, so $piece can be any noun. The entry `game-piece` gives its forms.

## Names that pieces commonly have. A piece with one of these as its key is translated.

grid-noun-amazon = amazon
    .plural = amazons
    .gender = neuter
grid-noun-arrow = arrow
    .plural = arrows
    .gender = neuter
grid-noun-ball = ball
    .plural = balls
    .gender = neuter
grid-noun-bishop = bishop
    .plural = bishops
    .gender = neuter
grid-noun-blob = blob
    .plural = blobs
    .gender = neuter
grid-noun-disc = disc
    .plural = discs
    .gender = neuter
grid-noun-fox = fox
    .plural = foxes
    .gender = neuter
grid-noun-hound = hound
    .plural = hounds
    .gender = neuter
grid-noun-king = king
    .plural = kings
    .gender = neuter
grid-noun-knight = knight
    .plural = knights
    .gender = neuter
grid-noun-man = man
    .plural = men
    .gender = neuter
grid-noun-neutron = neutron
    .plural = neutrons
    .gender = neuter
grid-noun-pawn = pawn
    .plural = pawns
    .gender = neuter
grid-noun-piece = piece
    .plural = pieces
    .gender = neuter
grid-noun-queen = queen
    .plural = queens
    .gender = neuter
grid-noun-rook = rook
    .plural = rooks
    .gender = neuter
grid-noun-soldier = soldier
    .plural = soldiers
    .gender = neuter
grid-noun-stone = stone
    .plural = stones
    .gender = neuter
grid-noun-tower = tower
    .plural = towers
    .gender = neuter
grid-noun-wall = wall
    .plural = walls
    .gender = neuter

## A piece in one colour, and with its article

grid-white-piece = white { $piece }
    .plural = white { $piece-plural }
    .gender = { $piece-gender }
grid-black-piece = black { $piece }
    .plural = black { $piece-plural }
    .gender = { $piece-gender }
grid-a-piece = { $piece-indefinite }
grid-the-piece = { $piece-definite }

## What a cell holds, as the player whose step it is sees it. Several are joined by "or".

grid-contents =
    { $what ->
        [own] a piece of your own
        [enemy] an enemy piece
        [shared] a shared piece
       *[empty] an empty cell
    }

## Areas, as the player whom a rule addresses sees them. Several are joined by "or". $area is the author's name for one.

grid-area-top = the top rank
grid-area-bottom = the bottom rank
grid-area-left = the left edge
grid-area-right = the right edge
grid-area-corners = a corner
grid-area-own-home = your own home rank
grid-area-opponent-home = your opponent's home rank
grid-area-whole = the area “{ $area }”
grid-area-own = your own area “{ $area }”
grid-area-opponent = your opponent's area “{ $area }”

## Directions, as they follow "moves one cell". Several are joined by "or".

grid-direction =
    { $direction ->
        [straight] along a rank or a file
        [diagonal] diagonally
        [forward] forward
        [backward] backward
        [sideways] sideways
        [forward-diagonal] diagonally forward
        [backward-diagonal] diagonally backward
       *[all] in any direction
    }

## What a step lets a player do. $pieces is like "a soldier or the neutron". The two may be joined by "or".

grid-action-move = move { $pieces }
grid-action-place = place { $pieces }
