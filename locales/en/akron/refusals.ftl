### What Akron refuses, and why. In lower case, without a full stop.
###
### $site, $from, $to, $first and $last are names of sites: c4 is a hole, and c4@1 is one level up.

## Options. The names and `false` are as files spell them.

akron-oblong-swap = a swap needs a square board, and this one is { $width } by { $height }; set `swap` to false, or make `width` and `height` equal

## Setups

# $gaps lists one to four sites, with commas between them. $support is a ball of either player.
akron-floating = the { $ball } on { $site } floats; it needs { $support-indefinite } on { $gaps }
# $count is at least 2.
akron-too-many-balls =
    { $player } has { $count } { $ball-plural } on the board; there { $supply ->
        [one] is
       *[other] are
    } only { $supply }
akron-on-blocked-hole = the { $ball } on { $site } rests on { $blocked-indefinite }, which supports nothing
akron-blocked-above-board = the { $blocked } on { $site } is above the board; it can only be on level 0

## Positions as text

akron-too-many-levels =
    there { $levels ->
        [one] is more than one level
       *[other] are more than { $levels } levels
    }, which is all that this board has
# $reason says what is wrong with that level's ranks.
akron-on-level = on level { $level }, { $reason }
akron-trailing-text = found `{ $found }` after the side to move, where the position should end

## Turns as text. The examples are notation, and stay as they are.

akron-not-a-site = `{ $text }` is not a site; write a turn as in c4, b2-c4@1 or swap
akron-off-the-board = { $site } is off the board, which runs from { $first } to { $last }
akron-too-high = { $site } is too high; the top level is { $top }

## Swapping and placing

akron-no-swap-rule = this variant has no swap rule
akron-too-late-to-swap = only { $white } may swap, in reply to the first { $ball }
akron-occupied = { $site } is not empty
akron-blocked = there is { $blocked-indefinite } on { $site }, which is nobody's and cannot be used
akron-supply-used-up = { $player } has no { $ball-plural } left to place, and must move one
akron-placed-above-board = a new { $ball } goes in a hole; only { $ball-indefinite } that moves can climb to { $site }

## Lifting a ball

akron-no-ball = there is no { $ball } on { $site }
# $owner is the opponent's side.
akron-opponents-ball = the { $ball } on { $site } is { $owner }'s
akron-pinned =
    { $resting ->
        [2] two
        [3] three
       *[4] four
    } { $ball-plural } rest on { $site }
akron-unlinked = the { $ball } on { $site } is linked to no other, and { $ball-indefinite } moves only along its group
akron-nowhere-to-go = that { $ball } has nowhere to go

## Putting it down

akron-over-blocked-hole = { $site } is over { $blocked-indefinite }, which supports nothing
akron-unsupported = { $site } does not rest on four { $ball-plural }
akron-support-would-move = { $site } rests on { $ball-indefinite } that would move or drop
akron-out-of-touch = { $to } touches no { $ball } that stays behind in the group of { $from }
