### The Akron plugin and its options. No variant's names apply here.

akron-name = Akron

## Each option's label in the form, and a sentence for authors.

akron-option-size = Size
akron-option-size-help = The number of holes along a side.
akron-option-balls = Balls
akron-option-balls-help = Each player's balls, or 0 for no limit. By default, half the number of holes.
akron-option-win = A connection wins
akron-option-win-help = Whether a connection wins at once, or has to survive the opponent's reply.
akron-option-cuts = Balls on top cut
akron-option-cuts-help = Whether balls on top cut the links and bury the balls beneath them.
akron-option-swap = Swap rule
akron-option-swap-help = Whether White may answer the first ball by taking it over.
akron-option-width = Width
akron-option-width-help = The number of holes from left to right. By default, the size.
akron-option-height = Height
akron-option-height-help = The number of holes from bottom to top. By default, the size.
akron-option-levels = Levels
akron-option-levels-help = How many levels may be used, the board being the first. By default, all.
akron-option-white-balls = White's balls
akron-option-white-balls-help = White's balls, or 0 for no limit. By default, as many as each player has.
akron-option-black-balls = Black's balls
akron-option-black-balls-help = Black's balls, or 0 for no limit. By default, as many as each player has.

## The values of `win`.

akron-choice-at-once = at once
akron-choice-after-reply = after the reply
