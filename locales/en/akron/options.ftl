### The Akron plugin and its options. No variant's names apply here.

akron-name = Akron

## Each option's label in the form, and a sentence for authors.

akron-option-size = Size
akron-option-size-help = The number of holes along a side.
akron-option-balls = Balls
akron-option-balls-help = Each player's balls. By default, half the number of holes.
akron-option-win = Win
akron-option-win-help = Whether a connection wins at once, or has to survive the opponent's reply.
akron-option-cuts = Cuts
akron-option-cuts-help = Whether balls on top cut the links and bury the balls beneath them.
akron-option-swap = Swap
akron-option-swap-help = Whether White may answer the first ball by taking it over.

## The values of `win`. English shows them as files spell them; other languages translate them.

akron-choice-at-once = at-once
akron-choice-after-reply = after-reply
