### Akron's balls, its rules in words, and how a game stands.
###
### A variant may rename $ball, $blocked and the sides. The entry `game-piece` gives a piece's forms.

## The pieces, where a variant does not name them.

akron-ball = ball
    .plural = balls
    .gender = neuter
akron-white-ball = white ball
    .plural = white balls
    .gender = neuter
akron-black-ball = black ball
    .plural = black balls
    .gender = neuter
akron-blocked-hole = blocked hole
    .plural = blocked holes
    .gender = neuter

## The rules' first paragraph: the goal. A sentence that ends in -flat is for a board with one level.

# $last_file is a letter.
akron-rule-edges = { CAPITAL($black) } joins rank 1 to rank { $last_rank } with a chain of touching { $ball-plural }, and { $white } joins file a to file { $last_file }.
akron-rule-touching = { CAPITAL($ball-plural) } touch when they lie side by side on one level, not diagonally, or when one rests on the other.
akron-rule-touching-flat = { CAPITAL($ball-plural) } touch when they lie side by side, not diagonally, and are never stacked.
akron-rule-at-once = A chain wins at once, even one that the opponent's move uncovers.
akron-rule-at-once-flat = A chain wins at once.
akron-rule-after-reply = You win if your chain still stands after your opponent's reply.

## The second: a turn.

# $supply is 0 if the next sentences tell of the supplies. $flat says that there is one level.
akron-rule-turn =
    In a turn, place { $supply ->
        [0] { $ball-indefinite }
        [one] your only { $ball }
       *[other] one of your { $supply } { $ball-plural }
    } in an empty hole, or move { $ball-indefinite } { $flat ->
        [true] to a hole
       *[false] to a hole or onto four { $ball-plural }
    }, where it must touch another { $ball } of its group.
akron-rule-unlimited = Neither player ever runs out of { $ball-plural }.
akron-rule-own-supply =
    { CAPITAL($player) } has { $supply ->
        [one] one { $ball }
       *[other] { $supply } { $ball-plural }
    }.
akron-rule-own-unlimited = { CAPITAL($player) } never runs out of { $ball-plural }.
# $levels is at least 2.
akron-rule-levels = Only { $levels } levels may be used, the board being the first.
akron-rule-drops = { CAPITAL($ball-indefinite) } with two on it cannot move. If one rests on it, that one drops into the gap; the moved { $ball } may not land on, or count on touching, { $ball-indefinite } that drops.
akron-rule-blocked = If the board has { $blocked-indefinite }, no { $ball } can go there or rest on it.
akron-rule-no-moves = With no legal turn, you lose.

## A paragraph for each option that is on.

akron-rule-cuts = What lies on top prevails: two { $ball-plural } that both rest on a link cut it, and { $ball-indefinite } with another straight above it links to nothing.
# $renamed says that White's pieces have a name of the variant's, and so may not be white.
akron-rule-swap =
    { CAPITAL($white) } may answer the first { $ball } by swapping: it { $renamed ->
        [true] changes colour
       *[false] turns white
    } and is mirrored in the a1 diagonal, as is any { $blocked }.
akron-rule-swap-keeps-supplies = The supplies are not swapped.

## A turn

# Above the board, without a full stop.
akron-prompt = { CAPITAL($player) } to place or move { $ball-indefinite }
# The same without the player.
akron-due = place or move { $ball-indefinite }
akron-swap-button = Swap

## Endings. Each follows "White wins:".

akron-ending-connection = the two edges are joined
akron-ending-no-moves = no legal turn is left
