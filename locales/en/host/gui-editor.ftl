### The Edit tab.

## Tools and edits.

gui-erase = Erase
# The tool that moves pieces.
gui-hand = Hand: move pieces
gui-flip-tip = Look at the board from the other side. The position stays the same.
gui-nothing-to-undo = There is nothing to undo
gui-nothing-to-redo = There is nothing to redo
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

## What the solver has found.

# $so_far is what it has found until now, without a full stop, or empty.
gui-solver-looking =
    { GIVEN($so_far) ->
        [yes] { $so_far }. Still looking…
       *[no] The solver is looking…
    }
# The two kinds of puzzle. They share a line.
gui-goal-win = Find a win
gui-goal-defend = Find a defence
gui-goal-win-tip = A puzzle in which the side to move wins in so many turns
gui-goal-defend-tip = A puzzle in which only one turn does not lose
gui-mending = Looking for edits that leave one solution…
gui-mending-failed = No small edit was found that leaves one solution.
# Beside the two buttons below. It has about 28 letters.
gui-lines-advice = Click a turn to see it
gui-line-back = Back along the line
gui-line-forward = Forward along the line
gui-more-solutions = and { $count } more
# Above a line of turns.
gui-failure-line = A turn that looks good, and loses:

## The strip above the board. Keep these short.

gui-editing-new = Saving makes a new puzzle
gui-editing-saved = Editing puzzle { $number } of “{ $set }”
gui-stop-editing = Stop editing it

## Ways on. "It" is the position. Each has about 34 letters before it takes a second line.

gui-play-from-here = Play from here
gui-save-as-puzzle = Save as puzzle…
gui-save-edited-puzzle = Save over puzzle { $number }…
gui-start-new-variant = Make it the start of a new variant
gui-start-this-variant = Make it the start of this variant
