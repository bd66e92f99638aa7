### Why the computer could not search, prove or count. Each of these may follow a colon.

## Searches

# $outcome is a whole clause, such as "White wins: the neutron is home".
engine-game-over = the game is over ({ $outcome })
engine-no-memory = { $megabytes } MB of memory could not be had
# $reason is the operating system's own text.
engine-no-threads = only { $started } of { $wanted } threads could be started ({ $reason }); ask for fewer

## Listing every position of a variant, to solve it

# $limit is always in the thousands or millions.
engine-listing-too-many-positions = this variant is too large to solve on this computer: more than { $limit } positions can be reached, and the memory holds no more. Try a smaller board or fewer pieces
engine-listing-game-over = the game is over
# "It" is the solving of a variant.
engine-listing-cancelled = it was cancelled
