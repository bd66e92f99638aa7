### What the form shows beside the keys of a grid game. $area is the author's name for an area.

## Areas in a list to choose from

grid-label-rim =
    { $rim ->
        [bottom] Bottom rank
        [left] Left edge
        [right] Right edge
        [corners] Corners
       *[top] Top rank
    }
grid-label-own-home = Own home
grid-label-opponent-home = Opponent's home
grid-label-own-area = Own “{ $area }”
grid-label-opponent-area = Opponent's “{ $area }”

## Brushes for the board, besides the pieces

grid-brush-empty = Empty cell
grid-brush-missing = No cell
grid-brush-home = Home: { $player }
grid-brush-area = Area “{ $area }”
grid-brush-part = Area “{ $area }”: { $player }

## Under a small board

grid-illustration-moves = The dots show where the piece in the middle could go.
grid-illustration-placing = The dots show where one could be placed.
