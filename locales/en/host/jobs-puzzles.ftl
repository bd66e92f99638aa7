### Finding, composing and proving puzzles. A puzzle is a "win in N" or a defence against one, where N counts the winner's own turns.

## Finding

# The title of a new set. $variant is a variant's name.
find-set-title = { $variant }: win in { $turns }
find-defences-title = { $variant }: do not lose within { $turns }
# $found and $wanted count puzzles. $reason is one of the four clauses below.
find-shortfall =
    { $games ->
        [one] Only { $found } of { $wanted } were found, in { $games } game; { $reason }.
       *[other] Only { $found } of { $wanted } were found, in { $games } games; { $reason }.
    }
find-end-stopped = the search was stopped
find-end-out-of-time = the time ran out
find-end-game-over = the game is over before the search starts
find-end-exhausted = there may be no more

## Saving what was found

# `render` is a command, and stays as it is.
find-picture-name = { $path } is a picture's name; save the set as .toml, and print that with `render`
find-other-file = { $path } exists and is not a puzzle set with these rules; choose another file
find-set-too-large =
    { $count ->
        [one] { $count } more puzzle would take { $path } past the limit of { $megabytes } MB; ask for fewer, or choose another file
       *[other] { $count } more puzzles would take { $path } past the limit of { $megabytes } MB; ask for fewer, or choose another file
    }

## What a composer is told of a position. $value is a sentence without its full stop, such as "White wins in 3".

composer-no-win-within =
    { $turns ->
        [one] No win within { $turns } turn
       *[other] No win within { $turns } turns
    }
composer-no-win = { CAPITAL($player) } has no win. { $value }
composer-one-solution = { $value }; one solution
# $count is at least 2.
composer-several-solutions = { $value }; { $count } solutions
# $count is at least 2. $turns is a list of turns in notation, and of the two entries below.
composer-winning-turns =
    { $count ->
        [2] two first turns win: { $turns }
        [3] three first turns win: { $turns }
        [4] four first turns win: { $turns }
        [5] five first turns win: { $turns }
       *[other] { $count } first turns win: { $turns }
    }
# $step is the first step of a turn, and $follow_ups the ways to finish that turn: "c4 with a1-a4 or b1-b3".
composer-follow-ups = { $step } with { $follow_ups }
# $count is at least 5.
composer-any-follow-up = { $step } with any of { $count } follow-ups
# $count is at least 2, and $turns is a list as above. $within counts the opponent's turns.
composer-holding-turns = { $count } turns do not lose within { $within }: { $turns }

## What a composer is told of a defence. $turns counts the opponent's turns.

composer-defences =
    { $count ->
        [one] Only one turn does not lose within { $turns }
       *[other] { $count } turns do not lose within { $turns }
    }
composer-no-threat = There is nothing to defend against within { $turns }
composer-no-defence = There is no defence: every turn loses within { $turns }
composer-no-choice = There is no choice: at most one turn does not lose on the spot
composer-not-known = The solver could not tell in the time that it had

## Edits that leave a puzzle one solution. $edits is a list of the three clauses below, with commas between.

composer-repaired-win = { CAPITAL($edits) }, and it is a win in { $turns } with one solution.
composer-repaired-defence = { CAPITAL($edits) }, and only one turn does not lose within { $turns }.
composer-edit-move = move the { $piece } from { $from } to { $to }
composer-edit-remove = take the { $piece } off { $site }
composer-edit-add = add one { $piece } on { $site }

## Why a puzzle is false. Each follows a colon. $first, $turn and $answer are turns in notation.

refutation-shorter-win = there is a shorter win: { $first } wins in { $turns }, not { $claimed }
# $solutions is composer-winning-turns.
refutation-several-solutions = it should have one solution, but { $solutions }
refutation-no-win = there is no win in { $claimed }
refutation-no-win-within-limit =
    { $limit ->
        [one] there is no win in { $claimed } within the limit of { $limit } turn
       *[other] there is no win in { $claimed } within the limit of { $limit } turns
    }
refutation-illegal-turn = turn { $number } of the solution, `{ $turn }`, cannot be played: { $refusal }
refutation-turn-after-the-end = turn { $number } of the solution, `{ $turn }`, cannot be played: the game is over ({ $outcome })
refutation-too-long = the solution is longer than the claim
refutation-does-not-win = { $turn } does not win
refutation-answered = { $turn } does not win in time against { $answer }
refutation-no-defence = there is no defence: every turn loses within { $turns }
refutation-does-not-hold = { $turn } is not the defence, and loses

## A puzzle that is neither proven nor refuted

prove-out-of-time = not proven: the time ran out after { $seconds } s
prove-out-of-nodes = not proven: the search reached its limit
# `turns` is a key of the file and --time a flag; both stay as they are.
prove-out-of-time-help = check its `turns`, or allow more with --time
