### Neutron's pieces, its rules in words, and how a game stands.
###
### A variant may rename $neutron, $soldier and the sides. The entry `game-piece` gives a piece's forms.

## The pieces, where a variant does not name them.

sliding-neutron = neutron
    .plural = neutrons
    .gender = neuter
sliding-wall = wall
    .plural = walls
    .gender = neuter
sliding-soldier = soldier
    .plural = soldiers
    .gender = neuter
sliding-white-soldier = white soldier
    .plural = white soldiers
    .gender = neuter
sliding-black-soldier = black soldier
    .plural = black soldiers
    .gender = neuter

## The rules' first paragraph: the goal. One of the first two sentences opens it.

sliding-rule-own-home = You win when the { $neutron } stops on your own home rank, whoever moved it.
sliding-rule-opponent-home = You win when the { $neutron } stops on your opponent's home rank, whoever moved it.
sliding-rule-homes = { CAPITAL($white) }'s home is rank 1 and { $black }'s is rank { $height }.

## The second: a turn.

sliding-rule-turn = In a turn, move the { $neutron } and then one of your { $soldier-plural }.
sliding-rule-opening = The game's first turn moves { $soldier-indefinite } only.

## The third: how pieces move.

sliding-rule-lines =
    { $directions ->
        [four] Pieces move along a rank or a file, never diagonally.
       *[eight] Pieces move along a rank, a file or a diagonal.
    }
sliding-rule-reach =
    The { $neutron } { $neutron_reach ->
        [step] goes exactly one square
       *[slide] slides as far as it can
    }, and { $soldier-indefinite } { $soldier_reach ->
        [step] goes exactly one square
        [any-distance] goes any distance
       *[slide] slides as far as it can
    }.
sliding-rule-no-captures = Nothing is jumped or captured.
sliding-rule-ban-opponent-home = { CAPITAL($soldier-indefinite) } may not stop on the opponent's home rank.
sliding-rule-ban-both-homes = { CAPITAL($soldier-indefinite) } may not stop on the opponent's home rank, nor return to its own.

## The fourth: pieces that cannot move. One of the first two sentences opens it.

sliding-rule-trapped-loses = If you cannot move the { $neutron }, you lose.
sliding-rule-trapped-skips = If the { $neutron } cannot move, you move { $soldier-indefinite } only.
sliding-rule-blocked = If { $soldier-indefinite } is due to move and none of yours can, you lose.

## The parts of a turn.

# The editor's name for a turn that has only its second step left.
sliding-soldier-only = { CAPITAL($soldier) } only
# Above the board, without a full stop.
sliding-prompt-neutron = { CAPITAL($player) } to move the { $neutron }
sliding-prompt-soldier = { CAPITAL($player) } to move { $soldier-indefinite }
# The same without the player.
sliding-due-neutron = move the { $neutron }
sliding-due-soldier = move { $soldier-indefinite }

## Endings. Each follows "White wins:".

sliding-ending-home = the { $neutron } reached a home rank
sliding-ending-trapped = the { $neutron } is trapped
sliding-ending-blocked = no { $soldier } can move
