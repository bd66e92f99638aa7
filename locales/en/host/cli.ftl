### What the commands print. Flags such as --play and commands such as `tablas tables` stay as they are.

## Any command

cli-no-own-file = the program cannot find its own file: { $reason }
cli-output-failed = the result could not be written: { $reason }
cli-input-failed = the input could not be read: { $reason }
cli-bad-path = { $path } cannot be used: { $reason }
cli-no-such-file = there is no file { $path }
cli-no-interrupt = Ctrl-C will not keep what has been done: { $reason }
# A line of progress, with the seconds that have passed. $progress is the next entry, or one such as "game 3 of 200".
cli-progress = { $progress } ({ $seconds } s)
cli-working = working

## Naming a game. $name is a file's name.

cli-has-own-rules = { $name } carries its own rules; name a variant instead
cli-names-no-variant = { $name } is no variant, and does not name the one that it is a game of
cli-names-no-variant-help = name the variant, and give the text of the file to --play
cli-position-unfit = the position does not fit: { $fault }
cli-two-starts = --position and --play give different starts; leave --position out
cli-play-not-turns = --play is given a variant or a puzzle set; it takes turns, a position or a game
# $own and $asked are the names of two variants.
cli-play-other-rules = --play is given a game of { $own }, which has other rules than { $asked }
cli-play-file-help = give the text of the file: --play "$(cat { $path })"
# $count is at least 2, and $title names the first game.
cli-first-of-several = { $name } holds { $count } games; the first is taken ({ $title })
# "It" is a record of a game, and $variants a list of ids.
cli-fits = it fits { $variants }
# $score is a result such as "White wins".
cli-result-off-the-board = The record gives its result as "{ $score }". The board does not show that, so the game goes on here.

## `variants` and `plugins`

cli-variant-broken = BROKEN: { $problem }
cli-plugin = { $id } { $version }, rules revision { $revision }
# Where a plugin was loaded from.
cli-plugin-from-library = from { $path }
cli-plugin-linked = from the linked copy, since no library of it was loaded from beside the program
cli-plugins-folder = Your own plugins go in { $path }

## `moves`

# Above each storey of a board on which pieces are stacked. The ground is 0.
cli-board-level = level { $level }
# $outcome is a sentence without its full stop.
cli-moves-over = { $outcome }.
# The legal turns follow.
cli-moves-to-move =
    { $count ->
        [one] { CAPITAL($player) } to move, with { $count } turn:
       *[other] { CAPITAL($player) } to move, with { $count } turns:
    }

## `perft`, `best` and `solve`. $line and $turns are turns in notation.

cli-perft-depth = depth { $depth }
# $seconds has a fraction.
cli-perft-time = { $seconds } seconds
# $verdict is a few words such as "win in 3", and $nodes counts the positions that the computer looked at.
cli-best-reasons =
    { $nodes ->
        [0] { $verdict }: { $line }
        [one] { $verdict }, after { $nodes } position: { $line }
       *[other] { $verdict }, after { $nodes } positions: { $line }
    }
cli-solve-best = Best: { $turns }
cli-solve-winning-turn = A winning turn: { $turn }
# Both players' best play.
cli-solve-line = Line: { $turns }

## `table` and `tables`

cli-table-file = { $path } ({ $size })
cli-table-deleted = Deleted { $path }
# In a list, in place of a table's size.
cli-table-damaged = damaged
cli-no-tables = No table has been built.

## `puzzles`, `lab` and `render`

# "Them" is the puzzles that were just found.
cli-puzzles-duplicates = { $count } of them came into the set from elsewhere meanwhile.
cli-puzzles-saved =
    { $count ->
        [one] { $path } has { $count } puzzle
       *[other] { $path } has { $count } puzzles
    }
cli-lab-stopped = Stopped after { $played } of { $count } games.
cli-worksheet-flags = a worksheet takes no --set, --position, --play, --arrow or --mark
cli-only-sound-puzzles = only the sound puzzles are printed
cli-no-such-puzzle = there is no puzzle { $number }; the set has { $count }
cli-bad-arrow = `{ $text }` is no arrow; write two sites with `-` between them
cli-no-such-site = there is no site `{ $name }`; they are named like { $example }

## `check`: what a file is. Each follows its path and a colon. $variant is a variant's name.

check-sound-variant = a sound variant, { $variant }
check-sound-game =
    { $count ->
        [one] a sound game of { $variant }, with { $count } turn
       *[other] a sound game of { $variant }, with { $count } turns
    }
check-sound-puzzles =
    { $count ->
        [one] { $count } puzzle of { $variant }, proven
       *[other] { $count } puzzles of { $variant }, proven
    }
check-record =
    { $count ->
        [one] a record of { $count } game
       *[other] a record of { $count } games
    }
# $fits is cli-fits.
check-record-game = game { $number }: { $fits }
check-plugin-conforms = the plugin `{ $id }` conforms in { $count } positions
# A set of options is one value for each; "it" is the plugin.
check-plugin-refuses =
    { $count ->
        [one] it refuses { $count } set of options, such as { $example }
       *[other] it refuses { $count } sets of options, such as { $example }
    }
# $endings is a list of ids.
check-plugin-untested = no game came to these endings, so they are untested: { $endings }
# A line of progress.
check-trying-options = trying set { $number } of { $count } of the options

## `check`: what is wrong

check-empty-folder = the folder { $path } holds no .toml file to check
check-unknown-file = { $name } is no file of Tablas, and no game of any variant in the menu
check-game-fits-nothing = { $name }: game { $number } fits no variant
check-nearest-variant = game { $number } fits no variant; `{ $id }` gets furthest
check-file-failed = { $path } did not pass
check-files-failed = { $failed } of { $count } files did not pass

## Timing random games

# A playout is a game of random steps.
cli-bench = playouts { $playouts }, turns { $turns }, seconds { $seconds }: { $rate } playouts a second

## What `check` says of a lesson.

check-sound-lesson =
    { $count ->
        [one] a sound lesson of { $variant }, with { $count } step
       *[other] a sound lesson of { $variant }, with { $count } steps
    }

## `review`. $turn and $better are in notation, and $verdict is a clause such as "White wins in 3".

cli-nothing-to-review = { $name } has no turn to review; name a saved game, or give turns with --play
cli-review-mistake = { $turn }? A mistake: { $better } was better. { CAPITAL($verdict) }.
cli-review-likely-mistake = { $turn }? Probably a mistake: { $better } was better. { CAPITAL($verdict) }.
cli-review-in-side-line = In a side line: { $line }
cli-review-count = Turns reviewed: { $turns }. Mistakes found: { $mistakes }.
cli-review-hurried = the time was too short to judge every turn, so mistakes may be missing; give a longer --time. Turns not judged: { $turns }
