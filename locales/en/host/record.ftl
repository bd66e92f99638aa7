### Games: how they end, and what cannot be done to them.

## How a game ended. Each is a sentence without its full stop.

# $reason is a whole clause: one of the next four, or the plugin's own words for its ending.
outcome-win = { CAPITAL($winner) } wins: { $reason }
outcome-draw = Draw: { $reason }

outcome-resignation = { $loser } resigned
outcome-repetition = the position has occurred { $times } times
outcome-turn-limit = the limit of { $turns } turns is reached
outcome-lab-limit = the lab stops a game at { $turns } turns

## A result that somebody wrote down, without its reason.

score-won = { CAPITAL($winner) } won
score-drawn = Drawn

## The list of a game's turns.

# It stands in place of a turn, in a narrow column.
record-resigns = { CAPITAL($player) } resigns

## Why a game cannot be changed so.

record-rules-differ = a game in progress keeps its rules
# $outcome is outcome-win or outcome-draw.
record-game-over = the game is over ({ $outcome })
record-too-long = the game is too long; the limit is { $limit } turns
record-too-deep = side lines are nested too deep; the limit is { $limit }

## Why a list of turns was not read to its end.

list-stray-brace = this `{ "}" }` closes nothing
list-stray-bracket = this `)` closes nothing
list-unclosed-comment = this comment has no `{ "}" }`
list-unclosed-side-line = this side line has no `)`
list-side-line-before-turn = a side line must follow a turn
# $last and $number are the numbers that stand before two turns.
list-number-out-of-order = the numbers go from { $last } to { $number }; they must count up
# A mark is a sign such as ! or ?!.
list-mark-before-turn = the mark `{ $mark }` must follow a turn
list-too-many-marks = a turn has too many marks; the limit is { $limit }
# $result is as it was written, such as 1-0.
list-goes-on = the list goes on after `{ $result }`; give one game at a time
# $turn is as it was written, and $reason is a whole clause.
list-unplayable-turn = turn { $number }, `{ $turn }`, cannot be played: { $reason }
list-unplayable-alone = `{ $turn }` cannot be played: { $reason }
