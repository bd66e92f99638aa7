### The Edit tab.

## Tools and edits.

gui-erase = Erase
# Takes every piece off the board.
gui-clear = Clear
gui-start-position = Start position
gui-mirror = Mirror
gui-swap-colours = Swap colours
gui-to-move = { CAPITAL($player) } to move

## The position as text, and its faults.

gui-position = Position
# For screen readers.
gui-position-text = Position text
# Ends a list of faults.
gui-more-faults = and { $count } more

## Headings over what the solver has found.

gui-solver = The solver
gui-solver-looking = The solver, still looking

## Ways on. "It" is the position. Each has about 34 letters before it takes a second line.

gui-play-from-here = Play from here
gui-save-as-puzzle = Save as puzzle…
gui-start-new-variant = Make it the start of a new variant
gui-start-this-variant = Make it the start of this variant
