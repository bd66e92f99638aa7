### What Neutron refuses, and why. In lower case, without a full stop.
###
### $square, $from, $to, $end, $stop and $last are names of squares, such as c4.

## Positions

sliding-no-neutron = there is no { $neutron }; a position needs exactly one
# $count is at least 2.
sliding-several-neutrons = there are { $count } { $neutron-plural } ({ $squares }); a position needs exactly one
sliding-trailing-text = found `{ $found }` after the side to move; only `s` may follow it

## The wrong piece

sliding-neutron-first = the { $neutron } on { $square } moves first
sliding-soldier-now = { $soldier-indefinite } moves now, not the { $neutron }
# $owner is the opponent's side.
sliding-opponents-soldier = the { $soldier } on { $square } is { $owner }'s
sliding-wall-stays = { $square } is { $wall-indefinite }, and { $wall-plural } never move
sliding-no-soldier = there is no { $soldier } on { $square }
sliding-nowhere-to-go = the { $soldier } on { $square } has nowhere to go

## The wrong way

sliding-occupied = { $square } is not empty
sliding-neutron-out-of-reach =
    the { $neutron } { $reach ->
        [step] moves one square
       *[other] moves
    } { $directions ->
        [four] along a rank or a file
       *[eight] along a rank, a file or a diagonal
    }, so not from { $from } to { $to }
sliding-soldier-out-of-reach =
    { $soldier-indefinite } { $reach ->
        [step] moves one square
       *[other] moves
    } { $directions ->
        [four] along a rank or a file
       *[eight] along a rank, a file or a diagonal
    }, so not from { $from } to { $to }
sliding-blocked = the way is blocked on { $square }
sliding-neutron-stops-short = the { $neutron } slides as far as it can, here to { $end }
sliding-soldier-stops-short = { $soldier-indefinite } slides as far as it can, here to { $end }
sliding-returns-home = { $soldier-indefinite } may not return to its own home rank
sliding-opponents-home = { $soldier-indefinite } may not stop on the opponent's home rank

## Turns as text. The examples are notation, and stay as they are.

sliding-not-a-square = `{ $text }` is not a square; they run from a1 to { $last }
sliding-off-the-board = { $square } is off the board, which runs from a1 to { $last }
sliding-not-a-whole-turn = write where the { $neutron } stops and then the { $soldier }'s move, as in c4,a1-a4
sliding-not-a-soldier-move = only { $soldier-indefinite } moves in this turn; write its move alone, as in a1-a4
sliding-soldier-after-the-end = the { $neutron }'s move to { $stop } ends the game; no { $soldier } moves
sliding-soldier-missing = { $soldier-indefinite }'s move must follow the { $neutron }'s, as in { $stop },a1-a4
# For a turn that seems to number the ranks from the top. $reason is one of the refusals above.
sliding-upside-down = { $reason } (rank 1 is { $white }'s home rank)
