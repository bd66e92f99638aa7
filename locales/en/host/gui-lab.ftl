### The lab.

## Before anything has been run.

gui-lab-question = Is { $variant } any good?
gui-lab-purpose = The computer plays it against itself, and reports who wins, how games end, and whether skill pays.
gui-lab-solving = Small boards can also be solved outright, which turns the sample into a proof.

## The controls. A phrase with a number is shown inside its field; an entry that ends in -field names it for screen readers.

gui-lab-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
gui-lab-games-field = Number of games
gui-lab-level = level { $level }
gui-lab-level-field = Level
gui-lab-level-tip = 0 is random, and 8 full strength
# A sweep plays the variant with each of several values of one option.
gui-lab-sweep = Sweep { $option }
gui-lab-no-sweep = No sweep
gui-lab-sweep-field = Option to sweep
gui-lab-from = from { $first }
gui-lab-from-field = First value
gui-lab-to = to { $last }
gui-lab-to-field = Last value
# Opens a list of variants.
gui-lab-compare = Compare with…
# The tooltip of a variant that was chosen from that list.
gui-lab-leave-out = Leave it out
gui-lab-run = Run
gui-lab-continue = Continue
gui-lab-double = Double the games
gui-lab-export = Export…

## The results.

gui-lab-results-for = Results for { $variant }
gui-lab-results-stale = These results are for other rules than those on show: { $variant }, as it was run.
gui-lab-intervals = Brackets and ± are 95% intervals.
# $white and $black are the two sides' names.
gui-lab-outcomes = { CAPITAL($white) }'s wins, draws and { $black }'s wins, in %
gui-lab-lengths = Games over by each turn, in %
gui-lab-heat = Where pieces come to stand
gui-lab-first-turns = First turns, by the first player's points
# Follows a percentage: how many games it was taken from.
gui-lab-out-of = of { $games }

## The games. $outcome is a sentence such as "White wins: the neutron is home".

gui-lab-game-list = The games: click one to open it
gui-lab-game =
    { $turns ->
        [one] Game { $number }, { $turns } turn. { $outcome }
       *[other] Game { $number }, { $turns } turns. { $outcome }
    }
# A game in which $player had the higher level.
gui-lab-unequal-game =
    { $turns ->
        [one] Game { $number } with { $player } stronger, { $turns } turn. { $outcome }
       *[other] Game { $number } with { $player } stronger, { $turns } turns. { $outcome }
    }
