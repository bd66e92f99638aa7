### The Puzzles tab.

## The sets.

gui-sets = Puzzle sets
gui-sets-reading = Reading the sets…
# For screen readers.
gui-set = Set: { $title }
gui-print-worksheet = Print a worksheet…
gui-set-rename = Rename…
gui-set-damaged = Part of this set is damaged…
gui-set-delete = Delete the set
gui-new-set = New set…
gui-no-set = { $variant } has no puzzles yet
gui-no-puzzles = Let the computer find some, or set one up in the Edit tab and save it.

## The puzzles that are ticked. The buttons share a line.

gui-select-all = All
# These two open a menu of sets.
gui-copy-to = Copy to…
gui-move-to = Move to…
gui-to-new-set = A new set…
gui-delete-selected = Delete
gui-selected = { $count } ticked

## Finding new puzzles.

gui-find-heading = Find puzzles of { $variant }
# Each argument is drawn as a field for a number, so the words must suit any: so many puzzles, each a win in so many turns.
gui-find-request = { $count } wins in { $turns }
gui-find-defence-request = { $count } against a win in { $turns }
# The two kinds of puzzle. They share a short line.
gui-find-wins = Wins
gui-find-defences = Defences
gui-finding = Finding puzzles…
# The names of those fields, for screen readers.
gui-find-count = How many puzzles
gui-find-turns = Turns
gui-find = Find, for this set
# Where the set on show cannot be changed, or there is none.
gui-find-for-new-set = Find, for a new set
gui-find-progress = { $found } of { $wanted }
gui-find-stop = Stop and keep these

## A puzzle's card. Its lines have about 20 letters.

gui-card-task = { CAPITAL($player) } wins in { $turns }
# $turns counts the opponent's turns.
gui-card-defence = { CAPITAL($player) } must not lose within { $turns }
gui-card-select = Tick puzzle { $number }
gui-card-damaged = { $number } is damaged
# For screen readers. $task is gui-card-task.
gui-card-name = Puzzle { $number }: { $task }
gui-card-name-solved = Puzzle { $number }: { $task }, solved
gui-card-name-damaged = Puzzle { $number }, damaged
gui-card-more = More for puzzle { $number }

## A card's menu.

gui-puzzle-edit = Edit this puzzle
gui-puzzle-edit-copy = Edit a copy
gui-puzzle-earlier = Move earlier
gui-puzzle-later = Move later
gui-puzzle-delete = Delete this puzzle

## Solving a puzzle.

gui-all-puzzles = ‹ All puzzles
gui-puzzle-number = Puzzle { $number }
# What the next hint gives away.
gui-hint-piece = Hint: the piece
gui-hint-step = Hint: the step
gui-hint-line = Hint: the line
gui-try-again = Try again
gui-next-puzzle = Next puzzle
gui-start-over = Start over
gui-analyse-puzzle-tip = Open it in the player, with the computer's verdicts
gui-the-rules = The rules

## On a phone.

# Unfolds the buttons for the set on show.
gui-set-actions = Print, share or change this set
