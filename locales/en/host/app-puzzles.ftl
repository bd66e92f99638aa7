### Solving and keeping puzzles. $turns counts the winner's own turns.

## What the solver of a puzzle is told. $tried, $answer, $step, $line and $site are notation.
## $outcome is outcome-win or outcome-draw.

app-puzzle-task = { CAPITAL($player) } to move and win in { $turns }.
# $turns counts the opponent's turns.
app-puzzle-defence-task = { CAPITAL($player) } to move. Find the only turn that does not lose within { $turns }.
app-puzzle-unsound = The solver finds no solution: something is wrong with this puzzle.
app-puzzle-hint-piece = Look at the piece on { $site }.
app-puzzle-hint-new-piece = It takes a new piece.
app-puzzle-hint-step = Begin with { $step }.
app-puzzle-hint-line = The whole line: { $line }
# $player is the defender.
app-puzzle-good = Good. { CAPITAL($player) } answers { $answer }.
app-puzzle-solved = Solved. { $outcome }.
app-puzzle-ends-badly = Not { $tried }. { $outcome }.
app-puzzle-answer-ends-it = { $tried } is refuted by { $answer }. { $outcome }.
app-puzzle-too-slow = { $tried } does not win in time: after { $answer }, for one, there is no win in { $turns }.
app-puzzle-not-at-once = { $tried } does not win at once.
app-puzzle-holds = Solved. { $tried } does not lose within { $turns }.
# $player is the opponent.
app-puzzle-does-not-hold = { $tried } loses. { CAPITAL($player) } wins like this: { $line }

## Above the board

app-puzzle-status-answering = The computer is answering…
app-puzzle-status-refuted = That does not win in time
app-puzzle-status-loses = That loses
app-puzzle-status-solved = Solved!

## Sets

# The titles that new sets are given.
app-new-set-title = { $variant }: my puzzles
app-deleted-puzzle-title = Deleted puzzle
app-puzzle-saved = Saved as puzzle { $number } of “{ $title }”
app-puzzle-deleted = Deleted. A copy is in { $path }
app-no-such-puzzle = there is no such puzzle
app-set-unreadable = the set cannot be read
app-set-shipped = a shipped set cannot be changed
app-set-changed-elsewhere = the set was changed from elsewhere, and is being read again; nothing was done
app-set-has-other-rules = the set `{ $title }` has other rules; save the puzzle in a new one
app-not-a-puzzle = only a position in which the solver has proven a win, or a single defence, can be saved as a puzzle
app-puzzle-is-there = “{ $title }” has this puzzle already, as number { $number }
app-set-made = Made the set “{ $title }”
app-set-deleted = Deleted “{ $title }”. Its file is now { $path }
app-nothing-selected = tick some puzzles first
app-puzzles-copied =
    { $count ->
        [one] Copied { $count } puzzle to “{ $title }”.
       *[other] Copied { $count } puzzles to “{ $title }”.
    }
app-puzzles-moved =
    { $count ->
        [one] Moved { $count } puzzle to “{ $title }”.
       *[other] Moved { $count } puzzles to “{ $title }”.
    }
app-puzzles-were-there = “{ $title }” had { $count } of the ticked puzzles already.

## Undoing a change to the sets. The first seven are the words of one button, by what it would take back.

app-undo-move = Undo the move
app-undo-copying = Undo the copying
app-undo-renaming = Undo the renaming
app-undo-rewording = Undo your rules
app-undo-deletion = Undo the deletion
app-undo-adding = Undo the adding
app-undo-saving = Undo the saving
app-change-undone = Undone
app-nothing-to-undo = there is no change to a set to undo
app-too-late-to-undo = { $path } has been changed since, so that cannot be undone

## Finding puzzles

app-puzzles-found = Found { $found }, and added to “{ $title }”
app-puzzles-found-some = Found only { $found } of { $wanted }, and added to “{ $title }”
app-no-puzzle-found = no such puzzle was found; this variant may have none
app-finder-stopped = no such puzzle was found; the search was stopped
