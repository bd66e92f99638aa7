### Perfect-play tables: files that hold the result of every position of a variant.

## Sizes

size-kilobytes = { $count } kB
size-megabytes = { $count } MB
size-gigabytes = { $count } GB
# Puts the sign that groups digits in a large number. $rest is its last three digits, and $thousands all before them.
size-digit-groups = { $thousands },{ $rest }

## What building a table takes. $positions is a large number, and $memory and $disk are sizes.

table-needs-a-moment = { $positions } positions: { $memory } of memory, up to { $disk } of disk, and a second or two.
# $seconds, $minutes and $hours are at least 2.
table-needs-seconds = { $positions } positions: { $memory } of memory, up to { $disk } of disk, and about { $seconds } seconds.
table-needs-minutes = { $positions } positions: { $memory } of memory, up to { $disk } of disk, and about { $minutes } minutes.
table-needs-hours = { $positions } positions: { $memory } of memory, up to { $disk } of disk, and about { $hours } hours.
table-needs-at-least = At least { $positions } positions, and perhaps far more: at least { $memory } of memory and { $disk } of disk. Solving begins by counting them, and stops if they will not fit.

## What a table says of its variant

# $value is a sentence without its full stop, such as "White wins in 6".
table-start = The start: { $value }.
table-position = This position: { $value }.
table-start-missing = The start: not in this table.
# These count positions.
table-counts = { $wins } wins, { $losses } losses and { $draws } draws for the player to move.
table-shares = Of all positions, the player to move wins { $wins }%, loses { $losses }% and draws { $draws }%.
table-caveat =
    { $turns ->
        [one] These totals ignore the limit of { $turns } turn; the value of the start keeps to it.
       *[other] These totals ignore the limit of { $turns } turns; the value of the start keeps to it.
    }

## Refusals. $needed and $free are sizes.

table-lacks-memory = this variant is too large to solve on this computer: it has { $positions } positions or perhaps far more. That many alone need { $needed } of memory, and only { $free } is free. Try a smaller board or fewer pieces
table-lacks-disk = this table needs { $needed } of disk, and only { $free } is free
table-cannot-be-built = this table cannot be built: { $reason }
table-vanished = the table was deleted as soon as it was built
# `tablas tables` is a command, and stays as it is.
table-unknown = there is no table { $name }; `tablas tables` lists them
table-not-deleted = { $path } could not be deleted: { $reason }

## Damage. $damage is one of the clauses below, in which "it" is the file.

table-damaged = the table { $path } cannot be used: { $damage }; delete it or build it again
table-damage-not-a-table = it is not a table
table-damage-version = it is of version { $found }, and this Tablas reads version { $known }
table-damage-cut-short = it is cut short or damaged
table-damage-other-rules = it was built for other rules
table-damage-block = block { $block } is damaged
table-damage-senseless = a block makes no sense
