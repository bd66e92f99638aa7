### The lab.

## Before anything has been run.

gui-lab-purpose = The computer plays it against itself at each level, and reports who wins, how games end, and whether skill pays.
gui-lab-solving = Small boards can also be solved outright, which turns the sample into a proof.
gui-lab-behind-draft = The variant has a mistake, so the lab measures the last version that worked.

## The controls. A phrase with a number is shown inside its field; an entry that ends in -field names it for screen readers.

gui-lab-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
gui-lab-games-field = Number of games
gui-lab-from-level = from level { $level }
gui-lab-from-level-field = Lowest level
gui-lab-to-level = to level { $level }
gui-lab-to-level-field = Highest level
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
gui-lab-playing = Level { $level }, game { $number } of { $count }
gui-lab-formats-tip = HTML is a report that opens in any browser. CSV has every game, and JSON the figures.

## The runs that are kept. A run is the games of one variant.

gui-lab-kept = Kept runs
gui-lab-kept-advice = Tick any of them to compare them.
# Before a row of buttons, each with a number.
gui-lab-levels = Levels
gui-lab-kept-facts =
    { $games ->
        [one] { $games } game, seed { $seed }, Tablas { $version }
       *[other] { $games } games, seed { $seed }, Tablas { $version }
    }
gui-lab-delete = Delete { $name }

## The results.

# $rules is what is unusual in its rules, if anything is.
gui-lab-results-for =
    { GIVEN($rules) ->
        [yes] Results for { $variant } · { $rules }
       *[no] Results for { $variant }
    }
gui-lab-results-stale = These results are for other rules than those on show.
gui-lab-heat = Where pieces come to stand
gui-lab-no-games-yet = No game has ended yet.
# Above the details of one run.
gui-lab-closer-look = A closer look
gui-lab-all-pieces = All pieces
gui-lab-all-games = All games
gui-lab-heat-legend =
    { $games ->
        [one] A dot's size shows how often in a game a piece comes there, on average over { $games } game.
       *[other] A dot's size shows how often in a game a piece comes there, on average over { $games } games.
    }
# $points is a share with its interval.
gui-lab-points-in-games =
    { $games ->
        [one] { $points } in { $games } game
       *[other] { $points } in { $games } games
    }
gui-lab-first-turns-advice = Point at a turn to see it on the board. Each has only a few games, so mind the intervals.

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
