### The lab, where the computer plays a variant against itself. A level is the computer's strength, from 0 to 8.

## Refusals

lab-game-over = the game is over before the lab starts ({ $outcome })
lab-sweep-values = `{ $text }` must name 1 to { $most } values, as in 4..7 or a,b
# $setting is an option with its value, such as "width=4".
lab-sweep-start = the position does not fit with { $setting }: { $reason }
lab-sweep-own-start = the start position does not fit with { $setting }; sweep a variant that has the game's own start, or fit the position to each size and measure them one by one
lab-sweep-lacks-option = { $variant } has no option `{ $option }` to sweep; leave it out, or sweep an option that every variant has
lab-run-of-other-version = { $title } was measured by another version, which may play otherwise; run it again, and compare the two

## The files that runs are kept in

lab-run-not-kept = The games are on show, but will not be kept: { $reason }
lab-run-not-written = the run could not be written ({ $reason })
lab-run-damaged = line { $line } of { $path } is not as the lab wrote it; put back a copy of the file, or delete it and measure again
lab-run-too-new = { $path } was written by a later version of Tablas, which is needed to open it

## A share, with its 95% interval. Every $share, $high and $low below is one, unless a comment says otherwise.

lab-share = { $percent }% ({ $low }–{ $high }%)

## Findings about one variant. A decided game is one that somebody won.

# $value is a sentence without its full stop, such as "White wins in 3".
lab-proven = Proven: { $value }. The games below are only a sample.
lab-too-few-decided = Too few games were decided to say whether it is fair.
lab-edge = At level { $level }, { $player } has the edge, with { $share } of the decided games.
lab-close-to-fair = At level { $level } it is close to fair: { $player } won { $share } of the decided games.
lab-no-edge-shown = At level { $level }, neither side is shown to have the edge: { $player } won { $share } of the decided games.
lab-skill-pays = Skill pays: level { $stronger } took { $share } of the points from level { $weaker }.
lab-mostly-copies = Most games were copies of others, so the intervals describe few lines of play.
lab-mostly-drawn = At level { $level } most games are drawn: { $share }.
# $turns is a list of turns in notation, each with its share of the points.
lab-best-first-turns = The first turns that scored best: { $turns }.

## Whether it is fair at every level that was played

lab-is-it-fair = Is { $variant } fair?
lab-trend-edge-throughout = It is not fair: { $player } has the edge at every level tried.
# $edges is one or two of lab-trend-edge-at.
lab-trend-uneven = It is unfair at some levels: { $edges }.
lab-trend-edge-at = { $player } has the edge { $at_levels }
# $levels is a list of lab-listed-level, and $count how long it is.
lab-at-levels =
    { $count ->
        [one] at level { $levels }
       *[other] at levels { $levels }
    }
lab-listed-level = { $level }
lab-trend-fair = It is close to fair at every level tried.
lab-trend-no-edge = Neither side is shown to have the edge at any level tried, though more games could reveal a small one.
lab-trend-may-be-chance = One narrow result among several levels may be chance. Twice the games would tell more.
lab-trend-undecided =
    { $count ->
        [one] At level { $levels }, too few games were decided to tell.
       *[other] At levels { $levels }, too few games were decided to tell.
    }
# $weakest and $strongest are levels.
lab-trend-wins-grow = Stronger play favours { $player }: { $low } of the decided games at level { $weakest }, and { $high } at level { $strongest }.
lab-trend-draws-grow = Stronger play brings more draws: { $low } at level { $weakest }, and { $high } at level { $strongest }.

## What runs are called. $title is a variant's name, or lab-swept-title.

lab-swept-title = { $variant } ({ $option }: { $value })
# These two are items of a list of what is unusual in a variant.
lab-own-start = a start of its own
lab-turn-limit = turn limit: { $turns }
lab-numbered-title = { $title }, run { $number }
lab-title-at-level = { $title }, level { $level }
lab-level = Level { $level }
lab-provenance =
    { $games ->
        [one] Level { $level }, { $games } game, seed { $seed }, Tablas { $version }
       *[other] Level { $level }, { $games } games, seed { $seed }, Tablas { $version }
    }

## How variants differ. $most and $least are the names of two variants.

lab-compare-too-few = A comparison needs { $count } games of each.
lab-compare-wins = { CAPITAL($player) } wins more of the decided games in { $most }, { $high }, than in { $least }, { $low }.
# $ending is a whole clause, such as "the limit of 100 turns is reached".
lab-compare-ending = The ending “{ $ending }” is more common in { $most }, { $high }, than in { $least }, { $low }.
lab-compare-skill = The stronger player scores more in { $most }, { $high }, than in { $least }, { $low }.
# Here $high and $low are mean numbers of turns, such as 12.9.
lab-compare-length = Games are longer in { $most }, { $high } turns, than in { $least }, { $low }.
lab-compare-no-difference = These games show no difference that chance could not explain.
lab-differences = How they differ
lab-compare-at-level = They are compared at level { $level }, the highest that they share.
lab-compare-same-rules = { $one } and { $other } have the same rules.
lab-compare-across-levels = They have no level in common, so a difference may come from the level and not from the rules.

## The headings of the rows of a table, which has a column for each variant

lab-row-games = Games
# The cell of that row: how many games there were, and how many of them differ.
lab-cell-games = { $games }, { $distinct } distinct
lab-row-wins = { CAPITAL($player) } wins
lab-row-own-draws = Draws by the game's rules
lab-row-host-draws = Draws by repetition or limit
lab-row-length = Turns in a game
lab-row-branching = Legal turns, on average
lab-row-skill = Level { $stronger } against level { $weaker }
# $ending is a whole clause.
lab-row-ending = Ending: { $ending }
# In place of lab-row-skill, where the columns have different levels.
lab-row-stronger-player = Score against two levels lower
lab-intervals = Brackets and ± are 95% intervals.
lab-figures = The figures

## Charts

lab-chart-fairness = { CAPITAL($player) }'s share of the decided games
lab-chart-outcomes = Who wins
lab-drawn = Drawn
lab-chart-lengths = How many games are over by each turn
lab-axis-level = Level of both players
lab-axis-turns = Turns played

## First turns

lab-first-turns = Every first turn, with the first player's points
lab-column-turn = Turn
lab-column-points = Points
lab-not-played = not played
lab-numbers-on-board = A number on the board is the first player's score, in %, after placing a piece there.

## The report, a web page for somebody who may not have Tablas

report-title-of-several = { $count } variants compared
report-introduction = A computer played these games against itself. A level is its strength, from 0, which plays at random, to 8.
report-verdict = The verdict
report-rules = The rules
report-at-level = How it is played at level { $level }
report-start = The start, with the first turn that did best
report-heat = How often in a game a piece comes to stand there
report-sample-game = A sample game
report-variant-file = The variant's file
report-download = Save it as { $file }, to play it in Tablas
report-runs = The runs
report-repeat = With that file and that version, these commands play the same games again:
report-method = The first four turns of each game are random, short of losing at once, so that the games differ. A side has the edge only if the whole 95% interval of its share of the decided games is above a half. Unless a result is called proven, it is a sample of this computer's play, and people may play otherwise.
