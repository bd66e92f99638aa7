### The long jobs: their progress, and what the computer finds of a position.

## Any job. These may follow a colon.

job-cancelled = it was cancelled
job-output-is-source = { $path } is the input too; write to another file

## Progress, in one short line.

progress-finding =
    { $games ->
        [one] { $found } found in { $games } game
       *[other] { $found } found in { $games } games
    }
progress-proving = proving puzzle { $number } of { $count }
progress-playing = game { $number } of { $count }
progress-building = { $percent }% done

## How a position stands. Each is a sentence without its full stop.

# $turns counts the winner's own turns.
value-wins-in = { CAPITAL($player) } wins in { $turns }
value-wins-on-the-spot = { CAPITAL($player) } wins: every turn of { $loser }'s loses on the spot
value-draw = A draw with perfect play
value-about-even = About even
value-seems-better = { CAPITAL($player) } seems better

## The same in a few words, for whoever plays the turn that they stand beside.

value-label-win = win in { $turns }
value-label-loss = loss in { $turns }
value-label-draw = draw
# $sign is + or -, and $lead a number from 0 to 1, as in "about +0.21".
value-label-estimate = about { $sign }{ $lead }

## The solver's result. $value and $outcome are sentences without their full stops.

solution-proven = { $value }.
solution-game-over = The game is over. { $outcome }.
solution-far-win =
    { CAPITAL($player) } wins in at most { $most }. The win is proven, but not its exact length, which is at least { $least }.
solution-unknown =
    { $turns ->
        [0] Unknown: the search went no further.
        [one] Unknown: neither player wins within { $turns } turn, and the search went no further.
       *[other] Unknown: neither player wins within { $turns } turns, and the search went no further.
    }

## Exports

export-written = Wrote { $path }
export-written-unproven =
    { $count ->
        [one] Wrote { $path }, with { $count } puzzle marked as not proven
       *[other] Wrote { $path }, with { $count } puzzles marked as not proven
    }
export-too-large = the file would be too large to open again; the limit is { $megabytes } MB
export-not-lab-format = { $path } must end in .html, .csv or .json
# $reason is a library's own text.
export-csv = the games could not be written as CSV: { $reason }
export-arrow-off-the-board = an arrow leads off the board
export-false-puzzle = puzzle { $number } cannot be printed: { $reason }

## How far a review has come.

progress-reviewing = reviewing, { $percent }%
