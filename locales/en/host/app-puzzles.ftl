### Solving and keeping puzzles. $turns counts the winner's own turns.

## What the solver of a puzzle is told. $tried, $answer, $step, $line and $site are notation.
## $outcome is outcome-win or outcome-draw.

app-puzzle-task = { CAPITAL($player) } to move and win in { $turns }.
app-puzzle-try-again = Try again: { $player } wins in { $turns }.
app-puzzle-unsound = The solver finds no win in { $turns }: this puzzle is not sound.
app-puzzle-hint-piece = Look at the piece on { $site }.
app-puzzle-hint-new-piece = It takes a new piece.
app-puzzle-hint-step = Begin with { $step }.
app-puzzle-hint-line = The whole line: { $line }
# $player is the defender.
app-puzzle-good = Good. { CAPITAL($player) } answers { $answer }. Now win in { $turns }.
app-puzzle-solved = Solved. { $outcome }.
app-puzzle-ends-badly = Not { $tried }. { $outcome }.
app-puzzle-answer-ends-it = { $tried } is refuted by { $answer }. { $outcome }.
app-puzzle-too-slow = { $tried } is refuted by { $answer }: there is no win in time.

## Above the board

app-puzzle-status-answering = The computer is answering…
app-puzzle-status-refuted = That does not win in time
app-puzzle-status-solved = Solved!

## Sets

# The titles that new sets are given.
app-new-set-title = My { $variant } puzzles
app-deleted-puzzle-title = Deleted puzzle
app-puzzle-saved = Saved as puzzle { $number } of “{ $title }”
app-puzzle-deleted = Deleted. A copy is in { $path }
app-no-such-puzzle = there is no such puzzle
app-set-unreadable = the set cannot be read
app-set-shipped = a shipped set cannot be changed
app-set-changed-elsewhere = the set was changed from elsewhere, and is being read again; nothing was done
app-set-has-other-rules = the set `{ $title }` has other rules; save the puzzle in a new one
app-not-a-puzzle = only a position that is proven a win can be saved as a puzzle

## Finding puzzles

app-puzzles-found = Found { $found }, and saved in { $path }
app-puzzles-found-some = Found only { $found } of { $wanted }, and saved in { $path }
app-no-puzzle-found = no such puzzle was found; this variant may have none
app-finder-stopped = no such puzzle was found; the search was stopped
